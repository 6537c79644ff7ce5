#include "games/last_gamble/movement.hpp"

#include <algorithm>

#include "games/lists.hpp"

namespace estafette::last_gamble {
namespace {

constexpr int longest_allowance = 60;
constexpr int damaged_bridge_cost = 4;
constexpr int pontoon_cost = 2;
constexpr std::size_t most_towns_told = 8;

int allowance_of(const Board& board, Piece piece) {
    const Unit& unit = board.edition[piece];
    int allowance = unit.allowance + 2 * board.bonus(unit.side, Effect::Movement);
    if (board.is_dark()) allowance = allowance * board.numbers.night_movement / 100;
    allowance = std::clamp(allowance, 2, longest_allowance);
    // A unit that has beaten off a charge is still in square. The marker holds its turn and the points that it may
    // spend.
    const int square = board.table.marker(board.edition.square, piece);
    return square / 10 == board.turn() + 1 ? std::min(allowance, 2 * (square % 10)) : allowance;
}

// Any piece of an ally's may be a unit.
bool is_crowded(const Board& board, Seat seat, Place place) {
    return !board.is_empty(place) && (board.has_unit(seat, place) || board.has_stranger(seat, place));
}

int cost_of(const Board& board, const Gait& gait, const Edge& edge, bool contact) {
    if (edge.road) {
        const bool column = edge.highway && gait.column && !contact && !is_crowded(board, gait.seat, edge.to);
        return (column ? 1 : 2) + (board.is_damaged(edge) ? damaged_bridge_cost : 0);
    }
    const Ground& ground = board.country[edge.to];
    const int afoot = gait.foot ? ground.foot + edge.foot : 0;
    const int riding = gait.mounted ? ground.mounted + edge.mounted : 0;
    return std::max(afoot, riding) + (edge.river ? pontoon_cost : 0);
}

}  // namespace

Gait gait_of(const Board& board, Piece piece) {
    const Unit& unit = board.edition[piece];
    const bool wheeled = unit.kind == Kind::Artillery || unit.is_train();
    return {.seat = unit.seat,
            .from = board.at(piece),
            .spent = board.stride(piece).spent,
            .allowance = allowance_of(board, piece),
            .foot = !unit.mounted && !wheeled,
            .mounted = unit.mounted || wheeled,
            .wheeled = wheeled,
            .engages = unit.kind <= Kind::Vedette && !board.is_dark()};
}

Gait gait_of(const Board& board, std::span<const Piece> stack) {
    Gait all = gait_of(board, stack.front());
    int units = 0;
    for (const Piece piece : stack) {
        const Gait one = gait_of(board, piece);
        all.spent = std::max(all.spent, one.spent);
        all.allowance = std::min(all.allowance, one.allowance);
        all.foot = all.foot || one.foot;
        all.mounted = all.mounted || one.mounted;
        all.wheeled = all.wheeled || one.wheeled;
        all.engages = all.engages || one.engages;
        units += board.edition[piece].fights() ? 1 : 0;
    }
    all.column = units <= 1;
    return all;
}

std::optional<int> cross(const Board& board, const Gait& gait, bool mud, Place from, const Edge& edge, int spent) {
    const Side side = board.edition[gait.seat].side;
    if (!board.in_area(edge.to) || board.has_enemy(side, edge.to) || board.is_barred(edge) ||
        board.is_blocked(gait.seat, from, edge) || (gait.wheeled && board.is_damaged(edge)))
        return std::nullopt;
    const bool contact = board.in_enemy_zone(side, edge.to);
    if (contact && !gait.engages && (board.is_dark() || !board.has_unit(gait.seat, edge.to))) return std::nullopt;
    const int total = spent + cost_of(board, gait, edge, contact) * (mud && gait.wheeled && !edge.highway ? 2 : 1);
    // One hex is always allowed.
    if (total > gait.allowance && spent > 0) return std::nullopt;
    return contact ? gait.allowance : std::min(total, gait.allowance);
}

const Paths& reach(const Board& board, const Gait& gait) {
    return reach(board, gait, [](Place /*place*/) { return true; });
}

Why hindrance(const Board& board, Piece piece) {
    const Unit& unit = board.edition[piece];
    if (sleeps_in_brussels(board, piece)) return "{} cannot move until Wellington wakes.";
    if (board.stride(piece).spent >= allowance_of(board, piece)) return "{} has no movement left this turn.";
    if (unit.fights() && !board.is_dark() && board.in_enemy_zone(unit.side, board.at(piece)))
        return "{} is in an enemy zone of control, which a unit leaves only by combat or at night.";
    return {};
}

Why why_still(const Board& board, const Command& command, Piece piece) {
    if (!board.on_map(piece)) return "{} is not on the map.";
    if (board.edition[piece].kind == Kind::Roadblock) return "A roadblock does not move.";
    const Why why = hindrance(board, piece);
    return why.empty() ? command.restraint(piece) : why;
}

bool has_room(const Board& board, std::span<const Piece> pieces, Place place, bool led) {
    const Edition& edition = board.edition;
    if (board.has_stranger(edition[pieces.front()].seat, place)) return false;
    int units = 0;
    int infantry = 0;
    bool leader = false;
    bool one_division = true;
    Piece division;
    const auto count = [&](Piece piece) {
        const Unit& unit = edition[piece];
        leader = leader || unit.leads();
        if (!unit.fights()) return;
        if (units++ == 0) division = unit.in;
        one_division = one_division && unit.in && unit.in == division && edition[unit.in].kind == Kind::Division;
        infantry += unit.kind == Kind::Infantry ? 1 : 0;
    };
    for (const Piece piece : pieces) count(piece);
    if (units == 0) return true;
    for (const Piece piece : board.stack(place)) {
        if (!includes(pieces, piece)) count(piece);
    }
    const Numbers& limits = board.numbers;
    if (board.country[place].walled) return units == 1;
    return units <= limits.stack || (one_division && units <= limits.division_stack) ||
           (led && leader && units <= limits.led_stack && infantry <= limits.led_infantry);
}

Place nearest_room(const Board& board, Piece piece, Place centre, int range, const std::function<bool(Place)>& suits) {
    const Side side = board.edition[piece].side;
    for (int radius = 1;; radius *= 3) {
        Paths& paths = board.search();
        paths.start(centre);
        paths.spread(std::min(radius, range),
                     [&](Place from, int direction, Place to, int spent) -> std::optional<int> {
                         if (!board.in_area(to) || board.is_barred(board.country.edge(from, direction)))
                             return std::nullopt;
                         return spent + 1;
                     });
        for (const Paths::Stop& stop : paths.stops()) {
            if (board.in_area(stop.place) && has_room(board, piece, stop.place, false) &&
                !board.in_enemy_zone(side, stop.place) && (!suits || suits(stop.place)))
                return stop.place;
        }
        if (radius >= range) return {};
    }
}

void Journeys::add(Piece piece, const Paths& paths, Place to) {
    for (const Place passed : paths.path_to(to)) {
        if (game_.country[passed].prize) prizes_.push_back(passed);
    }
    const bool stopped = game_.in_enemy_zone(game_.edition[seat_].side, to);
    moves_.push_back(
        {piece, to, game_.stride_mark({game_.stride(piece).origin, stopped ? Stride::all : *paths.spent_to(to)})});
    game_.relocate(piece, to);
}

void Journeys::tell() const {
    const Move& first = moves_.front();
    if (moves_.size() == 1) {
        return game_.referee.tell("{} moves from {} to {}.", first.piece, game_.told(game_.table.place_of(first.piece)),
                                  game_.told(first.to));
    }
    Words towns;
    for (const Move& move : moves_) {
        const std::string& town = game_.edition.pack[game_.country.nearest_town(move.to)].caption;
        add_once(towns, town);
    }
    if (towns.size() > most_towns_told) {
        towns.resize(most_towns_told);
        towns.emplace_back("elsewhere");
    }
    game_.referee.tell("{} {} pieces move, to near {}.", count(), seat_, listed(towns));
}

void Journeys::finish() {
    if (moves_.empty()) return;
    std::ranges::sort(moves_, {},
                      [&](const Move& move) { return std::pair(game_.table.cover_of(move.piece), move.piece); });
    if (game_.referee.records()) tell();
    for (const Move& move : moves_) {
        game_.referee.move(move.piece, move.to);
        game_.referee.set(game_.edition.stride, move.piece, move.mark);
    }
    std::ranges::sort(prizes_);
    for (const Place prize : prizes_) game_.take_control(seat_, prize);
}

}  // namespace estafette::last_gamble
