// Every card of both decks, by the numbers that the rules page gives for each effect.
#include <functional>
#include <set>

#include "field_fixture.hpp"
#include "games/last_gamble/command.hpp"

namespace estafette::last_gamble {
namespace {

// The parts that one side's pieces play. Each unit has the initiative 3.
struct Cast {
    const char* seat;
    const char* side;
    int deck;
    const char* commander;
    const char* foot;
    const char* other_foot;
    const char* casualty;
    const char* gun;
    const char* heavy;
};
constexpr std::array<Cast, 2> casts{
    Cast{"french", "french", 100, "ney", "soye", "pegot", "husson", "french-i-corps-artillery", "guyot"},
    Cast{"anglo", "coalition", 200, "hill", "saxe-weimar", "kielmansegge", "pack", "royal-horse-artillery",
         "somerset"}};

class GambleCards : public Field, public ::testing::WithParamInterface<int> {
public:
    const Edition edition{pack};
    const Cast& us = casts.at(GetParam());
    const Cast& them = casts.at(1 - GetParam());
    std::set<int> tried;

    // A unit five hexes from its commander and six from a hidden enemy, and a fight at S3021.
    void arrange(int day, int hour) {
        clear("campaign", day, hour, us.seat);
        put(fmt::format("{} S2723 {} S2223 {} S2717 {} S3021 {} S3022 {} S3023 {} S3121 {} Casualties", us.foot,
                        us.commander, them.foot, them.other_foot, us.other_foot, us.gun, us.heavy, us.casualty));
        start.apply(PieceTurned{pack.piece(them.foot), 900});
    }
    void each(const std::array<std::vector<int>, 2>& numbers, const std::function<void(int)>& check) {
        for (const int number : numbers.at(GetParam())) {
            SCOPED_TRACE(us.deck + number);
            tried.insert(number);
            arrange(16, 10);
            check(us.deck + number);
        }
    }
    void use(int card) {
        give(us.seat, {card});
        play("play " + std::to_string(card));
    }
    void draw_mode(int card) {
        const std::vector<Card> modes = start.cards_in(pack.pile(std::string(us.side) + "-modes"));
        for (const Card mode : modes) give("removed", {pack[mode].printed_number});
        give((std::string(us.side) + "-modes").c_str(), {card});
        set("cards", 1);
        set("wellington-asleep", 0);
        set((std::string(them.side) + "-mode-cards").c_str(), 0);
        set("first-turn", turn());
        set("stage", static_cast<int>(Stage::Opening));
        begin();
    }
    [[nodiscard]] bool moves_on(const char* id, int die) const {
        const Piece unit = pack.piece(id);
        Table rolled = table();
        rolled.apply(MarkerSet{edition.die, edition[unit].formation.index, die});
        const Board board(edition, rolled);
        return Command(board, edition[unit].seat).restraint(unit).empty();
    }
    [[nodiscard]] int track_of(const Cast& cast, const char* name) const {
        return track(fmt::format("{}-{}", cast.side, name).c_str());
    }

