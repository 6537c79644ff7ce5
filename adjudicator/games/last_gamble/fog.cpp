#include "games/last_gamble/fog.hpp"

#include <algorithm>

#include "games/last_gamble/losses.hpp"

namespace estafette::last_gamble {
namespace {

constexpr int vedette_retreat = 2;
// A piece that gives way may bring others into sight, but this is seldom repeated.
constexpr int most_rounds_of_contact = 4;

int sight_range(const Board& board) {
    return board.is_dark() || board.weather() == Weather::Rain ? board.numbers.poor_sight : board.numbers.sight;
}

bool has_facing(const Board& board, Place place, bool hidden) {
    bool found = false;
    for (const Piece piece : board.stack(place)) found = found || board.is_hidden(piece) == hidden;
    return found;
}

bool is_seen_from(const Board& board, Place place, const std::vector<Place>& watchers, int range) {
    return std::ranges::any_of(watchers, [&](Place watcher) {
        return board.country.distance(place, watcher) <= range && board.country.is_open_between(place, watcher);
    });
}

// A roadblock that has been seen is a marker on its hexside, and no longer a piece. Its value says whose it is.
std::string show_stack(Game& game, Place place) {
    std::vector<Piece> pieces;
    for (const Piece piece : game.stack(place)) {
        if (game.is_hidden(piece)) pieces.push_back(piece);
    }
    Words names;
    for (const Piece piece : pieces) {
        game.show(piece);
        if (game.edition[piece].kind != Kind::Roadblock) {
            names.push_back(game.referee.say("{}", piece));
            continue;
        }
        if (const Edge* edge = game.hexside_of(piece)) {
            game.referee.set(game.edition.roadblock, edge->link, game.edition[piece].side.index + 1);
            names.push_back(game.referee.say("a roadblock facing {}", edge->to));
        }
        game.move(piece, game.edition.pack.pool);
    }
    return game.referee.say("{} at {}", listed(names), game.told(place));
}

void show_stacks(Game& game, Side side, const std::vector<Place>& hexes) {
    Words sights;
    for (const Place place : hexes) sights.push_back(show_stack(game, place));
    if (!hexes.empty()) game.referee.tell("{} forces are seen: {}.", side, joined(sights, "; "));
}

bool is_threatened(const Board& board, Side side, Place place) {
    for (int direction = 0; direction < hex_directions; ++direction) {
        const Edge& edge = board.country.edge(place, direction);
        if (!edge.to || !board.has_enemy(side, edge.to) || board.is_barred(edge)) continue;
        for (const Piece piece : board.stack(edge.to)) {
            if (!board.is_hidden(piece) && board.edition[piece].fights()) return true;
        }
    }
    return false;
}

void give_way(Game& game, Piece vedette) {
    const std::vector<Place> ways = retreats_open(game, {vedette}, vedette_retreat);
    if (ways.empty()) {
        game.referee.tell("{} is scattered.", vedette);
        return game.remove(vedette, game.edition.pack.pool);
    }
    game.referee.tell(Topic::Retreat, "{} gives way to {}.", vedette, game.told(ways.front()));
    game.move(vedette, ways.front());
}

void run_for_it(Game& game, Piece leader) {
    const Edition& edition = game.edition;
    const Unit& unit = edition[leader];
    Place refuge;
    const auto rank = [&](Place place) { return std::pair(game.country.distance(game.at(leader), place), place); };
    for (const Piece piece : edition[unit.seat].counters) {
        if (edition[piece].fights() && game.on_map(piece) && (!refuge || rank(game.at(piece)) < rank(refuge)))
            refuge = game.at(piece);
    }
    const int worst = game.numbers.leader_lost_on;
    if (refuge &&
        game.roll(unit.seat, game.referee.say("{} to escape, captured on {} or less", leader, worst)) > worst) {
        game.referee.tell(Topic::Retreat, "{} escapes to {}.", leader, game.told(refuge));
        return game.move(leader, refuge);
    }
    game.remove(leader, edition.eliminated);
    game.referee.tell("{} is captured.", leader);
    if (unit.kind == Kind::Commander) game.score(unit.side, -game.numbers.commander_points);
}

// Returns whether anything stood there unguarded.
bool overrun(Game& game, Place place) {
    const Edition& edition = game.edition;
    std::vector<Piece> pieces;
    for (const Piece piece : game.stack(place)) {
        if (game.is_hidden(piece) || edition[piece].fights()) return false;
        pieces.push_back(piece);
    }
    if (pieces.empty() || !is_threatened(game, edition[pieces.front()].side, place)) return false;
    game.referee.look();
    for (const Piece piece : pieces) {
        const Unit& unit = edition[piece];
        if (unit.kind == Kind::Vedette) {
            give_way(game, piece);
        } else if (unit.leads()) {
            run_for_it(game, piece);
        } else {
            game.remove(piece, edition.eliminated);
            game.referee.tell("{} is captured.", piece);
            if (unit.kind == Kind::Baggage) game.score(unit.side, -game.numbers.baggage_points);
        }
    }
    return true;
}

}  // namespace

bool is_in_sight(const Board& board, Place from, Place to) {
    return is_seen_from(board, from, {to}, sight_range(board));
}

void reveal(Game& game) {
    std::array<std::vector<Place>, 2> seen{game.hexes_of(Side(0)), game.hexes_of(Side(1))};
    const std::array<std::vector<Place>, 2> watchers{seen[1], seen[0]};
    const int range = sight_range(game);
    for (int side = 0; side < 2; ++side) {
        std::erase_if(seen[side], [&](Place place) {
            return !has_facing(game, place, true) || !is_seen_from(game, place, watchers[side], range);
        });
    }
    for (int side = 0; side < 2; ++side) show_stacks(game, Side(side), seen[side]);
}

void reconnoitre(Game& game, Side side, int range) {
    const Side enemy = Edition::enemy_of(side);
    std::vector<Place> hexes = game.hexes_of(enemy);
    std::erase_if(hexes, [&](Place place) {
        return !has_facing(game, place, true) || !game.has_enemy_within(enemy, place, range);
    });
    show_stacks(game, enemy, hexes);
}

void conceal(Game& game, Side side) {
    const std::vector<Place> watchers = game.hexes_of(Edition::enemy_of(side));
    for (const Place place : game.hexes_of(side)) {
        if (!has_facing(game, place, false) || is_seen_from(game, place, watchers, sight_range(game))) continue;
        std::vector<Piece> pieces;
        for (const Piece piece : game.stack(place)) pieces.push_back(piece);
        game.shuffle(pieces);
    }
}

void conceal_spares(Game& game, Seat seat) {
    const Pack& pack = game.edition.pack;
    std::vector<Piece> spares = game.edition[seat].counters;
    std::erase_if(spares, [&](Piece piece) { return !pack[piece].spare || game.at(piece) != pack.pool; });
    if (!std::ranges::all_of(spares, [&](Piece piece) { return game.is_hidden(piece); })) game.shuffle(spares);
}

void settle_contacts(Game& game) {
    bool stirred = true;
    for (int round = 0; stirred; ++round) {
        reveal(game);
        if (game.is_dark() || round == most_rounds_of_contact) return;
        stirred = false;
        for (const Side side : game.edition.pack.sides.ids()) {
            for (const Place place : game.hexes_of(side)) stirred = overrun(game, place) || stirred;
        }
    }
}

}  // namespace estafette::last_gamble
