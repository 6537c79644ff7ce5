#pragma once

#include "games/wellington/cards/windows.hpp"
#include "games/wellington/forms.hpp"

// What the definitions of cards are made from.
namespace estafette::wellington {

// Before the dice of any round.
std::vector<When> opening();
// That, and after them until a battle is settled.
std::vector<When> throughout_combat();
// For a Response that needs no occasion. Such a card also needs `is_free`.
std::vector<When> any_time(std::initializer_list<When> more = {});

// Tests for `may` and `matters`.
bool never(const Board& board, const Play& play);
bool in_battle(const Board& board, const Play& play);
bool opens_battle(const Board& board, const Play& play);
bool is_opening(const Play& play);
// A Power that has the move plays such cards as orders, and none is played into the middle of another response.
bool is_free(const Board& board, const Play& play);
// A leader or a key is at stake, or a good many soldiers.
bool is_notable(const Board& board, const Play& play);
// That, the dice are about to be rolled, and neither side has three times the other's.
bool is_close(const Board& board, const Play& play);
// The formation on the move, if it is the enemy's and no card has stopped it.
Movement* enemy_movement(const Board& board, const Play& play);
// An enemy army is making the first of what may be several marches.
bool is_setting_out(const Board& board, const Play& play);
// Whether a card that is played at any time may act in the duchy: not where a combat is going on.
bool is_quiet(const Board& board, const Play& play, Place place);

Combatant& own_side(const Board& board, const Play& play);
Combatant& enemy_side(const Board& board, const Play& play);
// The side for which the card is working in that combat. Null if it is not.
Combatant* holder_of(const Board& board, Combat& combat, Card card);

// Each gives the player's side the edge, and keeps the card in play until the combat is over.
void grant_for_round(Game& game, const Play& play, Edge edge);
void grant(Game& game, const Play& play, Edge edge);

// Offers.
void offer_on_other_powers(const Board& board, const Play& play, Choices& choices, bool (*test)(const Board&, Seat));
void offer_in_duchies(const Board& board, const Play& play, Choices& choices, const std::function<bool(Place)>& test);

// Upkeep.
void discard_with_impulse(Game& game, Card card, Upkeep upkeep, Seat power);
// Whether the scheduled impulse of that number, or a later one, of the Power's is ending.
bool has_run_out(const Board& board, Upkeep upkeep, Seat power, int impulse);
// Takes the marker off leaders who are eliminated or `done` with it, and discards the card when it is on nobody.
void keep_on_leaders(Game& game, Card card, Marker marker, const std::function<bool(Piece)>& done);
// The same for a marker that holds the number of the impulse with which it ends.
void wear_off(Game& game, Card card, Upkeep upkeep, Marker marker);
// Ends the effects of a lasting card, if it is in play.
void withdraw_from_play(Game& game, Card card);

// Whether a card may place the Power's soldiers in the duchy: it is friendly, and any enemy there is outside its walls.
bool can_receive(const Board& board, Seat power, Place place);
// The Power places them in whichever of its Home duchies it likes, of those that can receive them and pass the test.
void place_at_home(Game& game, Seat power, int count, const std::function<bool(Place)>& test);

bool has_common_card(const Board& board, Seat power);
// One of the victim's cards other than Home cards. Returns whether it had any.
bool take_at_random(Game& game, Seat victim, Seat taker, Pile to);

int appeal_of(const Board& board, Card card);
// The card is the Power's ordinary card for the impulse that is beginning, and is for CP.
void force_as_card(Game& game, Seat power, Card card);
// Up to `most` of the places, which the Power picks one by one unless it can have them all.
std::vector<Place> pick_places(Game& game, Seat power, std::vector<Place> places, int most, std::string_view purpose);
// The cards in the Power's pile of those just drawn join its hand. One of them may be played at once, or must be.
void play_one_drawn(Game& game, const Play& play, bool must);

}  // namespace estafette::wellington
