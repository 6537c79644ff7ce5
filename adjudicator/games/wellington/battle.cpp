#include "games/wellington/battle.hpp"

#include "games/lists.hpp"
#include "games/wellington/cards/windows.hpp"
#include "games/wellington/cues.hpp"
#include "games/wellington/interception.hpp"
#include "games/wellington/retreat.hpp"

namespace estafette::wellington {
namespace {

Combat draw_up(const Board& board, const Attack& attack) {
    Combat battle{.place = attack.place,
                  .from = attack.from,
                  .attacker = {.force = board.force_at(attack.side, attack.place),
                               .edges = attack.edges,
                               .kills = attack.kills,
                               .disrupts = attack.disrupts},
                  .defender = {.force = board.force_at(board.enemy_of(attack.side), attack.place)}};
    battle.muster(board);
    if (attack.garrisoned) {
        battle.defender.edges.push_back(ground_of(board, battle.attacker.force.power, attack.from, attack.place));
    }
    return battle;
}

// A 6 kills and a 5 disrupts.
void fight_round(Game& game, Combat& battle) {
    const std::string purpose = game.referee.say("the battle of {}, round {}", battle.place, battle.round);
    struct Volley {
        Faces dice;
        Faces rash;
        [[nodiscard]] int count(int face) const { return dice.count(face) + rash.count(face); }
    };
    const auto fire = [&](const Combatant& side) {
        return Volley{game.referee.roll(side.force.power, combat_dice(game, battle, side), purpose),
                      roll_rash_dice(game, battle, side)};
    };
    const Volley attack = fire(battle.attacker);
    const Volley defence = fire(battle.defender);
    take_hits(game, battle, battle.defender, attack.count(6), attack.count(5));
    take_hits(game, battle, battle.attacker, defence.count(6), defence.count(5));
    pay_for_rashness(game, battle.attacker, attack.rash);
    pay_for_rashness(game, battle.defender, defence.rash);
    battle.rolled = true;
    tend_combat(game, battle, Juncture::RoundFought);
}

// A tie is fought again, and a card can add a round.
bool goes_on(const Board& board, Combat& battle) {
    if (battle.is_one_sided()) return false;
    return battle.round < battle.assured_rounds ||
           (battle.leading(board) == nullptr && battle.round < board.edition.pack.value("battle-rounds"));
}

// The side that has won pursues, unless it has done so already. Returns whether that cost the loser anything.
bool pursue_once(Game& game, Combat& battle, std::vector<const Combatant*>& pursuers) {
    const Combatant& winner = battle.winner(game);
    if (includes(pursuers, &winner)) return false;
    pursuers.push_back(&winner);
    const int before = battle.enemy_of(winner).casualties();
    tend_combat(game, battle, Juncture::Won);
    return battle.enemy_of(winner).casualties() > before;
}

// Whoever has fewer casualties wins, and the defender wins the last tie.
Combatant& fight_rounds(Game& game, Combat& battle) {
    std::vector<const Combatant*> pursuers;
    for (;; ++battle.round) {
        battle.rolled = false;
        offer_combat_cards(game, battle);
        if (!battle.is_one_sided()) fight_round(game, battle);
        if (battle.rolled)
            respond(game, {.when = When::AfterRound, .first = battle.attacker.force.power, .combat = &battle});
        if (!goes_on(game, battle)) {
            pursue_once(game, battle, pursuers);
            // A card may yet give the battle, and so the pursuit, to the other side.
            do {
                respond(game, {.when = When::Decided, .first = battle.attacker.force.power, .combat = &battle});
            } while (!goes_on(game, battle) && pursue_once(game, battle, pursuers));
            if (!goes_on(game, battle)) return battle.winner(game);
        }
        game.referee.tell(battle.round < battle.assured_rounds ? "The battle goes on for another round."
                                                               : "The sides are level, and fight another round.");
    }
}

void rout(Game& game, Combat& battle, Combatant& loser) {
    if (battle.has(loser, &Edge::no_rout_losses)) return game.referee.tell("It is a rout, but it costs nothing more.");
    game.referee.tell("It is a rout: the loser's disruptions become kills.");
    take_kills(game, loser, std::exchange(loser.disrupts, 0));
    if (battle.has(battle.enemy_of(loser), &Edge::harries_routed)) {
        count_casualties(loser, suffer_attrition(game, loser.force, {"as the routed are ridden down"}));
    }
}

void roll_for_battle_loot(Game& game, Combat& battle, Combatant& winner) {
    const Combatant& loser = battle.enemy_of(winner);
    const int modifier = loser.eliminated() + loser.fallen_before + battle.sum(winner, &Edge::loot) +
                         battle.sum(loser, &Edge::enemy_loot);
    const std::vector<int>& needed = game.edition.pack.row("battle-loot");
    const int die =
        game.referee
            .roll(winner.force.power, 1, game.referee.say("loot, adding {} and needing {}", modifier, needed[0]))
            .sum();
    if (die + modifier < needed[0] && die != 6) return game.referee.tell("There is no loot.");
    respond(game, {.when = When::Looting, .first = loser.force.power, .combat = &battle});
    if (battle.loot_denied) return;
    take_loot(game, winner.force, die + modifier >= needed[1] ? 2 : 1, battle.has(winner, &Edge::disciplined));
}

// The rout, the overrun and the loot. Returns whether the winner may go on.
bool settle_victory(Game& game, Combat& battle, Combatant& winner) {
    Combatant& loser = battle.enemy_of(winner);
    const std::string_view why = loser.force.empty() ? " with no enemy left" : " all the same";
    game.referee.tell("The {} win{}, having inflicted {} and suffered {}.", game.side_of(winner.force),
                      loser.casualties() > winner.casualties() ? "" : why,
                      counted(loser.casualties(), "casualty", "casualties"), winner.casualties());
    const bool routed = battle.is_routed(game, loser);
    if (routed) {
        rout(game, battle, loser);
    } else if (loser.casualties() - winner.casualties() >= game.edition.rout_margin && !loser.force.empty()) {
        game.referee.tell("The {} are spared a rout.", game.side_of(loser.force));
    }
    const bool overrun = loser.force.empty() && !battle.has(loser, &Edge::denies_overrun);
    if (loser.force.empty()) {
        game.referee.tell(overrun ? "The {} are overrun." : "The {} are wiped out, but it is no overrun.",
                          game.side_of(loser.force));
    }
    // Field works spoil the loot of an overrun, and not that of a mere rout.
    for (Edge& edge : loser.edges) {
        if (edge.entrenched > 0 && !loser.force.empty()) edge.enemy_loot = 0;
    }
    battle.verdict = {&winner, routed, overrun, (routed || loser.force.empty()) && loser.led};
    // More kills than there were pieces to take them win the duchy as well.
    if (overrun && loser.kills > loser.eliminated() && game.fortress(battle.place) == 0) {
        game.capture(battle.place, winner.force.power);
    }
    respond(game, {.when = When::Aftermath, .first = winner.force.power, .combat = &battle});
    if (battle.verdict.spoils && !winner.force.empty()) roll_for_battle_loot(game, battle, winner);
    if (!overrun) game.halt(winner.force);
    return overrun;
}

// None if the loser is made to stay.
std::optional<Ending> fight_once(Game& game, Combat& battle) {
    game.referee.reach(cue::next_battle);
    game.referee.tell(Topic::Combat, "Battle of {}: {} against {}.", battle.place, game.told(battle.attacker.force),
                      game.told(battle.defender.force));
    tend_combat(game, battle, Juncture::Begins);
    Combatant& winner = fight_rounds(game, battle);
    if (winner.force.empty()) {
        game.referee.tell("Both sides are wiped out.");
        return Ending::Lost;
    }
    const bool overrun = settle_victory(game, battle, winner);
    const Combatant& loser = battle.enemy_of(winner);
    if (!loser.force.empty() && !winner.force.empty() && !retreat(game, battle, loser)) return std::nullopt;
    if (&winner != &battle.attacker) return Ending::Lost;
    return overrun ? Ending::Overran : Ending::Won;
}

Ending fight(Game& game, const Attack& attack) {
    Combat battle = draw_up(game, attack);
    while (true) {
        const std::optional<Ending> ending = fight_once(game, battle);
        close_combat(game, battle);
        if (ending) return *ending;
        Combat again = draw_up(game, {attack.side, attack.place, attack.from});
        again.attacker.fallen_before = battle.attacker.fallen_before + battle.attacker.eliminated();
        again.defender.fallen_before = battle.defender.fallen_before + battle.defender.eliminated();
        battle = std::move(again);
    }
}

}  // namespace

Ending engage(Game& game, const Attack& attack) {
    if (game.is_contested(attack.place) && !attack.unavoidable) {
        offer_evasion(game, game.enemy_of(attack.side), attack.place, attack.from);
    }
    if (!game.has_pieces(attack.side, attack.place)) return Ending::Lost;
    return game.has_enemy(attack.side, attack.place) ? fight(game, attack) : Ending::Unopposed;
}

Ending meet_enemy(Game& game, Attack attack) {
    attack.garrisoned = game.has_enemy(attack.side, attack.place);
    if (!attack.unavoidable) {
        const Seat attacker = game.force_at(attack.side, attack.place).power;
        const int ground = attack.garrisoned ? ground_of(game, attacker, attack.from, attack.place).dice : 0;
        attack.unavoidable = offer_interceptions(game, game.enemy_of(attack.side), attack.place, ground);
    }
    return engage(game, attack);
}

std::string battle_odds(const Board& board, const Events& events, Formation force, Place from, Place place) {
    const Side side = board.side_of(force);
    if (!board.has_enemy(side, place)) return {};
    force.at = place;
    Combat battle{.place = place,
                  .from = from,
                  .attacker = {.force = force},
                  .defender = {.force = board.force_at(board.enemy_of(side), place)}};
    battle.defender.edges.push_back(ground_of(board, force.power, from, place));
    return odds_of(board, events, battle);
}

Ending raise_and_engage(Game& game, Seat power, int count, Place place, std::vector<Edge> edges) {
    game.raise(power, count, place);
    return engage(game, {.side = game.side_of(power), .place = place, .edges = std::move(edges)});
}

}  // namespace estafette::wellington
