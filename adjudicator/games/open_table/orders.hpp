#pragma once

#include <optional>

#include "games/open_table/kit.hpp"

// Each `read_` function takes an order from after its verb. It throws a Refusal, or returns what the order will do.
namespace estafette::open_table {

// dice_orders.cpp
Reading read_roll(Speech& speech);

// deck_orders.cpp
Reading read_use(Speech& speech);
Reading read_new_deck(Speech& speech);
Reading read_more_cards(Speech& speech);
Reading read_draw(Speech& speech);
Reading read_deal(Speech& speech);
Reading read_shuffle(Speech& speech);
Reading read_reshuffle(Speech& speech);
Reading read_peek(Speech& speech);
std::vector<const Deck*> decks_in_use(const Kit& kit, const Table& table);
int cards_left_in(const Table& table, const Deck& deck);
// Those that have been looked at or put there, from the top down.
std::vector<Card> top_cards_of(const Table& table, const Deck& deck);
void stack_on_top(Referee& referee, const Deck& deck, const std::vector<Card>& cards);

// card_orders.cpp
Reading read_play(Speech& speech);
Reading read_lay(Speech& speech);
Reading read_discard(Speech& speech);
Reading read_remove_card(Speech& speech);
Reading read_return(Speech& speech);
Reading read_take(Speech& speech);
Reading read_give(Speech& speech);
Reading read_find(Speech& speech);
Reading read_show_cards(Speech& speech);
// How like the words are to a card that the seat could remove, or to one in its hand.
Likeness likeness_to_a_card(const Speech& speech, bool hand_only);
// Those of its cards that an order can name without a number.
std::vector<Card> plainly_named_cards(const Kit& kit, const Table& table, Seat seat);

// note_orders.cpp
Reading read_seal(Speech& speech);
Reading read_reveal_notes(Speech& speech);
Reading read_drop_note(Speech& speech);
// Returns its number.
int seal_note(Referee& referee, const Kit& kit, SealedText note);
void check_room_for_a_note(const Table& table);
// The first note that waits for one of the seat's, or 0.
int note_owed_by(const Table& table, Seat seat);

// board_orders.cpp
Reading read_set_track(Speech& speech);
Reading read_change_track(Speech& speech, int sign);
Reading read_remove_track(Speech& speech);
Reading read_place(Speech& speech);
Reading read_move(Speech& speech);
Reading read_remove_piece(Speech& speech);
Likeness likeness_to_a_piece(const Speech& speech);

}  // namespace estafette::open_table
