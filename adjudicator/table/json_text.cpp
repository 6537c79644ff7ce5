#include "table/json_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace estafette {
namespace {

constexpr std::size_t usual_object_bytes = 120;

void append_quoted(std::string& text, std::string_view value) {
    const auto is_plain = [](unsigned char byte) { return byte >= ' ' && byte < 0x7F && byte != '"' && byte != '\\'; };
    if (std::ranges::all_of(value, is_plain)) {
        text.append(1, '"').append(value).push_back('"');
    } else {
        text += dump_json(value);
    }
}

void append_number(std::string& text, int value) {
    const fmt::format_int digits(value);
    text.append(digits.data(), digits.size());
}

}  // namespace

ObjectText::ObjectText() {
    text_.reserve(usual_object_bytes);
    text_ = "{}";
}

// The caller writes the value, and closes the object again.
void ObjectText::open_field(std::string_view key) {
    text_.pop_back();
    text_.append(text_.size() > 1 ? ",\"" : "\"").append(key).append("\":");
}

ObjectText& ObjectText::text(std::string_view key, std::string_view value) {
    open_field(key);
    append_quoted(text_, value);
    text_ += '}';
    return *this;
}

ObjectText& ObjectText::number(std::string_view key, int value) {
    open_field(key);
    append_number(text_, value);
    text_ += '}';
    return *this;
}

ObjectText& ObjectText::flag(std::string_view key) {
    open_field(key);
    text_ += "true}";
    return *this;
}

ObjectText& ObjectText::numbers(std::string_view key, const std::vector<int>& values) {
    open_field(key);
    text_ += '[';
    for (const int value : values) {
        if (text_.back() != '[') text_ += ',';
        append_number(text_, value);
    }
    text_ += "]}";
    return *this;
}

ObjectText& ObjectText::list(std::string_view key, const ListText& items) {
    if (items.size() == 0) return *this;
    open_field(key);
    text_.append("[").append(items.items_).append("]}");
    return *this;
}

ObjectText& ObjectText::fields_of(const Json& object) {
    for (const auto& field : object.items()) {
        open_field(field.key());
        text_.append(dump_json(field.value())).push_back('}');
    }
    return *this;
}

void ListText::add(const ObjectText& item) {
    if (size_++ > 0) items_ += ',';
    items_ += item.written();
}

void ListText::add_text(std::string_view value) {
    if (size_++ > 0) items_ += ',';
    append_quoted(items_, value);
}

}  // namespace estafette
