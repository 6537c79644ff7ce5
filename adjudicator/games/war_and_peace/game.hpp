#pragma once

#include <span>

#include "games/war_and_peace/board.hpp"
#include "games/war_and_peace/forms.hpp"
#include "referee/referee.hpp"

namespace estafette::war_and_peace {

// The board, with the referee through which a step changes it, and the small changes that many rules make.
class Game : public Board {
public:
    Game(const Edition& rules_edition, const Terms& scenario_terms, Referee& umpire)
        : Board(rules_edition, scenario_terms, umpire.table()), referee(umpire) {}

    Referee& referee;

    void set_stage(Stage next);
    // Neither of these settles a hex.
    void shift(Troop troop, int amount, Place from, Place to);
    void shift(Piece piece, Place to);
    // Moves the column, and settles both hexes.
    void relocate(Column& column, Place to);
    // Draws the consequences of who now stands in a hex: control, sieges, lone leaders and sudden victory.
    void settle(Place place);
    // Nothing of the seat's that is now in the hex may move in this phase.
    void freeze(Seat seat, Place place);

    // Asks a question that has a default, which is its first choice unless `usual` says otherwise.
    Order settle_by_default(Seat seat, std::string text, Choices choices, Situation about, Order usual = {});
    // Which of these SP the seat gives up.
    Strength choose_losses(Seat seat, Strength troops, int amount, const Situation& about);
    // Puts them in the Force Pool, from the places in turn.
    void bury(Seat seat, Strength troops, std::span<const Place> places);
    // Takes a nation's every unit out of the game.
    void disband(Nation nation);
    // An unnamed leader of the nation and rating who is not in play or on his way, if there is one.
    [[nodiscard]] Piece spare_leader(Nation nation, int wanted_rating) const;

    [[nodiscard]] std::string told(const Column& column) const {
        return referee.records() ? describe(column) : std::string();
    }
    [[nodiscard]] std::string told(Seat seat, const Strength& troops) const {
        return referee.records() ? describe(seat, troops) : std::string();
    }
    [[nodiscard]] std::string when() const { return referee.records() ? date() : std::string(); }
    [[nodiscard]] Situation situation(const Form& occasion, Place place) const;

private:
    void capture(Seat seat, Place city);
    void settle_siege(Place place);
    void drive_off_leaders(Seat seat, Place place);
    void drive_off_transports(Place place);
};

}  // namespace estafette::war_and_peace
