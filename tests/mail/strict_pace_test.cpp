// At strict pace, two games that differ only in one seat's hidden hand look the same to everyone else.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "games/games.hpp"
#include "mail/letter.hpp"
#include "record/match.hpp"

namespace estafette {
namespace {

// Four of the cards that the Armée du Nord is dealt are those of one of these.
// One hand could answer almost anything, and the other nothing.
constexpr std::array armed_hand{24, 48, 52, 67};
constexpr std::array unarmed_hand{13, 17, 47, 80};

// The same dice and draws for both games, in which none of those cards turns up anywhere else.
class TwinLuck final : public Chance {
public:
    TwinLuck(int seed, const std::array<int, 4>& hand) : random_(seed), hand_(hand) {}
    bool revealed = false;

    void roll(Roll& roll, int count) override {
        for (int die = 0; die < count; ++die) roll.dice.push_back(1 + random_.below(roll.sides));
    }
    // The first 27 draws deal the other hands and Nord's Home cards.
    int draw(int m, const std::vector<int>& candidates) override {
        if (m >= 28 && m <= 31) return hand_.at(m - 28);
        std::vector<int> others = candidates;
        std::erase_if(others, [](int card) {
            return std::ranges::count(armed_hand, card) + std::ranges::count(unarmed_hand, card) > 0;
        });
        revealed = revealed || others.empty();
        return others.empty() ? candidates.front() : others[random_.below(others.size())];
    }
    bool decoy(long long /*test*/) override { return false; }

private:
    Random random_;
    std::array<int, 4> hand_;
};

class TwinGame {
public:
    static constexpr const char* at = "2026-01-01T00:00:00Z";
    static constexpr int nord = 3;

    TwinGame(int seed, const std::array<int, 4>& hand)
        : luck(seed, hand), match(Match::create(box(), founding(), at, fresh_secret(4096))) {
        match.script(luck);
        for (int player = 0; player < 4; ++player) match.join(player, "twin", at);
    }

    // All that the others can learn of what has happened since this was last called. Hashes differ by their nonces.
    std::string seen_by_others() {
        const std::vector<WrittenEntry> entries = match.take_written();
        std::string seen = dump_json(outlook_json(match.outlook(std::nullopt)));
        for (const Question& question : match.open_questions()) seen += " waits for " + box()->pack()[question.seat].id;
        for (const WrittenEntry& entry : entries) {
            Json line = parse_json(entry.line, "An entry");
            line["sealed"] = entry.notes.size();
            for (const char* key : {"prev", "dice_commitment", "cards_commitment", "cards_secret"}) line.erase(key);
            seen += dump_json(line);
        }
        for (int player = 0; player < nord; ++player) {
            Transcript news{box(), match.founding(), entries, {"g1"}};
            for (WrittenEntry& entry : news.entries)
                std::erase_if(entry.notes, [&](const Note& note) { return note.seat != Seat(player); });
            const Outlook outlook = match.outlook(player);
            const Letter letter = write_report({{.kind = Notice::Kind::Asked, .game = "g1"}, outlook, "", "", news});
            seen += dump_json(outlook_json(outlook)) + (needs_letter(outlook) ? "sent" : "") + letter.subject +
                    letter.body.text + letter.body.html;
        }
        return seen;
    }

    TwinLuck luck;
    Match match;

    static std::shared_ptr<const Box> box() { return box_with_scenario("wellington-1812"); }

private:
    static Founding founding() {
        Founding founding{.game = "g1", .scenario = "wellington-1812", .options = {Pace::Strict}, .scripted = true};
        for (const Seat seat : box()->pack().seats.ids())
            founding.players.push_back({box()->pack()[seat].name, {seat}});
        return founding;
    }
};

TEST(StrictPace, GivesAwayNoHandByViewsMailEntriesOrWaiting) {
    int windows_armed = 0;
    for (int seed = 1; seed <= 3; ++seed) {
        TwinGame armed(seed, armed_hand);
        TwinGame unarmed(seed, unarmed_hand);
        ASSERT_FALSE(armed.match.now().table == unarmed.match.now().table);
        RandomChooser chooser(seed);
        // It stops when Nord has to show one of those cards, or loses one.
        for (int message = 0; message < 250 && !armed.luck.revealed; ++message) {
            ASSERT_EQ(armed.seen_by_others(), unarmed.seen_by_others()) << "seed " << seed << ", message " << message;
            Question question = armed.match.open_questions().at(0);
            const Choices& both = unarmed.match.open_questions().at(0).choices;
            const auto only_armed = std::erase_if(question.choices, [&](const Order& choice) {
                return std::ranges::count(both, choice) == 0 ||
                       TwinGame::box()->language().text_of(choice) == "mulligan";
            });
            windows_armed += question.kind == Asking::Window && only_armed > 0 ? 1 : 0;
            if (question.choices.empty()) break;
            const std::string text =
                TwinGame::box()->language().text_of(chooser.choose(armed.match.now().table, question));
            for (TwinGame* game : {&armed, &unarmed})
                ASSERT_TRUE(game->match.submit(question.seat.index, {}, text, TwinGame::at).taken());
        }
    }
    EXPECT_GT(windows_armed, 60) << "the hands must differ in what they could have answered";
}

}  // namespace
}  // namespace estafette
