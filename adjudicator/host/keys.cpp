#include "host/keys.hpp"

#include <algorithm>
#include <array>

#include "dice/crypto.hpp"
#include "table/text.hpp"

namespace estafette {
namespace {

struct KeyShape {
    std::string_view name;
    std::string_view prefix;
    std::size_t digits;
};
constexpr std::array<KeyShape, 4> key_shapes{
    {{"invitation", "ei", 20}, {"reply", "ek", 20}, {"token", "et", 40}, {"sign_in", "es", 40}}};

const KeyShape& shape_of(KeyKind kind) {
    return key_shapes[static_cast<std::size_t>(kind)];
}

// Where each key's digits begin, in lower-case text.
std::vector<std::size_t> places_of(const KeyShape& shape, std::string_view text) {
    std::vector<std::size_t> places;
    for (std::size_t at = text.find(shape.prefix); at != std::string_view::npos; at = text.find(shape.prefix, at + 1)) {
        const std::string_view digits = text.substr(at + shape.prefix.size(), shape.digits);
        if (digits.size() == shape.digits && digits.find_first_not_of("0123456789abcdef") == std::string_view::npos) {
            places.push_back(at + shape.prefix.size());
        }
    }
    return places;
}

}  // namespace

std::string_view name_of(KeyKind kind) {
    return shape_of(kind).name;
}

std::string key_from(KeyKind kind, std::string_view digits) {
    return std::string(shape_of(kind).prefix).append(digits.substr(0, shape_of(kind).digits));
}

std::string hash_of_key(std::string_view key) {
    return sha256(in_lower_case(trimmed(key)));
}

std::vector<std::string> keys_in(std::string_view text, KeyKind kind) {
    const std::string lower = in_lower_case(text);
    std::vector<std::string> keys;
    for (const std::size_t at : places_of(shape_of(kind), lower)) {
        std::string key = key_from(kind, std::string_view(lower).substr(at));
        if (std::ranges::count(keys, key) == 0) keys.push_back(std::move(key));
        if (keys.size() == most_keys_found) break;
    }
    return keys;
}

std::string with_keys_blanked(std::string text) {
    const std::string lower = in_lower_case(text);
    for (const KeyShape& shape : key_shapes) {
        for (const std::size_t at : places_of(shape, lower)) text.replace(at, shape.digits, shape.digits, 'x');
    }
    return text;
}

}  // namespace estafette
