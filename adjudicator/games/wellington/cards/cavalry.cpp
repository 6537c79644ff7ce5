// Horsemen, and the square that stops them.
#include "games/wellington/cards/kit.hpp"

namespace estafette::wellington {
namespace {

constexpr int pursuit_dice = 3;
constexpr Edge square_edge{.voids = CavalryDice | Lances};

bool has_live(const Combat& combat, const Combatant& side, unsigned kinds) {
    return std::ranges::any_of(
        side.edges, [&](const Edge& edge) { return (edge.kind & kinds) != 0 && combat.is_live(side, edge); });
}

bool may_form_square(const Board& board, const Play& play) {
    return play.moment.when == When::OwnImpulse || in_battle(board, play);
}

bool faces_cavalry(const Board& board, const Play& play) {
    const Combat& battle = *play.moment.combat;
    const Combatant& enemy = enemy_side(board, play);
    if (has_live(battle, enemy, Lances)) return true;
    return is_opening(play) &&
           (has_live(battle, enemy, CavalryDice) || board.carries(enemy.force, board.edition.dragoons));
}

void form_square(Game& game, const Play& play) {
    game.set_seat(game.edition.square, play.power);
    if (play.moment.combat != nullptr) grant(game, play, square_edge);
}

void stay_in_square(Game& game, Card /*card*/, Juncture juncture, Combat& combat) {
    const Seat power = game.seat_on(game.edition.square);
    if (juncture == Juncture::Begins && power && !combat.siege) combat.of(game, power).edges.push_back(square_edge);
}

void offer_brigade(const Board& board, const Play& play, Choices& choices) {
    Combat& combat = *play.moment.combat;
    const Combatant& own = own_side(board, play);
    if (combat.is_void(own, Brigade)) return;
    if (is_opening(play) && !combat.siege && !combat.is_void(own, CavalryDice))
        choices.emplace_back(form::play_for_dice, play.card);
    if (combat.rolled && combat.is_routed(board, own)) choices.emplace_back(form::play_to_stop_rout, play.card);
    for (const CombatCard& played : combat.cards) {
        const Combatant& side = combat.of(board, played.power);
        if (&side != &own && board.edition[played.card].battle && !combat.is_void(side, 0, played.card))
            choices.emplace_back(form::play_on_card, play.card, played.card);
    }
}

bool wants_brigade(const Board& board, const Play& play) {
    if (play.moment.when == When::Decided) return play.moment.combat->is_routed(board, own_side(board, play));
    return is_close(board, play);
}

void cavalry_brigade(Game& game, const Play& play) {
    if (play.order.is(form::play_for_dice))
        return grant_for_round(game, play, {.dice = 2, .kind = Brigade | CavalryDice});
    if (play.order.is(form::play_to_stop_rout)) return grant(game, play, {.cannot_be_routed = 1, .kind = Brigade});
    grant(game, play, {.kind = Brigade, .strikes = play.order.get<Card>(1)});
    game.referee.tell("{} is discarded.", play.order.get<Card>(1));
}

// In a siege they can do nothing but cancel The Cavalry Brigade.
bool may_use_lances(const Board& board, const Play& play) {
    const Combat& combat = *play.moment.combat;
    return !combat.is_void(own_side(board, play), Lances) &&
           (!combat.siege || has_live(combat, enemy_side(board, play), Brigade));
}

bool wants_lances(const Board& board, const Play& play) {
    const Combatant& enemy = enemy_side(board, play);
    // Once its dice are rolled, the Brigade is worth cancelling only for what lasts.
    const auto still_tells = [&](const Edge& edge) {
        return (edge.kind & Brigade) != 0 && play.moment.combat->is_live(enemy, edge) &&
               (is_opening(play) || edge.round == 0);
    };
    if (play.moment.when != When::AfterRound && std::ranges::any_of(enemy.edges, still_tells)) return true;
    const int lead = enemy.casualties() - own_side(board, play).casualties();
    const int margin = board.edition.rout_margin;
    return play.moment.when == When::Decided && is_notable(board, play) && (lead >= margin - 1 || lead == -margin);
}

// The margin for a rout moves whichever way suits their side. The loot goes to the winner, whoever that is.
void lancers(Game& game, const Play& play) {
    const Combat& combat = *play.moment.combat;
    const Combatant& enemy = enemy_side(game, play);
    for (const Edge& edge : enemy.edges) {
        if ((edge.kind & Brigade) != 0 && combat.is_live(enemy, edge) && (edge.round == 0 || !combat.rolled))
            game.referee.tell("{} is cancelled.", edge.card);
    }
    const int loot = combat.siege ? 0 : 2;
    grant(game, play,
          {.rout_margin = 1, .harries_routed = 1, .loot = loot, .enemy_loot = loot, .kind = Lances, .voids = Brigade});
}

void offer_dragoons(const Board& board, const Play& play, Choices& choices) {
    for (const Piece leader : board.edition.leaders.ids()) {
        if (board.side_of(leader) == board.edition.french && board.is_on_map(leader))
            choices.emplace_back(form::play_on_leader, play.card, leader);
    }
}

void dragoons(Game& game, const Play& play) {
    const auto leader = play.order.get<Piece>(1);
    game.referee.set(game.edition.dragoons, leader, 1);
    game.referee.tell("For this turn {} is rated {}, and pursues those whom he beats.", leader,
                      game.battle_rating(leader));
}

void keep_dragoons(Game& game, Card card, Upkeep upkeep, Seat /*power*/) {
    keep_on_leaders(game, card, game.edition.dragoons,
                    [&](Piece) { return upkeep == Upkeep::TurnEnds || upkeep == Upkeep::Cancelled; });
}

void pursue(Game& game, Card card, Juncture juncture, Combat& battle) {
    if (juncture != Juncture::Won) return;
    const Combatant& winner = battle.winner(game);
    Combatant& loser = battle.enemy_of(winner);
    if (!game.carries(winner.force, game.edition.dragoons) || battle.is_void(winner, CavalryDice) ||
        loser.force.empty())
        return;
    const Faces faces = game.referee.roll(winner.force.power, pursuit_dice,
                                          game.referee.say("the pursuit by {}, killing on 5 or 6", card));
    take_kills(game, loser, faces.count(5) + faces.count(6));
}

// The die that they add is in their leader's rating, unless another card has cut that down.
void dragoon_dice(const Board& board, const Combat& combat, const Combatant& side, Pool& pool) {
    const Piece commander = side.force.commander();
    if (!commander || board.table.marker(board.edition.dragoons, commander) == 0 || !combat.is_void(side, CavalryDice))
        return;
    if (board.battle_rating(commander) > board.edition[commander].battle) pool.adjust(-1, "enemy in square");
}

bool may_charge(const Board& board, const Play& play) {
    return in_battle(board, play) && !play.moment.combat->is_void(own_side(board, play), CavalryDice);
}

void cuirassiers_charge(Game& game, const Play& play) {
    grant_for_round(game, play, {.dice = 2, .kind = CavalryDice});
}

void ride_down(Game& game, Card card, Juncture juncture, Combat& battle) {
    const Combatant* side = holder_of(game, battle, card);
    if (juncture != Juncture::RoundFought || side == nullptr || battle.is_void(*side, CavalryDice)) return;
    Combatant& enemy = battle.enemy_of(*side);
    if (side->force.empty() || side->casualties() > enemy.casualties() || enemy.disrupts == 0) return;
    const int die =
        game.referee.roll(side->force.power, 1, game.referee.say("{}, turning disruptions to kills", card)).sum();
    const int ridden = std::min(die, enemy.disrupts);
    enemy.disrupts -= ridden;
    take_kills(game, enemy, ridden);
}

}  // namespace

std::vector<CardEvent> cavalry_events() {
    std::vector<When> for_square = throughout_combat();
    for_square.push_back(When::OwnImpulse);
    return {{1, for_square, may_form_square, nullptr, faces_cavalry, form_square, discard_with_impulse, stay_in_square},
            {2, throughout_combat(), nullptr, offer_brigade, wants_brigade, cavalry_brigade},
            {61, throughout_combat(), may_use_lances, nullptr, wants_lances, lancers},
            {.number = 106,
             .offer = offer_dragoons,
             .resolve = dragoons,
             .upkeep = keep_dragoons,
             .in_combat = pursue,
             .adjust_dice = dragoon_dice},
            {.number = 107,
             .moments = opening(),
             .may = may_charge,
             .matters = is_close,
             .resolve = cuirassiers_charge,
             .in_combat = ride_down}};
}

}  // namespace estafette::wellington
