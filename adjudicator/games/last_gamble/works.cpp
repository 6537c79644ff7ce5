#include "games/last_gamble/works.hpp"

#include <algorithm>

namespace estafette::last_gamble {
namespace {

Piece spare_roadblock(const Board& board, Seat seat) {
    Piece first;
    for (const Piece piece : board.edition[seat].counters) {
        if (board.edition[piece].kind != Kind::Roadblock || board.at(piece) != board.edition.pack.pool ||
            !board.is_hidden(piece))
            continue;
        if (!first || board.table.cover_of(piece) < board.table.cover_of(first)) first = piece;
    }
    return first;
}

// A count on a track would tell a roadblock from a vedette, so each new one is given this turn's stride instead.
int built_tonight(const Board& board, Seat seat) {
    return static_cast<int>(std::ranges::count_if(board.edition[seat].counters, [&](Piece piece) {
        return board.edition[piece].kind == Kind::Roadblock && board.stride(piece).spent > 0;
    }));
}

// A face-down piece may be infantry.
bool is_defended(const Board& board, Side side, Place place) {
    bool infantry = false;
    for (const Piece piece : board.stack(place))
        infantry = infantry || board.is_hidden(piece) || board.edition[piece].kind == Kind::Infantry;
    return infantry && board.has_enemy(side, place);
}

// Work on a river takes the whole turn, out of the enemy's reach.
Why why_not_free_to_work(const Board& board, const Command& command, Piece piece, Place beyond) {
    if (const Why why = why_still(board, command, piece); !why.empty()) return why;
    const Side side = board.edition[piece].side;
    if (board.stride(piece).spent > 0) return "That takes the whole turn, and {} has moved.";
    if (!board.in_area(beyond) || board.country.distance(board.at(piece), beyond) != 1)
        return "Name the hex on the other side of the river from {}.";
    if (board.in_enemy_zone(side, board.at(piece)) || board.has_enemy(side, beyond)) return "The enemy is too near.";
    return {};
}

}  // namespace

Why why_no_roadblock_fits(const Board& board, Seat seat, Place at, Place facing) {
    const Edge* edge = board.in_area(at) && board.in_area(facing) ? board.country.edge_between(at, facing) : nullptr;
    if (edge == nullptr || !edge->road)
        return "A roadblock goes between two neighbouring hexes that a road or trail joins.";
    if (!edge->defile && !board.country[at].defile && !board.country[facing].defile)
        return "A roadblock needs a defile: a bridge, a slope, or the side of a town or woods hex.";
    if (board.is_blocked(seat, at, *edge)) return "There is a roadblock there already.";
    if (board.has_stranger(seat, at)) return "Another army is in that hex.";
    const Side side = board.edition[seat].side;
    if (board.in_enemy_zone(side, at) || board.in_enemy_zone(side, facing) || board.has_enemy(side, facing))
        return "A roadblock cannot be put in an enemy zone of control.";
    return {};
}

void put_facing(Game& game, Piece piece, Place at, Place facing) {
    game.move(piece, at);
    const int direction = facing ? direction_of(game.country[at].hex, game.country[facing].hex).value_or(0) : 0;
    // The marker always changes, since whether it did would be seen.
    const bool high = game.table.marker(game.edition.facing, piece) <= hex_directions;
    game.referee.set(game.edition.facing, piece, direction + 1 + (high ? hex_directions : 0));
}

Why why_not_build(const Board& board, Seat seat, Place at, Place facing) {
    const Edition& edition = board.edition;
    if (hour_of(board.turn()) != nightfall) return "Roadblocks are built in the 9 PM turn.";
    if (built_tonight(board, seat) >= board.numbers.roadblocks_a_night)
        return "Your army has built all the roadblocks that it may tonight.";
    if (!spare_roadblock(board, seat)) return "Your army has no roadblock left.";
    if (const Why why = why_no_roadblock_fits(board, seat, at, facing); !why.empty()) return why;
    // For all that the seat knows, an ally's face-down piece is a unit.
    const auto is_near = [&](Piece piece) {
        const bool unknown = edition[piece].seat != seat && board.is_hidden(piece);
        return (unknown || edition[piece].fights()) && board.on_map(piece) &&
               board.country.distance(board.at(piece), at) <= board.numbers.roadblock_range;
    };
    const auto has_builder = [&](Seat ally) { return std::ranges::any_of(edition[ally].counters, is_near); };
    const bool near = std::ranges::any_of(edition[edition[seat].side].seats, has_builder);
    return near ? "" : "No friendly unit is near enough to build it.";
}

void build_roadblock(Game& game, Seat seat, Place at, Place facing) {
    put_out(game, spare_roadblock(game, seat), at, facing);
}

void put_out(Game& game, Piece piece, Place at, Place facing) {
    game.referee.tell("A hidden {} piece appears at {}.", game.edition[piece].seat, game.told(at));
    put_facing(game, piece, at, facing);
    game.referee.set(game.edition.stride, piece, game.stride_mark({at, Stride::all}));
}

Why why_not_clear(const Board& board, const Command& command, Piece unit, Place beyond) {
    const Unit& worker = board.edition[unit];
    if (worker.kind != Kind::Infantry || !board.on_map(unit)) return "Only infantry on the map can clear a roadblock.";
    const Edge* edge = board.country.edge_between(board.at(unit), beyond);
    if (edge == nullptr || !board.is_blocked(worker.seat, board.at(unit), *edge))
        return "You know of no roadblock between {} and that hex.";
    if (const Why why = command.restraint(unit); !why.empty()) return why;
    const Gait gait = gait_of(board, unit);
    if (gait.spent + board.numbers.clearing_cost > gait.allowance)
        return "{} has too little movement left to clear it.";
    return is_defended(board, worker.side, beyond) ? "It is defended, and must be attacked." : "";
}

bool is_enemys_to_clear(const Board& board, Side side, const Edge& edge) {
    return board.has_roadblock(edge) && board.table.marker(board.edition.roadblock, edge.link) != side.index + 1 &&
           !is_defended(board, side, edge.to);
}

void clear_roadblock(Game& game, Piece unit, Place from, Place beyond) {
    const Edge& edge = *game.country.edge_between(from, beyond);
    if (const Piece hidden = game.hidden_roadblock(game.edition[unit].seat, from, edge))
        game.remove(hidden, game.edition.pack.pool);
    game.referee.set(game.edition.roadblock, edge.link, 0);
    game.spend(unit, game.numbers.clearing_cost);
    game.referee.tell("The roadblock between {} and {} is cleared.", game.told(from), game.told(beyond));
}

Why why_not_work_on_bridge(const Board& board, const Command& command, Piece unit, Place beyond, bool harm) {
    if (board.edition[unit].kind != Kind::Infantry) return "Only infantry can work on a bridge.";
    if (const Why why = why_not_free_to_work(board, command, unit, beyond); !why.empty()) return why;
    const Edge& edge = *board.country.edge_between(board.at(unit), beyond);
    if (!edge.bridge) return "There is no river bridge between {} and that hex.";
    if (harm && edge.sound_bridge) return "No bridge over the Sambre may be damaged.";
    if (board.is_damaged(edge) != harm) return {};
    return harm ? "That bridge is damaged already." : "That bridge is not damaged.";
}

void work_on_bridge(Game& game, Piece unit, Place beyond, bool harm) {
    const Link link = game.country.edge_between(game.at(unit), beyond)->link;
    const int need = game.numbers.damage_on;
    game.spend(unit, Stride::all);
    if (game.roll(game.edition[unit].seat, game.referee.say("work on the bridge, done on {} or less", need)) > need)
        return;
    game.referee.set(game.edition.damaged, link, harm ? 1 : 0);
    game.referee.tell("The bridge between {} and {} is {}.", game.told(game.at(unit)), game.told(beyond),
                      harm ? "damaged" : "repaired");
}

Why why_not_lay(const Board& board, const Command& command, Piece train, Place beyond) {
    if (board.edition[train].kind != Kind::Pontoon) return "{} is not a pontoon train.";
    if (const Why why = why_not_free_to_work(board, command, train, beyond); !why.empty()) return why;
    const Edge& edge = *board.country.edge_between(board.at(train), beyond);
    return board.is_barred(edge) ? "" : "There is no unbridged river between {} and that hex.";
}

void lay_pontoon(Game& game, Piece train, Place beyond) {
    const Place bank = game.at(train);
    game.referee.set(game.edition.pontoon, game.country.edge_between(bank, beyond)->link, 1);
    game.remove(train, game.edition.out_of_play);
    game.referee.tell("A pontoon bridge is laid between {} and {}.", game.told(bank), game.told(beyond));
}

}  // namespace estafette::last_gamble
