// The play book's round again, as four players would send it. Nothing is passed for them but by standing orders.
#include <gmock/gmock.h>

#include "games/games.hpp"
#include "replay/example.hpp"
#include "support/loaded_dice.hpp"

namespace estafette {
namespace {

struct PostedMessage {
    const char* seat;
    const char* text;
};

// No message answers a question that its author could not yet see coming, or names a card that is still to be drawn.
constexpr std::array posted_round{
    PostedMessage{
        "britain",
        "pass\nkeep Skirmishers Front\nkeep Beaten and Dispersed\nintercept with Wellington if Joseph is there"},
    PostedMessage{"sud", "pass\nplay Leader Wounded on Wellington at a siege\npass until my impulse"},
    PostedMessage{"spain", "pass\nkeep Call for Reinforcements\nnever intercept"},
    PostedMessage{"nord", "pass\nplay Sappers & Pioneers if besieged\nkeep Massed Grenadiers"},
    PostedMessage{"britain", "play The Light Division on Wellington\nbesiege Ciudad Rodrigo"},
    PostedMessage{"spain", "play Bombardment"},
    PostedMessage{"britain",
                  "bombard next round\nif Ciudad Rodrigo falls: flag Ciudad Rodrigo for Spain\n"
                  "if Ciudad Rodrigo falls: move Wellington to Almaraz"},
    PostedMessage{"nord", "evade to Talavera"},
    PostedMessage{"britain",
                  "play Portuguese Unrest for CP\nmove 2 from Lisbon to Ciudad Rodrigo via Fuentes\n"
                  "move Wellington to Salamanca via Ciudad Rodrigo"},
    PostedMessage{"spain", "play The Spanish Mob in Valladolid"},
    PostedMessage{"nord", "evade to Salamanca"},
    PostedMessage{"nord", "retreat to Salamanca"},
    PostedMessage{"nord", "intercept with Clausel"},
    PostedMessage{"spain", "play Passes Blocked"},
    PostedMessage{"nord", "stand"},
    PostedMessage{"britain", "play Bloody Bagpipes"},
    PostedMessage{"britain", "flag Salamanca for Britain\nconvoy 1 from Portsmouth to Valencia\nend"},
    PostedMessage{"sud", "play Italian Adventure"},
    PostedMessage{"britain", "remove 2 from Palma"},
    PostedMessage{"sud", "end\npass until my impulse"},
    PostedMessage{"spain", "buy a card\nplay Corruption & Sabotage"},
    PostedMessage{"spain",
                  "play La Sortie for CP\nbuild 2 in Ciudad Rodrigo\nflag Almaraz\nend\npass until my impulse"},
    PostedMessage{"nord", "play Afrancesados in Madrid\nplay House of Rothschild"},
    PostedMessage{
        "nord",
        "play All the Emperor's Horses for CP\nmove Clausel to Madrid\nmove Joseph to Talavera via Toledo with 2\n"
        "move Joseph to Almaraz\nflag Almaraz\nmove Joseph to Ciudad Rodrigo\n"
        "play Humbugged on Wellington at an interception"},
    PostedMessage{"spain", "evade to Fuentes"},
    PostedMessage{"nord", "play Leader Disgraced on De España"},
    PostedMessage{"nord", "besiege Ciudad Rodrigo\nplay Really Big Guns\nplay Massed Grenadiers"},
    PostedMessage{"nord", "play Loot & Pillage\nend"}};

LoadedDice luck_of(std::string_view script) {
    LoadedDice luck;
    for (const std::string& line : lines_of(script)) {
        const Words words = words_of(line);
        if (line.starts_with('#') || words.empty() || (words[0] != "dice" && words[0] != "deal")) continue;
        std::vector<int> numbers;
        for (const std::string& word : std::span(words).subspan(1)) numbers.push_back(std::stoi(word));
        if (words[0] == "dice") luck.rolls.push_back(numbers);
        if (words[0] == "deal") luck.draws.insert(luck.draws.end(), numbers.begin(), numbers.end());
    }
    return luck;
}

TEST(TutorialByPost, TakesAtMostThirtyMessagesWithTheMulligansAndComesOutTheSame) {
    const std::string_view script = example_script("wellington-tutorial");
    const PlayedScript book = play_script(script);
    const Pack& pack = book.transcript.box->pack();
    const std::string at = "2026-01-01T00:00:00Z";
    LoadedDice luck = luck_of(script);
    Match match = Match::create(book.transcript.box, book.transcript.founding, at);
    match.script(luck);
    for (int player = 0; player < 4; ++player) match.join(player, "by post", at);

    for (const auto& [seat, text] : posted_round) {
        const Outcome outcome = match.submit(match.founding().player_of(pack.seat(seat)), {}, text, at);
        ASSERT_TRUE(outcome.refused.empty())
            << text << "\n"
            << sentence_of(outcome.refused.front()) << "\n"
            << pack[match.open_questions().at(0).seat].name << ": " << match.open_questions().at(0).text;
    }
    EXPECT_LE(posted_round.size(), 30U);
    EXPECT_TRUE(match.now().table == book.end.table);
    EXPECT_TRUE(match.now().tally == book.end.tally);
    EXPECT_EQ(match.outlook(std::nullopt).waiting_for, "Waiting for Armée du Sud (Armée du Sud).");
}

}  // namespace
}  // namespace estafette
