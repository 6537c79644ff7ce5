// Cards for and against the besieger.
#include "games/wellington/battle.hpp"
#include "games/wellington/cards/kit.hpp"
#include "games/wellington/cues.hpp"
#include "games/wellington/interception.hpp"
#include "games/wellington/siege.hpp"

namespace estafette::wellington {
namespace {

constexpr int bombardment_dice = 3;
constexpr int last_bombarded_round = 2;
constexpr int worth_a_plague = 6;

bool is_under_way(const Play& play) {
    const Combat* combat = play.moment.combat;
    return combat != nullptr && combat->siege && !combat->called_off && !combat->is_one_sided();
}

bool is_besieging(const Board& board, const Play& play) {
    return is_under_way(play) && &own_side(board, play) == &play.moment.combat->attacker;
}

bool opens_siege(const Board& /*board*/, const Play& play) {
    return is_under_way(play) && play.moment.combat->round == 1;
}

bool is_newly_besieged(const Board& board, const Play& play) {
    return opens_siege(board, play) && !is_besieging(board, play);
}

void allow_round(Combat& siege, int round) {
    siege.allowed_rounds = std::max(siege.allowed_rounds, round);
}

bool may_bombard(const Board& board, const Play& play) {
    return is_besieging(board, play) && play.moment.combat->round <= last_bombarded_round;
}

// Nothing is lost by waiting to see the dice.
bool has_seen_dice(const Board& /*board*/, const Play& play) {
    return play.moment.when == When::AfterRound;
}

// Dice that are rolled by themselves are halved by whatever halved the rest.
int late_bombardment_dice(const Combat& siege) {
    const int halvings =
        siege.sum(siege.attacker, &Edge::halves_dice) + siege.sum(siege.defender, &Edge::halves_enemy_dice);
    int dice = bombardment_dice;
    for (int i = 0; i < halvings; ++i) dice -= dice / 2;
    return dice;
}

// Played after a round, its dice can still count in that round. After the first they can wait for the second instead.
void bombardment(Game& game, const Play& play) {
    Combat& siege = *play.moment.combat;
    const Seat besieger = siege.attacker.force.power;
    allow_round(siege, siege.round + 1);
    if (is_opening(play)) return grant_for_round(game, play, {.dice = bombardment_dice});

    const int dice = late_bombardment_dice(siege);
    Question question{
        besieger, Asking::Duty,
        game.referee.say("Do you roll the {} dice of {} now, or add them to the next round?", dice, play.card)};
    if (siege.round < last_bombarded_round) question.choices.emplace_back(form::bombard_next);
    question.choices.emplace_back(form::bombard_now);
    if (game.referee.ask(question).is(form::bombard_next)) {
        grant(game, play, {.dice = bombardment_dice, .round = siege.round + 1});
        siege.assured_rounds = siege.round + 1;
    } else {
        batter(game, siege, game.referee.roll(besieger, dice, game.referee.say("the bombardment of {}", siege.place)));
    }
}

void forlorn_hope(Game& game, const Play& play) {
    grant_for_round(game, play, {.rash_dice = 3});
}

void offer_sortie(const Board& board, const Play& play, Choices& choices) {
    choices.emplace_back(form::play_to_cut_dice, play.card);
    if (pieces_within_call(board, {play.power, play.moment.combat->place}) > 0)
        choices.emplace_back(form::play_for_relief, play.card);
}

// The siege goes on only if nobody comes, or those who come are overrun.
void sortie_or_relief(Game& game, const Play& play) {
    Combat& siege = *play.moment.combat;
    if (play.order.is(form::play_to_cut_dice)) return grant_for_round(game, play, {.enemy_dice = -3});
    const Piece besieger = siege.attacker.force.commander();
    const Place way_in = call_for_help(game, {play.power, siege.place, 1});
    if (!way_in) return;
    engage(game, {.side = game.side_of(play.power), .place = siege.place, .from = way_in, .unavoidable = true});
    siege.called_off = !besieger || game.is_halted(besieger);
}

void really_big_guns(Game& game, const Play& play) {
    grant(game, play, {.fives_pair_up = 1});
}

void heavy_guns_stuck(Game& game, const Play& play) {
    Combat& siege = *play.moment.combat;
    grant(game, play, {.halves_enemy_dice = 1});
    game.referee.set(game.edition.guns_stuck, siege.place, 1);
    Question question{siege.attacker.force.power,
                      Asking::Duty,
                      game.referee.say("Your dice against {} are halved. Do you attack all the same?", siege.place),
                      {Order(form::press_on), Order(form::break_off)}};
    question.about = {
        .cues = {&cue::siege, &cue::besieging}, .place = siege.place, .pieces = siege.attacker.force.leaders};
    siege.called_off = game.referee.ask(question).is(form::break_off);
}

// An army that thinks better of it and then tries again finds the guns still stuck.
void keep_guns_stuck(Game& game, Card card, Juncture juncture, Combat& combat) {
    if (juncture == Juncture::Begins && combat.siege && game.table.marker(game.edition.guns_stuck, combat.place) != 0)
        combat.defender.edges.push_back({.halves_enemy_dice = 1, .reason = game.name(card)});
}

void offer_hasty_fortress(const Board& board, const Play& play, Choices& choices) {
    const auto has_fort = [&](Place place) { return board.table.marker(board.edition.hasty_fort, place) != 0; };
    if (std::ranges::any_of(board.edition.map, has_fort)) return;
    offer_in_duchies(board, play, choices, [&](Place place) {
        return board.controller(place) == play.power && board.fortress(place) == 0 &&
               !board.edition[place].roads.empty();
    });
}

void hasty_fortress(Game& game, const Play& play) {
    const auto place = play.order.get<Place>(1);
    game.referee.set(game.edition.hasty_fort, place, game.edition.pack.value("hasty-fort"));
    game.referee.tell("{} is now a fortress of strength {}.", place, game.fortress(place));
}

// No card can take a hasty fort.
bool can_sicken(const Board& board, Side besieger, Place place) {
    return board.edition[place].fortress > 0 && !board.controls(besieger, place) && board.has_pieces(besieger, place);
}

void offer_dysentery(const Board& board, const Play& play, Choices& choices) {
    const Side side = board.side_of(play.power);
    const Combat* combat = play.moment.combat;
    for (const Place place : board.edition.map) {
        const bool here = combat != nullptr && combat->place == place;
        const bool open = here ? !combat->rolled || is_under_way(play) : is_quiet(board, play, place);
        if (open && board.has_enemy(side, place)) choices.emplace_back(form::play_in_duchy, play.card, place);
        if (open && can_sicken(board, side, place) && (!here || is_under_way(play)))
            choices.emplace_back(form::play_on_fortress, play.card, place);
    }
}

bool wants_dysentery(const Board& board, const Play& play) {
    if (play.moment.combat == nullptr) return false;
    if (is_besieging(board, play)) return play.moment.when == When::AfterRound;
    return is_opening(play) && play.moment.combat->round == 1 &&
           enemy_side(board, play).force.pieces() >= worth_a_plague;
}

// The besieger may go on as if he had overrun it.
void starve_out(Game& game, Combat& siege) {
    const Formation& army = siege.attacker.force;
    for (const Piece leader : army.leaders) game.referee.set(game.edition.leader_halted, leader, 0);
    for (const Seat power : game.powers_of(game.side_of(army)))
        game.referee.set(game.edition[power].halted, siege.place, 0);
    siege.called_off = true;
    siege.verdict.overrun = true;
    sack(game, siege, 0);
}

void dysentery(Game& game, const Play& play) {
    const auto place = play.order.get<Place>(1);
    const Side side = game.side_of(play.power);
    if (play.order.is(form::play_in_duchy)) {
        Formation sick = game.force_at(game.enemy_of(side), place);
        suffer_attrition(game, sick, {.cause = "from dysentery", .severe = true});
        return;
    }
    const int strength = game.edition[place].fortress;
    if (game.referee.roll(play.power, 1, game.referee.say("dysentery in {}, needing {}", place, strength + 1)).sum() <=
        strength)
        return game.referee.tell("The garrison holds out.");
    if (play.moment.combat != nullptr && play.moment.combat->place == place)
        return starve_out(game, *play.moment.combat);
    Combat siege{.siege = true,
                 .place = place,
                 .attacker = {.force = game.force_at(side, place)},
                 .defender = {.force = {game.controller(place), place}}};
    starve_out(game, siege);
    close_combat(game, siege);
}

void sappers_and_pioneers(Game& game, const Play& play) {
    grant_for_round(game, play, {.free_sixes = 1});
    if (is_besieging(game, play)) allow_round(*play.moment.combat, 2);
}

}  // namespace

std::vector<CardEvent> siege_events() {
    return {
        {8,
         {When::AttackersCards, When::CombatOpening, When::AfterRound},
         may_bombard,
         nullptr,
         has_seen_dice,
         bombardment},
        {15, opening(), is_besieging, nullptr, is_close, forlorn_hope},
        {16, opening(), is_newly_besieged, offer_sortie, nullptr, sortie_or_relief},
        {21, opening(), is_besieging, nullptr, is_close, really_big_guns},
        {27, opening(), is_newly_besieged, nullptr, nullptr, heavy_guns_stuck, discard_with_impulse, keep_guns_stuck},
        {.number = 37, .offer = offer_hasty_fortress, .resolve = hasty_fortress},
        {43, any_time({When::AttackersCards, When::AfterRound}), is_free, offer_dysentery, wants_dysentery, dysentery},
        {71, opening(), opens_siege, nullptr, nullptr, sappers_and_pioneers}};
}

}  // namespace estafette::wellington
