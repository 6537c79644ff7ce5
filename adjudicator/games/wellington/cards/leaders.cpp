// Cards that are played on a leader.
#include "games/wellington/cards/events.hpp"
#include "games/wellington/forms.hpp"

namespace estafette::wellington {
namespace {

constexpr int highest_rating_disgraced = 2;

// The values of the Humbugged marker: it comes off at the end of an impulse that began with it on.
constexpr int humbugged_lately = 1;
constexpr int humbugged_since_impulse_began = 2;

// The enemy formation that is in action at the moment, if there is one.
Formation* enemy_in_action(const Board& board, const Play& play) {
    const Moment& moment = play.moment;
    if (moment.combat != nullptr) {
        const Seat enemy = board.powers_of(board.enemy_of(board.side_of(play.power))).front();
        return &moment.combat->of(board, enemy).force;
    }
    const bool hostile =
        moment.formation != nullptr && board.side_of(moment.formation->power) != board.side_of(play.power);
    return hostile ? moment.formation : nullptr;
}

// In its own impulse a Power may pick any leader. Otherwise the card answers an enemy who is in action.
void offer_on_leader(const Board& board, const Play& play, Choices& choices) {
    if (play.moment.when == When::OwnImpulse) {
        for (const Piece leader : board.edition.leaders.ids()) {
            if (board.is_on_map(leader)) choices.emplace_back(form::play_on_leader, play.card, leader);
        }
    } else if (const Formation* enemy = enemy_in_action(board, play)) {
        for (const Piece leader : enemy->leaders) choices.emplace_back(form::play_on_leader, play.card, leader);
    }
}

Piece leader_with(const Board& board, Marker marker) {
    for (const Piece leader : board.edition.leaders.ids()) {
        if (board.table.marker(marker, leader) != 0) return leader;
    }
    return {};
}

void expire(Game& game, Card card, Marker marker) {
    game.referee.clear(marker);
    game.discard(card);
}

bool is_eliminated(const Board& board, Piece leader) {
    return leader && board.place_of(leader) == board.edition.pool;
}

void strike_down(Game& game, const Play& play, Piece leader, Place box) {
    if (Combat* combat = play.moment.combat) {
        Combatant& side = combat->of(game, game.edition[leader].power);

        ++side.kills;
        ++side.eliminated;
    }
    if (Formation* formation = enemy_in_action(game, play)) {
        std::erase(formation->leaders, leader);
        formation->power = game.commanding_power(*formation);
    }
    game.remove_leader(leader, box);
}

void leader_wounded(Game& game, const Play& play, const Order& order) {
    const auto leader = order.get<Piece>(1);
    const int die = game.referee.roll(play.power, 1, game.referee.say("{}'s wound", leader)).sum();
    if (die >= 5) {
        const std::vector<Piece> staff = game.force_at(game.side_of(leader), game.place_of(leader)).leaders;
        for (const Piece junior : staff)
            game.referee.set(game.edition.displaced, junior, staff.front() == leader ? 1 : 0);
        return strike_down(game, play, leader, die == 5 ? game.edition.regroup_box : game.edition.pool);
    }
    game.referee.set(game.edition.wounded, leader, die == 1 ? light_wound : grave_wound);
    game.referee.tell(die == 1 ? "{} rolls one die fewer for the rest of the impulse."
                               : "{} has no battle rating for the rest of the impulse.",
                      leader);
}

void heal_wound(Game& game, Card card, Upkeep upkeep, Seat /*power*/) {
    if (upkeep == Upkeep::ImpulseEnds) expire(game, card, game.edition.wounded);
}

void wound_dice(const Board& board, const Formation& force, Pool& pool) {
    for (const Piece leader : force.leaders) {
        if (board.table.marker(board.edition.wounded, leader) == light_wound) pool.adjust(-1, "wounded");
    }
}

void humbugged(Game& game, const Play& play, const Order& order) {
    const auto leader = order.get<Piece>(1);
    game.referee.set(game.edition.humbugged, leader, humbugged_lately);
    game.referee.tell("{} is rated {}-{} until the end of {}'s next scheduled impulse.", leader,
                      game.battle_rating(leader), game.command_rating(leader), game.edition[leader].power);
    // Only one army besieges, and it is now smaller.
    if (Combat* combat = play.moment.combat; combat != nullptr && combat->siege)
        combat->attacker.force = game.army_of({leader});
}

void wear_off_humbug(Game& game, Card card, Upkeep upkeep, Seat power) {
    const Marker marker = game.edition.humbugged;
    const Piece leader = leader_with(game, marker);
    if (!leader || is_eliminated(game, leader)) return expire(game, card, marker);
    if (game.edition[leader].power != power || game.seat_on(game.edition.scheduled) != power) return;
    if (upkeep == Upkeep::ImpulseBegins) game.referee.set(marker, leader, humbugged_since_impulse_began);
    if (upkeep == Upkeep::ImpulseEnds && game.table.marker(marker, leader) == humbugged_since_impulse_began) {
        expire(game, card, marker);
        game.referee.tell("{} is himself again.", leader);
    }
}

void offer_disgrace(const Board& board, const Play& play, Choices& choices) {
    const Formation* enemy = enemy_in_action(board, play);
    if (enemy == nullptr) return;
    for (const Piece leader : enemy->leaders) {
        if (board.battle_rating(leader) <= highest_rating_disgraced)
            choices.emplace_back(form::play_on_leader, play.card, leader);
    }
}

void leader_disgraced(Game& game, const Play& play, const Order& order) {
    const auto leader = order.get<Piece>(1);
    const bool shot = game.edition[leader].power == game.edition.spain;
    strike_down(game, play, leader, shot ? game.edition.pool : game.edition.regroup_box);
}

void offer_light_division(const Board& board, const Play& play, Choices& choices) {
    for (const Piece leader : board.edition[board.edition.britain].leaders) {
        if (board.is_on_map(leader)) choices.emplace_back(form::play_on_leader, play.card, leader);
    }
}

void light_division(Game& game, const Play& /*play*/, const Order& order) {
    const auto leader = order.get<Piece>(1);
    game.referee.set(game.edition.light_division, leader, 1);
    game.referee.set(game.edition.free_cp, leader, 1);
    game.referee.tell("For this turn {} has an extra die, and a free CP in each British impulse.", leader);
}

void keep_light_division(Game& game, Card card, Upkeep upkeep, Seat power) {
    const Piece leader = leader_with(game, game.edition.light_division);
    if (!leader || upkeep == Upkeep::TurnEnds || is_eliminated(game, leader)) {
        game.referee.clear(game.edition.free_cp);
        expire(game, card, game.edition.light_division);
    } else if (upkeep == Upkeep::ImpulseBegins && power == game.edition.britain) {
        game.referee.set(game.edition.free_cp, leader, 1);
    }
}

void light_division_dice(const Board& board, const Formation& force, Pool& pool) {
    for (const Piece leader : force.leaders)
        pool.adjust(board.table.marker(board.edition.light_division, leader), "Light Division");
}

}  // namespace

std::vector<CardEvent> leader_events() {
    const std::vector<When> in_action{When::OwnImpulse, When::Intercepting, When::Evading, When::CombatOpening};
    return {{23, in_action, offer_on_leader, humbugged, wear_off_humbug},
            {33, {When::Evading, When::Retreating}, offer_disgrace, leader_disgraced},
            {52, in_action, offer_on_leader, leader_wounded, heal_wound, wound_dice},
            {98, {When::OwnImpulse}, offer_light_division, light_division, keep_light_division, light_division_dice}};
}

}  // namespace estafette::wellington
