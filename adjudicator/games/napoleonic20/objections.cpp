#include "games/napoleonic20/objections.hpp"

#include <algorithm>

#include "games/napoleonic20/advance.hpp"
#include "games/napoleonic20/arrivals.hpp"
#include "games/napoleonic20/declaration.hpp"
#include "games/napoleonic20/deployment.hpp"
#include "games/napoleonic20/forms.hpp"
#include "games/napoleonic20/front.hpp"
#include "games/napoleonic20/reach.hpp"
#include "games/wording.hpp"

namespace estafette::napoleonic20 {
namespace {

constexpr std::string_view last_point = "You have too little morale: nobody may spend their last point.";

// Both armies may have a "1st", and the player meant his own.
bool has_namesake(const Board& board, Seat seat, Piece unit) {
    const Words& aliases = board.pack[unit].aliases;
    return !board.edition[seat]
                .units
                .that([&](Piece own) {
                    return std::ranges::find_first_of(aliases, board.pack[own].aliases) != aliases.end();
                })
                .empty();
}

std::string why_not_there(const Board& board, Piece unit, Place to) {
    const Seat seat = board.seat_of(unit);
    const std::string& name = board.pack[unit].name;
    const std::string& hex = board.pack[to].name;
    if (!board.edition[to].is_hex) return fmt::format("{} is not a hex of the map.", hex);
    if (board.unit_at(to) == unit) return fmt::format("{} is in {} already.", name, hex);
    if (board.holds(seat, to))
        return fmt::format("{} is in {}, and a hex holds one unit. Move it first.", board.name(board.unit_at(to), seat),
                           hex);
    if (board.unit_at(to)) return fmt::format("The enemy is in {}. Move beside it, and attack.", hex);
    if (board.in_enemy_zone(seat, to) && (board.is_night() || board.is_routed(unit)))
        return fmt::format("{} is in an enemy zone of control, which {}.", hex,
                           board.is_night() ? "nobody may enter at night" : "a routed unit may not enter");
    const int points = board.stage() == Stage::Deployment ? board.numbers.maneuver_points : allowance_of(board, unit);
    Choices moves;
    Reach(board).add_moves(unit, points, moves);
    for (const Order& move : moves) {
        if (move.is(form::move_via) && move.get<Place>(1) == to)
            return fmt::format("{} can reach {} only through the Baggage Park. Add \"via {}\".", name, hex,
                               board.pack[move.get<Place>(2)].name);
    }
    return fmt::format("{} cannot reach {} from {} with {}.", name, hex,
                       board.on_map().has(unit) ? board.pack[board.place_of(unit)].name : entry_name(board, unit),
                       counted(points, "movement point"));
}

std::string why_no_move(const Board& board, const Order& order) {
    const auto unit = order.get<Piece>(0);
    const std::string& name = board.pack[unit].name;
    const bool deploying = board.stage() == Stage::Deployment;
    if (board.stage() == Stage::Placing || board.stage() == Stage::Screening) return "Finish the set-up first.";
    if (!deploying && board.stage() != Stage::Movement) return "Your movement phase is over.";
    if (!board.on_map().has(unit) && board.place_of(unit) != board.edition.arriving)
        return fmt::format("{} is not on the map, and cannot enter now ({}).", name,
                           board.pack[board.place_of(unit)].name);
    if (deploying && board.edition[unit].garrison) return fmt::format("{} may not move before the game begins.", name);
    if (board.marked(board.edition.done, unit)) return fmt::format("{} has moved already.", name);
    if (board.on_map().has(unit) && board.is_engaged(unit) && !board.is_night())
        return fmt::format("{} is in an enemy zone of control, which it cannot leave by day.", name);
    return why_not_there(board, unit, order.get<Place>(1));
}

std::string why_no_end(const Board& board, Seat seat) {
    if (board.stage() == Stage::Deployment) return "Say \"pass\" to begin the game, or take another action.";
    if (board.stage() == Stage::Placing) return "Finish the set-up first.";
    if (board.stage() == Stage::Declaration)
        return "The attacks are not complete: " + outstanding_text(board, seat, Front(board, seat).outstanding());
    const Units bound =
        board.in_box(seat, board.edition.arriving).that([&](Piece unit) { return must_enter(board, unit); });
    if (board.stage() != Stage::Movement || bound.empty()) return {};
    return fmt::format("The column enters together: {} must enter at {} first.", board.names(bound, seat),
                       entry_name(board, bound.front()));
}

std::string why_no_pairing(const Board& board, Seat seat, Front::Pairing pairing) {
    const Front front(board, seat);
    const auto [unit, enemy] = pairing;
    const std::string& name = board.pack[unit].name;
    if (front.is_declared(unit) && front.is_declared(enemy))
        return fmt::format("{} is in a battle already, and a unit fights once in a phase.", name);
    if (!front.fits(pairing)) return "In a battle, every attacker must touch every defender.";
    return "That would leave no legal way to finish. With it, " +
           outstanding_text(board, seat, front.with(pairing).outstanding() & front.melee_of(unit));
}

std::string why_no_attack(const Board& board, Seat seat, const Order& order) {
    const auto hex = order.get<Place>(0);
    const auto unit = order.get<Piece>(1);
    if (board.is_night()) return "There is no combat at night.";
    if (hex && !board.holds(board.enemy_of(seat), hex))
        return fmt::format("There is no enemy in {}.", board.pack[hex].name);
    if (!hex || !unit) return {};
    const std::string& name = board.pack[unit].name;
    if (!board.on_map().has(unit) || !board.pack.grid.adjacent(board.place_of(unit), hex))
        return fmt::format("{} is not beside {}.", name, board.pack[hex].name);
    if (board.edition.crossing(board.place_of(unit), hex).barred)
        return fmt::format("{} cannot attack across the river without a bridge.", name);
    if (board.stage() == Stage::Declaration) return why_no_pairing(board, seat, {unit, board.unit_at(hex)});
    const std::string column = why_no_end(board, seat);
    return column.empty() ? "Write all your moves before your first attack." : column;
}

std::string why_no_plan(const Board& board, Seat seat, const Order& order) {
    if (board.stage() != Stage::Declaration) return "Declare the attack first.";
    const Front front(board, seat);
    if (order.is(form::commit)) {
        const auto hex = order.get<Place>(0);
        if (front.battles().empty() || (hex && !front.is_declared(board.unit_at(hex))))
            return "Declare the attack first.";
        return "Reserves go once to a battle, and never at the cost of your last morale point.";
    }
    const auto unit = order.get<Piece>(0);
    if (!unit) return {};
    if (!may_advance(board, unit)) return "Artillery and routed units never advance.";
    if (!front.is_declared(unit))
        return fmt::format("{} is in no battle. Declare its attack first.", board.pack[unit].name);
    if (order.is(form::pursue) && !board.is(Arm::Cavalry, unit))
        return "Only cavalry pursues. Infantry can advance one hex.";
    return "A unit advances once, into the hex of a defender in its own battle, and a hex holds one unit.";
}

std::string why_no_rally(const Board& board, Seat seat, const Order& order) {
    const auto unit = order.get<Piece>(0);
    if (board.place_of(unit) != board.edition.broken) return fmt::format("{} is not broken.", board.pack[unit].name);
    if (!board.is_night() && !board.event_with(seat, &EventCard::rally))
        return "Units rally only at night, or by an event.";
    if (board.marked(board.edition.done, unit)) return fmt::format("{} has had its chance.", board.pack[unit].name);
    if (order.is(form::rally_hard) && !board.can_spend(seat, board.numbers.rally_cost)) return std::string(last_point);
    return "A unit rallies in an empty hex on or beside one of your lines of communication, outside enemy zones of "
           "control.";
}

std::string why_no_forced_march(const Board& board) {
    if (board.is_night()) return "There is no forced march at night.";
    if (board.track(board.edition.forced) != 0) return "You are making a forced march already.";
    if (board.stage() != Stage::Movement || board.track(board.edition.moves) > 0)
        return "A forced march is ordered in your movement phase, before any unit moves.";
    return std::string(last_point);
}

std::string why_no_placing(const Board& board, const Order& order) {
    const auto unit = order.get<Piece>(0);
    const auto hex = order.get<Place>(1);
    if (board.unit_at(hex)) return fmt::format("{} holds a unit already.", board.pack[hex].name);
    if (!unit || board.edition[board.place_of(unit)].within == 0) return {};
    return fmt::format("{} is set up {}.", board.pack[unit].name, set_up_limit(board, unit));
}

// For the orders that are seldom given, the rule itself is the best answer.
std::string_view rule_for(const Board& board, const Order& order) {
    if (order.is(form::call))
        return "An early roll is bought on the turn before the unit is due, before any unit moves.";
    if (order.is(form::exit)) return "Only the invader's unit on the road to London can exit.";
    if (order.is(form::reinforce))
        return "That is an action of the pre-game deployment, and needs morale to spare and a unit to bring.";
    if (order.is(form::land) || order.is(form::improve))
        return "A landing site needs an open port and a spare marker, or a marker to improve; and a second wave or an "
               "event to allow it.";
    if (order.is(form::screen))
        return "Under fog of war a spare dummy can screen a unit that touches no enemy, at night or as the game "
               "begins.";
    if (!order.is(form::split) && !order.is(form::reform)) return {};
    if (!board.uses(board.edition.cadres)) return "This game does not use the optional rule for cadres.";
    return "Infantry of strength 2 or more, but not militia, splits into two spare cadres, and two side by side "
           "reform. They "
           "must be unmoved, and outside enemy zones of control.";
}

}  // namespace

std::string objection_to(const Board& known, Seat seat, const Order& order) {
    if (const Piece unit = piece_in(order); unit && known.seat_of(unit) != seat)
        return has_namesake(known, seat, unit) ? "" : fmt::format("{} is not yours.", known.pack[unit].name);
    if (order.is(form::move) || order.is(form::move_via)) return why_no_move(known, order);
    if (order.is(form::end)) return why_no_end(known, seat);
    if (order.is(pass_form)) return "Say \"end\" to end your turn.";
    if (order.is(form::attack)) return why_no_attack(known, seat, order);
    if (order.is(form::commit) || order.is(form::advance) || order.is(form::pursue))
        return why_no_plan(known, seat, order);
    if (order.is(form::rally) || order.is(form::rally_hard)) return why_no_rally(known, seat, order);
    if (order.is(form::force_march)) return why_no_forced_march(known);
    if (order.is(form::place)) return why_no_placing(known, order);
    return std::string(rule_for(known, order));
}

}  // namespace estafette::napoleonic20
