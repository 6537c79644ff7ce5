#include "games/last_gamble/supply.hpp"

#include <algorithm>

#include "games/last_gamble/losses.hpp"
#include "games/last_gamble/movement.hpp"

namespace estafette::last_gamble {
namespace {

// The marker "tries" holds the turn times this, plus how many of a formation's units have tried to return in it.
constexpr int tries_in_a_mark = 1000;

// A line of supply may end in an enemy zone, and passes through one only where a friend is.
template <class Test>
const Paths& supply_line(const Board& board, Seat seat, Place start, int range, const Test& may_cross) {
    const Side side = board.edition[seat].side;
    Paths& paths = board.search();
    paths.start(start);
    paths.spread(range, [&](Place from, int direction, Place to, int spent) -> std::optional<int> {
        const Edge& edge = board.country.edge(from, direction);
        if (!may_cross(edge) || !board.in_area(to) || board.is_barred(edge) || board.has_enemy(side, to))
            return std::nullopt;
        return board.is_empty(to) && board.in_enemy_zone(side, to) ? range : spent + 1;
    });
    return paths;
}

Piece train_of(const Board& board, Piece unit) {
    const Piece formation = board.edition[unit].formation;
    return formation ? board.edition[formation].baggage : Piece();
}

std::vector<Piece> awaiting(const Board& board, Piece force) {
    std::vector<Piece> units = board.edition[force].members;
    std::erase_if(units, [&](Piece unit) {
        return board.at(unit) != board.edition.reorganising || !board.edition[unit].fights();
    });
    return units;
}

std::vector<Piece> dependants_of(const Board& board, Piece train) {
    std::vector<Piece> units;
    for (const Piece formation : board.edition[board.edition[train].seat].formations) {
        if (board.edition[formation].baggage != train) continue;
        for (const Piece unit : awaiting(board, formation)) units.push_back(unit);
    }
    return units;
}

// Returns whether the unit is lost for good.
bool straggles(Game& game, Piece unit, std::string_view why) {
    const int worst = game.numbers.straggle_on;
    if (game.roll(game.edition[unit].seat, game.referee.say("{}, {}, lost on {} or more", unit, why, worst)) < worst)
        return false;
    game.remove(unit, game.edition.eliminated);
    game.referee.tell("{} is lost for good.", unit);
    return true;
}

// The formation's officer, or a commander if he is not on the map. He must be clear of the enemy.
Piece rallier_of(const Board& board, Piece formation) {
    const Edition& edition = board.edition;
    const auto is_clear = [&](Piece leader) {
        return board.on_map(leader) &&
               !board.has_enemy_within(edition[leader].side, board.at(leader), board.numbers.quiet_range);
    };
    const Piece officer = edition[formation].officer;
    if (board.on_map(officer)) return is_clear(officer) ? officer : Piece();
    for (const Piece piece : edition[edition[formation].seat].counters) {
        if (edition[piece].kind == Kind::Commander && is_clear(piece)) return piece;
    }
    return {};
}

int tries_made(const Board& board, Piece formation) {
    const int mark = board.table.marker(board.edition.tries, formation);
    return mark / tries_in_a_mark == board.turn() ? mark % tries_in_a_mark : 0;
}

void try_to_return(Game& game, Piece unit, Piece leader) {
    const Edition& edition = game.edition;
    const int need = edition[leader].initiative + game.bonus(edition[unit].side, Effect::Rally);
    if (game.roll(edition[unit].seat, game.referee.say("{} to reorganise, on {} or less", unit, need)) > need) return;
    const Place place = nearest_room(game, unit, game.at(leader), game.numbers.officer_range);
    if (!place) return game.referee.tell("There is no room for {} to re-form.", unit);
    const bool provided = game.on_map(train_of(game, unit)) && is_supplied(game, unit, place);
    if (game.uses(edition.campaign) && !provided && straggles(game, unit, "which has no supply")) return;
    game.show(unit);
    game.referee.set(edition.reduced, unit, edition[unit].reduced > 0 ? 1 : 0);
    game.move(unit, place);
    game.referee.tell("{} re-forms at {}.", unit, game.told(place));
    count_losses(game, unit, -game.strength(unit));
}

}  // namespace

bool is_supplied(const Board& board, Piece unit, Place place) {
    const Seat seat = board.edition[unit].seat;
    const std::vector<Place> sources = board.country.sources_of(seat, board.area);
    const auto finds_source = [&](const Paths& paths) {
        return std::ranges::any_of(sources, [&](Place source) { return paths.reaches(source); });
    };
    const Paths& near = supply_line(board, seat, place, board.numbers.supply_range, [](const Edge&) { return true; });
    if (finds_source(near)) return true;
    const Piece train = train_of(board, unit);
    if (!board.on_map(train) || !near.reaches(board.at(train))) return false;
    return finds_source(supply_line(board, seat, board.at(train), Country::no_route, [&](const Edge& edge) {
        return edge.road || board.country.distance(board.at(train), edge.to) <= board.numbers.trunk_off_road;
    }));
}

int trunk_length(const Board& board, Seat seat, Place place) {
    int least = Country::no_route;
    for (const Place source : board.country.sources_of(seat, board.area))
        least = std::min<int>(least, (*board.country.route_to(source, board.area, true))[place.index]);
    return least;
}

bool would_strand(const Board& board, Piece train, Place from, Place to) {
    const Seat seat = board.edition[train].seat;
    return board.uses(board.edition.campaign) && from != to && !dependants_of(board, train).empty() &&
           trunk_length(board, seat, to) > trunk_length(board, seat, from);
}

void roll_for_stranded(Game& game, Seat seat) {
    for (const Piece train : game.edition[seat].counters) {
        if (game.edition[train].kind != Kind::Baggage || !game.on_map(train) ||
            !would_strand(game, train, game.stride(train).origin, game.at(train)))
            continue;
        for (const Piece unit : dependants_of(game, train)) straggles(game, unit, "left behind by its baggage train");
    }
}

void recover(Game& game, Side side) {
    std::vector<Piece> units;
    for (const Seat seat : game.edition[side].seats) {
        for (const Piece piece : game.edition[seat].counters) {
            if (game.at(piece) == game.edition.casualties) units.push_back(piece);
        }
    }
    game.sort_by_cover(units);
    for (const Piece unit : units) game.move(unit, game.edition.reorganising);
    if (!units.empty()) game.referee.tell("Recovered, and awaiting reorganisation: {}.", game.told(units));
}

Why why_not_reorganise(const Board& board, Piece force) {
    const Piece formation = board.edition[force].formation;
    if (!formation || awaiting(board, force).empty()) return "Nothing of {} is awaiting reorganisation.";
    if (tries_made(board, formation) >= board.numbers.reorganised_a_turn)
        return "The formation has made all its tries to reorganise for this turn.";
    if (!rallier_of(board, formation)) return "{} has no leader who is far enough from the enemy to reorganise it.";
    return {};
}

void reorganise(Game& game, Piece force) {
    const Piece formation = game.edition[force].formation;
    const Piece leader = rallier_of(game, formation);
    for (const Piece unit : awaiting(game, force)) {
        const int made = tries_made(game, formation);
        if (made >= game.numbers.reorganised_a_turn) return;
        game.referee.set(game.edition.tries, formation, game.turn() * tries_in_a_mark + made + 1);
        try_to_return(game, unit, leader);
    }
}

}  // namespace estafette::last_gamble
