#include "games/war_and_peace/game.hpp"

#include <algorithm>

#include "games/war_and_peace/victory.hpp"

namespace estafette::war_and_peace {
namespace {

// None if no other hex passes the test.
template <class Test>
Place nearest_hex(const Board& board, Place from, const Test& test) {
    const HexGrid& grid = board.edition.grid;
    Place best;
    for (const Place place : grid.places()) {
        if (place == from || !test(place)) continue;
        if (!best || grid.distance(from, place) < grid.distance(from, best)) best = place;
    }
    return best;
}

}  // namespace

void Game::set_stage(Stage next) {
    referee.set(edition.stage, static_cast<int>(next));
    referee.set(edition.begun, 0);
}

void Game::shift(Troop troop, int amount, Place from, Place to) {
    if (amount == 0) return;
    referee.move(troop, amount, from, to);
    const Seat seat = edition[troop].seat;
    count(seat, from, -amount);
    count(seat, to, amount);
    if (edition[to].hex || table.troops(troop, from) == 0) forget_supply();
}

void Game::shift(Piece piece, Place to) {
    referee.move(piece, to);
    if (edition[piece].transport) forget_supply();
}

void Game::relocate(Column& column, Place to) {
    const Place from = std::exchange(column.at, to);
    for (const Piece leader : column.leaders) shift(leader, to);
    for (const Troop troop : edition.troops[column.seat]) shift(troop, column.troops[troop], from, to);
    settle(from);
    settle(to);
}

void Game::capture(Seat seat, Place city) {
    referee.set(edition.control, city, seat.index + 1);
    forget_supply();
    referee.tell(sp(seat, city) > 0 ? "{} takes {}." : "{} regains {}, which has no garrison.", seat, city);
    for (const Nation nation : terms.nations.ids()) {
        if (terms[nation].armistice != city || edition.nation_seats[nation] == seat || !is_at_war(nation)) continue;
        referee.tell("With {} lost, its army signs an armistice and leaves the war.", city);
        disband(nation);
    }
}

void Game::settle_siege(Place place) {
    const bool was_besieged = marker(edition.siege, place) != 0;
    if (was_besieged == is_contested(place)) return;
    referee.set(edition.siege, place, was_besieged ? 0 : 1);
    // The works belong to whoever holds the field.
    if (!was_besieged || sp(enemy_of(controller(place)), place) == 0) referee.set(edition.entrenched, place, 0);
    if (!was_besieged) referee.tell("{} is besieged.", place);
    if (was_besieged && sp(controller(place), place) > 0) referee.tell("The siege of {} is raised.", place);
}

void Game::drive_off_leaders(Seat seat, Place place) {
    for (const Piece leader : leaders_at(seat, place)) {
        const Nation nation = edition[leader].nation;
        const auto is_safe = [&](Place haven) {
            return !is_blocked(seat, haven) && !terms[nation].barred.has(haven) && !has_rival(nation, haven);
        };
        Place refuge = nearest_hex(*this, place, [&](Place haven) { return sp(seat, haven) > 0 && is_safe(haven); });
        if (!refuge)
            refuge = nearest_hex(*this, place, [&](Place haven) { return holds(seat, haven) && is_safe(haven); });
        shift(leader, refuge ? refuge : edition.out_of_play);
        referee.tell(refuge ? "{} escapes to {}." : "{} is taken prisoner.", leader, table.place_of(leader));
    }
}

void Game::drive_off_transports(Place place) {
    for (const Piece transport : edition.transports) {
        const Officer& ship = edition[transport];
        if (table.place_of(transport) != place || sp(enemy_of(ship.seat), place) == 0) continue;
        const Place refuge = nearest_hex(*this, place, [&](Place haven) {
            return has_troops_of(ship.nation, haven) && sp(enemy_of(ship.seat), haven) == 0;
        });
        shift(transport, refuge ? refuge : edition.out_of_play);
        referee.tell(refuge ? "The {} moves to {}." : "The {} is lost.", transport, table.place_of(transport));
    }
}

void Game::settle(Place place) {
    if (!edition[place].hex) return;
    const bool empty = sp(french, place) + sp(coalition, place) == 0;
    if (empty) referee.set(edition.entrenched, place, 0);
    for (const Seat seat : both_seats) {
        if (sp(seat, place) == 0 && !empty) drive_off_leaders(seat, place);
    }
    drive_off_transports(place);
    if (edition[place].shelters == 0) return;
    if (controller(place)) settle_siege(place);
    for (const Seat seat : both_seats) {
        if (sp(seat, place) > 0 && !is_contested(place) && controller(place) != seat) capture(seat, place);
    }
    if (empty && terms.garrisoned.has(place) && controller(place) == french) capture(coalition, place);
    check_goals(*this);
}

void Game::freeze(Seat seat, Place place) {
    for (const Piece leader : leaders_at(seat, place)) referee.set(edition.spent, leader, edition.leader_movement);
    for (const Troop troop : edition.troops[seat]) referee.set(edition[troop].moved, place, table.troops(troop, place));
}

Order Game::settle_by_default(Seat seat, std::string text, Choices choices, Situation about, Order usual) {
    if (usual.form != nullptr) {
        const auto at = std::ranges::find(choices, usual);
        std::rotate(choices.begin(), at, at + 1);
    }
    const Order first = choices.front();
    return referee.ask({.seat = seat,
                        .kind = Asking::Duty,
                        .text = std::move(text),
                        .choices = std::move(choices),
                        .about = std::move(about),
                        .usual = first});
}

Strength Game::choose_losses(Seat seat, Strength troops, int amount, const Situation& about) {
    if (amount >= troops.total()) return troops;
    Situation losing = about;
    losing.cues.push_back(&cue::losses);
    Strength lost;
    while (amount > 0) {
        Choices choices;
        for (const Troop troop : edition.troops[seat]) {
            const int most = std::min(amount, troops[troop]);
            const int least = troops[troop] == troops.total() ? most : 1;
            for (int share = most; share >= least; --share) choices.emplace_back(form::lose, share, troop);
        }
        const Order order = settle_by_default(seat, referee.say("You lose {} SP at {}. Which?", amount, about.place),
                                              std::move(choices), losing);
        lost[order.get<Troop>(1)] += order.get<int>(0);
        troops[order.get<Troop>(1)] -= order.get<int>(0);
        amount -= order.get<int>(0);
    }
    return lost;
}

void Game::bury(Seat seat, Strength troops, std::span<const Place> places) {
    for (const Place place : places) {
        for (const Troop troop : edition.troops[seat]) {
            const int here = std::min(troops[troop], table.troops(troop, place));
            shift(troop, here, place, edition[troop].garrison ? edition.out_of_play : edition.force_pool);
            troops[troop] -= here;
        }
    }
}

void Game::disband(Nation nation) {
    std::vector<Place> vacated;
    for (const Troop troop : edition.kinds.ids()) {
        if (edition[troop].nation != nation) continue;
        for (const Place place : edition.pack.places.ids()) {
            if (place == edition.pack.pool || place == edition.out_of_play || table.troops(troop, place) == 0) continue;
            shift(troop, table.troops(troop, place), place, edition.out_of_play);
            vacated.push_back(place);
        }
    }
    for (const Piece piece : edition.officers.ids()) {
        if (edition[piece].nation == nation && table.place_of(piece) != edition.pack.pool)
            shift(piece, edition.out_of_play);
    }
    if (terms[nation].hand) referee.move_all(terms[nation].hand, edition.discards);
    for (const Place place : vacated) settle(place);
}

Piece Game::spare_leader(Nation nation, int wanted_rating) const {
    for (const Piece leader : edition.leaders[edition.nation_seats[nation]]) {
        const Officer& officer = edition[leader];
        const bool idle = table.place_of(leader) == edition.pack.pool && terms.scheduled[leader] == 0;
        if (idle && officer.unnamed && officer.nation == nation && officer.rating == wanted_rating) return leader;
    }
    return {};
}

Situation Game::situation(const Form& occasion, Place place) const {
    Situation about{.place = place};
    if (!referee.records()) return about;
    about.cues = {&occasion};
    for (const Piece piece : edition.officers.ids()) {
        if (table.place_of(piece) == place) about.pieces.push_back(piece);
    }
    return about;
}

}  // namespace estafette::war_and_peace
