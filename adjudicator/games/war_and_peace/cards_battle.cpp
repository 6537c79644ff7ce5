// The cards that are played in a battle, or in answer to a roll or another card.
#include <algorithm>

#include "games/lists.hpp"
#include "games/war_and_peace/battle.hpp"
#include "games/war_and_peace/cards.hpp"

namespace estafette::war_and_peace {
namespace {

bool defends(const Board& /*board*/, const Play& play) {
    return play.seat == play.moment.battle->defender.seat;
}

// A card that could be played in any round wakes its holder only in the first.
bool in_first_round(const Board& /*board*/, const Play& play) {
    return play.moment.battle->round == 1;
}

bool is_combat_roll(const Moment& moment) {
    return moment.when == When::Rolled && moment.trial->odds != nullptr;
}

bool both_still_stand(const Board& board, const Play& play) {
    return std::ranges::all_of(both_seats,
                               [&](Seat seat) { return troops_of(board, *play.moment.battle, seat).total() > 0; });
}

bool can_rally(const Board& board, const Play& play) {
    return play.own().demoralised > 0 && !play.own().now.routed && both_still_stand(board, play);
}

void rally_by(Game& game, const Play& play, int levels) {
    Force& force = play.own();
    force.demoralised = std::max(force.demoralised - levels, 0);
    force.now.checked = std::min(force.now.checked, force.demoralised);
    game.referee.tell("{}'s morale is back to {}.", play.seat, morale_of(game, *play.moment.battle, play.seat));
}

void shake_enemy(Game& game, const Play& play) {
    ++play.enemy().shaken;
    game.referee.tell("{}'s morale falls to {}.", enemy_of(play.seat),
                      morale_of(game, *play.moment.battle, enemy_of(play.seat)));
}

void fire_twelve_pounders(Game& game, const Play& play) {
    const int needed = morale_of(game, *play.moment.battle, enemy_of(play.seat)) + 2;
    const int die = roll(game, {.seat = play.seat,
                                .purpose = game.referee.say("the Twelve-Pounders, needing {}", needed),
                                .battle = play.moment.battle});
    if (die >= needed) return shake_enemy(game, play);
    game.referee.tell("The cannonade has no effect.");
}

void rout_enemy(Game& game, const Play& play) {
    play.enemy().now.routed = true;
    suffer(game, *play.moment.battle, enemy_of(play.seat), rating_of(game, *play.moment.battle, play.seat));
}

// How much better for the card's holder the roll would be with this added.
int gain_by(const Play& play, int change) {
    const Trial& trial = *play.moment.trial;
    if (!trial.worth) return 0;
    return (play.seat == trial.seat ? 1 : -1) * (trial.worth(trial.total + change) - trial.worth(trial.total));
}

// The better way comes first, for a standing order to take.
void ways_of_fortune(const Board& /*board*/, const Play& play, Choices& choices) {
    const bool down = gain_by(play, -1) > gain_by(play, 1);
    choices.emplace_back(down ? form::play_to_subtract : form::play_to_add, play.card);
    choices.emplace_back(down ? form::play_to_add : form::play_to_subtract, play.card);
}

void tempt_fortune(Game& game, const Play& play) {
    play.moment.trial->total += play.order.is(form::play_to_add) ? 1 : -1;
    game.referee.tell("The roll now stands at {}.", play.moment.trial->total);
}

bool answers_dice_card(const Board& board, const Play& play) {
    const Play& played = *play.moment.played;
    if (played.seat == play.seat || played.cancelled) return false;
    const bool of_combat = played.moment.when == When::RoundBegins || is_combat_roll(played.moment);
    return of_combat && rule_of(board.edition.pack, played.card)->modifies_dice;
}

void skirmish(Game& game, const Play& play) {
    Play& played = *play.moment.played;
    played.cancelled = true;
    game.referee.move(played.card, played.hand);
    bar_card(game, played.card);
    game.referee.tell("{} goes back to its hand, and may not be played again this month.", played.card);
}

void leaders_to_strike(const Board& board, const Play& play, Choices& choices) {
    const Battle* battle = play.moment.battle;
    for (const Piece leader : board.edition.leaders[enemy_of(play.seat)]) {
        const Place place = board.table.place_of(leader);
        if (!board.edition[place].hex || board.rating(leader) == 0) continue;
        if (battle == nullptr || place == play.moment.place || includes(play.enemy().places(), place))
            choices.emplace_back(form::play_on_leader, play.card, leader);
    }
}

void incapacitate(Game& game, const Play& play) {
    game.referee.set(game.edition.incapacitated, play.order.get<Piece>(1), 1);
    game.referee.tell("{} is rated 0 for the rest of the month.", play.order.get<Piece>(1));
}

std::vector<CardRule> cards_before_the_dice() {
    return {
        {.number = 2,  // Defenses Breached
         .moments = {When::RoundBegins},
         .may =
             [](const Board& /*board*/, const Play& play) {
                 return play.moment.battle->kind == Battle::Kind::Assault &&
                        &play.own() == &play.moment.battle->attacker;
             },
         .matters = in_first_round,
         .resolve = shake_enemy},
        {.number = 13,  // Twelve-Pounders
         .moments = {When::RoundBegins},
         .may =
             [](const Board& board, const Play& play) {
                 const Battle& battle = *play.moment.battle;
                 return battle.round == 1 && rating_of(board, battle, play.seat) >= 2 &&
                        troops_of(board, battle, play.seat).total() >= 5;
             },
         .resolve = fire_twelve_pounders},
        {.number = 15,  // Damn Good Ground
         .moments = {When::RoundBegins},
         .may = defends,
         .matters = in_first_round,
         .resolve = [](Game& /*game*/, const Play& play) { play.own().good_ground = true; },
         .modifies_dice = true},
        {.number = 16,  // Fortified Town
         .moments = {When::RoundBegins},
         .may = defends,
         .matters = in_first_round,
         .resolve = [](Game& /*game*/, const Play& play) { play.own().now.town = true; },
         .modifies_dice = true},
        {.number = 17,  // Massed Grenadiers
         .moments = {When::RoundBegins},
         .matters = in_first_round,
         .resolve = [](Game& /*game*/, const Play& play) { play.own().now.grenadiers = true; },
         .modifies_dice = true},
        {.number = 18,  // Cuirassiers Charge
         .moments = {When::RoundBegins},
         .may = [](const Board& board,
                   const Play& play) { return regular_horse(board, *play.moment.battle, play.seat).total() > 0; },
         .matters = in_first_round,
         .resolve = [](Game& /*game*/, const Play& play) { play.own().now.cuirassiers = true; },
         .modifies_dice = true},
        {.number = 24,  // Leader Incapacitated
         .moments = {When::RoundBegins, When::Joining},
         .targets = leaders_to_strike,
         .matters =
             [](const Board& board, const Play& play) {
                 return play.moment.when == When::RoundBegins && in_first_round(board, play);
             },
         .resolve = incapacitate,
         .at_any_time = true},
        {.number = 14,  // Skirmishers, Front!
         .moments = {When::CardPlayed},
         .may = answers_dice_card,
         .resolve = skirmish},
    };
}

std::vector<CardRule> cards_after_the_dice() {
    return {
        {.number = 23,  // Fortune Favors the Bold
         .moments = {When::Rolled},
         .targets = ways_of_fortune,
         .matters = [](const Board& /*board*/,
                       const Play& play) { return gain_by(play, 1) > 0 || gain_by(play, -1) > 0; },
         .resolve = tempt_fortune,
         .modifies_dice = true},
        {.number = 10,  // Grand Redoubt
         .moments = {When::Rolled},
         .may = [](const Board& board,
                   const Play& play) { return is_combat_roll(play.moment) && defends(board, play); },
         .matters =
             [](const Board& board, const Play& play) {
                 const Trial& trial = *play.moment.trial;
                 return blow_to(board, *trial.battle, *trial.odds, play.seat, trial.total) > Blow::Loss;
             },
         .resolve = [](Game& /*game*/, const Play& play) { play.own().now.redoubt = true; }},
        {.number = 11,  // Hold the Line!
         .moments = {When::Results},
         .may = can_rally,
         .matters = [](const Board& /*board*/, const Play& play) { return play.own().now.checked > 0; },
         .resolve = [](Game& game, const Play& play) { rally_by(game, play, 1); }},
        {.number = 12,  // Rally to the Colors!
         .moments = {When::Results},
         .may = can_rally,
         .matters = [](const Board& /*board*/, const Play& play) { return play.own().now.checked > 0; },
         .resolve = [](Game& game, const Play& play) { rally_by(game, play, play.own().demoralised); }},
        {.number = 22,  // Bagpipes
         .moments = {When::Results},
         .may = [](const Board& board,
                   const Play& play) { return play.own().now.checked > 0 && can_rally(board, play); },
         .resolve = [](Game& game, const Play& play) { rally_by(game, play, play.own().now.checked); }},
        {.number = 20,  // Sauve qui Peut!
         .moments = {When::Results},
         .may =
             [](const Board& board, const Play& play) {
                 const bool can_flee = play.moment.battle->kind != Battle::Kind::Assault || defends(board, play);
                 return play.enemy().now.blow > Blow::Loss && can_flee && both_still_stand(board, play);
             },
         .resolve = rout_enemy},
        {.number = 21,  // Ride Them Down!
         .moments = {When::Withdrawal},
         .may = [](const Board& board,
                   const Play& play) { return play.seat != play.moment.actor && both_still_stand(board, play); },
         .resolve = [](Game& game, const Play& play) { suffer(game, *play.moment.battle, play.moment.actor, 1); }},
    };
}

}  // namespace

std::vector<CardRule> battle_cards() {
    std::vector<CardRule> rules = cards_before_the_dice();
    for (const CardRule& rule : cards_after_the_dice()) rules.push_back(rule);
    return rules;
}

}  // namespace estafette::war_and_peace
