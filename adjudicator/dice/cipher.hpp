#pragma once

#include <string>
#include <string_view>

// Bytes that only the holder of a secret can read, from libsodium.
namespace estafette {

std::string enciphered(std::string_view secret, std::string_view plain);
// Throws if the secret is another, or the bytes have been changed.
std::string deciphered(std::string_view secret, std::string_view sealed);

}  // namespace estafette
