#pragma once

#include <string_view>

#include "games/napoleonic20/board.hpp"
#include "referee/referee.hpp"

namespace estafette::napoleonic20 {

// A number with the reasons for it, which are kept only if somebody will read them.
class Sum {
public:
    explicit Sum(bool explained) : explained_(explained) {}

    void add(int amount, std::string_view reason);
    [[nodiscard]] int total() const { return total_; }
    // "Light Division 3, reserves +1".
    [[nodiscard]] std::string reasons() const { return joined(reasons_, ", "); }
    // " (elite -2)", or nothing.
    [[nodiscard]] std::string aside() const { return reasons_.empty() ? "" : " (" + reasons() + ")"; }
    void add_strength(int amount, std::string_view name, std::string_view remark = {});

private:
    bool explained_;
    int total_ = 0;
    Words reasons_;
};

// The board, and the ways in which the rules change it.
class Game : public Board {
public:
    Game(const Edition& rules, Referee& umpire) : Board(rules, umpire.table()), referee(umpire) {}

    Referee& referee;

    [[nodiscard]] bool records() const { return referee.records(); }
    void go_to(Stage next) { referee.set(edition.stage, static_cast<int>(next)); }
    void go_to(Stage next, Seat seat);

    // A fork may deal the enemy's face-down units afresh in any question, so keep their hexes across one, not them.
    Order ask(const Question& question);
    // At brisk pace `usual` answers for a player who has left no word. At strict pace they are asked.
    Order ask(Question& question, const Order& usual);
    int roll(Seat seat, std::string purpose) { return referee.roll(seat, 1, std::move(purpose)).dice.front(); }

    void put(Piece unit, Place to);
    void set_routed(Piece unit, bool routed);
    void reveal(Piece unit);
    void hide(Piece unit);
    void shuffle(Units units);
    // Off the map, without its markers.
    void take_off(Piece unit, Place box);
    // To the Broken box, or out of the game if it cannot rally. Morale is not touched.
    void remove(Piece unit);
    // The same, at the usual price in morale. It may end the game.
    void break_units(Units units);
    void discard(Card card) { referee.move(card, edition.discards); }

    // The game does not end until `check_morale`, so that both sides' changes count.
    void shift_morale(Seat seat, int amount, std::string_view reason);
    // One side gains what the other loses. It may end the game.
    void swing_morale(Seat winner, int amount, std::string_view reason);
    void check_morale() const;
    [[noreturn]] void finish_on_morale() const;
};

// A question to the seat that has the move. It is put even if there is only one answer, so that its "end" is used up.
inline Question turn_question(Seat seat) {
    return {.seat = seat, .kind = Asking::Turn, .secret_choices = true};
}

}  // namespace estafette::napoleonic20
