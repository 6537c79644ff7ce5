#include "games/wellington/fatigue.hpp"

namespace estafette::wellington {

// A leader who is on the march keeps the men who came with him. Otherwise the rested go first.
int advance(Game& game, Formation& column, Place to, int duchies) {
    const Edition& edition = game.edition;
    const Place from = column.at;
    int by_leaders = 0;
    for (const Piece leader : column.leaders)
        by_leaders = std::max(by_leaders, game.table.marker(edition.leader_marched, leader));
    int marched = by_leaders;
    for (const Seat power : game.powers_of(game.side_of(column.power))) {
        const int tired = game.table.marker(edition[power].marchers, from);
        const int rested = std::max(0, game.ready_soldiers(power, from) - tired);
        const int tired_going = std::clamp(column.strength[power] - (by_leaders > 0 ? 0 : rested), 0, tired);
        if (tired_going > 0) marched = std::max(marched, game.table.marker(edition.marched, from));
        game.referee.set(edition[power].marchers, from, tired - tired_going);
    }
    marched += duchies;
    int others = 0;
    for (const Seat power : game.powers_of(game.side_of(column.power)))
        others += game.table.marker(edition[power].marchers, to);
    game.relocate(column, to);
    for (const Piece leader : column.leaders) game.referee.set(edition.leader_marched, leader, marched);
    for (const Seat power : game.powers_of(game.side_of(column.power))) {
        game.referee.set(edition[power].marchers, to,
                         game.table.marker(edition[power].marchers, to) + column.strength[power]);
    }
    if (column.strength.total() > 0) {
        game.referee.set(edition.marched, to,
                         std::max(marched, others > 0 ? game.table.marker(edition.marched, to) : 0));
    }
    return marched;
}

}  // namespace estafette::wellington
