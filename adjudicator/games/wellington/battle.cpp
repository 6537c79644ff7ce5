#include "games/wellington/battle.hpp"

#include "games/wellington/losses.hpp"
#include "games/wellington/reactions.hpp"
#include "games/wellington/retreat.hpp"

namespace estafette::wellington {
namespace {

// A garrison has the ground for the first round: a river anywhere, and other ground in a friendly duchy.
Combat draw_up(const Board& board, const Attack& attack) {
    const Side defenders = board.enemy_of(attack.side);
    Combat battle{.place = attack.place,
                  .from = attack.from,
                  .attacker = {.force = board.force_at(attack.side, attack.place), .bonuses = attack.bonuses},
                  .defender = {.force = board.force_at(defenders, attack.place)}};
    const Road* road = attack.garrisoned ? board.road(attack.from, attack.place) : nullptr;
    if (road != nullptr && (road->terrain == Terrain::River || board.controls(defenders, attack.place))) {
        battle.defender.bonuses.push_back({road->defence, road->name, 1});
    }
    return battle;
}

// A 6 kills and a 5 disrupts.
void suffer(Game& game, Combatant& side, const Faces& enemy_dice) {
    const int ignored = std::min(enemy_dice.count(5), std::exchange(side.ignored_disrupts, 0));
    const int disrupts = enemy_dice.count(5) - ignored;
    side.kills += enemy_dice.count(6);
    side.disrupts += disrupts;
    game.referee.tell("The {} suffer {} and {}{}.", game.side_of(side.force.power),
                      counted(enemy_dice.count(6), "kill"), counted(disrupts, "disruption"),
                      ignored > 0 ? game.referee.say(", ignoring {} more", ignored) : "");
    side.eliminated += take_losses(game, side.force, enemy_dice.count(6), Sharing::Equal);
}

void fight_round(Game& game, Combat& battle) {
    const std::string purpose = game.referee.say("the battle of {}, round {}", battle.place, battle.round);
    const Faces attack =
        game.referee.roll(battle.attacker.force.power, combat_dice(game, battle, battle.attacker), purpose);
    const Faces defence =
        game.referee.roll(battle.defender.force.power, combat_dice(game, battle, battle.defender), purpose);
    suffer(game, battle.defender, attack);
    suffer(game, battle.attacker, defence);
}

bool is_one_sided(const Combat& battle) {
    return battle.attacker.force.empty() || battle.defender.force.empty();
}

// Whoever has fewer casualties wins. A tie is fought again, and the last goes to the defender.
Combatant& fight_rounds(Game& game, Combat& battle) {
    Combatant& attacker = battle.attacker;
    Combatant& defender = battle.defender;
    for (;; ++battle.round) {
        offer_combat_cards(game, battle);
        if (!is_one_sided(battle)) fight_round(game, battle);
        if (is_one_sided(battle)) return attacker.force.empty() ? defender : attacker;
        if (attacker.casualties() != defender.casualties()) {
            return attacker.casualties() < defender.casualties() ? attacker : defender;
        }
        if (attacker.wins_a_tie != defender.wins_a_tie) return attacker.wins_a_tie ? attacker : defender;
        if (battle.round >= game.edition.pack.value("battle-rounds")) return defender;
        game.referee.tell("The sides are level, and fight another round.");
    }
}

bool rout(Game& game, const Combatant& winner, Combatant& loser) {
    if (loser.casualties() - winner.casualties() < game.edition.pack.value("rout-margin")) return false;
    if (loser.cannot_be_routed) {
        game.referee.tell("The {} are spared a rout.", game.side_of(loser.force.power));
        return false;
    }
    game.referee.tell("It is a rout: the loser's disruptions become kills.");
    loser.eliminated += take_losses(game, loser.force, loser.disrupts, Sharing::Equal);
    loser.kills += std::exchange(loser.disrupts, 0);
    return true;
}

void roll_for_battle_loot(Game& game, Combatant& winner, const Combatant& loser) {
    offer_spoils(game, winner.force);
    const int modifier = loser.eliminated + winner.loot_bonus;
    const std::vector<int>& needed = game.edition.pack.row("battle-loot");
    const int die =
        game.referee
            .roll(winner.force.power, 1, game.referee.say("loot, adding {} and needing {}", modifier, needed[0]))
            .sum();
    if (die + modifier < needed[0] && die != 6) return game.referee.tell("There is no loot.");
    take_loot(game, winner.force, die + modifier >= needed[1] ? 2 : 1);
}

Ending fight(Game& game, const Attack& attack) {
    Combat battle = draw_up(game, attack);
    const bool attacker_led = !battle.attacker.force.leaders.empty();
    const bool defender_led = !battle.defender.force.leaders.empty();
    game.referee.tell(Topic::Combat, "Battle of {}: {} against {}.", attack.place, game.told(battle.attacker.force),
                      game.told(battle.defender.force));

    Combatant& winner = fight_rounds(game, battle);
    const bool attacker_won = &winner == &battle.attacker;
    Combatant& loser = attacker_won ? battle.defender : battle.attacker;
    if (winner.force.empty()) {
        game.referee.tell("Both sides are wiped out.");
        return Ending::Lost;
    }
    game.referee.tell("The {} win, having inflicted {} and suffered {}.", game.side_of(winner.force.power),
                      counted(loser.casualties(), "casualty", "casualties"), winner.casualties());
    const bool routed = rout(game, winner, loser);
    const bool overrun = loser.force.empty();
    if (overrun) game.referee.tell("The {} are overrun.", game.side_of(loser.force.power));
    if (!overrun) game.halt(winner.force);
    // More kills than there were pieces to take them win the duchy as well.
    if (overrun && loser.kills > loser.eliminated && game.edition[battle.place].fortress == 0) {
        game.capture(battle.place, winner.force.power);
    }
    if ((routed || overrun) && (attacker_won ? defender_led : attacker_led)) roll_for_battle_loot(game, winner, loser);
    if (!overrun) retreat(game, loser.force, battle.from, attacker_won ? Role::Defender : Role::Attacker);
    if (!attacker_won) return Ending::Lost;
    return overrun ? Ending::Overran : Ending::Won;
}

}  // namespace

Ending engage(Game& game, const Attack& attack) {
    if (game.has_enemy(attack.side, attack.place) && !attack.intercepted) {
        offer_evasion(game, game.enemy_of(attack.side), attack.place, attack.from);
    }
    return game.has_enemy(attack.side, attack.place) ? fight(game, attack) : Ending::Unopposed;
}

}  // namespace estafette::wellington
