#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/skirmish_pack.hpp"
#include "table/fact_json.hpp"
#include "table/refusal.hpp"
#include "table/sight.hpp"
#include "table/view.hpp"

namespace estafette {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::ThrowsMessage;

class Tabletop : public ::testing::Test {
public:
    const Pack pack = read_pack(skirmish::pack_text);
    Table table{pack, pack.scenarios.front()};
    Seat red = pack.seat("red");
    Seat blue = pack.seat("blue");
    Piece guard = pack.piece("guard");
    Piece dummy = pack.piece("dummy");

    void deal(int number, const char* pile) {
        table.apply(CardMoved{pack.card(number), pack.pile("deck"), pack.pile(pile)});
    }
    void hide(int guards_cover) {
        table.apply(PieceTurned{guard, guards_cover});
        table.apply(PieceTurned{dummy, 3 - guards_cover});
    }
    [[nodiscard]] std::string seen_by(Seats seats) const { return dump_json(view_json(view_of(table, seats))); }
};

TEST_F(Tabletop, RefusesAFactThatDoesNotFitAndStaysAsItWas) {
    const Table before = table;
    EXPECT_THROW(table.apply(TroopsMoved{pack.troop("militia"), pack.place("0101"), pack.pool, 6}), Refusal);
    EXPECT_THROW(table.apply(PieceMoved{guard, pack.place("0101"), pack.pool}), Refusal);
    EXPECT_THROW(table.apply(CardMoved{pack.card(1), pack.pile("red"), pack.pile("blue")}), Refusal);
    EXPECT_TRUE(table == before);
}

TEST_F(Tabletop, TheDifferenceOfTwoTablesTurnsOneIntoTheOther) {
    hide(1);
    deal(3, "red");
    table.apply(MarkerSet{pack.marker("moved"), guard.index, 1});
    table.apply(TrackSet{pack.track("score"), -4});
    Table other(pack);
    for (const Fact& fact : difference(other, table))
        other.apply(read_fact(pack, parse_json(fact_json(pack, fact).written(), "It")));
    EXPECT_TRUE(other == table);
}

TEST_F(Tabletop, AHandIsSeenOnlyByItsSeat) {
    deal(2, "blue");
    EXPECT_THAT(seen_by({blue}), HasSubstr("Ambush"));
    EXPECT_THAT(seen_by({red}), Not(HasSubstr("Ambush")));
    EXPECT_THAT(seen_by({}), HasSubstr(R"("blue":{"count":1})"));
    EXPECT_THAT(seen_by(Seats::all_seeing()), HasSubstr("Rumour"));
}

TEST_F(Tabletop, AFaceDownPieceHasNoNameStrengthOrTellingOrder) {
    hide(1);
    const std::string one_way = seen_by({red});
    hide(2);
    EXPECT_EQ(seen_by({red}), one_way);
    EXPECT_THAT(one_way, HasSubstr(R"({"id":"?1","seat":"blue","at":"0302","face_down":true})"));
    EXPECT_THAT(seen_by({blue}), HasSubstr(R"("name":"Guard","seat":"blue","at":"0302","strength":4)"));
}

TEST_F(Tabletop, TheShadowOfAShuffleNamesNeitherThePieceNorItsOldCover) {
    hide(1);
    EXPECT_EQ(shadow_json(table, PieceTurned{guard, 7}).written(),
              R"({"do":"turn","cover":7,"at":"0302","hidden":true})");
}

TEST_F(Tabletop, ARedealKeepsTheViewAndForgetsWhatWasHidden) {
    deal(1, "red");
    Table other = table;
    deal(2, "blue");
    hide(1);
    other.apply(CardMoved{pack.card(7), pack.pile("deck"), pack.pile("blue")});
    other.apply(PieceTurned{guard, 2});
    other.apply(PieceTurned{dummy, 1});
    EXPECT_TRUE(as_known_to(table, {red}) == as_known_to(other, {red}));
    EXPECT_TRUE(view_of(as_known_to(other, {red}), {red}) == view_of(other, {red}));
}

TEST_F(Tabletop, ACardCouldBeInAHandUnlessItIsSeenElsewhereOrTheHandIsEmpty) {
    deal(4, "blue");
    deal(1, "discards");
    EXPECT_TRUE(could_be_in(table, pack.card(2), pack.pile("blue")));
    EXPECT_FALSE(could_be_in(table, pack.card(1), pack.pile("blue")));
    EXPECT_FALSE(could_be_in(table, pack.card(2), pack.pile("green")));
}

TEST(Packs, AFaultIsNamedWithItsPlace) {
    const auto read_with = [](const std::string& old_text, const std::string& new_text) {
        std::string text = skirmish::pack_text;
        return [text = text.replace(text.find(old_text), old_text.size(), new_text)] { read_pack(text); };
    };
    EXPECT_THAT(read_with(R"(["0101", "0201"])", R"(["0101", "0909"])"),
                ThrowsMessage<Refusal>("Item 2 of the pack's \"links\": There is no place \"0909\"."));
    EXPECT_THAT(read_with(R"("id": 2,)", R"("id": 1,)"), ThrowsMessage<Refusal>(HasSubstr("there twice")));
    EXPECT_THAT(read_with(R"("count": 5)", R"("count": 50)"),
                ThrowsMessage<Refusal>(HasSubstr("There are not 50 Militia")));
    EXPECT_THAT(read_with(R"("format": 1)", R"("format": 2)"), ThrowsMessage<Refusal>(HasSubstr("format 1")));
}

TEST_F(Tabletop, KnowsWhatIsInEachPlaceAsThingsMove) {
    const auto pieces_at = [&](const char* place) {
        std::vector<Piece> there;
        for (const Piece piece : table.pieces_at(pack.place(place))) there.push_back(piece);
        return there;
    };
    const Piece hussars = pack.piece("hussars");
    const Piece scouts = pack.piece("scouts");
    table.apply(PieceMoved{scouts, pack.place("0301"), pack.place("0302")});
    table.apply(PieceMoved{hussars, pack.place("0101"), pack.place("0302")});
    table.apply(PieceMoved{guard, pack.place("0302"), pack.place("0301")});
    table.apply(PieceMoved{dummy, pack.place("0302"), pack.place("0302")});
    EXPECT_EQ(pieces_at("0302"), (std::vector{hussars, dummy, scouts}));
    EXPECT_EQ(pieces_at("0301"), std::vector{guard});
    EXPECT_TRUE(table.pieces_at(pack.place("0101")).empty());

    table.apply(TroopsMoved{pack.troop("militia"), pack.place("0101"), pack.place("0102"), 2});
    EXPECT_EQ(table.troops_at(pack.place("0101")), 3);
    EXPECT_EQ(table.troops_at(pack.place("0102")), 2);
    EXPECT_EQ(table.troops_at(pack.pool), 4);

    const Marker moved = pack.marker("moved");
    for (const int value : {1, 2}) table.apply(MarkerSet{moved, guard.index, value});
    table.apply(MarkerSet{moved, dummy.index, 0});
    EXPECT_EQ(table.count(moved), 1);
}

}  // namespace
}  // namespace estafette
