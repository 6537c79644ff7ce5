#pragma once

#include <span>
#include <vector>

#include "table/ids.hpp"

namespace estafette {

// A row of numbers for each key, all in one block: a table is copied several times for each order.
template <class Key>
class Counts {
public:
    // For the next key, all 0.
    void add_row(int length) {
        rows_.add({static_cast<std::uint32_t>(numbers_.size()), static_cast<std::uint32_t>(length)});
        numbers_.resize(numbers_.size() + length);
    }

    [[gnu::always_inline]] int& at(Key key, int column) { return numbers_[index_of(key, column)]; }
    [[nodiscard, gnu::always_inline]] int at(Key key, int column) const { return numbers_[index_of(key, column)]; }
    [[nodiscard]] std::span<const int> row(Key key) const {
        return std::span(numbers_).subspan(rows_[key].start, rows_[key].length);
    }
    [[nodiscard]] std::size_t size() const { return numbers_.size(); }
    bool operator==(const Counts&) const = default;

private:
    struct Row {
        std::uint32_t start;
        std::uint32_t length;
        bool operator==(const Row&) const = default;
    };

    [[nodiscard, gnu::always_inline]] std::size_t index_of(Key key, int column) const {
        const Row& row = rows_[key];
        if (static_cast<std::uint32_t>(column) >= row.length) [[unlikely]]
            no_such_index(column);
        return row.start + static_cast<std::size_t>(column);
    }

    ById<Key, Row> rows_;
    std::vector<int> numbers_;
};

}  // namespace estafette
