#include "games/napoleonic20/reach.hpp"

#include <algorithm>

#include "games/napoleonic20/arrivals.hpp"
#include "games/napoleonic20/baggage.hpp"
#include "games/napoleonic20/forms.hpp"

namespace estafette::napoleonic20 {
namespace {

bool shuns_enemy_zones(const Board& board, Piece unit) {
    return board.is_routed(unit) || board.is_night();
}

}  // namespace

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

int single_steps_of(const Board& board, Piece unit) {
    const bool shuns_zones = shuns_enemy_zones(board, unit);
    const auto is_open = [&](const Crossing& way) {
        return !way.barred && !board.unit_at(way.to) &&
               !(shuns_zones && board.in_enemy_zone(board.seat_of(unit), way.to));
    };
    const Ground& ground = board.edition[board.place_of(unit)];
    return static_cast<int>(ground.is_hex ? std::ranges::count_if(ground.sides, is_open)
                                          : std::ranges::count_if(ways_in(board, unit), is_open));
}

void Reach::Flood::clear() {
    reached_.reset();
    size_ = 0;
}

void Reach::Flood::arrive(Place hex, int spent) {
    if (reaches(hex)) {
        spent_[hex.index] = std::min(spent_[hex.index], spent);
        return;
    }
    reached_[hex.index] = true;
    found_[size_++] = hex.index;
    spent_[hex.index] = spent;
}

std::optional<int> Reach::Flood::spent_to(Place hex) const {
    return reaches(hex) ? std::optional(spent_[hex.index]) : std::nullopt;
}

void Reach::begin(Piece unit, int allowance) {
    const Seat seat = board_.seat_of(unit);
    enemies_ = board_.on_map(board_.enemy_of(seat));
    zones_ = &board_.enemy_zones(seat);
    origin_ = board_.place_of(unit);
    allowance_ = allowance;
    road_allowance_ = allowance + board_.numbers.road_bonus;
    shuns_zones_ = shuns_enemy_zones(board_, unit);
    loots_ = is_plunderer(board_, seat);
    across_.clear();
    by_road_.clear();
}

// One hex is always allowed, whatever it costs. A unit that must stop has spent all.
inline void Reach::take_step(Flood& flood, const Crossing& crossing, int spent, int limit) const {
    const int total = spent + crossing.cost;
    if (crossing.barred || (total > limit && spent > 0) || enemies_.has(*board_.table.pieces_at(crossing.to).begin()))
        return;
    const bool zone = (*zones_)[crossing.to.index];
    if (!zone || !shuns_zones_) flood.arrive(crossing.to, zone || crossing.stops ? limit : std::min(total, limit));
}

// Hexes are left in order of what they cost, so each is left once.
void Reach::spread(Flood& flood, int limit, bool roads_only) const {
    for (int spent = 0; spent < limit; ++spent) {
        for (int next = 0, known = flood.size(); next < known; ++next) {
            const Place from = flood[next];
            if (flood.spent_to(from) != spent) continue;
            const Ground& ground = board_.edition[from];
            if (ground.baggage && loots_ && from != origin_) continue;
            for (const Crossing& side : ground.sides) {
                if (side.road || !roads_only) take_step(flood, side, spent, limit);
            }
        }
    }
}

void Reach::spread() {
    spread(across_, allowance_, false);
    spread(by_road_, road_allowance_, true);
}

// `order` with each hex where the move can end as its destination.
void Reach::add_found(Order order, Choices& choices) const {
    const auto add = [&](Place hex) {
        if (board_.unit_at(hex) || hex == origin_) return;
        order.slots[1] = hex.index;
        choices.push_back(order);
    };
    for (int next = 0; next < across_.size(); ++next) add(across_[next]);
    for (int next = 0; next < by_road_.size(); ++next) {
        if (!across_.reaches(by_road_[next])) add(by_road_[next]);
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
        if (waypoint.across) across_.arrive(origin_, *waypoint.across);
        if (waypoint.by_road) by_road_.arrive(origin_, *waypoint.by_road);
        spread();
        add_found(Order(form::move_via, unit, origin_, origin_), choices);
    }
}

void Reach::add_moves(Piece unit, int allowance, Choices& choices) {
    begin(unit, allowance);
    if (board_.edition[origin_].is_hex) {
        across_.arrive(origin_, 0);
        by_road_.arrive(origin_, 0);
    } else {
        for (const Crossing& way_in : ways_in(board_, unit)) {
            take_step(across_, way_in, 0, allowance_);
            if (way_in.road) take_step(by_road_, way_in, 0, road_allowance_);
        }
    }
    spread();
    add_found(Order(form::move, unit, origin_), choices);
    if (loots_) add_moves_through_baggage(unit, choices);
}

}  // namespace estafette::napoleonic20
