#pragma once

#include <gtest/gtest.h>

#include "games/games.hpp"
#include "support/loaded_dice.hpp"
#include "support/sitting.hpp"
#include "table/blanks.hpp"

namespace estafette {

// A game in which any seat may speak, with loaded dice, that keeps what it has told each seat.
class OpenSitting {
public:
    // `players` lists each player's seats.
    OpenSitting(const std::string& scenario, const std::vector<std::vector<const char*>>& players,
                const RuleChoices& rules = {}, Pace pace = Pace::Brisk)
        : match(Match::create(box_with_scenario(scenario), founding_of(scenario, players, rules, pace), Sitting::time,
                              fresh_secret(256))) {
        match.script(luck);
        for (int player = 0; player < std::ssize(players); ++player) match.join(player, "phrase", Sitting::time);
        match.take_written();
    }

    LoadedDice luck;
    Match match;

    [[nodiscard]] const Pack& pack() const { return match.box()->pack(); }
    [[nodiscard]] const Table& table() const { return match.now().table; }
    [[nodiscard]] int player(const char* seat) const { return match.founding().player_of(pack().seat(seat)); }
    [[nodiscard]] Outlook outlook(const char* seat) const { return match.outlook(player(seat)); }

    // The orders in their canonical words, or why one was refused.
    std::string send(const char* seat, const std::string& text) {
        const Outcome outcome = match.submit(player(seat), {}, text, Sitting::time);
        last_ = match.take_written();
        return outcome.refused.empty() ? joined(outcome.done, "\n") : "Refused: " + outcome.refused.front().reason;
    }
    void order(const char* seat, const std::string& text) {
        const std::string answer = send(seat, text);
        EXPECT_FALSE(answer.starts_with("Refused")) << text << "\n" << answer;
    }

    // The orders and sentences of the last message, as that seat or a spectator can read them.
    [[nodiscard]] std::string heard(const char* seat = nullptr) const {
        Words lines;
        for (WrittenEntry written : last_) {
            std::erase_if(written.notes,
                          [&](const Note& note) { return seat == nullptr || note.seat != pack().seat(seat); });
            const Entry entry = read_entry(pack(), written);
            if (!entry.order.empty()) lines.push_back(entry.order + ".");
            for (const Event& event : entry.events) {
                if (const auto* told = std::get_if<Told>(&event)) lines.push_back(told->text);
            }
        }
        return joined(lines);
    }
    // Whether any byte of the last message's entries that the seat may have says so.
    [[nodiscard]] bool could_learn(const char* seat, const std::string& words) const {
        return std::ranges::any_of(last_, [&](const WrittenEntry& written) {
            const auto tells = [&](const Note& note) {
                return note.seat == pack().seat(seat) && note.text.find(words) != std::string::npos;
            };
            return written.line.find(words) != std::string::npos || std::ranges::any_of(written.notes, tells);
        });
    }
    [[nodiscard]] Words cards_in(const char* pile) const {
        Words names;
        for (const Card card : table().cards_in(pack().pile(pile))) names.push_back(name_on(table(), card));
        return names;
    }

private:
    static Founding founding_of(const std::string& scenario, const std::vector<std::vector<const char*>>& players,
                                const RuleChoices& rules, Pace pace) {
        const Words names{"Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Guy", "Hal"};
        Founding founding{
            .game = "g1", .scenario = scenario, .options = {.pace = pace, .optional_rules = rules}, .scripted = true};
        for (const std::vector<const char*>& seats : players) {
            founding.players.push_back({names.at(founding.players.size())});
            for (const char* seat : seats)
                founding.players.back().seats.add(box_with_scenario(scenario)->pack().seat(seat));
        }
        return founding;
    }

    std::vector<WrittenEntry> last_;
};

inline ::testing::AssertionResult says(const std::string& text, std::string_view part) {
    if (text.find(part) != std::string::npos) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << '"' << text << "\" lacks \"" << part << '"';
}

}  // namespace estafette
