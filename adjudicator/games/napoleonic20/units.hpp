#pragma once

#include <bit>
#include <cstdint>

#include "table/ids.hpp"

namespace estafette::napoleonic20 {

// Some of the pack's pieces. They come in the pack's order, which would tell face-down ones apart, so whatever others
// will see goes by Board::in_map_order.
class Units {
public:
    static constexpr int most = 64;

    struct Iterator {
        std::uint64_t left;
        Piece operator*() const { return Piece(std::countr_zero(left)); }
        void operator++() { left &= left - 1; }
        bool operator!=(Iterator other) const { return left != other.left; }
    };

    Units() = default;
    explicit Units(Piece piece) { add(piece); }

    void add(Piece piece) { bits_ |= std::uint64_t{1} << piece.index; }
    // Without a branch, which would often be guessed wrong. The piece may be none if it is not wanted.
    void add_if(bool wanted, Piece piece) {
        bits_ |= static_cast<std::uint64_t>(wanted) << (static_cast<unsigned>(piece.index) % most);
    }
    void remove(Piece piece) { *this = *this - Units(piece); }
    [[nodiscard]] bool has(Piece piece) const { return piece && (bits_ >> piece.index & 1U) != 0; }
    [[nodiscard]] bool has_all(Units others) const { return (others - *this).empty(); }
    [[nodiscard]] bool empty() const { return bits_ == 0; }
    [[nodiscard]] int size() const { return std::popcount(bits_); }
    [[nodiscard]] Piece front() const { return *begin(); }
    [[nodiscard]] Iterator begin() const { return {bits_}; }
    [[nodiscard]] static Iterator end() { return {0}; }

    template <class Test>
    [[nodiscard]] Units that(const Test& test) const {
        Units kept;
        for (const Piece piece : *this) kept.add_if(test(piece), piece);
        return kept;
    }

    // The subset of these that follows `some`, counting down from all of them to none.
    [[nodiscard]] Units subset_after(Units some) const { return of((some.bits_ - 1) & bits_); }

    friend Units operator|(Units one, Units other) { return of(one.bits_ | other.bits_); }
    friend Units operator&(Units one, Units other) { return of(one.bits_ & other.bits_); }
    friend Units operator-(Units one, Units other) { return of(one.bits_ & ~other.bits_); }
    bool operator==(const Units&) const = default;

private:
    static Units of(std::uint64_t bits) {
        Units units;
        units.bits_ = bits;
        return units;
    }

    std::uint64_t bits_ = 0;
};

}  // namespace estafette::napoleonic20
