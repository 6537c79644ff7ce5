#include "games/last_gamble/orders.hpp"

#include <algorithm>

#include "games/last_gamble/arrivals.hpp"
#include "games/last_gamble/cards.hpp"
#include "games/last_gamble/forms.hpp"
#include "games/last_gamble/marches.hpp"
#include "games/last_gamble/supply.hpp"
#include "games/last_gamble/works.hpp"
#include "games/lists.hpp"

namespace estafette::last_gamble {
namespace {

constexpr Why not_in_play = "That is not a hex of the map in play.";

Why why_not_go(const Board& board, std::span<const Piece> pieces, Place to) {
    if (!board.in_area(to)) return not_in_play;
    const Gait gait = gait_of(board, pieces);
    if (to == gait.from) return "It is there already.";
    if (board.has_enemy(board.edition[gait.seat].side, to))
        return "The enemy is in that hex. Move next to it, and attack.";
    // No step costs less than half a point, so the search need go no wider than this.
    const int left = gait.allowance - gait.spent;
    const auto is_on_the_way = [&](Place place) {
        return board.country.distance(gait.from, place) + board.country.distance(place, to) <= left;
    };
    if (!reach(board, gait, is_on_the_way).reaches(to))
        return "{} cannot get there this turn. \"send\" or \"march\" would take it there over several.";
    if (board.has_stranger(gait.seat, to)) return "The two allied armies do not stack together.";
    return has_room(board, pieces, to) ? "" : "That hex would be overstacked.";
}

void go_together(Game& game, std::span<const Piece> pieces, Place to) {
    Journeys journeys(game, game.edition[pieces.front()].seat);
    const Paths& paths = reach(game, gait_of(game, pieces));
    for (const Piece piece : pieces) journeys.add(piece, paths, to);
    journeys.finish();
}

Why check_move(const Mover& mover, Piece piece, Place to) {
    const Board& board = mover.board;
    if (!board.edition[piece].is_force()) {
        const Why why = why_still(board, mover.command, piece);
        return why.empty() ? why_not_go(board, {&piece, 1}, to) : why;
    }
    if (!board.in_area(to)) return not_in_play;
    return can_set_out(board, mover.command, piece) ? ""
                                                    : "No piece of {} is on the map, free to move and yet to move.";
}

// The seat's pieces in the hex that can still move.
std::vector<Piece> movers_in(const Mover& mover, Place place) {
    std::vector<Piece> pieces;
    for (const Piece piece : mover.board.stack(place)) {
        if (mover.board.edition[piece].seat == mover.seat && why_still(mover.board, mover.command, piece).empty())
            pieces.push_back(piece);
    }
    return pieces;
}

Why check_stack_move(const Mover& mover, Place from, Place to) {
    const std::vector<Piece> pieces = movers_in(mover, from);
    return pieces.empty() ? "You have nothing there that can move." : why_not_go(mover.board, pieces, to);
}

bool takes_orders(const Board& board, Piece force) {
    return std::ranges::any_of(board.edition[force].members, [&](Piece piece) {
        return board.edition[piece].kind != Kind::Roadblock && (board.on_map(piece) || is_expected(board, piece));
    });
}

Why check_route(const Mover& mover, Piece force, Place goal) {
    if (!takes_orders(mover.board, force)) return "{} is not on the map, nor on its way.";
    return mover.board.in_area(goal) ? "" : not_in_play;
}

void give_march_order(Game& game, Seat seat, Piece force, Place goal) {
    const Track left = game.edition[game.edition[seat].side].march_orders;
    const bool free = game.track(left) > 0 && !(seat == game.edition.anglo && game.is_late(seat));
    if (free) {
        game.referee.add(left, -1);
        game.referee.tell("A March Order is spent.");
    }
    give_order(game, force, goal, free);
}

Why check_halt(const Mover& mover, Piece force) {
    const auto marches = [&](Piece piece) { return static_cast<bool>(marching(mover.board, piece).goal); };
    const bool any =
        takes_orders(mover.board, force) && std::ranges::any_of(mover.board.edition[force].members, marches);
    return any ? "" : "{} is not marching anywhere.";
}

Piece concentrating(const Mover& mover) {
    const Edition& edition = mover.board.edition;
    for (const Piece formation : edition[mover.seat].formations) {
        if (edition[formation].concentrates) return formation;
    }
    return {};
}

Why check_concentration(const Mover& mover, Place goal) {
    const Board& board = mover.board;
    const Edition& edition = board.edition;
    if (!board.uses(edition.concentration) || !concentrating(mover) || day_of(board.turn()) != first_day ||
        board.turn() != board.track(edition.first_turn))
        return "The order of concentration is an optional rule, for the Prussians' first turn on 15 June.";
    const bool named = includes(edition.concentration_points, goal) && board.in_area(goal);
    return named ? "" : "I Corps concentrates at St Amand, Sombreffe or Fleurus.";
}

Why check_vedette(const Mover& mover, Piece vedette, Place place) {
    const Board& board = mover.board;
    const Unit& unit = board.edition[vedette];
    if (unit.kind != Kind::Vedette) return "{} is not a vedette.";
    if (!board.on_map(unit.parent)) return "The cavalry that {} belongs to is not on the map.";
    if (sleeps_in_brussels(board, unit.parent)) return "{} cannot move until Wellington wakes.";
    if (!board.in_area(place)) return not_in_play;
    const bool near = board.country.distance(board.at(unit.parent), place) <= board.numbers.vedette_range;
    return near ? "" : "That is too far from the cavalry that {} belongs to.";
}

Why check_deploy(const Mover& mover, Piece vedette, Place place) {
    const Board& board = mover.board;
    const Unit& unit = board.edition[vedette];
    if (const Why why = check_vedette(mover, vedette, place); !why.empty()) return why;
    if (board.at(vedette) != board.edition.pack.pool || !board.is_hidden(vedette))
        return "{} is out already, or has only just come in.";
    Gait gait = gait_of(board, vedette);
    gait.from = board.at(unit.parent);
    gait.spent = 0;
    const auto is_safe = [&](Place hex) {
        return board.country.distance(gait.from, hex) <= board.numbers.vedette_range &&
               !board.in_enemy_zone(unit.side, hex);
    };
    const bool open = is_safe(place) && reach(board, gait, is_safe).reaches(place) && has_room(board, vedette, place);
    return open ? "" : "{} cannot get there clear of the enemy and of other armies.";
}

Why check_recall(const Mover& mover, Piece vedette) {
    return mover.board.on_map(vedette) ? check_vedette(mover, vedette, mover.board.at(vedette))
                                       : "{} is not on the map.";
}

void recall(Game& game, Piece vedette) {
    game.referee.tell("{} is recalled.", vedette);
    game.remove(vedette, game.edition.pack.pool);
}

// It must reach one of its own sources with a point to spare.
Why check_exit(const Mover& mover, Piece piece) {
    const Board& board = mover.board;
    if (!board.uses(board.edition.exits)) return "Nothing may leave the map in this scenario.";
    if (board.edition[piece].is_force()) return "Pieces leave the map one at a time.";
    if (const Why why = why_still(board, mover.command, piece); !why.empty()) return why;
    const Gait gait = gait_of(board, piece);
    for (const Place source : board.country.sources_of(mover.seat, board.area)) {
        if (board.country.distance(gait.from, source) <= gait.allowance &&
            reach(board, gait).spent_to(source).value_or(Stride::all) + 2 <= gait.allowance)
            return {};
    }
    return "{} cannot reach one of its army's supply sources with a movement point to spare.";
}

void leave_the_map(Game& game, Piece piece) {
    game.remove(piece, game.edition.exited);
    game.referee.tell("{} leaves the map.", piece);
}

void end_movement(Game& game, const Mover& mover, int rests_until) {
    game.referee.set(game.edition[mover.seat].rests_until, rests_until);
    carry_out_marches(game, mover.command, mover.seat);
    roll_for_stranded(game, mover.seat);
    game.go_to(Stage::Contact, mover.seat);
}

// An order's slots, whichever comes first.
struct Said {
    Piece piece;
    Place place;
    Place other;
    Card card;
    int number = 0;
};

struct Action {
    const Form* form;
    Why (*check)(const Mover&, const Said&);
    void (*run)(Game&, const Mover&, const Said&);
};

Said said_in(const Order& order) {
    const auto is = [&](const auto&... forms) { return (order.is(forms) || ...); };
    if (is(form::play, form::play_inapplicable, form::discard)) return {.card = order.get<Card>(0)};
    if (is(form::move_stack, form::build, form::concentrate)) return {{}, order.get<Place>(0), order.get<Place>(1)};
    if (is(form::clear, form::damage, form::repair)) return {order.get<Piece>(1), order.get<Place>(0)};
    if (is(form::rest_for)) return {.number = order.get<int>(0)};
    return {order.get<Piece>(0), order.get<Place>(1)};
}

Why always(const Mover& /*mover*/, const Said& /*said*/) {
    return {};
}

using M = const Mover&;
using S = const Said&;

constexpr std::array actions{
    // A rest that was ended by default goes on.
    Action{&form::end, always, [](Game& g, M m, S) { end_movement(g, m, g.track(g.edition[m.seat].rests_until)); }},
    Action{&form::rest, always, [](Game& g, M m, S) { end_movement(g, m, dawn_from(g.turn() + 1)); }},
    Action{&form::rest_for,
           [](M, S s) { return Why(s.number >= 1 && s.number <= turns_in_a_day ? "" : "A rest is of 1 to 18 turns."); },
           [](Game& g, M m, S s) { end_movement(g, m, g.turn() + s.number + 1); }},
    Action{&form::play, [](M m, S s) { return why_not_play(m.board, m.seat, s.card); },
           [](Game& g, M m, S s) { play_card(g, m.seat, s.card); }},
    Action{&form::play_inapplicable, [](M m, S s) { return why_not_declare_inapplicable(m.board, m.seat, s.card); },
           [](Game& g, M, S s) { declare_inapplicable(g, s.card); }},
    Action{&form::discard, [](M m, S s) { return why_not_discard(m.board, m.seat, s.card); },
           [](Game& g, M, S s) { discard_card(g, s.card); }},
    Action{&form::move, [](M m, S s) { return check_move(m, s.piece, s.place); },
           [](Game& g, M m, S s) {
               if (g.edition[s.piece].is_force()) return move_force(g, m.command, s.piece, s.place);
               go_together(g, {&s.piece, 1}, s.place);
           }},
    Action{&form::move_stack, [](M m, S s) { return check_stack_move(m, s.place, s.other); },
           [](Game& g, M m, S s) { go_together(g, movers_in(m, s.place), s.other); }},
    Action{&form::march, [](M m, S s) { return check_route(m, s.piece, s.place); },
           [](Game& g, M m, S s) { give_march_order(g, m.seat, s.piece, s.place); }},
    Action{&form::send, [](M m, S s) { return check_route(m, s.piece, s.place); },
           [](Game& g, M, S s) { give_order(g, s.piece, s.place, false); }},
    Action{&form::halt, [](M m, S s) { return check_halt(m, s.piece); },
           [](Game& g, M, S s) { give_order(g, s.piece, {}, false); }},
    Action{&form::concentrate, [](M m, S s) { return check_concentration(m, s.place); },
           [](Game& g, M m, S s) { give_order(g, concentrating(m), s.place, true); }},
    Action{&form::deploy, [](M m, S s) { return check_deploy(m, s.piece, s.place); },
           [](Game& g, M, S s) { put_out(g, s.piece, s.place, {}); }},
    Action{&form::recall, [](M m, S s) { return check_recall(m, s.piece); },
           [](Game& g, M, S s) { recall(g, s.piece); }},
    Action{&form::reorganise, [](M m, S s) { return why_not_reorganise(m.board, s.piece); },
           [](Game& g, M, S s) { reorganise(g, s.piece); }},
    Action{&form::exit, [](M m, S s) { return check_exit(m, s.piece); },
           [](Game& g, M, S s) { leave_the_map(g, s.piece); }},
    Action{&form::build, [](M m, S s) { return why_not_build(m.board, m.seat, s.place, s.other); },
           [](Game& g, M m, S s) { build_roadblock(g, m.seat, s.place, s.other); }},
    Action{&form::clear, [](M m, S s) { return why_not_clear(m.board, m.command, s.piece, s.place); },
           [](Game& g, M, S s) { clear_roadblock(g, s.piece, g.at(s.piece), s.place); }},
    Action{&form::damage, [](M m, S s) { return why_not_work_on_bridge(m.board, m.command, s.piece, s.place, true); },
           [](Game& g, M, S s) { work_on_bridge(g, s.piece, s.place, true); }},
    Action{&form::repair, [](M m, S s) { return why_not_work_on_bridge(m.board, m.command, s.piece, s.place, false); },
           [](Game& g, M, S s) { work_on_bridge(g, s.piece, s.place, false); }},
    Action{&form::lay, [](M m, S s) { return why_not_lay(m.board, m.command, s.piece, s.place); },
           [](Game& g, M, S s) { lay_pontoon(g, s.piece, s.place); }}};

}  // namespace

Why why_not_order(const Mover& mover, const Order& order) {
    const auto* action = std::ranges::find(actions, order.form, &Action::form);
    if (action == actions.end())
        return "That is not an order of the movement phase, or there is nothing there to attack.";
    const Said said = said_in(order);
    if (said.piece && mover.board.edition[said.piece].seat != mover.seat) return "{} is not yours.";
    return action->check(mover, said);
}

void obey(Game& game, const Mover& mover, const Order& order) {
    std::ranges::find(actions, order.form, &Action::form)->run(game, mover, said_in(order));
}

}  // namespace estafette::last_gamble
