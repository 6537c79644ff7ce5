#include "games/last_gamble/marches.hpp"

#include <algorithm>

#include "games/last_gamble/supply.hpp"
#include "games/last_gamble/works.hpp"

namespace estafette::last_gamble {
namespace {

// An order is kept as one secret number, so that the record shows only that one was given.
constexpr int goal_bits = 15;
constexpr int last_serial = (1 << 15) - 1;
// How far a piece may stray from the best way, to get round what is in it.
constexpr int detour = 4;
constexpr int arrived_within = 2;

Marching order_on(const Board& board, Piece piece) {
    const int mark = board.table.marker(board.edition.route, piece);
    const Place goal((mark & ((1 << goal_bits) - 1)) - 1);
    const bool sound = goal.index < board.edition.pack.places.size() && board.in_area(goal);
    return {sound ? goal : Place(), (mark >> goal_bits & 1) != 0, piece, mark >> (goal_bits + 1)};
}

void write_order(Game& game, const Marching& order) {
    game.referee.set(game.edition.route, order.given_to,
                     (order.serial << 1 | (order.free ? 1 : 0)) << goal_bits | (order.goal.index + 1));
}

// One turn of a force's way to its goal. The units go from the front, the trains behind them, and leaders to the
// middle.
class Advance {
public:
    // `body` is all of the force that is on the map, and `movers` those of it that may go.
    Advance(Game& game, const std::vector<Piece>& body, Place goal, bool engages, Journeys& journeys)
        : game_(game), body_(body), goal_(goal), engages_(engages), journeys_(journeys) {
        route_ = game.country.route_to(goal, game.area, false);
        const auto is_far = [&](Piece piece) { return left(game.at(piece)) == Country::no_route; };
        if (std::ranges::any_of(body, is_far)) route_ = game.country.route_to(goal, game.area, true);
    }

    // Returns whether any moved, or cleared the way for others.
    bool make(std::vector<Piece> movers) {
        const int before = journeys_.count();
        const Edition& edition = game_.edition;
        std::ranges::sort(movers, {}, [&](Piece piece) {
            return std::tuple(!edition[piece].fights(), left(game_.at(piece)), game_.table.cover_of(piece), piece);
        });
        int pace = Stride::all;
        for (const Piece piece : movers) {
            if (edition[piece].fights()) pace = std::min(pace, gait_of(game_, piece).allowance);
        }
        for (const Piece piece : movers) {
            const std::vector<Place> units = edition[piece].fights() ? std::vector<Place>() : hexes_from_the_front();
            if (edition[piece].leads() && !units.empty()) {
                ride_to(piece, units[units.size() / 2]);
            } else if (edition[piece].is_train() && !units.empty()) {
                go(piece, pace, left(units.back()));
            } else {
                go(piece, pace, 0);
            }
        }
        return made_way_ || journeys_.count() > before;
    }

private:
    [[nodiscard]] int left(Place place) const { return (*route_)[place.index]; }

    [[nodiscard]] std::vector<Place> hexes_from_the_front() const {
        std::vector<Place> hexes;
        for (const Piece piece : body_) {
            if (game_.edition[piece].fights()) hexes.push_back(game_.at(piece));
        }
        std::ranges::sort(hexes, {}, [&](Place place) { return std::pair(left(place), place); });
        return hexes;
    }

    [[nodiscard]] const Paths& ways_of(Piece piece, int pace) const {
        const Unit& unit = game_.edition[piece];
        Gait gait = gait_of(game_, piece);
        gait.allowance = std::min(gait.allowance, pace);
        const bool assaults = engages_ && unit.kind <= Kind::Cavalry;
        const int start = left(gait.from);
        return reach(game_, gait, [&](Place place) {
            return left(place) <= start + detour &&
                   (!game_.in_enemy_zone(unit.side, place) || (assaults && game_.country.distance(place, goal_) <= 1));
        });
    }

    // Infantry clears an enemy's undefended roadblock that it cannot get round. It does so in passing, since horse and
    // guns may have filled the hex in front of it. Returns whether it did.
    bool clear_the_way(Piece piece, int pace, const Paths& paths) {
        if (game_.edition[piece].kind != Kind::Infantry || game_.table.count(game_.edition.roadblock) == 0)
            return false;
        const int spare = std::min(gait_of(game_, piece).allowance, pace) - game_.numbers.clearing_cost;
        int nearest = Country::no_route;
        for (const Paths::Stop& stop : paths.stops()) nearest = std::min(nearest, left(stop.place));
        for (const Paths::Stop& stop : paths.stops()) {
            for (int direction = 0; stop.spent <= spare && direction < hex_directions; ++direction) {
                const Edge& edge = game_.country.edge(stop.place, direction);
                if (!is_enemys_to_clear(game_, game_.edition[piece].side, edge) || left(edge.to) >= nearest) continue;
                clear_roadblock(game_, piece, stop.place, edge.to);
                return true;
            }
        }
        return false;
    }

