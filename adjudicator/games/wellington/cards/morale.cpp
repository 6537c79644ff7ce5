// Cards that turn a battle once its dice have been seen.
#include "games/wellington/cards/kit.hpp"

namespace estafette::wellington {
namespace {

constexpr int young_guard_dice = 3;
constexpr int every_disrupt = 1000;
constexpr int worth_a_panic = 3;

bool can_be_frightened(const Combat& battle, const Combatant& side) {
    return !side.force.empty() && !battle.is_void(battle.enemy_of(side), Fright);
}

void frighten(Game& game, Combatant& side, const Attrition& attrition) {
    std::vector<Fallen> fled = suffer_attrition(game, side.force, attrition);
    for (Fallen& piece : fled) piece.to_fright = true;
    count_casualties(side, fled);
}

bool has_fled(const Combatant& side) {
    return std::ranges::any_of(side.fallen, &Fallen::to_fright);
}

void steady(Game& game, const Play& play, Edge edge) {
    edge.voids = Fright;
    grant(game, play, edge);
    bring_back(game, *play.moment.combat, own_side(game, play), [](const Fallen& piece) { return piece.to_fright; });
}

// How many more casualties the enemy has.
int lead_of(const Board& board, const Play& play) {
    return enemy_side(board, play).casualties() - own_side(board, play).casualties();
}

bool is_in_balance(const Board& board, const Play& play) {
    return is_notable(board, play) && !play.moment.combat->is_one_sided() &&
           std::abs(lead_of(board, play)) <= board.edition.rout_margin &&
           lead_of(board, play) < board.edition.rout_margin;
}

void offer_flight(const Board& board, const Play& play, Choices& choices) {
    const Combat& battle = *play.moment.combat;
    if (can_be_frightened(battle, enemy_side(board, play))) choices.emplace_back(form::play, play.card);
    if (can_be_frightened(battle, own_side(board, play))) choices.emplace_back(form::play_on_own_side, play.card);
}

void sauve_qui_peut(Game& game, const Play& play) {
    frighten(game, play.order.is(form::play) ? enemy_side(game, play) : own_side(game, play), {"as the ranks break"});
}

// Another card may have left the sides level, with a round still to fight.
bool has_beaten_enemy(const Board& board, const Play& play) {
    Combat& battle = *play.moment.combat;
    if (battle.leading(board) == nullptr && battle.round < board.edition.pack.value("battle-rounds")) return false;
    return &battle.winner(board) == &own_side(board, play) && can_be_frightened(battle, enemy_side(board, play));
}

bool is_worth_a_panic(const Board& board, const Play& play) {
    return enemy_side(board, play).force.pieces() >= worth_a_panic;
}

void panic(Game& game, const Play& play) {
    frighten(game, enemy_side(game, play), {.cause = "in a panic", .severe = true});
}

bool wants_rally(const Board& board, const Play& play) {
    Combat& battle = *play.moment.combat;
    const Combatant& own = own_side(board, play);
    if (has_fled(own)) return true;
    if (play.moment.when != When::AfterRound || own.disrupts == 0 || own.force.empty() || !is_notable(board, play))
        return false;
    const int lead = lead_of(board, play);
    return battle.is_routed(board, own) || (lead <= 0 && lead + own.disrupts >= 0);
}

void rally(Game& game, const Play& play) {
    recover(game, own_side(game, play), every_disrupt);
    steady(game, play, {.ignored_disrupts = every_disrupt});
}

bool wants_rear_guard(const Board& board, const Play& play) {
    const Combatant& own = own_side(board, play);
    return has_fled(own) || (play.moment.when == When::Decided && play.moment.combat->is_routed(board, own) &&
                             own.disrupts > 0 && !own.force.empty());
}

void rear_guard(Game& game, const Play& play) {
    steady(game, play, {.no_rout_losses = 1});
}

bool has_cost_lives(const Board& board, const Play& play) {
    const Combat& battle = *play.moment.combat;
    return in_battle(board, play) && battle.attacker.eliminated() + battle.defender.eliminated() > 0;
}

bool wants_delay(const Board& board, const Play& play) {
    const int lost = own_side(board, play).eliminated();
    return play.moment.when == When::Decided && lost >= 2 && lost > enemy_side(board, play).eliminated();
}

void dilatory_generals(Game& game, const Play& play) {
    Combat& battle = *play.moment.combat;
    const auto is_dead = [&](const Fallen& piece) { return piece.box == game.edition.pool; };
    for (Combatant* side : {&battle.attacker, &battle.defender}) {
        auto spared = std::ranges::count_if(side->fallen, is_dead) / 2;
        bring_back(game, battle, *side, [&](const Fallen& piece) { return is_dead(piece) && spared-- > 0; });
        side->kills = side->eliminated();
        side->edges.push_back({.denies_overrun = 1, .round = battle.round});
    }
}

bool has_leader_in_battle(const Board& board, const Play& play) {
    return in_battle(board, play) && !own_side(board, play).force.leaders.empty();
}

void young_guard_attacks(Game& game, const Play& play) {
    Combatant& own = own_side(game, play);
    const Faces faces = game.referee.roll(play.power, young_guard_dice, game.referee.say("the {}", play.card));
    take_hits(game, *play.moment.combat, enemy_side(game, play), faces.count(6), faces.count(5));
    recover(game, own, faces.count(4));
}

}  // namespace

std::vector<CardEvent> morale_events() {
    return {{31, {When::AfterRound}, in_battle, offer_flight, is_in_balance, sauve_qui_peut},
            {48, throughout_combat(), in_battle, nullptr, wants_rally, rally},
            {49, throughout_combat(), in_battle, nullptr, wants_rear_guard, rear_guard},
            {54, {When::Decided}, has_beaten_enemy, nullptr, is_worth_a_panic, panic},
            {79, {When::AfterRound, When::Decided}, has_cost_lives, nullptr, wants_delay, dilatory_generals},
            {99, {When::AfterRound}, has_leader_in_battle, nullptr, is_in_balance, young_guard_attacks}};
}

}  // namespace estafette::wellington
