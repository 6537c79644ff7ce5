#include "games/war_and_peace/board.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "csv/months.hpp"
#include "games/lists.hpp"
#include "games/war_and_peace/supply.hpp"

namespace estafette::war_and_peace {

Board::Board(const Edition& rules_edition, const Terms& scenario_terms, const Table& position)
    : edition(rules_edition), terms(scenario_terms), table(position), sp_(rules_edition.pack.places.size()) {
    for (const Place place : edition.pack.places.ids()) {
        int unfound = table.troops_at(place);
        if (unfound == 0) continue;
        for (const Troop troop : edition.troops[french]) unfound -= table.troops(troop, place);
        if (unfound < table.troops_at(place)) count(french, place, table.troops_at(place) - unfound);
        if (unfound > 0) count(coalition, place, unfound);
    }
}

std::string Board::date() const {
    return csv::month_text(month() / 12, month() % 12 + 1);
}

int Board::last_month() const {
    return track(edition.prolonged) != 0 ? terms.last_if_prolonged : terms.last_month;
}

bool Board::in_truce(Seat seat) const {
    return seat == french && !terms.truce.empty() && month() == terms.first_month;
}

Strength Board::field_troops(Seat seat, Place place) const {
    Strength troops;
    if (sp(seat, place) == 0) return troops;
    for (const Troop troop : edition.troops[seat])
        troops[troop] = edition[troop].garrison ? 0 : table.troops(troop, place);
    return troops;
}

int Board::field_sp(Seat seat, Place place) const {
    return sp(seat, place) == 0 ? 0 : field_troops(seat, place).total();
}

void Board::count(Seat seat, Place place, int change) {
    int& here = sp_[place][seat];
    std::vector<Place>& held = stacks_[seat];
    if (here == 0 && edition[place].hex) held.insert(std::ranges::lower_bound(held, place), place);
    here += change;
    if (here == 0) std::erase(held, place);
}

std::vector<Piece> Board::leaders_at(Seat seat, Place place) const {
    std::vector<Piece> found;
    for (const Piece piece : table.pieces_at(place)) {
        if (edition[piece].leads(seat)) found.push_back(piece);
    }
    return found;
}

bool Board::has_leader(Seat seat, Place place) const {
    return std::ranges::any_of(table.pieces_at(place), [&](Piece piece) { return edition[piece].leads(seat); });
}

Column Board::stack_at(Seat seat, Place place) const {
    return {seat, place, leaders_at(seat, place), field_troops(seat, place)};
}

bool Board::has_troops_of(Nation nation, Place place) const {
    const Seat seat = edition.nation_seats[nation];
    return sp(seat, place) > 0 && std::ranges::any_of(edition.troops[seat], [&](Troop troop) {
               return edition[troop].nation == nation && table.troops(troop, place) > 0;
           });
}

bool Board::has_leader_of(Nation nation, Place place) const {
    return std::ranges::any_of(table.pieces_at(place), [&](Piece piece) {
        return edition[piece].nation == nation && !edition[piece].transport;
    });
}

bool Board::has_units_of(Nation nation, Place place) const {
    return has_troops_of(nation, place) || has_leader_of(nation, place);
}

bool Board::is_waiting(Nation nation) const {
    return terms[nation].waits && track(edition.intervention) == 0;
}

bool Board::is_at_war(Nation nation) const {
    if (is_waiting(nation) || (terms[nation].leaves && month() > terms.last_month)) return false;
    return std::ranges::any_of(edition.troops[edition.nation_seats[nation]], [&](Troop troop) {
        const int idle = table.troops(troop, edition.pack.pool) + table.troops(troop, edition.out_of_play);
        return edition[troop].nation == nation && idle < edition.pack[troop].total;
    });
}

std::vector<Nation> Board::nations_in(const Column& column) const {
    std::vector<Nation> found;
    const auto add = [&](Nation nation) { add_once(found, nation); };
    for (const Troop troop : edition.troops[column.seat]) {
        if (column.troops[troop] > 0) add(edition[troop].nation);
    }
    for (const Piece leader : column.leaders) add(edition[leader].nation);
    return found;
}

bool Board::has_rival(Nation nation, Place place) const {
    return terms[nation].rival && has_units_of(terms[nation].rival, place);
}

bool Board::has_rival(const Column& column, Place place) const {
    return std::ranges::any_of(nations_in(column), [&](Nation nation) { return has_rival(nation, place); });
}

int Board::rating(Piece leader) const {
    const Officer& officer = edition[leader];
    if (marker(edition.incapacitated, leader) != 0) return 0;
    if (!officer.senior) return officer.rating;
    const Place seniors = table.place_of(officer.senior);
    const bool smaller = edition[seniors].hex && sp(officer.seat, table.place_of(leader)) < sp(officer.seat, seniors);
    return smaller ? officer.rating : std::min(officer.rating, edition[officer.senior].rating);
}

int Board::morale(Troop troop) const {
    if (const int own = terms[edition[troop].nation].morale; own > 0) return own;
    return edition[troop].raw && terms.raw_morale > 0 ? terms.raw_morale : edition[troop].morale;
}

Troop Board::commonest(Seat seat, const Strength& troops) const {
    return std::ranges::max(edition.troops[seat], {},
                            [&](Troop troop) { return std::pair(troops[troop], morale(troop)); });
}

int Board::cavalry_in(Seat seat, const Strength& troops) const {
    int horse = 0;
    for (const Troop troop : edition.troops[seat]) horse += edition[troop].cavalry ? troops[troop] : 0;
    return horse;
}

bool Board::can_shelter(Seat seat, Place place) const {
    return holds(seat, place) && sp(seat, place) <= edition[place].shelters;
}

bool Board::is_shut_in(Seat seat, Place place) const {
    if (edition[place].shelters == 0 || !holds(seat, place)) return false;
    return field_sp(seat, place) == 0 || (can_shelter(seat, place) && !has_leader(seat, place));
}

bool Board::is_neutral(Place place) const {
    return terms.neutral.has(place) ||
           (terms.neutral_until_intervention.has(place) && track(edition.intervention) == 0);
}

bool Board::is_bridged(Place one, Place other) const {
    return marker(edition.pontoons, one) != 0 || marker(edition.pontoons, other) != 0;
}

int Board::step_cost(Place from, int direction, Place to) const {
    const int river = edition[from].river_cost.at(direction);
    return edition[to].cost + (river > 0 && !is_bridged(from, to) ? river : 0);
}

std::vector<Place> Board::neighbours(Place place) const {
    std::vector<Place> found;
    for (const Place next : edition.grid.neighbours(place)) {
        if (next) found.push_back(next);
    }
    return found;
}

std::vector<Place> Board::places_of(const Sites& sites) const {
    std::vector<Place> found(sites.named.begin(), sites.named.end());
    for (const Sites::Company& company : sites.companies) {
        const auto consider = [&](Place place) {
            const bool fits = is_in_play(place) && (company.among.empty() || company.among.has(place));
            if (fits) add_once(found, place);
        };
        if (company.piece) {
            consider(table.place_of(company.piece));
            continue;
        }
        const auto visit = [&](Place place) {
            if (company.leaders ? has_leader_of(company.nation, place) : has_troops_of(company.nation, place))
                consider(place);
        };
        std::ranges::for_each(company.among, visit);
        if (company.among.empty()) std::ranges::for_each(edition.grid.places(), visit);
    }
    return found;
}

bool Board::supply_reaches(Nation nation, Place place) const {
    if (terms[nation].supply.has(place) && holds(edition.nation_seats[nation], place)) return true;
    auto known = std::ranges::find(supply_, nation, &std::pair<Nation, ById<Place, char>>::first);
    if (known == supply_.end()) known = supply_.insert(known, {nation, supplied_hexes(*this, nation, nullptr)});
    return known->second[place] != 0;
}

bool Board::is_supplied(Troop troop, Place place) const {
    const TroopKind& kind = edition[troop];
    if (kind.forages || marker(edition.supply_trains, place) == kind.seat.index + 1) return true;
    return !is_besieged(kind.seat, place) && supply_reaches(kind.nation, place);
}

bool Board::would_stray(const Column& column, Place place) const {
    return std::ranges::any_of(edition.troops[column.seat], [&](Troop troop) {
        const TroopKind& kind = edition[troop];
        return column.troops[troop] > 0 && terms[kind.nation].tethered && !kind.forages &&
               !supply_reaches(kind.nation, place);
    });
}

std::string Board::describe(const Column& column) const {
    Words parts;
    for (const Piece leader : column.leaders) parts.push_back(name(leader));
    for (const Troop troop : edition.kinds.ids()) {
        if (column.troops[troop] > 0) parts.push_back(fmt::format("{} {}", column.troops[troop], name(troop)));
    }
    return parts.empty() ? "nothing" : listed(parts);
}

Frontiers::Frontiers(const Board& board, const Column& column) {
    const Terms& terms = board.terms;
    const auto close = [&](const PlaceSet& set) {
        if (!set.empty()) closed_.push_back(&set);
    };
    close(terms.neutral);
    if (board.track(board.edition.intervention) == 0) close(terms.neutral_until_intervention);
    if (board.in_truce(column.seat)) close(terms.truce);
    for (const Nation nation : board.nations_in(column)) close(terms[nation].barred);
    for (const Troop troop : board.edition.troops[column.seat]) {
        if (column.troops[troop] > 0 && board.edition[troop].homebound)
            homes_.push_back(&terms[board.edition[troop].nation].home);
    }
}

}  // namespace estafette::war_and_peace