    void go(Piece piece, int pace, int no_nearer) {
        const Place from = game_.at(piece);
        const Paths& first = ways_of(piece, pace);
        const bool cleared = clear_the_way(piece, pace, first);
        const Paths& paths = cleared ? ways_of(piece, pace) : first;
        Place best = from;
        for (const Paths::Stop& stop : paths.stops()) {
            if (left(stop.place) < left(best) && left(stop.place) >= no_nearer &&
                has_room(game_, piece, stop.place, false))
                best = stop.place;
        }
        made_way_ = made_way_ || cleared;
        if (best == from) return;
        if (game_.edition[piece].kind == Kind::Baggage && would_strand(game_, piece, from, best)) return;
        journeys_.add(piece, paths, best);
    }

    void ride_to(Piece leader, Place middle) {
        const Gait gait = gait_of(game_, leader);
        const auto gap = [&](Place place) { return game_.country.distance(place, middle); };
        const int start = gap(gait.from);
        const Paths& paths = reach(game_, gait, [&](Place place) { return gap(place) <= start + 2; });
        Place best = gait.from;
        for (const Paths::Stop& stop : paths.stops()) {
            if (gap(stop.place) < gap(best) && has_room(game_, leader, stop.place)) best = stop.place;
        }
        if (best != gait.from) journeys_.add(leader, paths, best);
    }

    Game& game_;
    const std::vector<Piece>& body_;
    Place goal_;
    bool engages_;
    Journeys& journeys_;
    bool made_way_ = false;
    std::shared_ptr<const Country::Route> route_;
};

bool may_set_out(const Board& board, const Command& command, Piece piece, bool free) {
    return board.stride(piece).spent == 0 &&
           (free ? hindrance(board, piece) : why_still(board, command, piece)).empty();
}

// Returns whether the order is done with: all have arrived, or none that was free to go could get any nearer.
bool march_on(Game& game, const Command& command, const Marching& order, const std::vector<Piece>& body,
              Journeys& journeys) {
    std::vector<Piece> movers;
    for (const Piece piece : body) {
        if (may_set_out(game, command, piece, order.free)) movers.push_back(piece);
    }
    const bool progress = !movers.empty() && Advance(game, body, order.goal, false, journeys).make(movers);
    const auto has_arrived = [&](Piece piece) {
        return game.country.distance(game.at(piece), order.goal) <= (body.size() == 1 ? 0 : arrived_within);
    };
    return std::ranges::all_of(body, has_arrived) || (!progress && movers.size() == body.size());
}

}  // namespace

Marching marching(const Board& board, Piece piece) {
    Marching latest;
    for (Piece force = piece; force; force = board.edition[force].in) {
        if (const Marching order = order_on(board, force); order.serial > latest.serial) latest = order;
    }
    return latest;
}

void give_order(Game& game, Piece force, Place goal, bool free) {
    game.referee.add(game.edition.orders_given, 1);
    write_order(game, {goal, free, force, std::clamp(game.track(game.edition.orders_given), 1, last_serial)});
}

bool can_set_out(const Board& board, const Command& command, Piece force) {
    return std::ranges::any_of(board.edition[force].members, [&](Piece piece) {
        return board.on_map(piece) && may_set_out(board, command, piece, false);
    });
}

void move_force(Game& game, const Command& command, Piece force, Place goal) {
    const std::vector<Piece> body = game.present(force);
    std::vector<Piece> movers = body;
    std::erase_if(movers, [&](Piece piece) { return !may_set_out(game, command, piece, false); });
    Journeys journeys(game, game.edition[force].seat);
    if (!Advance(game, body, goal, true, journeys).make(movers)) game.referee.tell("It can get no nearer.");
    journeys.finish();
}

void carry_out_marches(Game& game, const Command& command, Seat seat) {
    const Edition& edition = game.edition;
    std::vector<std::pair<Marching, std::vector<Piece>>> columns;
    for (const Piece piece : edition[seat].counters) {
        const Marching order = game.on_map(piece) ? marching(game, piece) : Marching();
        if (!order.goal || edition[piece].kind == Kind::Roadblock) continue;
        // Contact with the enemy by day ends a unit's march.
        if (edition[piece].fights() && !game.is_dark() && game.in_enemy_zone(edition[seat].side, game.at(piece))) {
            give_order(game, piece, {}, false);
            continue;
        }
        auto column = std::ranges::find(columns, order.given_to, [](const auto& one) { return one.first.given_to; });
        if (column == columns.end()) column = columns.emplace(column, order, std::vector<Piece>());
        column->second.push_back(piece);
    }
    // The first to be sent off is likely to be in front.
    std::ranges::stable_sort(columns, {}, [](const auto& one) { return one.first.serial; });
    Journeys journeys(game, seat);
    std::vector<Marching> done;
    for (const auto& [order, body] : columns) {
        if (march_on(game, command, order, body, journeys)) done.push_back({{}, false, order.given_to, order.serial});
    }
    journeys.finish();
    for (const Marching& order : done) write_order(game, order);
    if (!done.empty()) game.wake(seat);
}

}  // namespace estafette::last_gamble
