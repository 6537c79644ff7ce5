#pragma once

#include "games/last_gamble/game.hpp"

namespace estafette::last_gamble {

// Draws the side's Mode cards. If `late`, Late Start is one of them, and its effect is for the caller to begin.
// Without the optional rule for cards, nothing happens.
void draw_modes(Game& game, Side side, bool late);
void end_modes(Game& game, Side side);

// As the side's turn begins: last turn's cards are discarded, and it draws its Bonus cards or its one card.
void renew_cards(Game& game, Side side);
// The cards that the campaign began without join their decks, but for Mode cards.
void restore_cards(Game& game);

// The pieces that the card would bring now.
std::vector<Piece> called_by(const Board& board, Card card);

Why why_not_discard(const Board& board, Seat seat, Card card);
Why why_not_play(const Board& board, Seat seat, Card card);
Why why_not_declare_inapplicable(const Board& board, Seat seat, Card card);
void discard_card(Game& game, Card card);
void play_card(Game& game, Seat seat, Card card);
void declare_inapplicable(Game& game, Card card);

}  // namespace estafette::last_gamble
