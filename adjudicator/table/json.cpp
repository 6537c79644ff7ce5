#include "table/json.hpp"

#include <nlohmann/json.hpp>

#include "table/refusal.hpp"

namespace estafette {
namespace {

constexpr std::size_t deepest_nesting = 32;
constexpr int most_keys = 2000;
constexpr int largest_number = 1'000'000'000;

// Copying a value recurses, and an ordered object finds its keys by search, so both need a bound before parsing.
void check_shape(std::string_view text, std::string_view what) {
    std::vector<int> keys;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '"') quoted = !quoted;
        if (quoted) {
            i += c == '\\' ? 1 : 0;
        } else if (c == '{' || c == '[') {
            keys.push_back(0);
            if (keys.size() > deepest_nesting) refuse("{} is nested more than {} deep.", what, deepest_nesting);
        } else if (!keys.empty() && (c == '}' || c == ']')) {
            keys.pop_back();
        } else if (!keys.empty() && c == ':' && ++keys.back() > most_keys) {
            refuse("{} has an object with more than {} keys.", what, most_keys);
        }
    }
}

int as_number(const Json& value, std::string_view what) {
    if (!value.is_number_integer() || std::abs(value.get<double>()) > largest_number) {
        refuse("\"{}\" must be a whole number, no larger than {}.", what, largest_number);
    }
    return value.get<int>();
}

std::string as_text(const Json& value, std::string_view what) {
    if (!value.is_string()) refuse("\"{}\" must be text.", what);
    return value.get<std::string>();
}

}  // namespace

Json parse_json(std::string_view text, std::string_view what) {
    check_shape(text, what);
    try {
        return Json::parse(text);
    } catch (const Json::parse_error& error) {
        refuse("{} is not valid JSON: it goes wrong at byte {}.", what, error.byte);
    } catch (const Json::out_of_range&) {
        refuse("{} holds a number that is too large.", what);
    }
}

std::string dump_json(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

bool has_field(const Json& object, std::string_view key) {
    const auto found = object.find(key);
    return found != object.end() && !found->is_null();
}

const Json& field(const Json& object, std::string_view key) {
    if (!object.is_object()) refuse("An object with \"{}\" was expected.", key);
    if (!has_field(object, key)) refuse("\"{}\" is missing.", key);
    return *object.find(key);
}

std::string text_field(const Json& object, std::string_view key) {
    return as_text(field(object, key), key);
}

std::string text_field(const Json& object, std::string_view key, std::string_view otherwise) {
    return has_field(object, key) ? text_field(object, key) : std::string(otherwise);
}

int number_field(const Json& object, std::string_view key) {
    return as_number(field(object, key), key);
}

int number_field(const Json& object, std::string_view key, int otherwise) {
    return has_field(object, key) ? number_field(object, key) : otherwise;
}

bool flag_field(const Json& object, std::string_view key) {
    if (!has_field(object, key)) return false;
    if (!field(object, key).is_boolean()) refuse("\"{}\" must be true or false.", key);
    return field(object, key).get<bool>();
}

const Json& list_field(const Json& object, std::string_view key) {
    static const Json none = Json::array();
    if (!has_field(object, key)) return none;
    if (!field(object, key).is_array()) refuse("\"{}\" must be a list.", key);
    return field(object, key);
}

std::vector<std::string> texts_field(const Json& object, std::string_view key) {
    std::vector<std::string> texts;
    for (const Json& item : list_field(object, key)) texts.push_back(as_text(item, key));
    return texts;
}

std::vector<int> numbers_field(const Json& object, std::string_view key) {
    return as_numbers(list_field(object, key), key);
}

std::vector<int> as_numbers(const Json& list, std::string_view what) {
    if (!list.is_array()) refuse("\"{}\" must be a list of numbers.", what);
    std::vector<int> numbers;
    for (const Json& item : list) numbers.push_back(as_number(item, what));
    return numbers;
}

}  // namespace estafette
