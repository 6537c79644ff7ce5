#include "games/wellington/game.hpp"

#include "games/wellington/cues.hpp"
#include "games/wellington/forms.hpp"

namespace estafette::wellington {

void Game::spend(int cp) {
    referee.add(edition.cp, -cp);
    if (stage() == Stage::Impulse) referee.set(edition.staff_cp, std::max(0, track(edition.staff_cp) - cp));
}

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
    const Place from = std::exchange(formation.at, to);
    if (!formation.leaders.empty() || !edition[to].home) return;
    // What is on soldiers goes with them, and stays too on any that they leave behind.
    const auto carry = [&](Marker marker, int value) {
        if (table.marker(marker, from) != value) return;
        referee.set(marker, to, value);
        if (!has_pieces(side_of(formation), from)) referee.set(marker, from, 0);
    };
    carry(edition.straggling.on_soldiers, bit_of(side_of(formation)));
    carry(edition.harassed.on_soldiers, bit_of(side_of(formation)));
    carry(edition.headless, formation.power.index + 1);
}

void Game::tag(const Formation& formation, const Tag& tag) {
    for (const Piece leader : formation.leaders) referee.set(tag.on_leader, leader, 1);
    if (formation.leaders.empty()) referee.set(tag.on_soldiers, formation.at, bit_of(side_of(formation)));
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
}

void Game::remove_soldiers(Seat power, int count, Place from, Place box) {
    const int halted = table.marker(edition[power].halted, box);
    move_soldiers(power, count, from, box);
    if (box == edition.pool) return referee.tell("{} loses {} SP in {}.", power, count, from);
    referee.set(edition[power].halted, box, halted + count);
    referee.tell("{} sends {} SP from {} to the Regroup Box.", power, count, from);
}

void Game::begin_interlude(Seat power, int cp) {
    set_seat(edition.interrupted, acting());
    referee.set(edition.held_cp, this->cp());
    set_seat(edition.acting, power);
    referee.set(edition.cp, cp);
    set_stage(Stage::Interlude);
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
    question.about = {.cues = {&cue::capture}, .place = place, .falls = true};
    // Only a key scores, and Spain can build under its own flag.
    if (!edition[place].key) question.usual = question.choices.back();
    flag(place, referee.ask(question).get<Seat>(1));
}

Card Game::draw(Pile to) {
    for (const Pile top : edition.deck_top) {
        if (table.count(top) == 0) continue;
        referee.look();
        const Card card = table.cards_in(top).front();
        referee.move(card, to);
        return card;
    }
    if (table.count(edition.deck) == 0) reshuffle();
    return table.count(edition.deck) == 0 ? Card() : referee.draw(table.cards_in(edition.deck), to);
}

void Game::draw_into_hand(Seat power) {
    if (draw(edition[power].hand)) referee.tell("{} draws a card.", power);
}

void Game::reshuffle() {
    for (const Pile top : edition.deck_top) referee.move_all(top, edition.deck);
    if (table.count(edition.discards) == 0) return;
    referee.move_all(edition.discards, edition.deck);
    referee.tell("The discards are shuffled into the deck.");
}

}  // namespace estafette::wellington
