#include "games/war_and_peace/march.hpp"

#include <algorithm>

#include "games/war_and_peace/cards.hpp"

namespace estafette::war_and_peace {
namespace {

// Returns the extra movement points that the column gets.
int force_the_pace(Game& game, Column& column, int wanted) {
    const Edition& edition = game.edition;
    Trial trial{.seat = column.seat,
                .purpose = game.referee.say("a forced march of {} more MP from {}", wanted, column.at),
                .occasion = &cue::forced_march,
                .place = column.at};
    const Nation bulk = edition[game.commonest(column.seat, column.troops)].nation;
    if (game.terms[bulk].hardy) trial.modifier.adjust(edition.hardy, "French");
    if (game.has_levee(column.seat)) trial.modifier.adjust(1, "levée en masse");
    respond(game, {.when = When::ForcedMarch, .actor = column.seat, .place = column.at, .trial = &trial});
    if (trial.foiled) {
        game.referee.tell("The forced march fails.");
        return 0;
    }
    const int die = roll(game, trial);
    const int granted = std::min(wanted, edition.forced_march.at(edition.forced_march.row_for(die)));
    game.referee.tell("The forced march gains {} MP.", granted);
    if (die + wanted >= edition.straggling) {
        const Strength lost =
            game.choose_losses(column.seat, column.troops, 1, game.situation(cue::forced_march, column.at));
        for (const Troop troop : edition.troops[column.seat]) column.troops[troop] -= lost[troop];
        game.referee.tell("Straggling costs {}.", game.told(column.seat, lost));
        game.bury(column.seat, lost, {&column.at, 1});
        game.settle(column.at);
    }
    return granted;
}

bool overrun(Game& game, const Column& column, Place place, int odds) {
    const Seat enemy = enemy_of(column.seat);
    const int needed = game.edition.overrun.at(game.edition.overrun.row_for(odds));
    game.referee.tell(Topic::Combat, "{} tries to overrun {}, at {} to 1.", column.seat, place, odds);
    const bool succeeds =
        needed >= 6 || roll(game, {.seat = column.seat,
                                   .purpose = game.referee.say("the overrun, needing {} or less", needed),
                                   .place = place,
                                   .worth = [needed](int die) { return die <= needed ? 1 : 0; }}) <= needed;
    if (!succeeds) {
        game.referee.tell("The overrun fails.");
        return false;
    }
    const Strength lost = game.field_troops(enemy, place);
    game.referee.tell("{} loses {}.", enemy, game.told(enemy, lost));
    game.bury(enemy, lost, {&place, 1});
    game.settle(place);
    return !game.is_blocked(column.seat, place);
}

// The column is seen only in the hexes where its passing changes something.
void follow_path(Game& game, Column& column, std::span<const Place> path) {
    const Seat enemy = enemy_of(column.seat);
    const bool has_troops = column.troops.total() > 0;
    for (const Place place : path) {
        const bool has_ship = std::ranges::any_of(game.edition.transports,
                                                  [&](Piece ship) { return game.table.place_of(ship) == place; });
        const bool keeps = column.seat != french || !game.terms.garrisoned.has(place);
        const bool takes = keeps && game.edition[place].shelters > 0 && game.controller(place) != column.seat &&
                           !game.is_contested(place);
        if (place == path.back() || (has_troops && (takes || has_ship || game.has_leader(enemy, place))))
            game.relocate(column, place);
    }
}

// The furthest point of the path, which starts with the column's own hex, that these points reach.
std::size_t last_stop(const Game& game, const Column& column, const Reach& reach, const std::vector<Place>& path,
                      int points) {
    std::size_t last = path.size() - 1;
    const auto is_beyond = [&](Place place) {
        if (reach.cost_to(place) > points || !reach.may_stop_in(place)) return true;
        if (!game.is_blocked(column.seat, place)) return false;
        // Stragglers may have left it too weak.
        return column.troops.total() == 0 ||
               (!game.can_walk_up_to(column, place) && overrun_odds(game, column, place) == 0);
    };
    while (last > 0 && is_beyond(path[last])) --last;
    return last;
}

void go_along(Game& game, Column& column, std::span<const Place> path) {
    if (path.empty()) return;
    if (game.referee.records()) {
        Words stops;
        for (const Place place : path.first(path.size() - 1)) stops.push_back(game.name(place));
        game.referee.tell("{}: from {} to {}{}.", game.told(column), column.at, path.back(),
                          stops.empty() ? "" : " by way of " + listed(stops));
    }
    follow_path(game, column, path);
}

}  // namespace

bool march(Game& game, Column& column, const Reach& reach, Place goal) {
    const std::vector<Place> path = reach.paths().path_to(goal);
    const int wanted = reach.cost_to(goal) - reach.allowance();
    const int points = reach.allowance() + (wanted > 0 ? force_the_pace(game, column, wanted) : 0);
    if (column.troops.total() == 0 && column.leaders.empty()) return false;
    std::size_t last = last_stop(game, column, reach, path, points);
    // A forced march uses the column's move even if it gets nowhere.
    const int cost = std::max(reach.cost_to(path[last]), 1);
    if (column.troops.total() > 0) column.spent += cost;
    for (const Piece leader : column.leaders)
        game.referee.set(game.edition.spent, leader, game.marker(game.edition.spent, leader) + cost);
    const int odds = last > 0 && game.is_blocked(column.seat, path[last]) ? overrun_odds(game, column, path[last]) : 0;
    if (odds > 0 && !overrun(game, column, path[last], odds)) last = last_stop(game, column, reach, path, cost - 1);
    go_along(game, column, std::span(path).subspan(1, last));
    return column.at == goal;
}

void halt(Game& game, const Column& column) {
    if (column.spent == 0) return;
    for (const Troop troop : game.edition.troops[column.seat]) {
        const Marker moved = game.edition[troop].moved;
        if (column.troops[troop] > 0)
            game.referee.set(moved, column.at, game.marker(moved, column.at) + column.troops[troop]);
    }
}

}  // namespace estafette::war_and_peace
