#include "games/last_gamble/judgement/survey.hpp"

#include <algorithm>

#include "games/last_gamble/victory.hpp"

namespace estafette::last_gamble {
namespace {

constexpr double unseen_strength = 2.8;
constexpr int unseen_initiative = 3;
constexpr int longest_delay_reckoned = 8;
constexpr double later_share = 0.25;
// A supply source is at the edge of the map, where a force is of no use for anything else.
constexpr double source_share = 0.5;
constexpr int striking_range = 4;
constexpr int garrison_range = 12;

Body body_in(const Board& board, Seat viewer, Place place) {
    Body body{place};
    for (const Piece piece : board.stack(place)) {
        const Unit& unit = board.edition[piece];
        const bool unseen = unit.seat != viewer && board.is_hidden(piece);
        body.seat = body.seat ? std::min(body.seat, unit.seat) : unit.seat;
        body.strength += unseen ? unseen_strength : board.strength(piece);
        if (unseen || unit.fights()) {
            const int initiative = unseen ? unseen_initiative : unit.initiative - (board.is_demoralised(piece) ? 1 : 0);
            body.initiative = std::max(body.initiative, initiative);
        } else if (unit.kind == Kind::Baggage) {
            body.booty += board.numbers.baggage_points + 1;
        } else if (unit.leads()) {
            const int points = unit.kind == Kind::Commander ? board.numbers.commander_points : 0;
            body.booty += (points + 3) * board.numbers.leader_lost_on / 6.0;
        }
    }
    return body;
}

}  // namespace

Survey::Survey(const Board& on, Seat whose) : board(on), edition(on.edition), seat(whose), side(edition[whose].side) {
    for (const Place place : board.hexes_of(side)) friends.push_back(body_in(board, seat, place));
    for (const Place place : board.hexes_of(Edition::enemy_of(side))) enemies.push_back(body_in(board, seat, place));
    const int final_day = day_of(board.last_turn());
    if (!board.uses(edition.campaign)) {
        find_objectives(final_day, false);
        return;
    }
    // A day is scored as its 9 PM turn begins.
    int day = std::min(day_of(board.turn() + 1), final_day);
    for (; objectives.empty() && day <= final_day; ++day) find_objectives(day, false);
    const std::size_t first = objectives.size();
    for (; objectives.size() == first && day <= final_day; ++day) find_objectives(day, true);
}

void Survey::find_objectives(int day, bool later) {
    const int turns = std::min(turn_at(day, nightfall - 1), board.last_turn()) - board.turn() + 1;
    for (const Prize& prize : board.country.prizes) {
        if (!counts_on(board, prize, day) || objective_at(prize.place) != nullptr) continue;
        const int swing = points_for(board, prize, Side(0)) + points_for(board, prize, Side(1)) +
                          prize.delay * std::min(turns, longest_delay_reckoned);
        if (swing <= 0) continue;
        const Seat holder = board.holder(prize.place);
        const bool pays = points_for(board, prize, side) > 0 || (prize.delay > 0 && seat == edition.prussian);
        objectives.push_back({prize.place, swing * (later ? later_share : 1) * (prize.source ? source_share : 1),
                              holder && edition[holder].side == side, later, pays, turns,
                              board.country.route_to(prize.place, board.area, true)});
    }
}

const Objective* Survey::objective_at(Place place) const {
    const auto found = std::ranges::find(objectives, place, &Objective::place);
    return found == objectives.end() ? nullptr : &*found;
}

const Objective* Survey::next_objective(Place from) const {
    const Objective* next = nullptr;
    for (const Objective& objective : objectives) {
        if (!objective.held && (next == nullptr || objective.way_from(from) < next->way_from(from))) next = &objective;
    }
    return next;
}

int Survey::enemy_gap(Place place) const {
    int gap = Country::no_route;
    for (const Body& enemy : enemies) gap = std::min(gap, board.country.distance(place, enemy.place));
    return gap;
}

double Survey::ground(Place target, Place from) const {
    const Objective* next = next_objective(from);
    const bool in_the_way = next != nullptr && next->way_from(target) < next->way_from(from);
    const Objective* prize = objective_at(target);
    const double taking = prize != nullptr && !prize->held ? prize->swing * (prize->turns <= 2 ? 0.7 : 0.35) : 0;
    return 0.3 + (in_the_way ? 1.2 : 0) + taking;
}

// Units are lost by being surrounded, so friends on either hand count for more than numbers do.
double Survey::peril(Place place, Place beaten) const {
    double threat = 0;
    for (const Body& enemy : enemies) {
        if (board.country.distance(place, enemy.place) <= striking_range)
            threat += enemy.strength * (enemy.place == beaten ? 0.3 : 1);
    }
    if (threat == 0) return 0;
    double support = 4;
    int neighbours = 0;
    for (const Body& body : friends) {
        const int gap = board.country.distance(place, body.place);
        if (gap <= 2) support += body.strength;
        if (gap == 1 && body.strength > 0) ++neighbours;
    }
    return strength_worth * 0.5 * threat / (threat + support + 10) / (1 + 0.6 * neighbours);
}

bool Survey::is_posted(Piece unit) const {
    const Place place = board.at(unit);
    if (edition[unit].kind != Kind::Infantry) return false;
    for (const Piece other : board.stack(place)) {
        if (other < unit && edition[other].seat == seat && edition[other].kind == Kind::Infantry) return false;
    }
    if (board.country[place].prize) {
        const Objective* prize = objective_at(place);
        if (prize != nullptr && prize->held && !prize->later &&
            enemy_gap(place) <= (prize->pays ? garrison_range : striking_range))
            return true;
    }
    for (int direction = 0; direction < hex_directions; ++direction) {
        const Edge& edge = board.country.edge(place, direction);
        if (!board.is_blocked(seat, place, edge)) continue;
        const int gap = enemy_gap(place);
        if (gap <= garrison_range && enemy_gap(edge.to) < gap) return true;
    }
    return false;
}

}  // namespace estafette::last_gamble
