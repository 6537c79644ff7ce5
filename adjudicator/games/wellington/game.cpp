#include "games/wellington/game.hpp"

#include "games/wellington/cards/events.hpp"
#include "games/wellington/forms.hpp"

namespace estafette::wellington {

void Game::gain_resources(Seat power, int count) {
    referee.add(edition[power].resources, count);
    referee.tell("{} gains {}, and has {}.", power, counted(count, "Resource"), track(edition[power].resources));
}

void Game::move_soldiers(Seat power, int count, Place from, Place to) {
    const Power& owner = edition[power];
    referee.move(owner.soldiers, count, from, to);
    const int left = soldiers(power, from);
    const int halted = std::max(0, table.marker(owner.halted, from) - left);
    referee.set(owner.halted, from, table.marker(owner.halted, from) - halted);
    if (to != edition.pool) referee.set(owner.halted, to, table.marker(owner.halted, to) + halted);
    referee.set(owner.marchers, from, std::min(table.marker(owner.marchers, from), left));
}

void Game::relocate(Formation& formation, Place to) {
    for (const Piece leader : formation.leaders) referee.move(leader, to);
    for (const Seat power : powers_of(side_of(formation.power))) {
        move_soldiers(power, formation.strength[power], formation.at, to);
    }
    formation.at = to;
}

void Game::halt(const Formation& formation) {
    for (const Piece leader : formation.leaders) referee.set(edition.leader_halted, leader, 1);
    for (const Seat power : powers_of(side_of(formation.power))) {
        const int halted = table.marker(edition[power].halted, formation.at) + formation.strength[power];
        referee.set(edition[power].halted, formation.at, std::min(halted, soldiers(power, formation.at)));
    }
}

void Game::rest_everyone() {
    for (const Marker marker : {edition.displaced, edition.leader_halted, edition.leader_marched, edition.marched})
        referee.clear(marker);
    for (const Power& power : edition.powers) {
        referee.clear(power.halted);
        referee.clear(power.marchers);
    }
}

int Game::raise(Seat power, int count, Place place) {
    const int raised = std::min(count, soldiers(power, edition.pool));
    move_soldiers(power, raised, edition.pool, place);
    referee.tell("{} places {} SP in {}.", power, raised, place);
    return raised;
}

void Game::remove_leader(Piece leader, Place box) {
    referee.move(leader, box);
    referee.set(edition.leader_halted, leader, 1);
    referee.set(edition.leader_marched, leader, 0);
    referee.tell(box == edition.pool ? "{} is eliminated." : "{} goes to the Regroup Box.", leader);
    if (box == edition.pool) tend_cards(*this, Upkeep::LeaderLost, edition[leader].power);
}

std::vector<Seat> Game::flags_for(const Board& board, Seat taker, Place place) {
    const Seat home = board.edition[place].home;
    if (board.side_of(home) != board.side_of(taker)) return {taker};
    if (taker == board.edition.britain && home == board.edition.spain) return {taker, home};
    return {home};
}

void Game::flag(Place place, Seat power) {
    if (edition[place].key) {
        if (const Seat loser = controller(place)) referee.add(edition[loser].keys, -1);
        referee.add(edition[power].keys, 1);
    }
    referee.set(edition.control, place, power.index + 1);
    referee.tell("{} is flagged for {}.", place, power);
}

void Game::capture(Place place, Seat taker) {
    if (controls(side_of(taker), place)) return;
    Question question{taker, Asking::Duty, referee.say("{} has fallen. Whose flag goes on it?", place)};
    for (const Seat power : flags_for(*this, taker, place)) question.choices.emplace_back(form::flag, place, power);
    flag(place, referee.ask(question).get<Seat>(1));
}

Card Game::draw(Pile to) {
    if (table.count(edition.deck) == 0) reshuffle();
    return table.count(edition.deck) == 0 ? Card() : referee.draw(table.cards_in(edition.deck), to);
}

void Game::reshuffle() {
    if (table.count(edition.discards) == 0) return;
    referee.move_all(edition.discards, edition.deck);
    referee.tell("The discards are shuffled into the deck.");
}

}  // namespace estafette::wellington
