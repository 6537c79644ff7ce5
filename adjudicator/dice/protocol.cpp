#include "dice/protocol.hpp"

#include <algorithm>
#include <stdexcept>

#include "dice/crypto.hpp"

namespace estafette {
namespace {

// 15 hex digits are 60 bits, so the bias of the remainder is far too small to measure.
int remainder_of(std::string_view key, std::string_view salt, const std::string& index, std::size_t count) {
    const std::string digest = sha256(std::string(key) + ":" + std::string(salt) + ":" + index);
    return static_cast<int>(std::stoull(digest.substr(0, 15), nullptr, 16) % count);
}

}  // namespace

HashChain HashChain::ending_in(std::string last, int length) {
    std::vector<std::string> kept{last};
    for (int made = 0; made < length; made += stride) {
        last = sha256_over_again(last, stride);
        kept.push_back(last);
    }
    std::ranges::reverse(kept);
    return HashChain(std::move(kept));
}

std::string HashChain::link(int n) const {
    if (n < 0 || n > length()) throw std::out_of_range("the dice chain has no link " + std::to_string(n));
    const int above = (n + stride - 1) / stride;
    return sha256_over_again(kept()[above], above * stride - n);
}

std::string salt_of(std::string_view game, std::span<const std::string> phrases) {
    std::string text(game);
    for (const std::string& phrase : phrases) text += "\n" + phrase;
    return sha256(text);
}

std::vector<int> dice_of(std::string_view link, std::string_view salt, int count, int sides) {
    if (sides < 1) throw std::invalid_argument("a die has at least one side");
    std::vector<int> faces(count);
    for (int k = 0; k < count; ++k) faces[k] = 1 + remainder_of(link, salt, std::to_string(k), sides);
    return faces;
}

int draw_of(std::string_view secret, std::string_view salt, int m, std::vector<int> candidates) {
    if (candidates.empty()) throw std::invalid_argument("there is nothing to draw from");
    std::ranges::sort(candidates);
    return candidates[remainder_of(secret, salt, std::to_string(m), candidates.size())];
}

bool decoy_of(std::string_view secret, std::string_view salt, long long j, int odds) {
    return remainder_of(secret, salt, "decoy:" + std::to_string(j), odds) == 0;
}

}  // namespace estafette
