#include "games/war_and_peace/force.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "games/lists.hpp"
#include "games/war_and_peace/forms.hpp"

namespace estafette::war_and_peace {
namespace {

bool takes_part(const Board& board, const Battle& battle, Troop troop) {
    return !board.edition[troop].garrison ||
           (battle.kind == Battle::Kind::Assault && board.edition[troop].seat == battle.defender.seat);
}

int halves_of(const Board& board, const Battle& battle, const Force& force) {
    int halves = 0;
    for (const Place place : force.places()) {
        // The besieged live on the city's stores.
        const bool fed = board.is_besieged(force.seat, place);
        for (const Troop troop : board.edition.troops[force.seat]) {
            const int count = takes_part(board, battle, troop) ? board.table.troops(troop, place) : 0;
            if (count > 0) halves += count * (fed || board.is_supplied(troop, place) ? 2 : 1);
        }
    }
    return &force == &battle.defender ? defence_multiple(board, battle) * halves : halves;
}

void add_advantages(const Board& board, const Battle& battle, const Force& force, int sign, Pool& pool) {
    if (const Piece commander = commander_of(board, battle, force.seat))
        pool.adjust(sign * board.rating(commander), board.name(commander));
    const bool attacks = &force == &battle.attacker;
    pool.adjust(sign * morale_of(board, battle, force.seat), attacks ? "attacker's morale" : "defender's morale");
    if (force.seat == french && board.track(board.edition.marseillaise) != 0) pool.adjust(sign, "La Marseillaise");
    if (force.good_ground) pool.adjust(sign, "Damn Good Ground");
    if (force.now.town) pool.adjust(sign, "Fortified Town");
    if (force.now.grenadiers) pool.adjust(2 * sign, "Massed Grenadiers");
    if (force.now.cuirassiers) pool.adjust(2 * sign, "Cuirassiers Charge");
    if (attacks || battle.kind == Battle::Kind::Assault) return;
    pool.adjust(sign * river_between(board, battle.attacker.at, force.at), "river");
    if (board.marker(board.edition.entrenched, force.at) != 0)
        pool.adjust(sign * board.edition.entrenchment, "entrenched");
}

std::string halves_text(int halves) {
    if (halves % 2 == 0) return std::to_string(halves / 2);
    return halves == 1 ? "½" : fmt::format("{}½", halves / 2);
}

}  // namespace

std::vector<Place> Force::places() const {
    std::vector<Place> all = joined;
    all.push_back(at);
    return all;
}

int river_between(const Board& board, Place from, Place to) {
    const auto& around = board.edition.grid.neighbours(from);
    const auto direction = std::ranges::find(around, to) - around.begin();
    if (direction == hex_directions || board.is_bridged(from, to)) return 0;
    return board.edition[from].river_defence.at(direction);
}

int defence_multiple(const Board& board, const Battle& battle) {
    if (battle.kind == Battle::Kind::Assault) return board.edition.walls;
    return board.edition[battle.field()].doubles ? 2 : 1;
}

Battle battle_for(const Board& board, Seat seat, Place from, Place target) {
    Battle battle{.attacker = {seat, from}, .defender = {enemy_of(seat), target}};
    if (from == target) battle.kind = board.controller(target) == seat ? Battle::Kind::Sortie : Battle::Kind::Assault;
    return battle;
}

Strength troops_of(const Board& board, const Battle& battle, Seat seat) {
    const Force& force = battle.of(seat);
    Strength troops;
    for (const Troop troop : board.edition.troops[seat]) {
        if (!takes_part(board, battle, troop)) continue;
        troops[troop] = board.table.troops(troop, force.at);
        for (const Place place : force.joined) troops[troop] += board.table.troops(troop, place);
    }
    return troops;
}

Piece commander_of(const Board& board, const Battle& battle, Seat seat) {
    const Force& force = battle.of(seat);
    const auto is_present = [&](Piece leader) {
        const Place place = board.table.place_of(leader);
        const bool busy = seat == battle.attacker.seat && board.marker(board.edition.mobilising, leader) != 0;
        return (place == force.at || includes(force.joined, place)) && !busy;
    };
    Piece best;
    for (const Piece leader : board.edition.leaders[seat]) {
        if (!is_present(leader)) continue;
        const Piece senior = board.edition[leader].senior;
        if (senior && is_present(senior)) continue;
        if (!best || board.rating(leader) > board.rating(best)) best = leader;
    }
    return best;
}

int rating_of(const Board& board, const Battle& battle, Seat seat) {
    const Piece commander = commander_of(board, battle, seat);
    return commander ? board.rating(commander) : 0;
}

int morale_of(const Board& board, const Battle& battle, Seat seat) {
    const Force& force = battle.of(seat);
    return board.morale(board.commonest(seat, troops_of(board, battle, seat))) - force.shaken - force.demoralised;
}

bool is_broken(const Board& board, const Battle& battle, Seat seat) {
    const Force& force = battle.of(seat);
    return force.now.routed || (force.demoralised > 0 && morale_of(board, battle, seat) <= 0);
}

Odds odds_of(const Board& board, const Battle& battle) {
    Odds odds;
    for (const Seat seat : both_seats) odds.halves[seat] = halves_of(board, battle, battle.of(seat));
    const Seat attacker = battle.attacker.seat;
    odds.larger = odds.halves[attacker] >= odds.halves[enemy_of(attacker)] ? attacker : enemy_of(attacker);
    const int more = odds.halves[odds.larger];
    const int fewer = odds.halves[enemy_of(odds.larger)];
    odds.column = (2 * more >= 3 * fewer ? 1 : 0) + (more >= 2 * fewer ? 1 : 0);
    odds.overwhelming = more >= board.edition.overwhelming * fewer;
    add_advantages(board, battle, battle.of(odds.larger), 1, odds.modifier);
    add_advantages(board, battle, battle.of(enemy_of(odds.larger)), -1, odds.modifier);
    return odds;
}

std::string odds_text(const Board& board, const Odds& odds, Seat seat) {
    constexpr std::array<std::pair<int, int>, 3> columns{{{1, 1}, {3, 2}, {2, 1}}};
    auto [own, other] = odds.overwhelming ? std::pair(board.edition.overwhelming, 1) : columns.at(odds.column);
    if (seat != odds.larger) std::swap(own, other);
    return fmt::format("{} against {}, at {} to {}", halves_text(odds.halves[seat]),
                       halves_text(odds.halves[enemy_of(seat)]), own, other);
}

Blow blow_to(const Board& board, const Battle& battle, const Odds& odds, Seat seat, int total) {
    const Chart& chart = seat == odds.larger ? board.edition.larger_force : board.edition.smaller_force;
    const auto blow = static_cast<Blow>(chart.at(chart.row_for(total), odds.column));
    return battle.of(seat).now.redoubt && blow > Blow::Loss ? static_cast<Blow>(static_cast<int>(blow) - 1) : blow;
}

Situation situation_in(const Board& board, const Battle& battle, Seat seat, const Form& occasion) {
    const Odds odds = odds_of(board, battle);
    Situation about{.cues = {&occasion, &cue::battle, seat == battle.attacker.seat ? &cue::attacking : &cue::attacked},
                    .place = battle.field(),
                    .own = odds.halves[seat],
                    .enemy = odds.halves[enemy_of(seat)]};
    if (battle.kind == Battle::Kind::Assault) about.cues.push_back(&cue::assault);
    if (battle.is_garrison(seat)) about.cues.push_back(&cue::besieged);
    if (odds.edge(seat) != 0) about.cues.push_back(odds.edge(seat) > 0 ? &cue::favoured : &cue::unfavoured);
    if (battle.of(seat).demoralised > 0) about.cues.push_back(&cue::demoralised);
    if (battle.of(enemy_of(seat)).demoralised > 0) about.cues.push_back(&cue::enemy_demoralised);
    for (const Seat each : both_seats) {
        for (const Place place : battle.of(each).places()) {
            for (const Piece leader : board.leaders_at(each, place)) about.pieces.push_back(leader);
        }
    }
    for (const auto& [player, card] : battle.cards) {
        if (player != seat) about.enemy_cards.push_back(card);
    }
    return about;
}

}  // namespace estafette::war_and_peace
