#pragma once

#include "games/last_gamble/edition.hpp"
#include "referee/judgement.hpp"

namespace estafette::last_gamble {

// docs/last-gamble.md says how it plays.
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
