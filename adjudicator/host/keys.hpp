#pragma once

#include <string>
#include <string_view>
#include <vector>

// The secrets that players hold. Each is two letters and then hex digits, so that it can be found in any text, and its
// case makes no difference. The database holds only their hashes.
namespace estafette {

enum class KeyKind {
    Invitation,  // "ei" and 20 digits.
    Reply,       // "ek" and 20 digits.
    Token,       // "et" and 40 digits.
    SignIn,      // "es" and 40 digits. It works once, and expires.
};
std::string_view name_of(KeyKind kind);

// The key of that kind that begins with these unguessable hex digits.
std::string key_from(KeyKind kind, std::string_view digits);

// What is stored of a key, as a player may have typed or pasted it.
std::string hash_of_key(std::string_view key);

// The first few keys of one kind in a text, in lower case, each once, in the order found.
inline constexpr std::size_t most_keys_found = 32;
std::vector<std::string> keys_in(std::string_view text, KeyKind kind);

// The text, of the same length, with the digits of every key of any kind replaced by x.
std::string with_keys_blanked(std::string text);

}  // namespace estafette
