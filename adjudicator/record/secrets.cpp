#include "record/secrets.hpp"

#include <nlohmann/json.hpp>

#include "dice/crypto.hpp"
#include "table/refusal.hpp"

namespace estafette {

Commitments Secret::commitments() const {
    return {chain.commitment(), sha256(cards)};
}

Secret fresh_secret(int chain_length) {
    return {HashChain::ending_in(random_hex(), chain_length), random_hex()};
}

std::string secrets_text(const Secrets& secrets) {
    Json json;
    for (const Secret& secret : secrets)
        json["eras"].push_back({{"links", secret.chain.kept()}, {"cards", secret.cards}});
    return dump_json(json);
}

Secrets read_secrets(std::string_view text) {
    const Json json = parse_json(text, "The game's secret");
    Secrets secrets;
    for (const Json& era : list_field(json, "eras")) {
        const std::vector<std::string> links = texts_field(era, "links");
        if (links.empty()) refuse("The game's dice chain is missing.");
        secrets.push_back({HashChain(links), text_field(era, "cards")});
    }
    return secrets;
}

std::vector<std::string> card_secrets_of(const Secrets& secrets) {
    std::vector<std::string> cards;
    for (const Secret& secret : secrets) cards.push_back(secret.cards);
    return cards;
}

bool is_decoy(const std::string& game, const std::vector<Era>& eras, std::span<const std::string> card_secrets,
              long long test) {
    std::size_t era = eras.size() - 1;
    while (era > 0 && test / decoys_per_step <= eras[era].before.steps) --era;
    return decoy_of(card_secrets[era], salt_of(game, eras[era].phrases), test, decoy_odds);
}

SealedChance::SealedChance(std::string game, std::vector<Era> eras, const Secrets& secrets)
    : game_(std::move(game)),
      eras_(std::move(eras)),
      chain_(secrets.back().chain),
      card_secrets_(card_secrets_of(secrets)),
      salt_(salt_of(game_, eras_.back().phrases)) {}

void SealedChance::roll(Roll& roll, int count) {
    roll.link = chain_.link(roll.n - eras_.back().before.rolls);
    roll.dice = dice_of(roll.link, salt_, count, roll.sides);
}

Wax SealedChance::wax(int step, const std::string& text) {
    const std::string key = sha256(fmt::format("{}:{}:seal:{}:{}", card_secrets_.back(), salt_, step, text));
    return {key, sha256(key + ":" + text)};
}

int SealedChance::draw(int m, const std::vector<int>& candidates) {
    return draw_of(card_secrets_.back(), salt_, m, candidates);
}

}  // namespace estafette
