// Cards that are played on a leader.
#include "games/lists.hpp"
#include "games/wellington/cards/kit.hpp"

namespace estafette::wellington {
namespace {

constexpr int highest_rating_disgraced = 2;
constexpr int highest_rating_promoted = 2;

// The enemy formation that is in action at the moment, if there is one.
const Formation* enemy_in_action(const Board& board, const Play& play) {
    if (play.moment.movement == nullptr)
        return play.moment.combat != nullptr ? &enemy_side(board, play).force : nullptr;
    const Movement* movement = enemy_movement(board, play);
    return movement != nullptr ? &movement->formation : nullptr;
}

void offer_on_leaders(const Board& board, const Play& play, Choices& choices, const std::function<bool(Piece)>& test) {
    for (const Piece leader : board.edition.leaders.ids()) {
        if (board.is_on_map(leader) && test(leader)) choices.emplace_back(form::play_on_leader, play.card, leader);
    }
}

// Any leader, when nothing is going on. Otherwise the card answers an enemy who is in action.
void offer_on_leader(const Board& board, const Play& play, Choices& choices) {
    if (play.moment.when == When::OwnImpulse || play.moment.when == When::ImpulseEnding) {
        if (is_free(board, play)) offer_on_leaders(board, play, choices, [](Piece) { return true; });
    } else if (const Formation* enemy = enemy_in_action(board, play)) {
        for (const Piece leader : enemy->leaders) choices.emplace_back(form::play_on_leader, play.card, leader);
    }
}

// A commander of some rating is about to roll on it.
bool faces_a_good_general(const Board& board, const Play& play) {
    const Formation* enemy = enemy_in_action(board, play);
    const bool rolling = play.moment.when == When::Reacting || (is_opening(play) && play.moment.combat->round == 1);
    return rolling && enemy != nullptr && enemy->commander() && board.battle_rating(enemy->commander()) >= 2;
}

bool faces_a_general(const Board& board, const Play& play) {
    return is_opening(play) && play.moment.combat->round == 1 && enemy_side(board, play).force.commander();
}

// In a combat he is a casualty.
void strike_down(Game& game, const Play& play, Piece leader, Place box) {
    if (Combat* combat = play.moment.combat; combat != nullptr && game.place_of(leader) == combat->place) {
        count_casualties(combat->of(game, game.edition[leader].power), {{leader, game.edition[leader].power, box}});
    }
    game.remove_leader(leader, box);
}

// Nobody takes over from a commander who falls so.
void leave_command_vacant(Game& game, Piece leader) {
    const std::vector<Piece> staff = game.force_at(game.side_of(leader), game.place_of(leader)).leaders;
    if (staff.front() != leader) return;
    for (const Piece junior : std::span(staff).subspan(1)) game.referee.set(game.edition.displaced, junior, 1);
}

void leader_wounded(Game& game, const Play& play) {
    const auto leader = play.order.get<Piece>(1);
    const int die = game.referee.roll(play.power, 1, game.referee.say("{}'s wound", leader)).sum();
    if (die >= 5) {
        leave_command_vacant(game, leader);
        return strike_down(game, play, leader, die == 5 ? game.edition.regroup_box : game.edition.pool);
    }
    game.referee.set(game.edition.wounded, leader, die == 1 ? light_wound : grave_wound);
    game.referee.tell(die == 1 ? "{} rolls one die fewer for the rest of the impulse."
                               : "{} has no battle rating for the rest of the impulse.",
                      leader);
}

void heal_wound(Game& game, Card card, Upkeep upkeep, Seat /*power*/) {
    keep_on_leaders(game, card, game.edition.wounded, [&](Piece) { return upkeep == Upkeep::ImpulseEnds; });
}

void wound_dice(const Board& board, const Combat& /*combat*/, const Combatant& side, Pool& pool) {
    for (const Piece leader : side.force.leaders) {
        if (board.table.marker(board.edition.wounded, leader) == light_wound) pool.adjust(-1, "wounded");
    }
}

void commanders_health(Game& game, const Play& play) {
    const auto leader = play.order.get<Piece>(1);
    game.referee.set(game.edition.ailing, leader, 1);
    game.referee.tell("{} has no battle rating for the rest of the impulse.", leader);
}

void humbugged(Game& game, const Play& play) {
    const auto leader = play.order.get<Piece>(1);
    const Seat power = game.edition[leader].power;
    game.referee.set(game.edition.humbugged, leader, game.next_impulse_of(power));
    game.referee.tell("{} is rated {}-{} until the end of {}'s next scheduled impulse.", leader,
                      game.battle_rating(leader), game.command_rating(leader), power);
    // Only one army besieges, and it is now smaller.
    if (Combat* combat = play.moment.combat; combat != nullptr && combat->siege) {
        int& strength = combat->attacker.force.strength[power];
        strength = std::min(strength, game.command_rating(leader));
    }
}

void wear_off_humbug(Game& game, Card card, Upkeep upkeep, Seat /*power*/) {
    wear_off(game, card, upkeep, game.edition.humbugged);
}

void offer_disgrace(const Board& board, const Play& play, Choices& choices) {
    const Movement* flight = enemy_movement(board, play);
    if (flight == nullptr || flight->errand == Errand::Interception) return;
    for (const Piece leader : flight->formation.leaders) {
        if (board.battle_rating(leader) <= highest_rating_disgraced)
            choices.emplace_back(form::play_on_leader, play.card, leader);
    }
}

void leader_disgraced(Game& game, const Play& play) {
    const auto leader = play.order.get<Piece>(1);
    const bool shot = game.edition[leader].power == game.edition.spain;
    strike_down(game, play, leader, shot ? game.edition.pool : game.edition.regroup_box);
}

void offer_grenadier(const Board& board, const Play& play, Choices& choices) {
    for (const Piece leader : own_side(board, play).force.leaders) {
        if (board.edition[leader].power == play.power && board.battle_rating(leader) > 0)
            choices.emplace_back(form::play_on_leader, play.card, leader);
    }
}

bool needs_a_hero(const Board& board, const Play& play) {
    return play.moment.when == When::AfterRound && play.moment.combat->leading(board) != &own_side(board, play);
}

void once_a_grenadier(Game& game, const Play& play) {
    const auto leader = play.order.get<Piece>(1);
    Combatant& own = own_side(game, play);
    const Faces faces = game.referee.roll(play.power, game.battle_rating(leader),
                                          game.referee.say("{}, leading from the front", leader));
    take_hits(game, *play.moment.combat, enemy_side(game, play), faces.count(6), faces.count(5));
    recover(game, own, faces.count(3) + faces.count(4));
    if (faces.count(1) == 0) return;
    leave_command_vacant(game, leader);
    game.referee.set(game.edition.headless, own.force.at, play.power.index + 1);
    strike_down(game, play, leader, game.edition.regroup_box);
}

// Any such leader, when nothing is going on. Otherwise one of its own side's who is in action.
void offer_bravest(const Board& board, const Play& play, Choices& choices) {
    const Moment& moment = play.moment;
    const Formation* acting = moment.movement != nullptr ? &moment.movement->formation : nullptr;
    if (moment.combat != nullptr) acting = &own_side(board, play).force;
    if ((acting == nullptr || moment.when == When::Marching) && !is_free(board, play)) return;
    offer_on_leaders(board, play, choices, [&](Piece leader) {
        const int printed = board.edition[leader].battle;
        return printed >= 1 && printed <= highest_rating_promoted &&
               (acting == nullptr ||
                (board.side_of(leader) == board.side_of(play.power) && includes(acting->leaders, leader)));
    });
}

bool commands_in_close_fight(const Board& board, const Play& play) {
    return is_close(board, play) && play.moment.combat->round == 1 && own_side(board, play).force.power == play.power;
}

void bravest_of_the_brave(Game& game, const Play& play) {
    const auto leader = play.order.get<Piece>(1);
    game.referee.set(game.edition.bravest, leader, 1);
    game.referee.tell("From now on {}'s battle rating is 1 higher.", leader);
}

void stay_brave(Game& game, Card card, Upkeep /*upkeep*/, Seat /*power*/) {
    keep_on_leaders(game, card, game.edition.bravest, [](Piece) { return false; });
}

void offer_light_division(const Board& board, const Play& play, Choices& choices) {
    offer_on_leaders(board, play, choices,
                     [&](Piece leader) { return board.edition[leader].power == board.edition.britain; });
}

void light_division(Game& game, const Play& play) {
    const auto leader = play.order.get<Piece>(1);
    game.referee.set(game.edition.light_division, leader, 1);
    game.referee.set(game.edition.free_cp, leader, 1);
    game.referee.tell("For this turn {} has an extra die, and a free CP in each British impulse.", leader);
}

void keep_light_division(Game& game, Card card, Upkeep upkeep, Seat power) {
    const Edition& edition = game.edition;
    keep_on_leaders(game, card, edition.light_division, [&](Piece) { return upkeep == Upkeep::TurnEnds; });
    for (const Piece leader : edition[edition.britain].leaders) {
        const bool has_it = game.table.marker(edition.light_division, leader) != 0;
        if (!has_it || (upkeep == Upkeep::ImpulseBegins && power == edition.britain))
            game.referee.set(edition.free_cp, leader, has_it ? 1 : 0);
    }
}

void light_division_dice(const Board& board, const Combat& /*combat*/, const Combatant& side, Pool& pool) {
    pool.adjust(board.carries(side.force, board.edition.light_division) ? 1 : 0, "Light Division");
}

}  // namespace

std::vector<CardEvent> leader_events() {
    const std::vector<When> in_action{When::OwnImpulse, When::Marching, When::Reacting, When::AttackersCards,
                                      When::CombatOpening};
    const std::vector<When> lasting = any_time({When::Reacting, When::AttackersCards});
    std::vector<When> wounding = lasting;
    wounding.push_back(When::AfterRound);
    return {{23, lasting, nullptr, offer_on_leader, faces_a_good_general, humbugged, wear_off_humbug},
            {32,
             {When::AttackersCards, When::CombatOpening, When::AfterRound},
             in_battle,
             offer_grenadier,
             needs_a_hero,
             once_a_grenadier},
            {33, {When::Reacting, When::Retreating}, nullptr, offer_disgrace, nullptr, leader_disgraced},
            {.number = 52,
             .moments = wounding,
             .offer = offer_on_leader,
             .matters = faces_a_general,
             .resolve = leader_wounded,
             .upkeep = heal_wound,
             .adjust_dice = wound_dice},
            {59, lasting, nullptr, offer_bravest, commands_in_close_fight, bravest_of_the_brave, stay_brave},
            {66, in_action, nullptr, offer_on_leader, faces_a_good_general, commanders_health},
            {.number = 98,
             .offer = offer_light_division,
             .resolve = light_division,
             .upkeep = keep_light_division,
             .adjust_dice = light_division_dice}};
}

}  // namespace estafette::wellington
