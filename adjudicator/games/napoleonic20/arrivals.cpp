#include "games/napoleonic20/arrivals.hpp"

#include "games/napoleonic20/forms.hpp"
#include "games/napoleonic20/navy.hpp"

namespace estafette::napoleonic20 {
namespace {

// The values of the column's track.
constexpr int column_undecided = 0;
constexpr int column_on_time = 1;
constexpr int column_late = 2;

Region area_of(const Board& board, Piece unit) {
    const Unit& info = board.edition[unit];
    return info.late_area && board.track(board.edition.column) == column_late ? info.late_area : info.area;
}

Place port_of(const Board& board, Piece unit) {
    return Place(board.table.marker(board.edition.off_port, unit) - 1);
}

int due_turn(const Board& board, Piece unit) {
    return board.edition[board.place_of(unit)].turn;
}

void come_forward(Game& game, Piece unit) {
    if (game.edition[unit].by_sea) return join_sea_pool(game, unit);
    game.put(unit, game.edition.arriving);
    if (game.records()) game.referee.tell("{} can enter at {}.", unit, entry_name(game, unit));
}

void roll_for_arrival(Game& game, Piece unit) {
    const PrintedTable& chart = *game.edition[unit].arrival;
    const auto arrives = [&](int die) {
        return chart.at(chart.row_for(die), chart.column_for(game.turn())).number != 0;
    };
    Words faces;
    for (int die = 1; die <= 6 && game.records(); ++die) {
        if (arrives(die)) faces.push_back(std::to_string(die));
    }
    const std::string purpose =
        game.referee.say("{}, which arrives on {}", unit, faces.empty() ? "no roll" : listed(faces, "or"));
    if (arrives(game.roll(game.seat_of(unit), purpose))) return come_forward(game, unit);
    game.referee.tell("{} does not arrive.", unit);
}

}  // namespace

void bring_arrivals(Game& game, Seat seat) {
    const Edition& edition = game.edition;
    for (const Piece unit : game.in_box(seat, edition.arriving)) {
        if (!edition[unit].late_area || game.track(edition.column) != column_undecided) continue;
        game.referee.set(edition.column, column_late);
        game.referee.tell("The column that waited must now enter at {}.", edition[unit].late_area);
    }
    for (const Piece unit : edition[seat].units - game.on_map() - game.face_down()) {
        const int due = due_turn(game, unit);
        if (due == 0 || due > game.turn()) continue;
        edition[unit].arrival != nullptr ? roll_for_arrival(game, unit) : come_forward(game, unit);
    }
    if (seat == edition.invader) roll_for_sealift(game);
}

void summon(Game& game, Piece unit) {
    const int earliest = game.edition[unit].earliest;
    const Place box = earliest > game.turn() ? game.edition.turn_box(earliest) : Place();
    if (!box) return come_forward(game, unit);
    game.put(unit, box);
    game.referee.tell("{} will arrive on {}.", unit, box);
}

void add_calls(const Board& board, Seat seat, Choices& choices) {
    if (board.track(board.edition.called) != 0) return;
    for (const Piece unit : board.edition[seat].callable - board.on_map() - board.face_down()) {
        if (due_turn(board, unit) == board.turn() + 1 && board.can_spend(seat, board.edition[unit].early_cost))
            choices.emplace_back(form::call, unit);
    }
}

void call_early(Game& game, Piece unit) {
    game.referee.set(game.edition.called, 1);
    game.shift_morale(game.seat_of(unit), -game.edition[unit].early_cost, "the early roll");
    roll_for_arrival(game, unit);
}

// A unit that a ruling or an owner has left with no area comes by its side's lines of communication.
std::vector<Crossing> ways_in(const Board& board, Piece unit) {
    if (const Place port = port_of(board, unit))
        return {{.to = port, .cost = board.numbers.landing_cost, .barred = false, .road = true}};
    const Region area = area_of(board, unit);
    std::vector<Crossing> ways;
    const auto enter_at = [&](const std::vector<Place>& hexes) {
        ways.reserve(hexes.size());
        for (const Place hex : hexes) ways.push_back(board.edition[hex].entry);
    };
    area ? enter_at(board.pack[area].places) : enter_at(board.lines_of_communication(board.seat_of(unit)));
    return ways;
}

std::string entry_name(const Board& board, Piece unit) {
    if (const Place port = port_of(board, unit)) return board.hex_name(port);
    const Region area = area_of(board, unit);
    return area ? board.pack[area].name : "a line of communication";
}

bool must_enter(const Board& board, Piece unit) {
    return board.edition[unit].late_area && board.track(board.edition.column) != column_undecided;
}

void note_entry(Game& game, Piece unit) {
    if (game.edition[unit].late_area && !must_enter(game, unit)) game.referee.set(game.edition.column, column_on_time);
    game.referee.set(game.edition.off_port, unit, 0);
    if (game.uses(game.edition.fog)) game.hide(unit);
}

}  // namespace estafette::napoleonic20
