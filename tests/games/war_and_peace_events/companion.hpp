#pragma once

#include "support/open_sitting.hpp"

namespace estafette {

// August 1805. France and Spain face England, Austria and Russia, and Prussia is neutral. Ann plays France and Spain,
// Bob England and Austria, and Cat Prussia and Russia.
class Companion : public OpenSitting {
public:
    explicit Companion(bool common_cards = false,
                       const std::vector<std::vector<const char*>>& players = {{"france", "spain"},
                                                                               {"england", "austria"},
                                                                               {"prussia", "russia"}})
        : OpenSitting("war-and-peace-events", players, {{"common-cards", common_cards}}) {}

    std::string story;  // All that a spectator has heard since the month began.

    [[nodiscard]] Card card(std::string_view name) const {
        return Card(static_cast<int>(std::ranges::find(pack().cards, name, &CardInfo::name) - pack().cards.begin()));
    }
    [[nodiscard]] std::string pile_of(std::string_view name) const { return pack()[table().pile_of(card(name))].id; }
    [[nodiscard]] std::string allegiance(const char* power) const {
        return pack()[table().place_of(pack().piece(power))].name;
    }
    // Empty if the game waits for no answer.
    [[nodiscard]] std::string asked() const {
        const Question& question = match.open_questions().at(0);
        return question.lasting ? "" : pack()[question.seat].id;
    }

    void tell(const char* seat, const std::string& text) {
        order(seat, text);
        story += heard() + " ";
    }
    // Each goes to whoever is asked.
    void answer(const Words& answers) {
        for (const std::string& text : answers) {
            ASSERT_NE(asked(), "") << text << " after " << story;
            tell(asked().c_str(), text);
        }
    }
    void next_month(int die = 6) {
        story.clear();
        luck.rolls.push_front({die});
        tell("france", "next month");
    }
    // France or England draws it.
    void draw(const char* leader, std::string_view name) {
        luck.draws = {pack()[card(name)].printed_number};
        next_month(leader == std::string_view("france") ? 1 : 2);
        if (!asked().empty() && match.open_questions().at(0).text.starts_with("Which Power"))
            answer({std::string(leader) + " draws"});
    }
    // The side that it harms draws it, and so must play it.
    void suffer(std::string_view name, const Words& answers = {}) {
        draw(pack()[card(name)].word("favours") == "Pro-French" ? "england" : "france", name);
        answer(answers);
        EXPECT_EQ(asked(), "") << story;
    }
    void give(const char* seat, const std::string& name) {
        order("france", "propose move card " + name + " to " + seat);
        for (const char* other : {"england", "prussia"}) order(other, "agree");
    }
    // How many of the months that follow begin with a reminder that has these words, up to 14.
    int reminders_of(std::string_view words) {
        int months = 0;
        for (next_month(); months < 14 && story.find(words) != std::string::npos; next_month()) ++months;
        return months;
    }
};

}  // namespace estafette
