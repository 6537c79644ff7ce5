// Two games that differ only in what is hidden from a seat must look the same to it in every way.
#include <nlohmann/json.hpp>

#include "field_fixture.hpp"

namespace estafette::last_gamble {
namespace {

class Secrecy : public Field {
public:
    // Its view, and what it is told of every order of its pieces and of some that cannot be given.
    std::string known_to_the_french() {
        begin();
        std::string known = dump_json(outlook_json(match->outlook(0)));
        for (const char* piece : {"soye", "pire", "reille"})
            known += dump_json(preview_json(match->preview(0, pack.seat("french"), ""), piece));
        for (const char* order :
             {"move Soye to Charleroi", "move Soye to SX1408", "move Piré to SX1410", "move II Corps to Jumet",
              "march II Corps to Jumet; end", "clear the roadblock to SX1409 with Soye", "attack SX1409",
              "move 6th Infantry to SX1408", "move Prussian Roadblock 1 to SX1408", "deploy Piré's Vedette at SX1410"})
            known += dump_json(preview_json(match->preview(0, pack.seat("french"), order), ""));
        return known;
    }

    // The public lines that the orders make, without the digests of their notes.
    std::string public_record(const std::string& seat, const std::string& orders) {
        begin();
        const Outcome outcome = match->submit(pack.seat(seat).index, pack.seat(seat), orders, "2026-01-01T00:00:00Z");
        EXPECT_TRUE(outcome.refused.empty()) << orders;
        std::string lines;
        for (const WrittenEntry& entry : match->take_written()) {
            Json line = parse_json(entry.line, "An entry");
            line["sealed"] = line["sealed"].size();
            line.erase("prev");
            lines += dump_json(line);
        }
        return lines;
    }
};

TEST_F(Secrecy, AUnitALeaderAVedetteAndARoadblockAreAlikeInEveryViewChoiceRefusalAndPath) {
    const Words suspects{"6th-infantry", "zieten", "lutzows-first-vedette", "prussian-roadblock-1"};
    std::string first;
    for (const std::string& suspect : suspects) {
        clear("sambre", 15, 12);
        put("soye SX1513 pire SX1513 reille SX1513");
        int cover = 100;
        for (const std::string& other : suspects)
            start.apply(PieceTurned{pack.piece(other), other == suspect ? 200 : ++cover});
        put(suspect + " SX1409");
        mark("facing", suspect, 4);
        mark("reduced", suspect, suspect == "6th-infantry" ? 1 : 0);
        mark("route", "prussian-i-corps", suspect == "zieten" ? 70'000 : 0);
        const std::string known = known_to_the_french();
        if (first.empty()) first = known;
        EXPECT_TRUE(known == first) << suspect;
    }
    EXPECT_TRUE(has(first, "move Soye to SX1410"));
}

TEST_F(Secrecy, TheRecordDoesNotTellMarchOrdersApartOrARoadblockFromAVedette) {
    clear("campaign", 15, 21, "prussian");
    put("lutzow SX1409 6th-infantry SX1409 24th-infantry S2722");
    EXPECT_EQ(public_record("prussian", "I Corps march to Ligny"),
              public_record("prussian", "march 24th Infantry to Wavre"));
    EXPECT_EQ(public_record("prussian", "send I Corps to Ligny"), public_record("prussian", "send Lützow to Wavre"));
    const std::string vedette = public_record("prussian", "deploy Lützow's First Vedette at SX1410");
    // The same cover, on the roadblock that is next to be built.
    const int cover = start.cover_of(pack.piece("lutzows-first-vedette"));
    start.apply(PieceTurned{pack.piece("lutzows-first-vedette"), 900});
    start.apply(PieceTurned{pack.piece("prussian-roadblock-9"), cover});
    EXPECT_EQ(public_record("prussian", "build a roadblock at SX1410 facing SX1511"), vedette);
}

TEST_F(Secrecy, MovingOrUnmovingAFormationListsItsPiecesByTheirCovers) {
    clear("campaign", 16, 10);
    put("reille S1433 soye S1433 husson S1433");
    int cover = 103;
    for (const char* id : {"reille", "husson", "soye"}) start.apply(PieceTurned{pack.piece(id), cover--});
    const std::string lines = public_record("french", "move II Corps to Frasnes\nundo");
    for (const char* name : {"Corps", "eille", "oye", "usson", "S1815"}) EXPECT_FALSE(has(lines, name)) << name;
    Words covers;
    constexpr std::string_view key = R"("piece":"?)";
    for (std::size_t at = lines.find(key); at != std::string::npos; at = lines.find(key, at + 1))
        covers.push_back(lines.substr(at + key.size(), 3));
    EXPECT_EQ(joined(covers), "101 102 103 101 102 103");
}

TEST_F(Secrecy, NoPublicWordOfASetUpNamesAPiece) {
    choose("sambre");
    play("place Zieten at S2722\nplace 1st Brigade at Fleurus\nplace Roadblock 1 at SX1409 facing SX1408\nend");
    for (const char* word : {"Zieten", "Brigade", "oadblock", "SX1408"}) EXPECT_FALSE(was_told(word)) << word;
}

}  // namespace
}  // namespace estafette::last_gamble
