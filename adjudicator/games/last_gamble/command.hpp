#pragma once

#include "games/last_gamble/game.hpp"

namespace estafette::last_gamble {

// Who may move in a seat's turn. It follows from where its pieces began the turn and from the formations' dice.
class Command {
public:
    Command(const Board& board, Seat seat);

    // By a commander, or by its own officer if he is in command or has passed his initiative.
    [[nodiscard]] bool is_commanded(Piece piece) const { return commanded_[piece.index] != 0; }
    // Nothing if the piece is free to move, whether by command or by its own initiative.
    [[nodiscard]] Why restraint(Piece piece) const;

private:
    [[nodiscard]] bool passes_initiative(Piece piece) const;
    [[nodiscard]] const Paths& trace(Piece leader, int range) const;
    void command_nearest(Piece commander, int range, bool officers);

    const Board& board_;
    Seat seat_;
    bool late_;
    int modifier_;
    std::vector<std::uint8_t> commanded_;
};

// Wellington, and all that began on the northernmost section, until he wakes.
bool sleeps_in_brussels(const Board& board, Piece piece);

// One die for each formation on the map.
void roll_initiative(Game& game, Seat seat);

// The army's leaders are late from one turn. From another they roll to stir, needing `need` or less, and one more
// each turn.
void begin_late_start(Game& game, Seat seat, int from, int rolls_from, int need);
void roll_to_wake(Game& game, Seat seat);

}  // namespace estafette::last_gamble
