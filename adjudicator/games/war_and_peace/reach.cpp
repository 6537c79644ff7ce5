#include "games/war_and_peace/reach.hpp"

#include <algorithm>

#include "games/lists.hpp"
#include "games/war_and_peace/supply.hpp"

namespace estafette::war_and_peace {

int overrun_odds(const Board& board, const Column& column, Place place) {
    const Seat enemy = enemy_of(column.seat);
    const Edition& edition = board.edition;
    if (board.in_truce(column.seat) || edition[place].shelters > 0) return 0;
    const int defence = board.sp(enemy, place) * (edition[place].doubles ? 2 : 1);
    if (defence == 0 || column.troops.total() < edition.overwhelming * defence) return 0;
    int halves = 0;
    for (const Troop troop : edition.troops[column.seat]) {
        if (column.troops[troop] > 0) halves += column.troops[troop] * (board.is_supplied(troop, column.at) ? 2 : 1);
    }
    const int odds = halves / (2 * defence);
    return odds >= edition.overwhelming ? odds : 0;
}

bool is_fit_to_march(const Board& board, const Column& column) {
    int foot = 0;
    for (const Troop troop : board.edition.troops[column.seat])
        foot += board.edition[troop].alone ? 0 : column.troops[troop];
    return (column.troops.total() > 0 || !column.leaders.empty()) &&
           foot <= board.edition.escort * std::ssize(column.leaders);
}

Reach::Reach(const Board& board, const Column& column)
    : board_(board),
      column_(column),
      nations_(board.nations_in(column)),
      frontiers_(board, column),
      has_troops_(column.troops.total() > 0),
      paths_(board.edition.pack) {
    const Edition& edition = board.edition;
    int utmost = edition.leader_movement;
    for (const Piece leader : column.leaders)
        utmost = std::min(utmost, edition.leader_movement - board.marker(edition.spent, leader));
    allowance_ = utmost;
    bool can_force = has_troops_;
    std::vector<Nation> tethered;
    for (const Troop troop : edition.troops[column.seat]) {
        if (column.troops[troop] == 0) continue;
        const Nation nation = edition[troop].nation;
        allowance_ = std::min(allowance_, edition[troop].movement - column.spent);
        can_force = can_force && !board.terms[nation].slow;
        if (!board.terms[nation].tethered || edition[troop].forages || includes(tethered, nation)) continue;
        tethered.push_back(nation);
        gaps_.push_back(gaps_in_supply(board, nation, column));
    }
    allowance_ = std::max(allowance_, 0);
    paths_.start(column.at);
    if (!is_fit_to_march(board, column)) return;
    paths_.spread(std::min(utmost, allowance_ + (can_force ? edition.forced_march.at(0) : 0)),
                  [&](Place from, int direction, Place to, int spent) -> std::optional<int> {
                      // No step is free, so this cannot be a better way.
                      if (paths_.spent_to(to).value_or(utmost + 1) <= spent + 1) return std::nullopt;
                      const std::optional<int> cost = cost_of_step(from, direction, to);
                      return cost ? std::optional(spent + *cost) : std::nullopt;
                  });
}

std::optional<int> Reach::cost_of_step(Place from, int direction, Place to) const {
    const Seat seat = column_.seat;
    if (from != column_.at && board_.is_blocked(seat, from)) return std::nullopt;
    const int cost = board_.step_cost(from, direction, to);
    // Such a column keeps to supplied hexes, or takes the shortest way back to one.
    for (const ById<Place, int>& gaps : gaps_) {
        if (gaps[from] == 0 ? gaps[to] != 0 : gaps[to] + cost != gaps[from]) return std::nullopt;
    }
    if (frontiers_.bar(to)) return std::nullopt;
    if (!board_.is_blocked(seat, to)) return cost;
    if (!has_troops_ || board_.in_truce(seat)) return std::nullopt;
    if (board_.can_walk_up_to(column_, to)) return cost;
    return overrun_odds(board_, column_, to) > 0 ? std::optional(cost + board_.edition.overrun_cost) : std::nullopt;
}

bool Reach::may_stop_in(Place place) const {
    return std::ranges::none_of(nations_, [&](Nation nation) { return board_.has_rival(nation, place); });
}

int Reach::gap_at(Place place) const {
    int widest = 0;
    for (const ById<Place, int>& gaps : gaps_) widest = std::max(widest, gaps[place]);
    return widest;
}

}  // namespace estafette::war_and_peace
