#pragma once

#include "games/wellington/cards/events.hpp"
#include "games/wellington/judgement/survey.hpp"
#include "referee/judgement.hpp"

// The parts of Judgement::suggest.
namespace estafette::wellington {

// Whether a Power that has the move is to choose a card, rather than spend CP.
bool is_choosing_card(const Board& board, const Question& question);

// Marches, flags, sieges, builds, voyages and deployments, and the end of them.
void suggest_orders(const Survey& survey, const Question& question, Ideas& ideas);
// A card for its CP or its event, or a Resource.
void suggest_cards(const Survey& survey, const Events& events, const Question& question, Ideas& ideas);
// The likeliest targets of each event among the choices. Only a trial can tell what one is worth.
void suggest_events(const Survey& survey, const Question& question, double promise, Ideas& ideas);
void suggest_responses(const Survey& survey, const Question& question, Ideas& ideas);
// Interceptions, evasions, retreats and the details of events.
void suggest_answers(const Survey& survey, const Question& question, Ideas& ideas);

// What a Power gains by having more soldiers in a duchy, or fewer.
double gain_by_soldiers(const Survey& survey, Seat power, int count, Place place);

}  // namespace estafette::wellington
