// Cards that hinder an enemy on the move.
#include "games/wellington/cards/kit.hpp"

namespace estafette::wellington {
namespace {

constexpr int highest_rating_confused = 2;
constexpr int worth_straggling = 5;
constexpr int worth_skirmishing = 4;

bool can_straggle(const Board& board, const Play& play) {
    const Movement* movement = enemy_movement(board, play);
    return movement != nullptr && !movement->untiring && !movement->route.empty();
}

bool is_large_column(const Board& board, const Play& play) {
    const Movement& movement = *play.moment.movement;
    return movement.formation.pieces() >= worth_straggling &&
           (movement.errand != Errand::March || is_setting_out(board, play) || board.is_contested(movement.to));
}

void straggle(Game& game, Movement& movement) {
    if (!movement.untiring && !movement.route.empty() && game.carries(movement.formation, game.edition.straggling))
        suffer_attrition(game, movement.formation, {"from straggling"});
}

void stragglers(Game& game, const Play& play) {
    game.tag(play.moment.movement->formation, game.edition.straggling);
    straggle(game, *play.moment.movement);
}

bool has_enemy_moving(const Board& board, const Play& play) {
    return enemy_movement(board, play) != nullptr;
}

bool is_worth_harassing(const Board& board, const Play& play) {
    return play.moment.when == When::Reacted ? play.moment.movement->formation.pieces() > 1
                                             : is_setting_out(board, play);
}

void stop_movement(Game& game, const Play& play) {
    Movement& movement = *play.moment.movement;
    movement.stopped = true;
    // The rules halt a march or an interception that is stopped.
    if (movement.errand == Errand::Evasion) game.halt(movement.formation);
}

void column_harassed(Game& game, const Play& play) {
    if (play.moment.when == When::Reacted) return stop_movement(game, play);
    game.tag(play.moment.movement->formation, game.edition.harassed);
    game.referee.tell("For this impulse each duchy costs them 1 CP more.");
}

bool has_weak_commander(const Board& board, const Play& play) {
    const Movement* movement = enemy_movement(board, play);
    const Piece commander = movement != nullptr ? movement->formation.commander() : Piece();
    return commander && board.battle_rating(commander) <= highest_rating_confused;
}

bool is_worth_confusing(const Board& board, const Play& play) {
    if (play.moment.when != When::Marching) return play.moment.when == When::Reacted;
    const Place to = play.moment.movement->to;
    const Side side = board.side_of(play.power);
    return board.has_pieces(side, to) || (board.edition[to].key && board.controls(side, to));
}

// The French who are on the move, or else in the combat.
Formation* french_in_action(const Board& board, const Play& play) {
    if (play.moment.movement == nullptr)
        return play.moment.combat->called_off ? nullptr : &enemy_side(board, play).force;
    Movement* movement = enemy_movement(board, play);
    return movement != nullptr ? &movement->formation : nullptr;
}

bool is_in_rifle_range(const Board& board, const Play& play) {
    const Formation* french = french_in_action(board, play);
    if (french == nullptr || french->empty()) return false;
    const auto has_british = [&](Place place) { return board.has_pieces(board.edition.britain, place); };
    return has_british(french->at) || std::ranges::any_of(board.edition[french->at].roads, has_british, &Road::to);
}

bool is_worth_skirmishing(const Board& board, const Play& play) {
    return is_opening(play) && french_in_action(board, play)->pieces() >= worth_skirmishing;
}

void rifle_brigade(Game& game, const Play& play) {
    const std::vector<Fallen> shot = suffer_attrition(game, *french_in_action(game, play),
                                                      {.cause = "under rifle fire", .box = game.edition.regroup_box});
    if (!is_opening(play)) return;
    if (play.moment.combat->siege) play.moment.combat->fortress_hits += static_cast<int>(shot.size());
    count_casualties(enemy_side(game, play), shot);
}

// Any Power, when nothing is going on. Otherwise one whose leader is moving under another's command.
void offer_insult(const Board& board, const Play& play, Choices& choices) {
    if (play.moment.movement == nullptr) {
        if (is_free(board, play)) offer_on_other_powers(board, play, choices, [](const Board&, Seat) { return true; });
        return;
    }
    const Movement* movement = enemy_movement(board, play);
    if (movement == nullptr) return;
    const Seat junior = board.edition[movement->formation.power].partner;
    const auto is_theirs = [&](Piece leader) { return board.edition[leader].power == junior; };
    if (std::ranges::any_of(movement->formation.leaders, is_theirs))
        choices.emplace_back(form::play_on_power, play.card, junior);
}

bool has_group_moving(const Board& /*board*/, const Play& play) {
    return play.moment.movement != nullptr;
}

void ally_insulted(Game& game, const Play& play) {
    const auto power = play.order.get<Seat>(1);
    game.referee.set(game.edition[power].insulted, game.next_impulse_of(power));
    game.referee.tell("Until the end of its next scheduled impulse, {}'s leaders will not move under its ally's.",
                      power);
}

void forgive_insult(Game& game, Card card, Upkeep upkeep, Seat power) {
    if (!power || game.track(game.edition[power].insulted) == 0) return;
    if (!has_run_out(game, upkeep, power, game.track(game.edition[power].insulted))) return;
    game.referee.set(game.edition[power].insulted, 0);
    game.discard(card);
    game.referee.tell("{} forgives the insult.", power);
}

}  // namespace

std::vector<CardEvent> march_events() {
    return {{22,
             {When::OwnImpulse, When::ImpulseEnding, When::Marching, When::Reacting},
             nullptr,
             offer_insult,
             has_group_moving,
             ally_insulted,
             forgive_insult},
            {.number = 41,
             .moments = {When::Arrived},
             .may = can_straggle,
             .matters = is_large_column,
             .resolve = stragglers,
             .upkeep = discard_with_impulse,
             .on_entry = straggle},
            {45, {When::Marching, When::Reacted}, has_enemy_moving, nullptr, is_worth_harassing, column_harassed},
            {67,
             {When::Marching, When::Reacting, When::Reacted},
             has_weak_commander,
             nullptr,
             is_worth_confusing,
             stop_movement},
            {95,
             {When::Marching, When::Reacting, When::Retreating, When::AttackersCards, When::CombatOpening},
             is_in_rifle_range,
             nullptr,
             is_worth_skirmishing,
             rifle_brigade}};
}

}  // namespace estafette::wellington
