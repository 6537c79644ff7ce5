#include "games/wellington/siege.hpp"

#include "games/wellington/cards/windows.hpp"
#include "games/wellington/cues.hpp"
#include "games/wellington/forms.hpp"

namespace estafette::wellington {
namespace {

bool has_fallen(const Board& board, const Combat& siege) {
    return siege.breaches >= board.fortress(siege.place) && !siege.attacker.force.empty();
}

// A card may have ended it, taken the fortress, or taken the whole of the besieger.
bool is_abandoned(const Board& board, const Combat& siege) {
    return siege.called_off || siege.is_one_sided() ||
           !board.is_enemy_fortress(board.side_of(siege.attacker.force), siege.place);
}

int paired_fives(const Combat& siege, const Combatant& side, const Faces& faces) {
    return siege.has(side, &Edge::fives_pair_up) ? faces.count(5) / 2 : 0;
}

// The besieger hits on 6s, and the fortress on 5s and 6s. Only its 6s kill.
void storm(Game& game, Combat& siege) {
    const std::string purpose = game.referee.say("the siege of {}, round {}", siege.place, siege.round);
    Combatant& besieger = siege.attacker;
    Faces attack = game.referee.roll(besieger.force.power, combat_dice(game, siege, besieger), purpose);
    const Faces rash = roll_rash_dice(game, siege, besieger);
    attack.dice.insert(attack.dice.end(), rash.dice.begin(), rash.dice.end());
    Faces defence = game.referee.roll(siege.defender.force.power, combat_dice(game, siege, siege.defender), purpose);
    // A besieger's card may have been turned. The fortress has no piece to lose by rashness.
    const Faces sally = roll_rash_dice(game, siege, siege.defender);
    defence.dice.insert(defence.dice.end(), sally.dice.begin(), sally.dice.end());
    batter(game, siege, attack);
    const int pairs = paired_fives(siege, siege.defender, defence);
    const int kills = defence.count(6) + pairs + siege.use(siege.defender, &Edge::free_sixes, 1);
    const int disrupts = defence.count(5) - pairs;
    const int hits = kills + disrupts - siege.use(besieger, &Edge::ignored_disrupts, disrupts);
    siege.fortress_hits += hits;
    game.referee.tell("The fortress scores {}, with {}.", counted(hits, "hit"), counted(kills, "kill"));
    take_losses(game, besieger.force, kills, Sharing::Equal);
    pay_for_rashness(game, besieger, rash);
    siege.rolled = true;
}

// A siege can go on only while the besieger outscores the fortress, for as many rounds as it has strength.
bool can_go_on(const Board& board, Combat& siege) {
    if (is_abandoned(board, siege) || has_fallen(board, siege)) return false;
    if (siege.round < siege.allowed_rounds) return true;
    if (siege.round_hits == siege.fortress_hits) return siege.use(siege.attacker, &Edge::wins_a_tie, 1) > 0;
    return siege.round_hits > siege.fortress_hits && siege.round < board.fortress(siege.place);
}

// An army that cannot lose its leader in the next round usually does.
bool presses_on(Game& game, const Combat& siege) {
    if (siege.round < siege.assured_rounds) return true;
    const Formation& army = siege.attacker.force;
    const int strength = game.fortress(siege.place);
    Question question{
        army.power,
        Asking::Duty,
        game.referee.say("{} holds after round {}, with {} of {} hits on it. You have {}. Do you press on?",
                         siege.place, siege.round, siege.breaches, strength, game.told(army)),
        {Order(form::press_on), Order(form::break_off)}};
    question.about = {.cues = {&cue::siege, &cue::besieging}, .place = siege.place, .pieces = army.leaders};
    question.about.cues.push_back(siege.round_hits > siege.fortress_hits ? &cue::winning : &cue::losing);
    question.about.own = field_dice(game, army).total();
    question.about.enemy = strength;
    if (army.strength.total() >= strength) question.usual = question.choices.front();
    return game.referee.ask(question).is(form::press_on);
}

void storm_rounds(Game& game, Combat& siege) {
    for (;; ++siege.round) {
        siege.rolled = false;
        offer_combat_cards(game, siege);
        if (is_abandoned(game, siege)) return;
        storm(game, siege);
        if (!has_fallen(game, siege) && !is_abandoned(game, siege)) {
            respond(game, {.when = When::AfterRound, .first = siege.attacker.force.power, .combat = &siege});
        }
        if (!can_go_on(game, siege) || !presses_on(game, siege)) return;
        siege.round_hits = siege.fortress_hits = 0;
    }
}

}  // namespace

void batter(Game& game, Combat& siege, const Faces& faces) {
    const int pairs = paired_fives(siege, siege.attacker, faces);
    const int hits = faces.count(6) + pairs + siege.use(siege.attacker, &Edge::free_sixes, 1);
    siege.round_hits += hits;
    siege.breaches += hits;
    game.referee.tell("The besieger scores {}, and has {} in all; {} are needed.", counted(hits, "hit"), siege.breaches,
                      game.fortress(siege.place));
}

void sack(Game& game, Combat& siege, int spare_rounds) {
    Formation& army = siege.attacker.force;
    game.referee.tell(game.edition[siege.place].fortress > 0 ? "{} falls." : "{} falls, and its fort is razed.",
                      siege.place);
    game.referee.set(game.edition.hasty_fort, siege.place, 0);
    game.capture(siege.place, army.power);
    siege.verdict = {.winner = &siege.attacker, .overrun = siege.verdict.overrun, .spoils = true};
    respond(game, {.when = When::Aftermath, .first = army.power, .combat = &siege});
    const int needed = game.edition.pack.value("siege-loot");
    const Faces die =
        game.referee.roll(army.power, 1, game.referee.say("loot, adding {} and needing {}", spare_rounds, needed));
    if (die.sum() + spare_rounds < needed) return game.referee.tell("There is no loot.");
    take_loot(game, army, 1, siege.has(siege.attacker, &Edge::disciplined));
}

Combat siege_by(const Board& board, Piece leader) {
    const Place place = board.place_of(leader);
    return {.siege = true,
            .place = place,
            .attacker = {.force = board.army_of({leader}), .led = true},
            .defender = {.force = {board.controller(place), place}}};
}

void besiege(Game& game, Piece leader) {
    const Place place = game.place_of(leader);
    Combat siege = siege_by(game, leader);
    game.referee.reach(cue::next_siege);
    game.referee.tell(Topic::Combat, "Siege of {}, by {}.", place, game.told(siege.attacker.force));
    tend_combat(game, siege, Juncture::Begins);
    storm_rounds(game, siege);
    if (!is_abandoned(game, siege) && has_fallen(game, siege)) {
        // A fortress that falls early, or with hits to spare, is overrun, and the army may go on.
        const int spare_rounds = std::max(0, game.fortress(place) - siege.round);
        siege.verdict.overrun = spare_rounds > 0 || siege.breaches > game.fortress(place);
        if (!siege.verdict.overrun) game.halt(siege.attacker.force);
        sack(game, siege, spare_rounds);
    } else if (siege.verdict.winner == nullptr) {
        game.referee.tell("{} holds.", place);
        if (!siege.called_off) game.halt(siege.attacker.force);
    }
    close_combat(game, siege);
}

}  // namespace estafette::wellington
