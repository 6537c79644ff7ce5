#include "games/wellington/retreat.hpp"

#include "games/wellington/cards/events.hpp"
#include "games/wellington/forms.hpp"
#include "games/wellington/losses.hpp"

namespace estafette::wellington {
namespace {

std::vector<Place> refuges(const Board& board, const Formation& loser, Place attacker_from, Role role) {
    const Side side = board.side_of(loser.power);
    std::vector<Place> open;
    for (const Road& road : board.edition[loser.at].roads) {
        const bool way_back = road.to == attacker_from && !board.is_blocked(road) && !board.has_enemy(side, road.to);
        if (role == Role::Attacker ? way_back : is_way_out(board, side, road, attacker_from)) open.push_back(road.to);
    }
    std::vector<Place> friendly = open;
    std::erase_if(friendly, [&](Place place) { return !board.controls(side, place); });
    return friendly.empty() ? open : friendly;
}

// A defender with a choice of ways may divide among them.
Question retreat_question(const Game& game, const Formation& loser, const std::vector<Place>& ways) {
    Question question{loser.power, Asking::Duty,
                      game.referee.say("{} must retreat from {}. Where to?", game.told(loser), loser.at)};
    for (const Place way : ways) question.choices.emplace_back(form::retreat, way);
    if (ways.size() == 1 || loser.pieces() == 1) return question;
    for (const Place way : ways) {
        for (const Piece leader : loser.leaders) question.choices.emplace_back(form::retreat_leader, leader, way);
        for (const Seat power : game.powers_of(game.side_of(loser.power))) {
            for (int count = 1; count <= loser.strength[power]; ++count) {
                question.choices.emplace_back(form::retreat_soldiers, count, game.edition[power].soldiers, way);
            }
        }
    }
    return question;
}

// Takes the part that an order names out of the loser, and returns it with where it is going.
std::pair<Formation, Place> detach(const Board& board, Formation& loser, const Order& order) {
    Formation part{.power = loser.power, .at = loser.at};
    if (order.is(form::retreat)) return {std::exchange(loser, part), order.get<Place>(0)};
    if (order.is(form::retreat_leader)) {
        const auto leader = order.get<Piece>(0);
        part.power = board.edition[leader].power;
        part.leaders = {leader};
        part.strength[part.power] = std::min(board.command_rating(leader), loser.strength[part.power]);
        std::erase(loser.leaders, leader);
    } else {
        part.power = board.edition.pack[order.get<Troop>(1)].seat;
        part.strength[part.power] = order.get<int>(0);
    }
    loser.strength[part.power] -= part.strength[part.power];
    return {part, order.get<Place>(order.is(form::retreat_leader) ? 1 : 2)};
}

}  // namespace

bool is_way_out(const Board& board, Side side, const Road& road, Place attacker_from) {
    return road.to != attacker_from && !board.is_blocked(road) && !board.has_enemy(side, road.to) &&
           !board.is_enemy_fortress(side, road.to);
}

void retreat(Game& game, Formation loser, Place attacker_from, Role role) {
    const Side side = game.side_of(loser.power);
    const Place field = loser.at;
    respond(game, {.when = When::Retreating, .first = loser.power, .formation = &loser},
            game.referee.say("{} must retreat from {}.", game.told(loser), field));
    const std::vector<Place> ways = refuges(game, loser, attacker_from, role);
    game.halt(loser);
    if (ways.empty() && !loser.empty()) {
        game.referee.tell("With nowhere to retreat, {} {} to the Regroup Box.", game.told(loser),
                          Game::verb(loser, "goes", "go"));
        return game.relocate(loser, game.edition.regroup_box);
    }
    while (!loser.empty()) {
        auto [part, way] = detach(game, loser, game.referee.ask(retreat_question(game, loser, ways)));
        const Road& road = *game.road(field, way);
        game.referee.tell("{} {} to {}.", game.told(part), Game::verb(part, "retreats", "retreat"), way);
        game.relocate(part, way);
        if (road.terrain == Terrain::River) suffer_attrition(game, part, "after retreating over a river");
        if (game.is_hard_pass(side, field, road)) suffer_attrition(game, part, "after crossing a pass");
    }
}

}  // namespace estafette::wellington
