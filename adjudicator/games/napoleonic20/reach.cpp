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
        return !board.unit_at(way.to) && !(shuns_zones && board.in_enemy_zone(board.seat_of(unit), way.to));
    };
    const Ground& ground = board.edition[board.place_of(unit)];
    return static_cast<int>(ground.is_hex ? std::ranges::count_if(ground.exits, is_open)
                                          : std::ranges::count_if(ways_in(board, unit), is_open));
}

void Reach::Flood::clear(int places) {
    std::fill_n(spent_.begin(), places, unreached);
    size_ = 0;
}

// This and `take_step` do not branch, since which way they would go cannot be guessed.
inline void Reach::Flood::arrive(Place hex, int spent) {
    const int before = spent_[hex.index];
    found_[size_] = hex.index;
    size_ += static_cast<int>(before == unreached) & static_cast<int>(spent != unreached);
    spent_[hex.index] = static_cast<std::int16_t>(std::min(before, spent));
}

void Reach::clear_floods() {
    across_.clear(board_.pack.places.size());
    by_road_.clear(board_.pack.places.size());
}

void Reach::begin(Piece unit, int allowance) {
    const Seat seat = board_.seat_of(unit);
    enemies_.reset();
    for (const Piece enemy : board_.on_map(board_.enemy_of(seat))) enemies_[board_.place_of(enemy).index] = true;
    zones_ = &board_.enemy_zones(seat);
    origin_ = board_.place_of(unit);
    allowance_ = std::min(allowance, most_places);
    road_allowance_ = allowance_ + board_.numbers.road_bonus;
    shuns_zones_ = shuns_enemy_zones(board_, unit);
    loots_ = is_plunderer(board_, seat);
    clear_floods();
}

// One hex is always allowed, whatever it costs. A unit that must stop has spent all.
inline void Reach::take_step(Flood& flood, const Crossing& crossing, int spent, int limit) const {
    const int total = spent + crossing.cost;
    const int zone = static_cast<int>((*zones_)[crossing.to.index]);
    const int stops = zone | static_cast<int>(crossing.stops);
    const int shut = static_cast<int>(spent > 0 && total > limit) | static_cast<int>(enemies_[crossing.to.index]) |
                     (zone & static_cast<int>(shuns_zones_));
    flood.arrive(crossing.to, std::max({std::min(total, limit), stops * limit, shut * Flood::unreached}));
}

// Hexes are left in order of what they cost, so each is left once.
void Reach::spread(Flood& flood, int limit, bool roads_only) const {
    for (int spent = 0; spent < limit; ++spent) {
        for (int next = 0, known = flood.size(); next < known; ++next) {
            const Place from = flood[next];
            if (flood.spent_to(from) != spent) continue;
            const Ground& ground = board_.edition[from];
            if (ground.baggage && loots_ && from != origin_) continue;
            for (const Crossing& side : roads_only ? ground.roads : ground.exits) take_step(flood, side, spent, limit);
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
        int across = 0;
        int by_road = 0;
    };
    std::vector<Waypoint> waypoints;
    for (const Place hex : board_.edition.baggage) {
        if (hex != origin_ && (across_.reaches(hex) || by_road_.reaches(hex)))
            waypoints.push_back({hex, across_.spent_to(hex), by_road_.spent_to(hex)});
    }
    for (const Waypoint& waypoint : waypoints) {
        origin_ = waypoint.hex;
        clear_floods();
        across_.arrive(origin_, waypoint.across);
        by_road_.arrive(origin_, waypoint.by_road);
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
