// Whole turns and standing orders, through a real match.
#include "games/napoleonic20/field.hpp"
#include "games/napoleonic20/forms.hpp"
#include "games/napoleonic20/front.hpp"
#include "support/scripted_match.hpp"
#include "support/sitting.hpp"

namespace estafette::napoleonic20 {
namespace {

class Napoleonic20ByPost : public Napoleonic20 {
public:
    LoadedDice luck;
    std::optional<Match> match;

    Outcome send(const char* seat, const std::string& text) {
        if (!match) match.emplace(scripted_match(shared_box, "vittoria-20", table, luck));
        Outcome outcome = match->submit(pack.seat(seat).index, {}, text, Sitting::time);
        table = match->now().table;
        open = match->open_questions().at(0);
        return outcome;
    }
};

TEST_F(Napoleonic20ByPost, MovesAttacksReservesAndAdvancesAreOneMessage) {
    deploy("light 0708 first 0709 south-1 1008");
    luck.rolls = {{2}};
    const Outcome outcome = send("allied",
                                 "force march\nmove Light to 0908\nmove 1st to 0909\nattack 1008 with Light and 1st\n"
                                 "commit reserves at 1008\nadvance Light\nend");
    EXPECT_TRUE(outcome.refused.empty() && outcome.queued.empty());
    EXPECT_EQ((Words{at("light"), morale(), asked()}), (Words{"1008", "5:7", "french"}));
}

TEST_F(Napoleonic20ByPost, StandingOrdersCommitReservesAndSteerARetreat) {
    deploy("light 0908 south-1 1008 longa 0904 south-3 1004");
    send("french", "commit reserves if attacked and outnumbered\nretreat toward 1014");
    luck.rolls = {{4}, {4}};
    send("allied", "always advance\nattack 1008\nattack 1004\nend");
    EXPECT_EQ((Words{at("south-1"), at("light"), morale(), asked()}), (Words{"1009", "1008", "7:6", "french"}));
}

TEST_F(Napoleonic20ByPost, TheAttacksWaitForADefenderWhoWishesToBeAsked) {
    deploy("light 0908 portugal-cavalry 1008");
    send("french", "ask me at every reaction");
    EXPECT_EQ(send("allied", "attack 1008 with Light\nend").queued.size(), 2);
    luck.rolls = {{2}};
    send("french", "stand");
    EXPECT_EQ(open.kind, Asking::Turn);
    EXPECT_EQ(asked(), "french");
}

TEST_F(Napoleonic20ByPost, ACounterchargeGoesByItsOwnOddsAndHandsTheAttacksBack) {
    deploy("light 0908 portugal-cavalry 1008");
    send("french", "countercharge if stronger");
    luck.rolls = {{2}};
    EXPECT_EQ(send("allied", "attack 1008 with Light\nend").refused.size(), 2);
    EXPECT_EQ(match->now().tally.rolls, 1);
    EXPECT_EQ(asked(), "allied");
}

// The move that brings a unit nearest to an enemy, if any brings one nearer. So that games are long, the French stand
// on the defensive, and the Allies close with two units a turn while both armies are fresh.
std::optional<Order> eager_move(const Board& board, const Question& question) {
    const auto range = [&](Place hex) {
        int nearest = 99;
        for (const Piece enemy : board.on_map(board.enemy_of(question.seat))) {
            if (board.edition[hex].is_hex)
                nearest = std::min(nearest, board.pack.grid.distance(hex, board.place_of(enemy)));
        }
        return nearest;
    };
    const bool fresh = std::min(board.morale(Seat(0)), board.morale(Seat(1))) > 5;
    const int closest = question.seat == board.edition.first && fresh && board.track(board.edition.moves) < 2 ? 1 : 2;
    Choices moves = question.choices;
    std::erase_if(moves, [&](const Order& move) {
        if (!move.is(form::move) || board.edition[move.get<Place>(1)].baggage) return true;
        const int after = range(move.get<Place>(1));
        return after < closest || after >= range(board.place_of(move.get<Piece>(0)));
    });
    if (moves.empty()) return std::nullopt;
    return std::ranges::min(moves, {}, [&](const Order& move) { return range(move.get<Place>(1)); });
}

// All that a player can write from the position alone, before any die is rolled.
std::string whole_turn(const Edition& edition, Match draft) {
    const Seat seat = draft.open_questions().at(0).seat;
    std::string text;
    while (const std::optional<Order> move = eager_move({edition, draft.now().table}, draft.open_questions().at(0))) {
        const std::string line = draft.box()->language().text_of(*move);
        draft.submit(draft.founding().player_of(seat), seat, line, Sitting::time);
        text += line + "\n";
    }
    const Board board(edition, draft.now().table);
    const bool must_attack = !board.is_night() && !Front(board, seat).outstanding().empty();
    return text + (must_attack ? "attack as required\nend" : "end");
}

TEST(Vittoria20, AWholeGameWithStandingOrdersTakes45MessagesOrFewer) {
    const std::shared_ptr<const Box> box = box_with_scenario("vittoria-20");
    const Edition edition(box->pack());
    int longest = 0;
    for (int seed = 1; seed <= 30 && (seed <= 3 || longest < 9); ++seed) {
        Sitting sitting(box, "vittoria-20", seed);
        sitting.send("allied", "always advance\nretreat toward 0111\ncountercharge if stronger");
        sitting.send("french",
                     "commit reserves if attacked and morale is high\nretreat toward 2208\ndisengage if outnumbered");
        int messages = 2;
        for (; !sitting.over() && messages <= 45; ++messages)
            sitting.send(box->pack()[sitting.match.open_questions().at(0).seat].id, whole_turn(edition, sitting.match));
        EXPECT_TRUE(sitting.over() && messages <= 45) << "seed " << seed;
        EXPECT_GT(sitting.match.now().tally.rolls, 10) << "seed " << seed;
        longest = std::max(longest, sitting.table().track(edition.turn));
        RecordProperty(fmt::format("seed_{}", seed),
                       fmt::format("{} messages in {} turns", messages, sitting.table().track(edition.turn)));
    }
    EXPECT_GE(longest, 9);
}

}  // namespace
}  // namespace estafette::napoleonic20
