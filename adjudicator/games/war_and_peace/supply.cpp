#include "games/war_and_peace/supply.hpp"

#include <algorithm>

#include "games/lists.hpp"
#include "table/paths.hpp"

namespace estafette::war_and_peace {
namespace {

bool stays_occupied(const Board& board, Seat seat, Place place, const Column* leaving) {
    return board.sp(seat, place) > (leaving != nullptr && leaving->at == place ? leaving->troops.total() : 0);
}

void start_at_sources(const Board& board, Nation nation, const Column* leaving, Paths& paths) {
    const Seat seat = board.edition.nation_seats[nation];
    for (const Place city : board.terms[nation].supply) {
        if (board.holds(seat, city)) paths.start(city);
    }
    for (const Place port : board.places_of(board.terms[nation].occupied_supply)) {
        if (board.holds(seat, port) && stays_occupied(board, seat, port, leaving)) paths.start(port);
    }
    for (const Piece transport : board.edition.transports) {
        const Place anchorage = board.table.place_of(transport);
        if (board.edition[transport].nation == nation && board.edition[anchorage].hex) paths.start(anchorage);
    }
}

// A port that would be a source once the column stood in it.
bool would_be_a_source(const Board& board, Nation nation, const Column& column, Place place) {
    const std::vector<Nation> nations = board.nations_in(column);
    return std::ranges::any_of(board.terms[nation].occupied_supply.companies, [&](const Sites::Company& company) {
        return company.among.has(place) && includes(nations, company.nation);
    });
}

}  // namespace

ById<Place, char> supplied_hexes(const Board& board, Nation nation, const Column* leaving) {
    const Seat seat = board.edition.nation_seats[nation];
    Paths paths(board.edition.pack);
    start_at_sources(board, nation, leaving, paths);
    const auto step = [&](Place from, int direction, Place to, int spent) -> std::optional<int> {
        if (paths.spent_to(to).value_or(spent + 2) <= spent + 1) return std::nullopt;
        if (board.is_blocked(seat, from) || board.is_neutral(to)) return std::nullopt;
        return spent + board.step_cost(from, direction, to);
    };
    std::vector<Place> links = board.stacks(seat);
    std::erase_if(links, [&](Place link) { return !stays_occupied(board, seat, link, leaving); });
    // Each force that supply reaches passes it on.
    for (std::size_t before = links.size() + 1; links.size() < before;) {
        before = links.size();
        paths.spread(board.terms[nation].supply_range, step);
        std::erase_if(links, [&](Place link) {
            if (!paths.reaches(link)) return false;
            paths.start(link);
            return true;
        });
    }
    ById<Place, char> supplied(board.edition.pack.places.size());
    for (const Paths::Stop& stop : paths.stops()) supplied[stop.place] = 1;
    return supplied;
}

ById<Place, int> gaps_in_supply(const Board& board, Nation nation, const Column& column) {
    const Edition& edition = board.edition;
    ById<Place, char> supplied = supplied_hexes(board, nation, &column);
    for (const Sites::Company& company : board.terms[nation].occupied_supply.companies) {
        for (const Place port : company.among) {
            if (!board.is_blocked(column.seat, port) && would_be_a_source(board, nation, column, port))
                supplied[port] = 1;
        }
    }
    ById<Place, int> gaps(edition.pack.places.size(), hopeless);
    Paths paths(edition.pack);
    for (const Place place : edition.grid.places()) {
        if (supplied[place] != 0) paths.start(place);
    }
    const Frontiers frontiers(board, column);
    // The search runs back from supply, so each step costs what the column would pay to make it the other way.
    const auto step = [&](Place from, int direction, Place to, int spent) -> std::optional<int> {
        if (board.is_blocked(column.seat, from) || frontiers.bar(from)) return std::nullopt;
        return spent + board.step_cost(to, opposite(direction), from);
    };
    if (supplied[column.at] == 0) paths.spread(hopeless - 1, step);
    for (const Paths::Stop& stop : paths.stops()) gaps[stop.place] = stop.spent;
    return gaps;
}

}  // namespace estafette::war_and_peace
