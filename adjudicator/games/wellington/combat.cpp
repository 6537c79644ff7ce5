#include "games/wellington/combat.hpp"

#include "games/wellington/cards/events.hpp"

namespace estafette::wellington {
namespace {

// A mixed force has the bonus of a Power that supplies at least half of its soldiers.
void add_national_bonus(const Board& board, const Formation& force, Pool& pool) {
    Seat best;
    for (const Seat power : board.powers_of(board.side_of(force.power))) {
        if (force.strength[power] == 0 || 2 * force.strength[power] < force.strength.total()) continue;
        if (!best || board.track(board.edition[power].bonus) > board.track(board.edition[best].bonus)) best = power;
    }
    if (best)
        pool.add(board.track(board.edition[best].bonus),
                 board.side_of(best) == board.edition.french ? "French" : board.name(board.edition[best].soldiers));
}

}  // namespace

bool Combat::involves(const Board& board, Seat power) const {
    if (siege && power == defender.force.power) return true;
    return std::ranges::any_of(std::array{&attacker.force, &defender.force}, [&](const Formation* force) {
        return force->strength[power] > 0 ||
               std::ranges::any_of(force->leaders, [&](Piece leader) { return board.edition[leader].power == power; });
    });
}

void offer_combat_cards(Game& game, Combat& combat) {
    const std::string text = game.referee.say(
        "The {} of {}, before round {}: {} against {}.", combat.siege ? "siege" : "battle", combat.place, combat.round,
        game.told(combat.attacker.force), combat.siege ? "the fortress" : game.told(combat.defender.force));
    respond(game, {.when = When::AttackersCards, .first = combat.attacker.force.power, .combat = &combat}, text);
    respond(game, {.when = When::CombatOpening, .first = combat.defender.force.power, .combat = &combat}, text);
}

Pool combat_dice(const Game& game, const Combat& combat, const Combatant& side) {
    const Formation& force = side.force;
    Pool pool;
    for (const Piece leader : force.leaders) {
        if (game.table.marker(game.edition.displaced, leader) != 0) continue;
        pool.add(leader == force.leaders.front() ? game.battle_rating(leader) : game.edition.subordinate_dice,
                 game.name(leader));
    }
    if (combat.siege && &side == &combat.defender) pool.add(game.edition[combat.place].fortress, "fortress");
    pool.add(force.strength.total(), "strength");
    add_national_bonus(game, force, pool);
    pool.adjust(-std::min(side.disrupts, force.strength.total()), "disrupted");
    for (const Card card : game.table.cards_in(game.edition.in_play)) {
        const CardEvent* event = game.events.of(card);
        if (event != nullptr && event->adjust_dice != nullptr) event->adjust_dice(game, force, pool);
    }
    for (const Combatant::Bonus& bonus : side.bonuses) {
        if (bonus.round == combat.round) pool.adjust(bonus.dice, bonus.reason);
    }
    return pool;
}

void offer_spoils(Game& game, Formation& victor) {
    respond(game, {.when = When::Spoils, .first = victor.power, .formation = &victor},
            game.referee.say("{} is about to roll for loot at {}.", victor.power, victor.at));
}

}  // namespace estafette::wellington
