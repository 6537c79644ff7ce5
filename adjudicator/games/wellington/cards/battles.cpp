// Battle cards for the open field.
#include "games/wellington/cards/events.hpp"

namespace estafette::wellington {
namespace {

void offer_in_combat(const Board& board, const Play& play, Choices& choices) {
    if (may_declare(board, play)) offer_plainly(board, play, choices);
}

void offer_in_battle(const Board& board, const Play& play, Choices& choices) {
    if (!play.moment.combat->siege) offer_in_combat(board, play, choices);
}

Combatant& with_dice(Game& game, const Play& play, int dice) {
    Combatant& side = play.moment.combat->of(game, play.power);
    side.bonuses.push_back({dice, game.name(play.card), play.moment.combat->round});
    return side;
}

void massed_grenadiers(Game& game, const Play& play, const Order& /*order*/) {
    with_dice(game, play, 1).wins_a_tie = true;
}

void bloody_bagpipes(Game& game, const Play& play, const Order& /*order*/) {
    Combatant& side = with_dice(game, play, 2);
    side.ignored_disrupts += 2;
    side.cannot_be_routed = true;
    side.loot_bonus += 3;
}

}  // namespace

std::vector<CardEvent> battle_events() {
    const std::vector<When> declaring{When::AttackersCards, When::CombatOpening};
    return {{70, declaring, offer_in_combat, massed_grenadiers}, {96, declaring, offer_in_battle, bloody_bagpipes}};
}

}  // namespace estafette::wellington
