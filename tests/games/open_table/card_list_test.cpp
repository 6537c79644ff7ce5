#include "games/open_table/card_list.hpp"

#include "support/open_sitting.hpp"
#include "table/refusal.hpp"

namespace estafette::open_table {
namespace {

std::string list_or_refusal(const std::string& text) {
    try {
        const CardList list = read_card_list(text);
        EXPECT_EQ(read_card_list(list.text()).kinds, list.kinds) << text;
        return list.text();
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
}

TEST(CardLists, TheOrdinaryWaysOfWritingOneGiveTheSameDeck) {
    for (const char* text :
         {" 3 x Clear, 2 x Rain, Föhn", "Clear x3; Rain x 2; Föhn.", "3× Clear, Rain (x2), and Föhn",
          "Clear, Rain, Clear, Föhn, Rain, Clear,", "\n3x Clear\n\n2X Rain\nFöhn\n", "\n- Clear x3\n* Rain ×2\n• Föhn",
          "\n1. Clear x3\n2) Rain x2\n3. Föhn", "\nClear,3\nRain,2\nFöhn,1", "\nClear\t3\nRain\t2\nFöhn",
          "\nName\nClear x3\nRain x2\nFöhn", "\nName,Count\nClear,3\nRain,2\nFöhn,1\nSnow,0",
          "\nsep=;\n\"QTY\";\"Card name\"\n3,0;Clear\n;\n2;Rain\n1;Föhn\n6;Total",
          "\nWeather for our game\n\nNo\tCard\tCopies\tText\n1\tClear\t3\t\"Fine,\ndry\"\n2\t Rain \t2\t\n3\tFöhn\t1.0",
          "\n```\nName,Count\nClear,3\nRain,2\nFöhn,1\n```", "\n# my list\n3 x Clear, 2 x Rain, Föhn"})
        EXPECT_EQ(list_or_refusal(text), "3 x Clear, 2 x Rain, Föhn") << text;
}

TEST(CardLists, ANameIsNotTakenForACountOrARange) {
    EXPECT_EQ(list_or_refusal("2 X Corps, 1 Corps, Rally (3), \"2 x 4\", 3-6, \"Mud, Mud\""),
              "2 X Corps, 1 Corps, Rally (3), \"2 x 4\", \"3-6\", \"Mud, Mud\"");
    EXPECT_EQ(list_or_refusal("\nCard\nMud, Mud and More\nSauve \"qui\" peut; all"),
              "\"Mud, Mud and More\", \"Sauve 'qui' peut, all\"");
    EXPECT_EQ(list_or_refusal("1-4"), "1, 2, 3, 4");
}

TEST(CardLists, WhatIsUnclearGetsAMessageThatNamesIt) {
    for (const auto& [text, message] : std::vector<std::pair<const char*, const char*>>{
             {"Clear, Rain and Snow", "Is \"Rain and Snow\" one card or two?"},
             {"\n3,Clear\n2,Rain", "\"3,Clear\" has several parts"},
             {"\nKarte;Anzahl\nRegen;2", "headings above the columns"},
             {"\nName,Count\nClear,some", "row 2 of the list, the count of Clear is \"some\""},
             {"\nName,Count\n,2", "Row 2 of the list has no name"},
             {"\nName,Number\nClear,3\nRain,2", "Does the column \"Number\" say how many"},
             {"\"Clear, Rain", "quotation mark is not closed"},
             {"\n\n", "The list has no cards"}})
        EXPECT_TRUE(says(list_or_refusal(text), message));
}

TEST(CardLists, ADeckThatIsTooLargeIsNotMade) {
    OpenSitting game("open-table", {{"red"}, {"blue"}});
    EXPECT_TRUE(
        says(game.send("red", "new deck Big: 1-151"), "The list has 151 cards, and the deck has room for 150."));
    EXPECT_EQ(game.send("red", "new cup Turn\nGo\nEnd\nend of list\ndraw"), "new cup Turn: Go, End\ndraw from Turn");
}

}  // namespace
}  // namespace estafette::open_table
