#include <nlohmann/json.hpp>

#include "support/open_sitting.hpp"

namespace estafette {
namespace {

using Awaited = Match::Awaited;

// A draw that is not given takes the highest number, which is the last card of a list.
class OpenTable : public ::testing::Test, public OpenSitting {
public:
    OpenTable() : OpenSitting("open-table", {{"red"}, {"blue"}, {"grey"}}) {}

    [[nodiscard]] Json seen_by(const char* seat) const { return outlook_json(outlook(seat)); }
    [[nodiscard]] std::vector<Awaited> awaited() const {
        return {match.awaited_from(0), match.awaited_from(1), match.awaited_from(2)};
    }
};

TEST_F(OpenTable, DiceAreAddedOrCounted) {
    luck.rolls = {{4, 3}, {6, 5, 6, 1, 2, 3, 4, 6, 5, 1, 1}, {3, 4, 6}, {17}};
    order("red", "roll 2d6+1 for Ney's attack");
    EXPECT_EQ(heard(), "roll 2d6+1 for Ney's attack. Total: 7 + 1 = 8.");
    order("grey", "roll 11d6 count 6 and 5");
    EXPECT_TRUE(says(heard(), "Count: 3 dice at 6 and 2 dice at 5."));
    order("blue", "roll 3d6+1 count 5+");
    EXPECT_TRUE(says(heard(), "Count, with +1 on each die: 2 dice at 5 or more."));
    order("blue", "roll d20-3");
    EXPECT_TRUE(says(heard(), "Total: 17 - 3 = 14."));
}

TEST_F(OpenTable, ARollIsReadAsPlayersWriteIt) {
    for (const auto& [typed, read] : std::vector<std::pair<const char*, const char*>>{
             {"roll", "roll 1d6"},
             {"Roll a die.", "roll 1d6"},
             {"1. ROLL 2D6 + 1", "roll 2d6+1"},
             {"please roll two dice minus 2 for the siege", "roll 2d6-2 for the siege"},
             {"Red: roll d%: weather", "roll 1d100 for weather"},
             {"roll 3 d10 +2 -1", "roll 3d10+1"},
             {"roll 2d6 for odds of 3:1", "roll 2d6 for odds of 3:1"},
             {"roll 8d6 count 6s", "roll 8d6 count 6"},
             {"roll 8d6 count 3 or less", "roll 8d6 count 3 or less"},
             {"roll 2d6; roll d8", "roll 2d6\nroll 1d8"},
             {"roll d6 for spies in secret", "roll 1d6 in secret for spies"},
             {"roll secretly 2d6", "roll 2d6 in secret"}})
        EXPECT_EQ(send("red", typed), read);
    for (const char* typed : {"roll 0d6", "roll 101d6", "roll 2d1", "roll 2d6+1d4", "roll 2d6 count 7",
                              "roll 2d6 attack", "roll 99999999999d6", "roll d6: a; roll d6"})
        EXPECT_TRUE(send("red", typed).starts_with("Refused")) << typed;
}

TEST_F(OpenTable, OnlyItsRollerSeesASecretRollUntilItIsRevealed) {
    luck.draws = {2, 5};
    order("red", "roll 2d6+1 in secret for spies");
    EXPECT_TRUE(says(heard("red"), "Dice: 2 5. Total: 7 + 1 = 8."));
    EXPECT_FALSE(could_learn("blue", "Total"));
    EXPECT_EQ(match.now().tally.draws, 2);
    EXPECT_TRUE(says(send("blue", "reveal note 1"), "You have no sealed note 1"));
    order("red", "reveal note 1");
    EXPECT_TRUE(says(heard(), "Dice: 2 5. Total: 7 + 1 = 8."));
}

TEST_F(OpenTable, TheReadyMadeDecksHaveTheirCards) {
    EXPECT_TRUE(says(send("red", "draw"), "There is no deck yet"));
    order("red", "use playing cards");
    EXPECT_EQ(cards_in("playing-cards").size(), 52U);
    order("red", "use the Wellington decks");
    const Json piles = seen_by("blue")["piles"];
    int cards = 0;
    for (const char* deck : {"deck", "british-reserve", "spanish-reserve", "french-reserve"})
        cards += piles[deck]["count"].get<int>();
    EXPECT_EQ(cards, 110);
    EXPECT_TRUE(says(send("red", "draw"), "Say which deck"));
    EXPECT_TRUE(says(send("red", "use playing cards with jokers"), "already"));
    OpenSitting other("open-table", {{"red"}, {"blue"}});
    other.order("red", "use playing cards with jokers");
    EXPECT_EQ(other.cards_in("playing-cards").size(), 54U);
}

TEST_F(OpenTable, ACardIsDrawnPlayedDiscardedRemovedAndReshuffled) {
    order("red", "new deck Events: Ambush, Bridge, Cossacks, Depot, Envoy, Fog");
    order("red", "draw 5");
    EXPECT_EQ(cards_in("red"), (Words{"Bridge", "Cossacks", "Depot", "Envoy", "Fog"}));
    EXPECT_FALSE(could_learn("blue", "Fog"));
    EXPECT_EQ(seen_by("blue")["hands"]["red"], (Json{{"count", 5}}));
    EXPECT_EQ(send("red", "play fog for 3 ops\nlay Envoy\nremove depot"),
              "play Fog for 3 ops\nlay Envoy\nremove card Depot");
    order("red", "discard Cossacks face down");
    EXPECT_EQ(heard(), "discard a card face down.");
    EXPECT_FALSE(could_learn("blue", "Cossacks"));
    EXPECT_TRUE(says(send("blue", "play Bridge"), "no card \"Bridge\" in your hand"));
    EXPECT_TRUE(says(send("blue", "draw 2"), "Events has 1 card left"));
    order("blue", "reshuffle");
    EXPECT_EQ(cards_in("own-1"), (Words{"Ambush", "Cossacks", "Fog"}));
    order("blue", "take Envoy\nfind Cossacks");
    EXPECT_EQ(cards_in("blue"), (Words{"Cossacks", "Envoy"}));
    order("blue", "find Bridge");
    EXPECT_TRUE(says(heard(), "Bridge is not in Events"));
    EXPECT_EQ(cards_in("removed"), Words{"Depot"});
}

TEST_F(OpenTable, CardsPassBetweenHandsUnseenByAThirdSeat) {
    order("red", "new deck Events: Ambush, Bridge, Cossacks\ndraw 3");
    order("red", "pass Ambush to Bob");
    EXPECT_EQ(heard("grey"), "give a card to Blue.");
    EXPECT_TRUE(says(heard("blue"), "Red gives Ambush to Blue."));
    EXPECT_FALSE(could_learn("grey", "Ambush"));
    EXPECT_TRUE(says(send("red", "undo"), "nothing to undo"));
    luck.draws = {1002};
    order("grey", "take a card at random from Red");
    EXPECT_EQ(cards_in("grey"), Words{"Bridge"});
    EXPECT_FALSE(could_learn("blue", "1002"));
    order("blue", "peek at Red's hand");
    EXPECT_TRUE(says(heard("blue"), "Red holds Cossacks."));
    EXPECT_FALSE(could_learn("grey", "Cossacks"));
    order("red", "discard a card at random");
    EXPECT_TRUE(says(heard(), "Red discards Cossacks."));
    EXPECT_TRUE(says(send("blue", "give Ambush to Green"), "The seats are Red, Blue and Grey."));
}

TEST_F(OpenTable, WhatWasPeekedAtIsDrawnNextUnlessTheDeckIsShuffled) {
    order("red", "new deck Events: Ambush, Bridge, Cossacks, Depot");
    luck.draws = {1002, 1001};
    order("red", "peek at 2");
    EXPECT_TRUE(says(heard("red"), "down: Bridge and Ambush."));
    EXPECT_FALSE(could_learn("blue", "Bridge"));
    order("blue", "draw");
    EXPECT_EQ(cards_in("blue"), Words{"Bridge"});
    order("blue", "return Bridge to the top");
    order("grey", "peek at the top 3 cards");
    EXPECT_TRUE(says(heard("grey"), "down: Bridge, Ambush and Depot."));
    order("grey", "shuffle\ndraw face up");
    EXPECT_TRUE(says(heard(), "Grey draws Depot."));
}

TEST_F(OpenTable, AChitIsDrawnOpenlyAndItsSignCounts) {
    order("red", "new cup Luck: +1, 2 x -1\ndraw from the cup");
    EXPECT_TRUE(says(heard(), "Red draws -1."));
    order("red", "draw 2 in secret\nplay +1");
    EXPECT_EQ(cards_in("red"), Words{"-1"});
    order("blue", "add to Luck: End of turn\ndeal 1 to me");
    EXPECT_EQ(cards_in("blue"), Words{"End of turn"});
}

TEST_F(OpenTable, CardsOfOneNameInTwoDecksGoByNumber) {
    order("red", "new deck A: Rain\nnew deck B: Rain\ndraw from A\ndraw from B");
    EXPECT_TRUE(says(send("red", "play Rain"), "could be #1001 Rain or #2001 Rain"));
    EXPECT_EQ(send("red", "play #2001\nplay Rain"), "play #2001 Rain\nplay Rain");
}

TEST_F(OpenTable, ANoteIsSealedWhateverItSays) {
    order("red", "seal Set-up:\nNey at Ulm; Soult at Linz\n\nresign\nend\nroll 1d6");
    EXPECT_EQ(table().sealed().at(1).text, "Ney at Ulm; Soult at Linz\n\nresign");
    EXPECT_EQ(heard(), "seal Set-up. It is note 1. roll 1d6.");
    EXPECT_FALSE(could_learn("blue", "Ulm"));
    EXPECT_FALSE(seen_by("blue")["sealed"][0].contains("text"));
    EXPECT_TRUE(says(send("red", "seal march on Ulm"), "Put a colon"));
    EXPECT_TRUE(says(send("red", "seal Plan:\nmarch on Ulm"), "says \"end\""));
    order("red", "reveal set-up");
    EXPECT_TRUE(says(heard(), "\"Ney at Ulm; Soult at Linz\""));
    EXPECT_TRUE(says(send("red", "undo"), "nothing to undo"));
}

TEST_F(OpenTable, NotesThatGoTogetherAreRevealedWhenAllAreIn) {
    order("red", "seal Turn 3 with everyone: north");
    EXPECT_EQ(awaited(), (std::vector{Awaited::Nothing, Awaited::Move, Awaited::Move}));
    EXPECT_TRUE(says(send("red", "reveal note 1"), "waits for Blue and Grey"));
    EXPECT_TRUE(says(send("red", "seal Turn 3: east"), "already"));
    order("blue", "seal turn 3: south");
    EXPECT_FALSE(could_learn("grey", "south"));
    order("grey", "seal nothing for note 1");
    EXPECT_TRUE(says(heard(), "\"north\" Note 2 (Turn 3), which Blue sealed, says: \"south\""));
    EXPECT_TRUE(table().sealed().empty());
}

TEST_F(OpenTable, TracksAndPiecesKeepTheirNames) {
    order(
        "red",
        "set Victory points to -2\nadd 5 to victory\nplace Ney and \"Guard at Rest\" at Ulm\nmove Guard to St. Pölten");
    order("blue", "subtract 1 from Victory points\nplace Mack in ulm\nremove Ney");
    const Json seen = seen_by("grey");
    EXPECT_EQ(seen["tracks"], (Json{{"Victory points", 2}}));
    Words pieces;
    for (const Json& piece : seen["pieces"])
        pieces.push_back(joined({text_field(piece, "name"), text_field(piece, "seat"), text_field(piece, "at")}, "/"));
    EXPECT_EQ(pieces, (Words{"Guard at Rest/red/St. Pölten", "Mack/blue/Ulm"}));
    EXPECT_TRUE(says(send("red", "move Nay to Ulm"), "There is no piece \"Nay\""));
    EXPECT_TRUE(says(send("red", "add 1 to Morale"), "There is no track"));
    order("blue", "undo all");
    EXPECT_EQ(seen_by("grey")["pieces"][0]["name"], "Ney");
}

TEST_F(OpenTable, OnlyTheSeatWithTheMoveIsWaitedFor) {
    EXPECT_EQ(awaited(), std::vector(3, Awaited::Nothing));
    order("red", "end");
    const std::string question = match.question_id(pack().seat("blue"));
    order("grey", "roll");
    EXPECT_EQ(awaited(), (std::vector{Awaited::Nothing, Awaited::Move, Awaited::Nothing}));
    EXPECT_EQ(match.question_id(pack().seat("blue")), question);
    EXPECT_TRUE(says(send("red", "end"), "Blue has the move"));
    order("blue", "end");
    EXPECT_EQ(outlook("red").waiting_for, "Waiting for Grey (Cat).");
    order("grey", "pass the move to nobody");
    EXPECT_EQ(awaited(), std::vector(3, Awaited::Nothing));
}

TEST_F(OpenTable, ItEndsWhenEverySeatThatWasTakenFinishesOrResigns) {
    order("red", "finish");
    order("blue", "finish\ncontinue");
    order("grey", "finish");
    EXPECT_FALSE(match.now().result);
    order("blue", "finish");
    EXPECT_TRUE(match.now().result);
    OpenSitting other("open-table", {{"red"}, {"black"}});
    other.order("red", "resign");
    other.order("black", "resign");
    EXPECT_TRUE(other.match.now().result);
    EXPECT_THROW(OpenSitting("open-table", {{"red"}}), std::runtime_error);
}

TEST_F(OpenTable, APreviewStopsShortOfAnythingHidden) {
    order("red", "new deck Events: Ambush, Bridge\ndraw");
    for (const char* text : {"roll d6", "roll d6 in secret", "draw", "peek", "peek at Red's hand", "find Ambush",
                             "take a card from Red", "seal: x"}) {
        const Preview preview = match.preview(player("blue"), {}, text);
        EXPECT_FALSE(preview.obstacle.empty()) << text;
        EXPECT_EQ(preview.told, Words{}) << text;
    }
}

// Any words in any order are taken or refused, and what is taken can be run again from the record.
TEST_F(OpenTable, OddNamesAndJumbledWordsNeverStallIt) {
    const Words heads{"roll",    "new deck", "new cup", "add",  "draw",    "deal", "play", "lay",
                      "discard", "remove",   "return",  "take", "give",    "find", "peek", "reveal",
                      "seal",    "set",      "place",   "move", "shuffle", "pass"};
    const Words words{"A",    "A",    "B",         "2",    "-1", "to",       "to",   "at",    "from", "for",
                      "as",   "and",  ":",         ",",    "\"", "\"to B\"", "Blue", "the",   "x",    "d6",
                      "note", "card", "face down", "with", "É.", "?",        "{}",   "#1001", "hand", "1-3"};
    order("red", "new deck A: 9 x A, 9 x B, \"to B\", \"A for B\", 2, ?, \"the card\"\ndeal 7");
    Random random(1);
    int taken = 0;
    for (int i = 0; i < 2200; ++i) {
        std::string text = heads[random.below(heads.size())];
        for (int more = random.below(6); more > 0; --more) text += " " + words[random.below(words.size())];
        const std::string answer = send("red", text);
        EXPECT_EQ(answer.find("referee failed"), std::string::npos) << text << "\n" << answer;
        if (answer.starts_with("Refused")) continue;
        ++taken;
        ASSERT_FALSE(match.open_questions().empty()) << text;
    }
    EXPECT_GT(taken, 100);
}

}  // namespace
}  // namespace estafette
