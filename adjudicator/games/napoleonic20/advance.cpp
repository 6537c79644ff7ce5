#include "games/napoleonic20/advance.hpp"

#include <algorithm>

#include "games/napoleonic20/baggage.hpp"
#include "games/napoleonic20/forms.hpp"

namespace estafette::napoleonic20 {
namespace {

using Route = std::span<const Place>;

// The beginnings of the trails that the unit can follow to an empty hex. Zones of control do not stop it.
std::vector<Route> advance_routes(const Board& board, Piece unit, const std::vector<Trail>& trails) {
    const int range = board.is(Arm::Cavalry, unit) ? board.edition[unit].allowance : 1;
    const Seat enemy = board.enemy_of(board.seat_of(unit));
    std::vector<Route> routes;
    for (const Trail& trail : trails) {
        Place from = board.place_of(unit);
        for (int hexes = 1; hexes <= range && hexes <= std::ssize(trail); ++hexes) {
            const Place to = trail[hexes - 1];
            if (board.edition.crossing(from, to).barred || board.holds(enemy, to)) break;
            const auto same_end = [&](Route route) { return route.back() == to; };
            if (!board.unit_at(to) && std::ranges::none_of(routes, same_end))
                routes.push_back(Route(trail).first(hexes));
            from = to;
        }
    }
    return routes;
}

void follow_route(Game& game, Piece unit, Route route) {
    game.referee.tell("{} advances to {}.", unit, route.back());
    Journey journey(game, unit);
    for (const Place hex : route) {
        if (!journey.enter(hex)) return;
    }
}

// Returns whether the hex could be reached.
bool advance_to(Game& game, Piece unit, Place hex, const std::vector<Trail>& trails) {
    for (const Route route : advance_routes(game, unit, trails)) {
        if (route.back() != hex) continue;
        follow_route(game, unit, route);
        return true;
    }
    return false;
}

// Pursuers go first, since they may leave the first hex for another.
Units advance_as_planned(Game& game, Units winners, const std::vector<Trail>& trails) {
    Units gone;
    for (const Piece unit : winners) {
        if (game.table.marker(game.edition.advance, unit) != Edition::pursuit) continue;
        const std::vector<Route> routes = advance_routes(game, unit, trails);
        if (routes.empty()) continue;
        follow_route(game, unit, std::ranges::max(routes, {}, &Route::size));
        gone.add(unit);
    }
    for (const Piece unit : winners - gone) {
        const int plan = game.table.marker(game.edition.advance, unit);
        if (plan > 0 && advance_to(game, unit, Place(plan - 1), trails)) gone.add(unit);
    }
    return gone;
}

// None if they stay.
Piece advance_as_asked(Game& game, const Battle& battle, Units winners, const std::vector<Trail>& trails) {
    Question question{game.seat_of(winners.front()), Asking::Duty, {}, {Order(form::stay)}};
    for (const Piece unit : winners) {
        for (const Route route : advance_routes(game, unit, trails))
            question.choices.emplace_back(form::advance, unit, route.back());
    }
    if (game.records()) {
        question.text = game.referee.say("The enemy has left {}. Do you advance?", trails.front().front());
        question.about = situation_in(game, battle, question.seat, cue::advance);
        question.about.place = trails.front().front();
    }
    const Order order = game.ask(question, Order(form::stay));
    if (order.is(form::stay)) return {};
    advance_to(game, order.get<Piece>(0), order.get<Place>(1), trails);
    return order.get<Piece>(0);
}

void test_cavalry_control(Game& game, Piece unit, const std::vector<Trail>& trails) {
    const int limit = game.numbers.pursuit_roll;
    const std::vector<Route> routes = advance_routes(game, unit, trails);
    if (limit == 0 || routes.empty() || routes.front().size() > 1) return;
    const std::string purpose = game.referee.say("control of {}, which must advance on {} or less", unit, limit);
    if (game.roll(game.seat_of(unit), purpose) <= limit) follow_route(game, unit, routes.front());
}

}  // namespace

bool may_advance(const Board& board, Piece unit) {
    return !board.is(Arm::Artillery, unit) && !board.is_routed(unit);
}

void advance_after(Game& game, const Battle& battle, Units winners, const std::vector<Trail>& trails) {
    Units waiting = winners.that([&](Piece unit) { return may_advance(game, unit); });
    waiting = waiting - advance_as_planned(game, waiting, trails);
    while (!waiting.empty()) {
        const Piece unit = advance_as_asked(game, battle, waiting, trails);
        if (!unit) break;
        waiting.remove(unit);
    }
    for (const Piece unit : waiting) {
        if (game.is(Arm::Cavalry, unit)) test_cavalry_control(game, unit, trails);
    }
}

}  // namespace estafette::napoleonic20
