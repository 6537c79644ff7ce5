#pragma once

#include "games/last_gamble/edition.hpp"
#include "referee/judgement.hpp"

namespace estafette::last_gamble {

// The computer shares its formations among the hexes that score today, and then tomorrow, by the chance of holding
// each. It uses "send", and "march" for a strong force with far to go. It picks attacks from the charts, moves single
// units onto the flanks that cut a retreat, and counts the risk of a counter-attack. Trials under the real rules settle
// which attack comes first and whether to advance. A card is worth what it would do in this turn, less its price.
class GambleJudgement final : public Judgement {
public:
    explicit GambleJudgement(const Edition& edition) : edition_(edition) {}

    [[nodiscard]] double worth(const Table& table, Side side) const override;
    [[nodiscard]] double victory() const override { return 200; }
    void suggest(const Table& table, const Question& question, Ideas& ideas) const override;
    [[nodiscard]] Thought thought_for(const Table& table, const Question& question) const override;

private:
    const Edition& edition_;
};

}  // namespace estafette::last_gamble
