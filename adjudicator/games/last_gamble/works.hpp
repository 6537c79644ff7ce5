#pragma once

#include "games/last_gamble/movement.hpp"

// Roadblocks, bridges and pontoons. Each is on the hexside between a piece's hex and the place named.
namespace estafette::last_gamble {

// What any roadblock needs: a road or trail through a defile, with none there already, and no enemy beside it.
Why why_no_roadblock_fits(const Board& board, Seat seat, Place at, Place facing);
// Any piece that might be a roadblock is put on the map so, with or without a facing, and the record shows no
// difference.
void put_facing(Game& game, Piece piece, Place at, Place facing);
// The same for one from the pool, which cannot move in this turn.
void put_out(Game& game, Piece piece, Place at, Place facing);

Why why_not_build(const Board& board, Seat seat, Place at, Place facing);
void build_roadblock(Game& game, Seat seat, Place at, Place facing);

Why why_not_clear(const Board& board, const Command& command, Piece unit, Place beyond);
void clear_roadblock(Game& game, Piece unit, Place from, Place beyond);
// Whether the side's enemy has a roadblock on the hexside, with no infantry beyond it.
bool is_enemys_to_clear(const Board& board, Side side, const Edge& edge);

// `harm` is true to damage a bridge, and false to repair it.
Why why_not_work_on_bridge(const Board& board, const Command& command, Piece unit, Place beyond, bool harm);
void work_on_bridge(Game& game, Piece unit, Place beyond, bool harm);

Why why_not_lay(const Board& board, const Command& command, Piece train, Place beyond);
void lay_pontoon(Game& game, Piece train, Place beyond);

}  // namespace estafette::last_gamble
