#include "referee/selfplay.hpp"

#include "games/war_and_peace/cards.hpp"
#include "games/war_and_peace/scene.hpp"

namespace estafette::war_and_peace {
namespace {

// Random armies seldom meet, and spend their cards idly. These march on the enemy, attack him and answer with cards.
class Pugnacious final : public Chooser {
public:
    Pugnacious(const Edition& edition, const Terms& terms, int seed) : edition_(edition), terms_(terms), any_(seed) {}

    Order choose(const Table& table, const Question& question) override {
        Question eager{.seat = question.seat};
        std::optional<Board> board;
        for (const Order& choice : question.choices) {
            const bool fights = choice.is(form::attack) || choice.is(form::assault);
            if (choice.is(form::march) && !board) board.emplace(edition_, terms_, table);
            const bool closes = choice.is(form::march) && is_by_the_enemy(*board, question.seat, choice.get<Place>(0));
            if (fights || closes || (question.kind == Asking::Window && is_card_play(choice)))
                eager.choices.push_back(choice);
        }
        return any_.choose(table, eager.choices.empty() ? question : eager);
    }

private:
    static bool is_by_the_enemy(const Board& board, Seat seat, Place place) {
        return std::ranges::any_of(board.edition.grid.neighbours(place),
                                   [&](Place next) { return next && board.sp(enemy_of(seat), next) > 1; });
    }

    const Edition& edition_;
    const Terms& terms_;
    RandomChooser any_;
};

TEST(WarAndPeaceSelfPlay, EveryCommonCardTakesEffect) {
    const std::string scenario = "war-and-peace-1796";
    const Box& box = *box_with_scenario(scenario);
    const Table start = starting_table(box.pack(), scenario, {{"starting-hands", true}});
    const Edition edition(box.pack());
    const Terms terms(edition, start.track(edition.scenario) - 1);
    Words unseen;
    for (const CardInfo& card : box.pack().cards) unseen.push_back(card.name);
    for (int seed = 1; seed <= 400 && !unseen.empty(); ++seed) {
        Table table = start;
        Pugnacious players(edition, terms, seed);
        const Playout playout = play_out(box, table, Pace::Brisk, players, ~seed);
        for (const Card card : box.pack().cards.ids()) {
            if (playout.events[card] > 0) std::erase(unseen, box.pack()[card].name);
        }
    }
    EXPECT_EQ(unseen, Words());
}

}  // namespace
}  // namespace estafette::war_and_peace