    void check_modes();
    void check_command();
    void check_fighting();
    void check_the_rest();
};

void GambleCards::check_modes() {
    each({{{1}, {1}}}, [&](int card) {
        const int before = track_of(us, "march-orders");
        draw_mode(card);
        EXPECT_EQ(track_of(us, "march-orders"), before + 1);
    });
    each({{{2}, {2}}}, [&](int card) {
        draw_mode(card);
        EXPECT_TRUE(Board(edition, table()).is_late(pack.seat(us.seat)));
    });
    each({{{3}, {3}}}, [&](int card) {
        draw_mode(card);
        EXPECT_TRUE(moves_on(us.foot, 4));
    });
    each({{{4}, {4}}}, [&](int card) {
        EXPECT_TRUE(moves_on(us.foot, 3));
        draw_mode(card);
        EXPECT_FALSE(moves_on(us.foot, 3));
    });
    // Napoleon is due at noon, and Blücher at 4 PM.
    each({{{5}, {5}}}, [&](int card) {
        const int hour = GetParam() == 0 ? 11 : 15;
        arrange(15, hour);
        set("schedule", 1);
        draw_mode(card);
        wait_for(15, hour, us.seat);
        EXPECT_EQ(track("hour"), hour);
        EXPECT_TRUE(on_map(GetParam() == 0 ? "napoleon" : "blucher"));
    });
    each({{{6}, {6}}}, [&](int card) {
        put(std::string(us.commander) + " S2323");
        EXPECT_TRUE(moves_on(us.foot, 6));
        draw_mode(card);
        EXPECT_FALSE(moves_on(us.foot, 6));
    });
}

void GambleCards::check_command() {
    each({{{7, 18}, {7, 18, 31}}}, [&](int card) {
        const std::string five_hexes = "move S2723 to S2728";
        EXPECT_FALSE(may(five_hexes));
        match.reset();
        use(card);
        EXPECT_TRUE(may(five_hexes));
        EXPECT_EQ(track_of(them, "points"), 1);
    });
    each({{{8, 19}, {8, 19}}}, [&](int card) {
        EXPECT_FALSE(moves_on(us.foot, 4));
        use(card);
        EXPECT_TRUE(moves_on(us.foot, 4));
    });
    each({{{9, 21}, {9, 20}}}, [&](int card) {
        EXPECT_FALSE(moves_on(us.foot, 6));
        use(card);
        EXPECT_TRUE(moves_on(us.foot, 6));
    });
    each({{{15, 31}, {15, 24}}}, [&](int card) {
        EXPECT_TRUE(moves_on(them.foot, 3));
        use(card);
        EXPECT_FALSE(moves_on(them.foot, 3));
    });
    each({{{16, 27}, {16, 27}}}, [&](int card) {
        const int before = track_of(us, "march-orders");
        use(card);
        EXPECT_EQ(track_of(us, "march-orders"), before + 1);
    });
}

void GambleCards::check_fighting() {
    // A 3 does nothing with 4 SP, and a 5 only drives back with 6.
    each({{{10, 22}, {10, 21}}}, [&](int card) {
        use(card);
        dice({GetParam() == 0 ? 5 : 3});
        play("bombard S3021");
        EXPECT_TRUE(was_told(GetParam() == 0 ? "Result: 1R" : "Result: Dr"));
    });
    each({{{11, 28}, {11, 28}}}, [&](int card) {
        use(card);
        play("end");
        EXPECT_TRUE(has(odds("attack S3021"), "+1 for a card"));
        EXPECT_EQ(track_of(them, "points"), 2);
    });
    each({{{12}, {12}}}, [&](int card) {
        use(card);
        dice({5});
        play("charge S3021 from S3121");
        EXPECT_EQ(at(us.heavy), "S2922");
    });
}

void GambleCards::check_the_rest() {
    each({{{13, 23}, {13, 22}}}, [&](int card) {
        use(card);
        EXPECT_EQ(at(us.casualty), "Awaiting reorganisation");
        dice({pack[pack.piece(us.commander)].number("initiative") + 2});
        play(std::string("reorganise ") + us.casualty);
        EXPECT_TRUE(on_map(us.casualty));
    });
    each({{{14, 30}, {14, 23}}}, [&](int card) {
        use(card);
        EXPECT_FALSE(is_hidden(them.foot));
    });
    each({{{17}, {17, 30}}}, [&](int card) {
        use(card);
        EXPECT_EQ(track_of(us, "points"), 1);
    });
    each({{{20, 24}, {}}}, [&](int card) {
        use(card);
        EXPECT_TRUE(on_map(card == 120 ? "suchet" : "davout"));
        EXPECT_EQ(track_of(them, "points"), 2);
    });
    each({{{25, 26}, {25, 26}}}, [&](int card) {
        set("weather", static_cast<int>(Weather::Mud));
        use(card);
        EXPECT_TRUE(has(question().text, card % 100 == 25 ? "10 AM, rain" : "10 AM, fair"));
    });
    each({{{29, 32, 33, 34}, {29, 32, 33, 34}}}, [&](int card) {
        use(card);
        EXPECT_TRUE(on_map(GetParam() == 0 ? "albert" : "marsh"));
        EXPECT_EQ(track_of(them, "points"), 2);
    });
}

TEST_P(GambleCards, EveryCardTakesEffect) {
    check_modes();
    check_command();
    check_fighting();
    check_the_rest();
    EXPECT_EQ(2 * std::ssize(tried), pack.cards.size());
}

TEST_P(GambleCards, NoneIsPlayedOnceAPieceHasMoved) {
    arrange(16, 10);
    give(us.seat, {us.deck + 17});
    play("move S2723 to S2722");
    EXPECT_EQ(refusal(fmt::format("play {}", us.deck + 17)), "A card is played before anything moves.");
}

INSTANTIATE_TEST_SUITE_P(LastGamble, GambleCards, ::testing::Values(0, 1),
                         [](const auto& run) { return std::string(casts.at(run.param).side); });

}  // namespace
}  // namespace estafette::last_gamble
