#pragma once

#include "games/wellington/board.hpp"
#include "referee/referee.hpp"

namespace estafette::wellington {

class Events;

// The board, with the referee through which a step changes it, and the small changes that many rules make.
class Game : public Board {
public:
    Game(const Edition& rules_edition, const Events& card_events, Referee& umpire)
        : Board(rules_edition, umpire.table()), events(card_events), referee(umpire) {}

    const Events& events;
    Referee& referee;
    // These last only as long as the step.
    int responses_in_progress = 0;
    std::pair<Side, Place> spared_attrition;

    void set_stage(Stage stage) { referee.set(edition.stage, static_cast<int>(stage)); }
    void set_seat(Track which, Seat seat) { referee.set(which, seat.index + 1); }
    // On anything but a flag.
    void spend(int cp);
    void gain_resources(Seat power, int count);

    // Soldiers that are halted go last, and stay halted.
    void move_soldiers(Seat power, int count, Place from, Place to);
    void relocate(Formation& formation, Place to);
    // Its pieces may not move, intercept or besiege again in this impulse.
    void halt(const Formation& formation);
    void tag(const Formation& formation, const Tag& tag);
    // Forgets who has marched, fought or been stopped.
    void rest_everyone();
    // Places as many as the Force Pool has, and returns that number.
    int raise(Seat power, int count, Place place);
    // To the Force Pool or the Regroup Box, from which he cannot come back in this impulse.
    void remove_leader(Piece leader, Place box);
    // From the Regroup Box they cannot come back in this impulse either.
    void remove_soldiers(Seat power, int count, Place from, Place box);
    // Lets the Power move or build with so many CP, until it says "end". Then the impulse goes on.
    void begin_interlude(Seat power, int cp);

    // The Powers whose flag `taker` may put on a duchy, its own first.
    [[nodiscard]] static std::vector<Seat> flags_for(const Board& board, Seat taker, Place place);
    void flag(Place place, Seat power);
    // Flags it for nothing, asking whose flag if there is a choice.
    void capture(Place place, Seat taker);

    // None if the deck and the discards are both empty.
    Card draw(Pile to);
    void draw_into_hand(Seat power);
    void discard(Card card) { referee.move(card, edition[card].discards); }
    void reshuffle();

    [[nodiscard]] std::string told(const Formation& formation) const {
        return referee.records() ? describe(formation) : std::string();
    }
    // A verb to agree with `told(formation)`.
    [[nodiscard]] static std::string_view verb(const Formation& formation, std::string_view one,
                                               std::string_view many) {
        return formation.leaders.size() == 1 || formation.pieces() == 1 ? one : many;
    }
};

}  // namespace estafette::wellington
