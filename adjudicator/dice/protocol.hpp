#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// How dice and draws follow from the host's secrets and the players' phrases. docs/dice.md explains it for players.
namespace estafette {

// A chain in which link[n-1] = H(link[n]). Only every 256th link is kept, so that it is small and a roll is cheap.
class HashChain {
public:
    static constexpr int stride = 256;

    // A chain of at least `length` links after link 0, ending in the secret `last`.
    static HashChain ending_in(std::string last, int length);
    explicit HashChain(std::vector<std::string> kept)
        : kept_(std::make_shared<const std::vector<std::string>>(std::move(kept))) {}

    [[nodiscard]] const std::string& commitment() const { return kept_->front(); }
    [[nodiscard]] int length() const { return (static_cast<int>(kept_->size()) - 1) * stride; }
    [[nodiscard]] std::string link(int n) const;
    [[nodiscard]] const std::vector<std::string>& kept() const { return *kept_; }

private:
    std::shared_ptr<const std::vector<std::string>> kept_;  // Shared, since a game is copied for each order.
};

std::string salt_of(std::string_view game, std::span<const std::string> phrases);

// The faces that a link gives.
std::vector<int> dice_of(std::string_view link, std::string_view salt, int count, int sides);

// What draw number `m` takes from the candidates, which may be in any order.
int draw_of(std::string_view secret, std::string_view salt, int m, std::vector<int> candidates);

// Whether decoy test `j` comes up, as one in `odds` does.
bool decoy_of(std::string_view secret, std::string_view salt, long long j, int odds);

}  // namespace estafette
