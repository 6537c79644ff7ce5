#include "games/napoleonic20/retreat.hpp"

#include <algorithm>
#include <functional>

#include "games/napoleonic20/baggage.hpp"
#include "games/napoleonic20/forms.hpp"
#include "table/retreats.hpp"

namespace estafette::napoleonic20 {
namespace {

// The priorities of a retreat. The last binds nobody: it only guides the default.
constexpr int hazard_penalty = 1'000'000;
constexpr int astray_penalty = 10'000;
constexpr int friend_penalty = 100;
constexpr int baggage_penalty = 1;

// A LOC marker counts only at an invasion port.
std::vector<Place> retreat_goals(const Board& board, Seat seat) {
    std::vector<Place> goals = board.lines_of_communication(seat);
    std::erase_if(goals, [&](Place hex) { return board.edition[hex].loc != seat && board.edition[hex].invasion == 0; });
    return goals;
}

int hazards_of(const Board& board, Seat seat, const Crossing& crossing) {
    return (crossing.barred ? 1 : 0) + (board.in_enemy_zone(seat, crossing.to) ? 1 : 0);
}

std::vector<Retreat> retreats_toward(const Board& board, Piece unit, int length, Place goal, bool straight) {
    const Seat seat = board.seat_of(unit);
    const HexGrid& grid = board.pack.grid;
    const auto judge = [&](Place from, int direction, Place to) -> std::optional<RetreatStep> {
        if (board.holds(board.enemy_of(seat), to)) return std::nullopt;
        const int hazards = hazards_of(board, seat, board.edition[from].sides[direction]);
        if (straight && hazards > 0) return std::nullopt;
        const int astray = goal ? 1 + grid.distance(to, goal) - grid.distance(from, goal) : 0;
        if (straight && astray > 0) return std::nullopt;
        const bool occupied = board.holds(seat, to);
        return RetreatStep{.penalty = hazard_penalty * hazards + astray_penalty * astray +
                                      (occupied ? friend_penalty : 0) +
                                      (board.edition[to].baggage ? baggage_penalty : 0),
                           .may_end = !occupied,
                           .may_go_on = to != goal};
    };
    return retreats_from(grid, board.place_of(unit), length, std::cref(judge));
}

// The ways that the owner may choose among, one to each hex, with the default first: clear of the Baggage Park, and in
// the best ground.
std::vector<Retreat> legal_retreats(const Board& board, Piece unit, int length) {
    std::vector<Place> goals = retreat_goals(board, board.seat_of(unit));
    if (goals.empty()) goals.emplace_back();
    std::ranges::stable_sort(
        goals, {}, [&](Place goal) { return goal ? board.pack.grid.distance(board.place_of(unit), goal) : 0; });
    std::vector<Retreat> all;
    // A way that is safe and straight beats any other, and is much quicker to find.
    for (const bool straight : {true, false}) {
        for (const Place goal : goals)
            std::ranges::move(retreats_toward(board, unit, length, goal, straight), std::back_inserter(all));
        if (!all.empty()) break;
    }
    std::ranges::stable_sort(
        all, {}, [&](const Retreat& way) { return std::pair(way.penalty, -board.edition[way.path.back()].defence); });
    std::vector<Retreat> legal;
    const int least = all.empty() ? 0 : all.front().penalty / friend_penalty;
    for (Retreat& way : all) {
        const auto same_end = [&](const Retreat& other) { return other.path.back() == way.path.back(); };
        if (way.penalty / friend_penalty == least && std::ranges::none_of(legal, same_end))
            legal.push_back(std::move(way));
    }
    return legal;
}

// 0 or less is only a withdrawal.
int rout_distance(Game& game, Piece unit) {
    Sum modifier(game.records());
    if (game.edition[unit].elite) modifier.add(-game.numbers.elite_rout, "elite");
    if (game.is_fickle(unit)) modifier.add(game.numbers.spanish_rout, "Spanish");
    if (game.is_militia(unit)) modifier.add(game.numbers.militia_rout, "militia");
    return game.roll(game.seat_of(unit), game.referee.say("the rout of {}{}", unit, modifier.aside())) +
           modifier.total();
}

const Retreat& chosen_retreat(Game& game, const Battle& battle, Piece unit, const std::vector<Retreat>& ways,
                              bool routed) {
    Question question{game.seat_of(unit), Asking::Duty};
    for (const Retreat& way : ways) question.choices.emplace_back(form::retreat, unit, way.path.back());
    if (game.records()) {
        question.text =
            game.referee.say("{} must {} from {}. Where to?", unit, routed ? "rout" : "withdraw", game.place_of(unit));
        question.about = situation_in(game, battle, question.seat, cue::retreat);
        question.about.place = game.place_of(unit);
        if (routed) question.about.cues.push_back(&cue::routed);
    }
    const Order order = game.ask(question, question.choices.front());
    return ways[std::ranges::find(question.choices, order) - question.choices.begin()];
}

bool survives_hazards(Game& game, Piece unit, const Crossing& crossing) {
    const Seat seat = game.seat_of(unit);
    const auto survives = [&](std::string_view hazard) {
        const int limit = game.numbers.hazard_roll;
        return game.roll(seat, game.referee.say("{} {} {}, which breaks it on {} or less", unit, hazard, crossing.to,
                                                limit)) > limit;
    };
    return (!crossing.barred || survives("crossing the river to")) &&
           (!game.in_enemy_zone(seat, crossing.to) || survives("entering an enemy zone in"));
}

}  // namespace

Trail fall_back(Game& game, const Battle& battle, Piece unit, bool routs) {
    const int distance = routs ? rout_distance(game, unit) : 0;
    const bool routed = distance > 0;
    const std::vector<Retreat> ways = legal_retreats(game, unit, std::max(distance, 1));
    Trail trail{game.place_of(unit)};
    if (ways.empty()) {
        game.referee.tell("{} has no way to retreat {}.", unit, counted(std::max(distance, 1), "hex", "hexes"));
        game.break_units(Units(unit));
        return trail;
    }
    const Retreat& way = chosen_retreat(game, battle, unit, ways, routed);
    if (routed) {
        game.referee.tell(Topic::Retreat, "{} routs {}, to {}.", unit,
                          counted(static_cast<int>(way.path.size()), "hex", "hexes"), way.path.back());
    } else {
        game.referee.tell(Topic::Retreat, "{} {}withdraws to {}.", unit, routs ? "keeps its order and " : "",
                          way.path.back());
    }
    Journey journey(game, unit);
    for (const Place hex : way.path) {
        const bool survives = survives_hazards(game, unit, game.edition.crossing(trail.back(), hex));
        trail.push_back(hex);
        if (!survives) game.break_units(Units(unit));
        if (!survives || !journey.retreat_into(hex)) return trail;
    }
    trail.pop_back();
    if (routed || game.is_militia(unit)) game.set_routed(unit, true);
    if (!routed && game.is_militia(unit)) game.referee.tell("As militia, {} is marked as routed.", unit);
    if (distance > game.edition[unit].allowance) {
        game.shift_morale(game.seat_of(unit), -game.numbers.rout_morale, "a rout beyond the unit's movement allowance");
        game.check_morale();
    }
    return trail;
}

}  // namespace estafette::napoleonic20
