#pragma once

#include "games/wellington/cards/events.hpp"

// Playing cards, and the moments at which the Powers are asked for them.
namespace estafette::wellington {

// For its event or its CP, as its order says, unless another card cancels it first.
void play_card(Game& game, const Play& play);

// Opens a window for the cards that fit the moment.
void respond(Game& game, Moment moment);

// The attacker declares his Battle cards, then the defender his, with anyone's Responses. Then they take effect.
void offer_combat_cards(Game& game, Combat& combat);
// Discards the cards that lasted as long as it did.
void close_combat(Game& game, Combat& combat);

}  // namespace estafette::wellington
