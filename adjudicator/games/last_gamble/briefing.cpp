#include "games/last_gamble/briefing.hpp"

#include <algorithm>

#include "games/last_gamble/arrivals.hpp"
#include "games/last_gamble/marches.hpp"
#include "games/lists.hpp"

namespace estafette::last_gamble {
namespace {

constexpr std::size_t most_arrivals_told = 4;

void add_sentence(std::string& text, std::string_view heading, const Words& items) {
    if (!items.empty()) text += fmt::format(" {}: {}.", heading, joined(items, "; "));
}

// A whole formation goes by its own name.
Words held_back(const Mover& mover) {
    const Board& board = mover.board;
    Words items;
    for (const Piece formation : board.edition[mover.seat].formations) {
        Words names;
        std::size_t units = 0;
        for (const Piece piece : board.present(formation)) {
            if (!board.edition[piece].fights()) continue;
            ++units;
            const Marching order = marching(board, piece);
            const bool carried = order.goal && order.free && !sleeps_in_brussels(board, piece);
            if (!carried && !mover.command.restraint(piece).empty()) names.push_back(board.name(piece));
        }
        if (!names.empty())
            items.push_back(names.size() == units ? "all of " + board.name(formation) : joined(names, ", "));
    }
    return items;
}

Words under_orders(const Board& board, Seat seat) {
    std::map<std::pair<Place, bool>, Words> by_goal;
    for (const Piece piece : board.edition[seat].counters) {
        const Marching order = board.on_map(piece) ? marching(board, piece) : Marching();
        if (order.goal) add_once(by_goal[{order.goal, order.free}], board.name(order.given_to));
    }
    Words items;
    for (const auto& [way, names] : by_goal) {
        items.push_back(fmt::format("{} to {}{}", listed(names), board.country.name_of(way.first),
                                    way.second ? " by March Order" : ""));
    }
    return items;
}

Words coming(const Board& board, Seat seat) {
    std::vector<Piece> expected = board.edition[seat].counters;
    std::erase_if(expected, [&](Piece piece) { return !is_expected(board, piece); });
    std::ranges::stable_sort(expected, {}, [&](Piece piece) { return board.edition[piece].arrival.turn; });
    Words items;
    for (const Piece piece : expected) {
        const Unit::Arrival& arrival = board.edition[piece].arrival;
        const int turn =
            std::max(arrival.turn - board.bonus(board.edition[seat].side, Effect::Arrival), board.turn() + 1);
        add_once(items, fmt::format("{} at {}, {}", board.name(arrival.group),
                                    board.edition.pack[entry_of(board, piece)].name, time_text(turn)));
        if (items.size() == most_arrivals_told) break;
    }
    return items;
}

Words hidden_roadblocks(const Board& board, Seat seat) {
    Words items;
    for (const Piece piece : board.edition[seat].counters) {
        if (const Edge* edge = board.hexside_of(piece))
            items.push_back(fmt::format("{} facing {}", board.edition.pack[board.at(piece)].name,
                                        board.edition.pack[edge->to].name));
    }
    return items;
}

Words demoralised(const Board& board, Seat seat) {
    Words items;
    for (const Piece formation : board.edition[seat].formations) {
        if (board.is_demoralised(formation)) items.push_back(board.name(formation));
    }
    return items;
}

}  // namespace

std::string time_and_weather(const Board& board) {
    constexpr std::array<std::string_view, 3> weathers{"fair", "rain", "mud"};
    return fmt::format("{}, {}{}", time_text(board.turn()), board.is_dark() ? "night, " : "",
                       weathers[static_cast<std::size_t>(board.weather())]);
}

std::string briefing(const Mover& mover) {
    const Board& board = mover.board;
    std::string text = time_and_weather(board) + ".";
    if (board.is_late(mover.seat)) {
        text += mover.seat == board.edition.anglo ? " Wellington has not woken."
                                                  : " Your leaders are late, so only March Orders are obeyed.";
    }
    add_sentence(text, "Without command or initiative", held_back(mover));
    add_sentence(text, "Marching as you end", under_orders(board, mover.seat));
    add_sentence(text, "Demoralised", demoralised(board, mover.seat));
    add_sentence(text, "Your hidden roadblocks", hidden_roadblocks(board, mover.seat));
    add_sentence(text, "Next to arrive", coming(board, mover.seat));
    return text +
           " The orders listed are examples: any piece, division or formation can \"move\" or \"march\" to any hex or "
           "town. \"rest\" ends this move and lets quiet turns go by until dawn.";
}

bool is_quiet(const Board& board, Seat seat) {
    const Edition& edition = board.edition;
    const bool resting = board.turn() < board.track(edition[seat].rests_until);
    std::vector<Place> hexes;
    for (const Piece piece : edition[seat].counters) {
        if (!board.on_map(piece) || edition[piece].kind == Kind::Roadblock || sleeps_in_brussels(board, piece))
            continue;
        if (!resting && !marching(board, piece).goal) return false;
        hexes.push_back(board.at(piece));
    }
    if (board.is_dark()) return true;
    for (const Place enemy : board.hexes_of(Edition::enemy_of(edition[seat].side))) {
        const auto is_near = [&](Place own) { return board.country.distance(own, enemy) <= board.numbers.alarm_range; };
        if (std::ranges::any_of(hexes, is_near)) return false;
    }
    return true;
}

}  // namespace estafette::last_gamble
