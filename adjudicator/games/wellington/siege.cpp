#include "games/wellington/siege.hpp"

#include "games/wellington/cards/events.hpp"
#include "games/wellington/forms.hpp"
#include "games/wellington/losses.hpp"

namespace estafette::wellington {
namespace {

bool has_fallen(const Board& board, const Combat& siege) {
    return siege.breaches >= board.edition[siege.place].fortress && !siege.attacker.force.empty();
}

// The besieger hits on 6s, and the fortress on 5s and 6s. Only its 6s kill. Returns the fortress's hits.
int storm(Game& game, Combat& siege) {
    const std::string purpose = game.referee.say("the siege of {}, round {}", siege.place, siege.round);
    Combatant& besieger = siege.attacker;
    const Faces attack = game.referee.roll(besieger.force.power, combat_dice(game, siege, besieger), purpose);
    const Faces defence =
        game.referee.roll(siege.defender.force.power, combat_dice(game, siege, siege.defender), purpose);
    siege.round_hits = 0;
    batter(game, siege, attack);
    const int kills = defence.count(6) + std::exchange(siege.defender.free_sixes, 0);
    game.referee.tell("The fortress scores {}, with {}.", counted(kills + defence.count(5), "hit"),
                      counted(kills, "kill"));
    take_losses(game, besieger.force, kills, Sharing::Equal);
    return kills + defence.count(5);
}

// A siege can go on only while the besieger outscores the fortress, for as many rounds as it has strength.
bool can_go_on(const Board& board, Combat& siege, int fortress_hits) {
    if (siege.attacker.force.empty() || has_fallen(board, siege)) return false;
    if (siege.round < siege.attacker.presses_on_until) return true;
    if (siege.round_hits == fortress_hits) return std::exchange(siege.attacker.wins_a_tie, false);
    return siege.round_hits > fortress_hits && siege.round < board.edition[siege.place].fortress;
}

bool presses_on(Game& game, const Combat& siege) {
    if (siege.round < siege.attacker.committed_until) return true;
    const std::string text =
        game.referee.say("{} holds after round {}, with {} of {} hits on it. Do you press on?", siege.place,
                         siege.round, siege.breaches, game.edition[siege.place].fortress);
    return game.referee
        .ask({siege.attacker.force.power, Asking::Duty, text, {Order(form::press_on), Order(form::break_off)}})
        .is(form::press_on);
}

void sack(Game& game, Combat& siege) {
    Formation& army = siege.attacker.force;
    const int strength = game.edition[siege.place].fortress;
    const int spare_rounds = std::max(0, strength - siege.round);
    game.referee.tell("{} falls.", siege.place);
    // A fortress that falls early, or with hits to spare, is overrun, and the army may go on.
    if (spare_rounds == 0 && siege.breaches == strength) game.halt(army);
    game.capture(siege.place, army.power);
    offer_spoils(game, army);
    const int needed = game.edition.pack.value("siege-loot");
    const Faces die =
        game.referee.roll(army.power, 1, game.referee.say("loot, adding {} and needing {}", spare_rounds, needed));
    if (die.sum() + spare_rounds < needed) return game.referee.tell("There is no loot.");
    take_loot(game, army, 1);
}

}  // namespace

void batter(Game& game, Combat& siege, const Faces& faces) {
    const int pairs = siege.attacker.fives_pair_up ? faces.count(5) / 2 : 0;
    const int hits = faces.count(6) + pairs + std::exchange(siege.attacker.free_sixes, 0);
    siege.round_hits += hits;
    siege.breaches += hits;
    game.referee.tell("The besieger scores {}, and has {} of the {} needed.", counted(hits, "hit"), siege.breaches,
                      game.edition[siege.place].fortress);
}

void besiege(Game& game, Piece leader) {
    const Place place = game.place_of(leader);
    Combat siege{.siege = true,
                 .place = place,
                 .attacker = {.force = game.army_of({leader})},
                 .defender = {.force = {game.controller(place), place}}};
    game.referee.tell(Topic::Combat, "Siege of {}, by {}.", place, game.told(siege.attacker.force));
    offer_combat_cards(game, siege);
    for (; !siege.attacker.force.empty(); ++siege.round) {
        const int fortress_hits = storm(game, siege);
        if (!has_fallen(game, siege) && !siege.attacker.force.empty()) {
            respond(game, {.when = When::AfterSiegeRound, .first = siege.attacker.force.power, .combat = &siege},
                    game.referee.say("The siege of {}, after round {}: the besieger scored {} and the fortress {}.",
                                     place, siege.round, siege.round_hits, fortress_hits));
        }
        if (!can_go_on(game, siege, fortress_hits) || !presses_on(game, siege)) break;
    }
    if (has_fallen(game, siege)) return sack(game, siege);
    game.referee.tell("{} holds.", place);
    game.halt(siege.attacker.force);
}

}  // namespace estafette::wellington
