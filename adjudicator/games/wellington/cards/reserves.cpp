// Cards that bring more men to a combat.
#include "games/wellington/cards/kit.hpp"
#include "games/wellington/interception.hpp"

namespace estafette::wellington {
namespace {

// Fewer than this are not worth waking a player for.
constexpr int useful_help = 3;

void offer_on_own_leaders(const Board& board, const Play& play, Choices& choices) {
    for (const Piece leader : own_side(board, play).force.leaders) {
        if (board.soldiers(board.edition[leader].power, board.edition.pool) > 0)
            choices.emplace_back(form::play_on_leader, play.card, leader);
    }
}

void join_from_pool(Game& game, const Play& play, int count) {
    Formation& force = own_side(game, play).force;
    if (force.empty()) return;
    const Seat power = play.turned ? force.power : game.edition[play.order.get<Piece>(1)].power;
    game.referee.tell("{} brings men to the combat.", play.card);
    force.strength[power] += game.raise(power, count, force.at);
}

void riding_to_the_rescue(Game& game, const Play& play) {
    join_from_pool(game, play, 1);
    grant_for_round(game, play, {.dice = 1});
}

bool opens_combat(const Board& /*board*/, const Play& play) {
    return play.moment.combat->round == 1;
}

void conscripts(Game& game, const Play& play) {
    join_from_pool(game, play, 2);
}

int help_at_hand(const Board& board, const Play& play) {
    return pieces_within_call(board, {play.power, play.moment.combat->place});
}

bool can_call(const Board& board, const Play& play) {
    return in_battle(board, play) && help_at_hand(board, play) > 0;
}

bool is_worth_calling(const Board& board, const Play& play) {
    return is_notable(board, play) && help_at_hand(board, play) >= useful_help;
}

void call(Game& game, const Play& play, int stand_in, bool untiring = false) {
    call_for_help(game, {play.power, play.moment.combat->place, stand_in, untiring});
}

void call_for_reinforcements(Game& game, const Play& play) {
    call(game, play, 1);
}

void concentration_of_forces(Game& game, const Play& play) {
    call(game, play, 2, true);
}

void march_to_the_guns(Game& game, const Play& play) {
    call(game, play, 2);
}

bool can_fight_on(const Board& board, const Play& play) {
    const Combat& battle = *play.moment.combat;
    return in_battle(board, play) && !battle.is_one_sided();
}

bool is_undecisive(const Board& board, const Play& play) {
    const Combat& battle = *play.moment.combat;
    return can_fight_on(board, play) && !battle.is_routed(board, battle.attacker) &&
           !battle.is_routed(board, battle.defender);
}

bool ends_first_round(const Board& board, const Play& play) {
    return can_fight_on(board, play) && play.moment.combat->round == 1;
}

bool wants_another_round(const Board& board, const Play& play) {
    return is_notable(board, play) && play.moment.combat->leading(board) == &enemy_side(board, play);
}

void fight_on(Game& game, const Play& play, int stand_in) {
    Combat& battle = *play.moment.combat;
    battle.assured_rounds = std::max(battle.assured_rounds, battle.round + 1);
    call(game, play, stand_in);
}

void another_day_of_battle(Game& game, const Play& play) {
    fight_on(game, play, 2);
}

void scovell_ciphers(Game& game, const Play& play) {
    fight_on(game, play, 1);
}

}  // namespace

std::vector<CardEvent> reserve_events() {
    return {{11, {When::AfterRound}, is_undecisive, nullptr, wants_another_round, another_day_of_battle},
            {12, opening(), in_battle, offer_on_own_leaders, is_close, riding_to_the_rescue},
            {36, {When::AfterRound}, ends_first_round, nullptr, wants_another_round, scovell_ciphers},
            {40, opening(), can_call, nullptr, is_worth_calling, call_for_reinforcements},
            {53, opening(), can_call, nullptr, is_worth_calling, concentration_of_forces},
            {73, opening(), opens_combat, offer_on_own_leaders, is_close, conscripts},
            {108, opening(), can_call, nullptr, is_worth_calling, march_to_the_guns}};
}

}  // namespace estafette::wellington
