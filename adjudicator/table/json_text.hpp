#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "table/json.hpp"

// JSON that is written straight to text, for what every order stores: making a Json first takes several times as long.
// The text is what dump_json would give.
namespace estafette {

class ListText;

// Its keys must differ, and need no escaping.
class ObjectText {
public:
    ObjectText();

    ObjectText& text(std::string_view key, std::string_view value);
    ObjectText& number(std::string_view key, int value);
    ObjectText& flag(std::string_view key);
    ObjectText& numbers(std::string_view key, const std::vector<int>& values);
    // An empty list is left out.
    ObjectText& list(std::string_view key, const ListText& items);
    ObjectText& fields_of(const Json& object);

    [[nodiscard]] const std::string& written() const { return text_; }

private:
    void open_field(std::string_view key);

    std::string text_;
};

class ListText {
public:
    void add(const ObjectText& item);
    void add_text(std::string_view value);
    [[nodiscard]] int size() const { return size_; }

private:
    friend class ObjectText;

    std::string items_;  // Without the brackets.
    int size_ = 0;
};

}  // namespace estafette
