#include "games/last_gamble/arrivals.hpp"

#include <algorithm>

#include "games/last_gamble/marches.hpp"
#include "games/lists.hpp"

namespace estafette::last_gamble {
namespace {

Place sealed_entry(const Board& board, Piece piece) {
    const Place place(board.table.marker(board.edition.entry, piece) - 1);
    return place.index < board.edition.pack.places.size() && board.in_area(place) ? place : Place();
}

Place card_entry_of(const Board& board, Piece piece) {
    const Unit& unit = board.edition[piece];
    for (const Place place : {unit.alternate[static_cast<int>(board.alternates())].entry, entry_of(board, piece)}) {
        if (board.in_area(place)) return place;
    }
    const std::vector<Place> sources = board.country.sources_of(unit.seat, board.area);
    return sources.empty() ? Place() : sources.front();
}

// The forces, or single pieces, that the schedule names.
std::vector<Piece> groups_of(const Board& board, const std::vector<Piece>& pieces) {
    std::vector<Piece> groups;
    for (const Piece piece : pieces) {
        const Piece group = board.edition[piece].arrival.group ? board.edition[piece].arrival.group : piece;
        add_once(groups, group);
    }
    return groups;
}

// Newcomers march on under a March Order: to where they or their force have been sent, or else to their usual goal.
void send_on(Game& game, const std::vector<Piece>& pieces) {
    const Edition& edition = game.edition;
    for (const Piece group : groups_of(game, pieces)) {
        const Place sent = marching(game, group).goal;
        const Place goal = sent ? sent : edition[group].arrival.goal;
        const bool asleep = edition[group].seat == edition.anglo && game.is_late(edition.anglo);
        const auto is_new = [&](Piece piece) { return includes(pieces, piece); };
        // A force that is partly on the map already keeps its orders.
        const std::vector<Piece> present = game.present(group);
        if (std::ranges::all_of(present, is_new)) {
            give_order(game, group, game.in_area(goal) ? goal : Place(), !asleep);
            continue;
        }
        for (const Piece piece : present) {
            if (is_new(piece)) give_order(game, piece, game.in_area(goal) ? goal : Place(), !asleep);
        }
    }
}

void bring(Game& game, Seat seat, const std::vector<Piece>& pieces, bool by_card) {
    if (pieces.empty()) return;
    game.referee.tell("{} reinforcements arrive: {}.", seat, game.told(by_card ? pieces : groups_of(game, pieces)));
    std::vector<Piece> hidden = pieces;
    game.shuffle(hidden);
    for (const Piece piece : hidden) {
        const Place entry = by_card ? card_entry_of(game, piece) : entry_of(game, piece);
        const Place place = entry ? nearest_room(game, piece, entry) : Place();
        if (!place) {
            game.remove(piece, game.edition.out_of_play);
            continue;
        }
        game.move(piece, place);
        game.take_control(seat, place);
    }
    send_on(game, pieces);
    if (std::ranges::any_of(pieces, [&](Piece piece) { return !marching(game, piece).goal; })) game.wake(seat);
}

void open_sealed_entries(Game& game) {
    const Edition& edition = game.edition;
    const auto expected = [&](Piece piece) { return is_expected(game, piece); };
    if (!game.uses(edition.entries_sealed) || std::ranges::any_of(edition[edition.french].counters, expected)) return;
    game.referee.set(edition.entries_sealed, 0);
    Words changes;
    for (const Piece piece : edition.pack.pieces.ids()) {
        if (const Place place = sealed_entry(game, piece))
            changes.push_back(game.referee.say("{} at {}", std::string_view(game.name(piece)), place));
    }
    game.referee.tell("The French note of entry hexes is opened: {}.",
                      changes.empty() ? "it changed none" : joined(changes, "; "));
}

}  // namespace

bool is_expected(const Board& board, Piece piece) {
    const Unit& unit = board.edition[piece];
    return board.uses(board.edition.schedule) && !unit.is_force() && board.at(piece) == board.edition.pack.pool &&
           unit.arrival.turn >= board.track(board.edition[unit.side].arrived_until) &&
           unit.arrival.turn <= board.last_turn() && board.in_area(unit.arrival.entry);
}

Place entry_of(const Board& board, Piece piece) {
    for (Piece force = piece; force; force = board.edition[force].in) {
        if (const Place place = sealed_entry(board, force)) return place;
    }
    return board.edition[piece].arrival.entry;
}

std::vector<Piece> alternates_of(const Board& board, Side side, int number) {
    std::vector<Piece> pieces;
    for (const Seat seat : board.edition[side].seats) {
        for (const Piece piece : board.edition[seat].counters) {
            if (board.edition[piece].alternate[static_cast<int>(board.alternates())].number == number &&
                board.at(piece) == board.edition.pack.pool)
                pieces.push_back(piece);
        }
    }
    return pieces;
}

void bring_scheduled(Game& game, Side side) {
    const Edition& edition = game.edition;
    const int until = game.turn() + game.bonus(side, Effect::Arrival) + 1;
    for (const Seat seat : edition[side].seats) {
        std::vector<Piece> due;
        for (const Piece piece : edition[seat].counters) {
            if (edition[piece].arrival.turn < until && is_expected(game, piece)) due.push_back(piece);
        }
        bring(game, seat, due, false);
    }
    game.referee.set(edition[side].arrived_until, std::max(until, game.track(edition[side].arrived_until)));
    if (side == edition[edition.french].side) open_sealed_entries(game);
}

void bring_by_card(Game& game, const std::vector<Piece>& pieces) {
    for (const Seat seat : game.edition.pack.seats.ids()) {
        std::vector<Piece> own = pieces;
        std::erase_if(own, [&](Piece piece) { return game.edition[piece].seat != seat; });
        bring(game, seat, own, true);
    }
}

}  // namespace estafette::last_gamble
