#include "games/napoleonic20/reach.hpp"

#include <algorithm>

#include "games/napoleonic20/arrivals.hpp"
#include "games/napoleonic20/baggage.hpp"
#include "games/napoleonic20/forms.hpp"

namespace estafette::napoleonic20 {

int allowance_of(const Board& board, Piece unit) {
    const Seat seat = board.seat_of(unit);
    int allowance = board.edition[unit].allowance + board.event_total(seat, &EventCard::move);
    if (board.is(Arm::Cavalry, unit) || board.is(Arm::Dummy, unit))
        allowance += board.event_total(seat, &EventCard::cavalry);
    if (board.track(board.edition.forced) != 0 && !board.is_routed(unit)) allowance += board.numbers.march_bonus;
    return std::max(allowance, 1);
}

void sort_destinations(const Board& board, Choices& choices) {
    for (auto first = choices.begin(); first != choices.end();) {
        const auto last = std::find_if(first, choices.end(), [&](const Order& order) {
            return order.form != first->form || order.slots[0] != first->slots[0];
        });
        if (first->is(form::move) || first->is(form::place))
            std::ranges::sort(first, last, {}, [&](const Order& order) {
                return std::string_view(board.pack[order.get<Place>(1)].name);
            });
        first = last;
    }
}

// One hex is always allowed, whatever it costs.
std::optional<int> Reach::step(const Crossing& crossing, int spent, int limit) const {
    const int total = spent + crossing.cost;
    if (crossing.barred || (total > limit && spent > 0) || board_.holds(board_.enemy_of(seat_), crossing.to))
        return std::nullopt;
    const bool zone = board_.in_enemy_zone(seat_, crossing.to);
    if (zone && shuns_zones_) return std::nullopt;
    return zone || crossing.stops ? limit : std::min(total, limit);
}

void Reach::begin(Piece unit, int allowance) {
    seat_ = board_.seat_of(unit);
    origin_ = board_.place_of(unit);
    allowance_ = allowance;
    road_allowance_ = allowance + board_.numbers.road_bonus;
    shuns_zones_ = board_.is_routed(unit) || board_.is_night();
    loots_ = is_plunderer(board_, seat_);
    across_.clear();
    by_road_.clear();
}

void Reach::enter_by(const Crossing& way_in) {
    if (const std::optional<int> spent = step(way_in, 0, allowance_)) across_.start(way_in.to, *spent);
    if (const std::optional<int> spent = step(way_in, 0, road_allowance_); spent && way_in.road)
        by_road_.start(way_in.to, *spent);
}

void Reach::spread() {
    const auto rule = [this](int limit, bool roads_only) {
        return [this, limit, roads_only](Place from, int direction, Place /*to*/, int spent) -> std::optional<int> {
            const Ground& ground = board_.edition[from];
            if ((roads_only && !ground.sides[direction].road) || (ground.baggage && loots_ && from != origin_))
                return std::nullopt;
            return step(ground.sides[direction], spent, limit);
        };
    };
    across_.spread(allowance_, rule(allowance_, false));
    by_road_.spread(road_allowance_, rule(road_allowance_, true));
}

// `order` with each hex where the move can end as its destination.
void Reach::add_found(Order order, Choices& choices) const {
    const auto add = [&](Place hex) {
        if (board_.unit_at(hex) || hex == origin_) return;
        order.slots[1] = hex.index;
        choices.push_back(order);
    };
    for (const Paths::Stop& stop : across_.stops()) add(stop.place);
    for (const Paths::Stop& stop : by_road_.stops()) {
        if (!across_.reaches(stop.place)) add(stop.place);
    }
}

void Reach::add_moves_through_baggage(Piece unit, Choices& choices) {
    struct Waypoint {
        Place hex;
        std::optional<int> across;
        std::optional<int> by_road;
    };
    std::vector<Waypoint> waypoints;
    for (const Place hex : board_.edition.baggage) {
        if (hex != origin_ && (across_.reaches(hex) || by_road_.reaches(hex)))
            waypoints.push_back({hex, across_.spent_to(hex), by_road_.spent_to(hex)});
    }
    for (const Waypoint& waypoint : waypoints) {
        origin_ = waypoint.hex;
        across_.clear();
        by_road_.clear();
        if (waypoint.across) across_.start(origin_, *waypoint.across);
        if (waypoint.by_road) by_road_.start(origin_, *waypoint.by_road);
        spread();
        add_found(Order(form::move_via, unit, origin_, origin_), choices);
    }
}

void Reach::add_moves(Piece unit, int allowance, Choices& choices) {
    begin(unit, allowance);
    if (board_.edition[origin_].is_hex) {
        across_.start(origin_);
        by_road_.start(origin_);
    } else {
        for (const Crossing& way_in : ways_in(board_, unit)) enter_by(way_in);
    }
    spread();
    add_found(Order(form::move, unit, origin_), choices);
    if (loots_) add_moves_through_baggage(unit, choices);
}

}  // namespace estafette::napoleonic20
