#pragma once

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <sstream>
#include <tuple>

#include "games/games.hpp"
#include "games/last_gamble/board.hpp"
#include "support/scripted_match.hpp"

namespace estafette::last_gamble {

// A real match of three players, from a scenario's set-up or from a position made by hand. Dice that are not given are
// 1s, which pass every initiative, and a draw takes the highest card. The cards are off unless a test turns them on.
class Field : public ::testing::Test {
public:
    std::shared_ptr<const Box> box = box_with_scenario("last-gamble-sambre");
    const Pack& pack = box->pack();
    Table start{pack};
    LoadedDice luck;
    std::optional<Match> match;
    std::string told;  // Every public order and sentence so far, one to a line.

    void choose(const std::string& name, const RuleChoices& rules = {{"cards", false}}) {
        match.reset();
        scenario_ = "last-gamble-" + name;
        start = starting_table(pack, scenario_, rules);
    }
    // An empty map with nothing to come, at a seat's move.
    void clear(const std::string& name, int day, int hour, const char* seat = "french") {
        choose(name);
        for (const Piece piece : pack.pieces.ids()) start.apply(PieceMoved{piece, start.place_of(piece), pack.pool});
        int cover = 0;
        for (const Piece piece : pack.pieces.ids()) {
            if (pack[piece].spare) start.apply(PieceTurned{piece, ++cover});
        }
        set("first-turn", turn_at(track("day"), track("hour")));
        set("schedule", 0);
        set("day", day);
        set("hour", hour);
        set("stage", static_cast<int>(Stage::Movement));
        set("acting", pack.seat(seat).index);
    }
    // Such as "soye S2722 husson S2822".
    void put(const std::string& list) {
        std::istringstream words(list);
        for (std::string id, place; words >> id >> place;) {
            std::ranges::replace(place, '_', ' ');
            start.apply(PieceMoved{pack.piece(id), start.place_of(pack.piece(id)), pack.place(place)});
        }
    }
    void set(const char* id, int value) { start.apply(TrackSet{pack.track(id), value}); }
    void mark(const char* marker, const std::string& subject, int value = 1) {
        start.apply(MarkerSet{pack.marker(marker), pack.subject_index(pack.marker(marker), subject), value});
    }
    void give(const char* pile, std::initializer_list<int> cards) {
        for (const int card : cards)
            start.apply(CardMoved{pack.card(card), start.pile_of(pack.card(card)), pack.pile(pile)});
    }
    void dice(std::initializer_list<int> faces) {
        for (const int face : faces) luck.rolls.push_back({face});
    }

    void begin() {
        match.emplace(scripted_match(box, scenario_, start, luck));
        told.clear();
        listen();
    }
    Outcome say(const std::string& seat, const std::string& text) {
        if (!match) begin();
        Outcome outcome = match->submit(pack.seat(seat).index, pack.seat(seat), text, "2026-01-01T00:00:00Z");
        listen();
        return outcome;
    }
    // Each line goes to whichever seat is asked, and must be taken.
    void play(const std::string& text) {
        for (const std::string& line : lines_of(text)) {
            const Outcome outcome = say(asked(), line);
            EXPECT_TRUE(outcome.refused.empty()) << line << ": " << outcome.refused.front().reason;
        }
    }
    // Gives first choices until the seat is to move at that time, or at the first time after it at which it is asked.
    void wait_for(int day, int hour, const std::string& seat = "french") {
        const auto is_time = [&] {
            return turn() >= turn_at(day, hour) && track("stage") == static_cast<int>(Stage::Movement) &&
                   asked() == seat;
        };
        if (!match) begin();
        while (!match->now().result && !is_time()) {
            ASSERT_TRUE(say(asked(), box->language().text_of(question().choices.front())).taken());
        }
    }
    void play_to_the_end() { wait_for(last_day, nightfall); }

    const Question& question() {
        if (!match) begin();
        return match->open_questions().at(0);
    }
    std::string asked() { return pack[question().seat].id; }
    // Empty if the order would be taken.
    std::string refusal(const std::string& order) {
        const Seat seat = question().seat;
        const Outcome outcome = match->preview(seat.index, seat, order).outcome;
        return outcome.refused.empty() ? "" : outcome.refused.front().reason;
    }
    bool may(const std::string& order) { return refusal(order).empty(); }
    std::string odds(const std::string& order) {
        const Seat seat = question().seat;
        return box->rules().odds(table(), seat, box->language().readings(words_of(order)).at(0));
    }

    [[nodiscard]] const Table& table() const { return match ? match->now().table : start; }
    [[nodiscard]] int track(const char* id) const { return table().track(pack.track(id)); }
    [[nodiscard]] int turn() const { return turn_at(track("day"), track("hour")); }
    [[nodiscard]] std::string at(const std::string& id) const { return pack[table().place_of(pack.piece(id))].name; }
    [[nodiscard]] bool on_map(const std::string& id) const { return pack.grid.has(table().place_of(pack.piece(id))); }
    [[nodiscard]] bool is_hidden(const char* id) const { return table().cover_of(pack.piece(id)) != 0; }
    // 99 if the piece is not on the map.
    [[nodiscard]] int gap(const std::string& id, const std::string& hex) const {
        return on_map(id) ? pack.grid.distance(table().place_of(pack.piece(id)), pack.place(hex)) : 99;
    }
    [[nodiscard]] int marked(const char* marker, const std::string& subject) const {
        return table().marker(pack.marker(marker), pack.subject_index(pack.marker(marker), subject));
    }
    [[nodiscard]] std::string pile_of(int card) const { return pack[table().pile_of(pack.card(card))].id; }
    [[nodiscard]] int cards(const char* pile) const { return table().count(pack.pile(pile)); }
    // The printed numbers of the cards in a pile.
    [[nodiscard]] std::string numbers_in(const char* pile) const {
        Words numbers;
        for (const Card card : table().cards_in(pack.pile(pile)))
            numbers.push_back((pack[card].printed_number < 200 ? "F" : "C") + words_of(pack[card].caption).at(1));
        return joined(numbers);
    }
    [[nodiscard]] bool was_told(std::string_view words) const { return told.find(words) != std::string::npos; }

private:
    void listen() {
        for (const WrittenEntry& written : match->take_written()) {
            for (const Event& event : events_with_order(read_entry(pack, written))) {
                if (const auto* order = std::get_if<Ordered>(&event)) told += order->text + '\n';
                if (const auto* sentence = std::get_if<Told>(&event)) told += sentence->text + '\n';
                if (const auto* roll = std::get_if<Roll>(&event)) told += roll->purpose + '\n';
            }
        }
    }

    std::string scenario_;
};

inline bool has(std::string_view text, std::string_view words) {
    return text.find(words) != std::string_view::npos;
}

}  // namespace estafette::last_gamble
