#pragma once

#include <nlohmann/json.hpp>

#include "games/wellington/scene.hpp"
#include "support/scripted_match.hpp"

namespace estafette::wellington {

// A position made as a Scene's is, then played by messages through a real match, with its standing orders.
class Correspondence : public Scene {
public:
    std::optional<Match> match;
    LoadedDice luck;
    std::string clock = "2026-01-01T00:00:00Z";

    // `players` lists each player's seats. Without it there is one player to a seat.
    void begin(Pace chosen = Pace::Brisk, std::vector<std::vector<const char*>> players = {}) {
        if (players.empty()) players = {{"britain"}, {"sud"}, {"spain"}, {"nord"}};
        match.emplace(scripted_match(shared_box, "wellington-1812", table, luck, chosen, players));
        table = match->now().table;
    }

    // From the seat's player, who speaks for all their seats. What waits is stored and read back, as a host would.
    Outcome try_to_send(const char* seat, const std::string& text) {
        Outcome outcome = match->submit(player(seat), {}, text, clock);
        EXPECT_TRUE(read_pending(pack, pending_text(pack, match->pending())) == match->pending());
        table = match->now().table;
        return outcome;
    }
    Outcome send(const char* seat, const std::string& text) {
        Outcome outcome = try_to_send(seat, text);
        for (const Returned& refused : outcome.refused) ADD_FAILURE() << text << ": " << sentence_of(refused);
        return outcome;
    }
    std::string reason_against(const char* seat, const std::string& text) {
        const Outcome outcome = try_to_send(seat, text);
        return outcome.refused.empty() ? "" : outcome.refused.front().reason;
    }

    [[nodiscard]] int player(const char* seat) const { return match->founding().player_of(pack.seat(seat)); }
    [[nodiscard]] Outlook outlook(const char* seat) const { return match->outlook(player(seat)); }
    // Each open question, as its seat and its first choice.
    [[nodiscard]] Words waiting() const {
        Words open_now;
        for (const Question& question : match->open_questions()) {
            open_now.push_back(
                pack[question.seat].id +
                (question.kind == Asking::Turn ? " moves" : ": " + box.language().text_of(question.choices.front())));
        }
        return open_now;
    }
    [[nodiscard]] Words standing(const char* seat) const {
        Words texts;
        for (const ListedStanding& listed : outlook(seat).standing) texts.push_back(listed.order.text);
        return texts;
    }
    [[nodiscard]] Words deeds(const char* seat) const {
        Words texts;
        for (const Deed& deed : outlook(seat).deeds) texts.push_back(deed.text + " / " + deed.why);
        return texts;
    }
};

using ::testing::IsEmpty;

}  // namespace estafette::wellington
