#pragma once

#include "dice/protocol.hpp"
#include "record/position.hpp"

namespace estafette {

// What the host keeps back in one era, and has committed to.
struct Secret {
    HashChain chain;
    std::string cards;

    [[nodiscard]] Commitments commitments() const;
};

// One for each era.
using Secrets = std::vector<Secret>;

// A game of any scenario uses a small part of this many links.
inline constexpr int usual_chain_length = 32'768;
Secret fresh_secret(int chain_length = usual_chain_length);

std::string secrets_text(const Secrets& secrets);
Secrets read_secrets(std::string_view text);

// The decoy tests of a game whose cards secrets are known. A step keeps the decoys of the era in which it began.
bool is_decoy(const std::string& game, const std::vector<Era>& eras, std::span<const std::string> card_secrets,
              long long test);

// Dice and draws by the protocol.
class SealedChance final : public Chance {
public:
    SealedChance(std::string game, std::vector<Era> eras, const Secrets& secrets);

    void roll(Roll& roll, int count) override;
    int draw(int m, const std::vector<int>& candidates) override;
    bool decoy(long long test) override { return is_decoy(game_, eras_, card_secrets_, test); }
    Wax wax(int step, const std::string& text) override;

private:
    std::string game_;
    std::vector<Era> eras_;
    const HashChain& chain_;
    std::vector<std::string> card_secrets_;
    std::string salt_;
};

std::vector<std::string> card_secrets_of(const Secrets& secrets);

}  // namespace estafette
