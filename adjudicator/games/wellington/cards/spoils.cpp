// Cards for the victor and the beaten, once a combat is settled.
#include "games/wellington/cards/kit.hpp"

namespace estafette::wellington {
namespace {

constexpr int highest_rating_dispersed = 2;

Combatant& victor_of(const Play& play) {
    return *play.moment.combat->verdict.winner;
}

bool has_won(const Board& board, const Play& play) {
    return &victor_of(play) == &own_side(board, play);
}

bool has_spoils(const Board& board, const Play& play) {
    return has_won(board, play) && play.moment.combat->verdict.spoils;
}

bool has_broken_an_army(const Board& board, const Play& play) {
    return in_battle(board, play) && has_spoils(board, play);
}

void plunder(Game& game, const Play& play) {
    Combatant& victor = victor_of(play);
    game.draw_into_hand(victor.force.power);
    take_loot(game, victor.force, 1, play.moment.combat->has(victor, &Edge::disciplined));
}

bool may_spare_or_deny(const Board& board, const Play& play) {
    const Toll* toll = play.moment.toll;
    if (toll == nullptr) return !has_won(board, play) && !play.moment.combat->loot_denied;
    return toll->attrition && !toll->spared && board.side_of(toll->formation) == board.side_of(play.power);
}

bool is_worth_the_train(const Board& /*board*/, const Play& play) {
    const Toll* toll = play.moment.toll;
    return toll == nullptr || toll->losses > std::min(1, toll->formation.strength.total());
}

void train_des_equipages(Game& game, const Play& play) {
    if (Toll* toll = play.moment.toll) {
        toll->spared = true;
        game.spared_attrition = {game.side_of(toll->formation), toll->formation.at};
    } else {
        play.moment.combat->loot_denied = true;
        game.referee.tell("The baggage gets away, and there is no loot.");
    }
}

bool has_lost_to_an_army(const Board& board, const Play& play) {
    return !has_won(board, play) && !victor_of(play).force.leaders.empty();
}

void scum_of_the_earth(Game& game, const Play& play) {
    for (const Piece leader : victor_of(play).force.leaders) {
        const Seat power = game.edition[leader].power;
        game.referee.set(game.edition.scum, leader, game.next_impulse_of(power));
        game.referee.tell(
            "Until the end of {}'s next scheduled impulse, {}'s army pays double to march, and takes 2 from its rolls "
            "to intercept and evade.",
            power, leader);
    }
}

void sober_up(Game& game, Card card, Upkeep upkeep, Seat /*power*/) {
    wear_off(game, card, upkeep, game.edition.scum);
}

void offer_dispersal(const Board& board, const Play& play, Choices& choices) {
    const Formation& loser = enemy_side(board, play).force;
    if (!in_battle(board, play) || !has_won(board, play) || !enemy_side(board, play).led || loser.empty()) return;
    const std::size_t before = choices.size();
    for (const Piece leader : loser.leaders) {
        if (board.battle_rating(leader) <= highest_rating_dispersed)
            choices.emplace_back(form::play_on_leader, play.card, leader);
    }
    if (choices.size() == before && loser.strength.total() > 0) choices.emplace_back(form::play, play.card);
}

void beaten_and_dispersed(Game& game, const Play& play) {
    Formation& loser = enemy_side(game, play).force;
    take_losses(game, loser, (loser.strength.total() + 1) / 2, Sharing::Equal, game.edition.regroup_box);
    if (play.order.is(form::play_on_leader)) game.remove_leader(play.order.get<Piece>(1), game.edition.regroup_box);
}

bool can_hold_enemy(const Board& board, const Play& play) {
    const Movement* flight = enemy_movement(board, play);
    return flight != nullptr && (flight->errand == Errand::Evasion || flight->errand == Errand::Retreat);
}

bool would_win_again(const Board& board, const Play& play) {
    const Formation& enemy = play.moment.movement->formation;
    return enemy.pieces() > 1 && field_dice(board, board.force_at(board.side_of(play.power), enemy.at)).total() >
                                     field_dice(board, enemy).total();
}

void to_the_death(Game& game, const Play& play) {
    play.moment.movement->stopped = true;
    game.referee.tell("There is no getting away: they must stay and fight.");
}

}  // namespace

std::vector<CardEvent> spoils_events() {
    return {{7, {When::Aftermath}, has_spoils, nullptr, nullptr, plunder},
            {51, {When::Reacted, When::Retreating}, can_hold_enemy, nullptr, would_win_again, to_the_death},
            {68, {When::Toll, When::Looting}, may_spare_or_deny, nullptr, is_worth_the_train, train_des_equipages},
            {75, {When::Aftermath}, has_broken_an_army, nullptr, nullptr, plunder},
            {82, {When::Aftermath}, has_lost_to_an_army, nullptr, nullptr, scum_of_the_earth, sober_up},
            {84, {When::Aftermath}, nullptr, offer_dispersal, nullptr, beaten_and_dispersed}};
}

}  // namespace estafette::wellington
