#include "games/games.hpp"
#include "packs/checking.hpp"

namespace estafette::packs {
namespace {

TEST(PackTables, ACellIsCorrectedInAnyLayout) {
    const std::string told = "Table Combat results, Die 3, Attack less defence +1: EX (ours: DW).";
    expect_told("vittoria-20", "a.csv",
                {{"combat,1\n3,ex\n", told},
                 {"Combat Results Table;;;\n;;;\nDIE;−1;0;1,0\n3;AW;N;Ex\n4;;DW;\n", told},
                 {"Table,Row,Column,Value\nCombat results,3.0,+1,EX\n", told},
                 {R"({"tables": [{"id": "combat", "cells": [{"row": 3, "column": "+1", "value": "EX"}]}]})", told},
                 {"combat,1\n,EX\n", "a.csv, row 2: The row's heading is missing."},
                 {"combat,1\n3,DX\n9,N\n",
                  "a.csv, cell B2: \"DX\" should be AB, AR, AW, DB, DR, DW, EX or N.\n"
                  "a.csv, cell B3: The table has no row \"9\". Its rows are 1, 2, 3, 4, 5 and 6."}});
}

TEST(PackTables, AWholeTableMayHaveMoreColumnsThanOurs) {
    std::string sheet = "combat,-2,-1,0,1,2,3,4,5\n";
    for (int die = 1; die <= 6; ++die) sheet += fmt::format("{},N,N,N,N,N,N,DW,DB\n", die);
    const Pack pack = read_pack(checked_as("vittoria-20", {{"a.csv", sheet}}).text);
    const PrintedTable& table = pack.table("combat");
    EXPECT_EQ(table.at(0, table.column_for(4)).text, "DW");
    EXPECT_EQ(table.at(0, table.column_for(9)).text, "DB");
    EXPECT_EQ(table.label, Label::House);
}

TEST(PackHexes, AHexThatHasLostItsZeroIsTheSameHex) {
    expect_told("vittoria-20", "a.csv",
                {{"Unit,Hex\nMorillo,614\n", "Set-up of vittoria-20: Morillo starts at 0614 (ours: 0613)."},
                 {"Hex,Terrain\n601,Forest\n", "Hex 0601: terrain is forest (ours: clear)."},
                 {"Unit,Hex\nMorillo,\"a\nb\"\n", "a.csv, row 2: There is no place \"a b\"."},
                 {"Unit,Hex\nMorillo,9999\n", "a.csv, row 2: There is no place \"9999\"."}});
}

TEST(PackHexes, AHexsideGetsJustWhatItsRowLists) {
    expect_told(
        "vittoria-20", "a.csv",
        {{"From,To,Features\n2201,2101,\"river, bridge\"\n", "Hexside 2101/2201: bridge and river (ours: river)."},
         {"From,To,Features\n1510,1511,none\n", "Hexside 1510/1511: none (ours: road)."},
         {"From,To,Features\n101,909,river\n", "a.csv, row 2: 0101 and 0909 are not neighbours."}});
}

TEST(PackHexes, AHexsideRowThatCannotDoWhatItSaysIsAFault) {
    expect_told("vittoria-20", "a.csv",
                {{"From,To,Features,Label,Action\n2201,2101,river,bridge\n",
                  "a.csv, row 2: The label is published, series or house, not \"bridge\"."},
                 {"From,To,Features,Action\n2201,2101,road,remove\n", "a.csv, row 2: There is no road here to remove."},
                 {"From,To,Features,Action\n2201,2101,river,remove\n", "Hexside 2101/2201: none (ours: river)."},
                 {"From,To,Features,Action\n2201,2101,none,add\n",
                  "a.csv, row 2: To clear this hexside, leave Action blank."}});
}

TEST(PackHexes, AWholeMapCanBeReplaced) {
    const Json& ours = our_pack_called("vittoria-20");
    const Json grid{{"sections", {{{"rows", Words(16, std::string(24, '.'))}}}}};
    const Json changes{{"base", ours["id"]},
                       {"replace", {"grid", "hexsides", "roads"}},
                       {"grid", grid},
                       {"hexsides", Json::array()},
                       {"roads", {{{"terrain", "road"}, {"through", "west 0111 0211"}}}}};
    const Checked checked = check_pack({{"map.json", dump_json(changes)}}, "", {.games = 1, .seconds = 50});
    ASSERT_EQ(checked.trials, Words{"vittoria-20: 1 random game played to the end."}) << told_of(checked);
    const Pack pack = read_pack(checked.text);
    EXPECT_EQ(pack[pack.place("2416")].terrain, pack.terrain("clear"));
    EXPECT_EQ(std::ranges::count_if(pack.links, [](const LinkInfo& link) { return !link.features.empty(); }), 1);
}

}  // namespace
}  // namespace estafette::packs
