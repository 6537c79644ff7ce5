#include "games/napoleonic20/edition.hpp"

#include <algorithm>
#include <cstdlib>

#include "games/pack_checks.hpp"
#include "table/refusal.hpp"
#include "table/text.hpp"

namespace estafette::napoleonic20 {
namespace {

constexpr int largest_rating = 20;
constexpr int largest_value = 99;

CombatResult outcome_named(std::string_view word) {
    static const Words results{"AB", "AR", "AW", "N", "EX", "DW", "DR", "DB"};
    return static_cast<CombatResult>(position_among(word, results, "A result in the combat table"));
}

CombatResult printed_outcome(const PrintedTable& combat, int die, int differential) {
    return outcome_named(combat.at(combat.row_for(die), combat.column_for(differential)).text);
}

Rally rally_named(std::string_view word) {
    static const Words results{"lost", "stays", "returns"};
    return static_cast<Rally>(position_among(word, results, "A result in the rally table"));
}

bool has_trait(const Thing& thing, std::string_view trait) {
    return thing.number(trait) != 0;
}

// A spreadsheet makes a number of a hex's name, and drops its leading 0.
Place hex_in_trait(const Pack& pack, const Thing& thing, std::string_view trait) {
    const std::string name =
        has_trait(thing, trait) ? fmt::format("{:04}", thing.number(trait)) : std::string(thing.word(trait));
    if (name.empty()) return {};
    const Place place = pack.places.find(name);
    if (!place || !pack.grid.has(place))
        refuse("The {} of {} is {}, which is no hex in play.", trait, thing.name, name);
    return place;
}

Seat seat_in_trait(const Pack& pack, const Thing& thing, std::string_view trait) {
    return thing.word(trait).empty() ? Seat() : pack.seat(thing.word(trait));
}

Region area_in_trait(const Pack& pack, const Thing& thing, std::string_view trait) {
    return thing.word(trait).empty() ? Region() : pack.region(thing.word(trait));
}

Crossing entry_to(const Pack& pack, Place to) {
    const TerrainInfo& terrain = pack[pack[to].terrain];
    return {.to = to,
            .cost = trait_within(terrain, "cost", 1, largest_rating),
            .barred = false,
            .stops = has_trait(terrain, "stop")};
}

// A road cancels the hex's terrain, and a bridge or ford its river.
Crossing crossing_of(const Pack& pack, Link link, Place to) {
    Crossing crossing = entry_to(pack, to);
    Terrain river;
    Terrain bridge;
    for (const LinkInfo::Feature& feature : pack[link].features) {
        const TerrainInfo& kind = pack[feature.terrain];
        if (has_trait(kind, "road")) {
            crossing.road = true;
            crossing.stops = false;
            crossing.cost = trait_within(kind, "cost", 1, largest_rating);
        } else if (has_trait(kind, "crossing")) {
            bridge = feature.terrain;
        } else if (!river || has_trait(kind, "barred")) {
            river = feature.terrain;
        }
    }
    crossing.shelter = bridge ? bridge : river;
    if (!crossing.shelter) return crossing;
    const TerrainInfo& side = pack[crossing.shelter];
    crossing.barred = has_trait(side, "barred");
    crossing.cost += trait_within(side, "cost", 0, largest_rating);
    crossing.defence = side.number("defence");
    return crossing;
}

Ground hex_ground(const Pack& pack, Place place) {
    const PlaceInfo& info = pack[place];
    Ground ground{.is_hex = true,
                  .entry = entry_to(pack, place),
                  .defence = pack[info.terrain].number("defence"),
                  .fortified = has_trait(pack[info.terrain], "fortified")};
    if (!info.numbers.empty() || !info.words.empty()) {
        ground.coast = has_trait(info, "coast");
        ground.port = has_trait(info, "port");
        ground.landing = has_trait(info, "landing");
        ground.london = has_trait(info, "london");
        ground.invasion = trait_within(info, "invasion", ground.landing ? 1 : 0, largest_rating);
        ground.loc = seat_in_trait(pack, info, "loc");
        ground.objective = seat_in_trait(pack, info, "objective");
    }
    for (int direction = 0; direction < hex_directions; ++direction) {
        const Place to = pack.grid.neighbours(place)[direction];
        if (!to) continue;
        const Crossing& side = ground.sides[direction] = crossing_of(pack, pack.grid.links(place)[direction], to);
        if (!side.barred) ground.exits.push_back(side);
        if (!side.barred && side.road) ground.roads.push_back(side);
        ground.zone[to.index] = !side.barred;
        // A unit that enters the map where there is a road comes by it.
        if (side.road) ground.entry = {.to = place, .barred = false, .road = true};
    }
    return ground;
}

Unit unit_of(const Pack& pack, const PieceInfo& info) {
    return {.seat = info.seat,
            .arm = trait_among<Arm>(info, "arm", {"infantry", "cavalry", "artillery", "cadre", "dummy"}),
            .strength = number_within(info, "strength", info.strength.value_or(0), 0, largest_value),
            .allowance = trait_within(info, "movement", 1, largest_rating),
            .elite = has_trait(info, "elite"),
            .guard = has_trait(info, "guard"),
            .garrison = has_trait(info, "garrison"),
            .light = has_trait(info, "light"),
            .spanish = has_trait(info, "spanish"),
            .militia = has_trait(info, "militia"),
            .home = hex_in_trait(pack, info, "home"),
            .home_defence = info.number("home_defence"),
            .area = area_in_trait(pack, info, "area"),
            .late_area = area_in_trait(pack, info, "late_area"),
            .by_sea = has_trait(info, "by_sea"),
            .earliest = info.number("earliest"),
            .arrival = info.word("arrival").empty() ? nullptr : &pack.table(info.word("arrival")),
            .early_cost = trait_within(info, "early_cost", 0, largest_value)};
}

void check_numeric(const PrintedTable& table) {
    for (const auto& row : table.cells) {
        for (const PrintedTable::Cell& cell : row) {
            if (!cell.number) refuse("The table \"{}\" has \"{}\" where it needs a number.", table.id, cell.text);
        }
    }
}

}  // namespace

Edition::Edition(const Pack& source) : pack(source) {
    if (pack.seats.size() != 2 || pack[Seat(0)].side == pack[Seat(1)].side)
        refuse("A Napoleonic 20 game has two seats, on different sides.");
    if (pack.pieces.size() > Units::most) refuse("A Napoleonic 20 game has at most {} counters.", Units::most);
    if (pack.places.size() > most_places) refuse("A Napoleonic 20 game has at most {} hexes and boxes.", most_places);
    read_armies();
    read_grounds();
    read_units();
    read_events();
    read_turns();
    read_numbers();
    read_tables();
}

void Edition::read_armies() {
    first = Seat(has_trait(pack[Seat(1)], "first") ? 1 : 0);
    for (const Seat seat : pack.seats.ids()) {
        const SeatInfo& info = pack[seat];
        if (has_trait(info, "invader")) invader = seat;
        armies_.add({.enemy = Seat(1 - seat.index),
                     .morale = pack.track(info.id + "-morale"),
                     .spare_markers = pack.track(info.id + "-markers"),
                     .events = pack.pile(info.id + "-events"),
                     .decisive_from = info.number("decisive_from"),
                     .marginal_from = info.number("marginal_from"),
                     .lead = info.number("lead"),
                     .post = hex_in_trait(pack, info, "post")});
    }
    if (invader && (!sea_pool || !channel))
        refuse("A game with an invader needs the places \"Reinforcement Pool\" and \"English Channel\".");
}

void Edition::read_grounds() {
    for (const Place place : pack.places.ids()) {
        const PlaceInfo& info = pack[place];
        if (!pack.grid.has(place)) {
            grounds_.add({.turn = info.number("turn"),
                          .within = trait_within(info, "within", 0, largest_rating),
                          .near = hex_in_trait(pack, info, "near")});
            continue;
        }
        const Ground& ground = grounds_[grounds_.add(hex_ground(pack, place))];
        if (ground.loc) armies_[ground.loc].locs.push_back(place);
        if (ground.loc || ground.objective) valued.push_back(place);
        if (ground.invasion > 0) invasion_ports.push_back(place);
        if (ground.coast || ground.port || ground.invasion > 0) coast.push_back(place);
        if (ground.london) london = place;
        if (ground.fortified) has_forts = true;
        hexes.set(place.index);
    }
    std::ranges::stable_sort(invasion_ports, {}, [&](Place port) { return grounds_[port].invasion; });
    if (const Region park = pack.regions.find("baggage")) baggage = pack[park].places;
    for (const Place place : baggage) grounds_[place].baggage = true;
}

void Edition::read_units() {
    for (const Piece piece : pack.pieces.ids()) {
        const Unit& unit = units_[units_.add(unit_of(pack, pack[piece]))];
        armies_[unit.seat].units.add(piece);
        dummies.add_if(unit.arm == Arm::Dummy, piece);
        nimble.add_if(unit.arm == Arm::Cavalry || unit.arm == Arm::Dummy || unit.light, piece);
        if (unit.arrival != nullptr) check_numeric(*unit.arrival);
        if (unit.arrival != nullptr && unit.early_cost > 0) armies_[unit.seat].callable.add(piece);
        if (unit.by_sea && unit.seat != invader)
            refuse("The counter {} comes by sea, but its side is not the invader.", pack[piece].name);
    }
}

void Edition::read_events() {
    for (const CardInfo& card : pack.cards) {
        const auto amount = [&](std::string_view trait) {
            return trait_within(card, trait, -largest_rating, largest_rating);
        };
        const bool for_enemy = card.word("for") == "enemy";
        events_.add({.seat = for_enemy ? Seat() : seat_in_trait(pack, card, "for"),
                     .for_enemy = for_enemy,
                     .needs_whole_army = has_trait(card, "needs_whole_army"),
                     .needs_open_channel = has_trait(card, "needs_open_channel"),
                     .brings = card.word("brings").empty() ? Piece() : pack.piece(card.word("brings")),
                     .morale = amount("morale"),
                     .channel = amount("channel"),
                     .recover = amount("recover"),
                     .move = amount("move"),
                     .cavalry = amount("cavalry"),
                     .free_march = amount("free_march"),
                     .attack = amount("attack"),
                     .rally = amount("rally"),
                     .sealift = amount("sealift"),
                     .second_roll = amount("second_roll"),
                     .landing = amount("landing"),
                     .counter_invasion = amount("counter_invasion")});
    }
}

void Edition::read_turns() {
    const PrintedTable& track = pack.table("turns");
    for (int row = 0; row < std::ssize(track.rows); ++row) {
        const auto number = [&](std::string_view heading) {
            const PrintedTable::Cell& cell = track.at(row, track.column_named(heading));
            if (!cell.number) refuse("Turn {} has \"{}\" under {}, which needs a number.", row + 1, cell.text, heading);
            return *cell.number;
        };
        turns_.push_back(
            {track.at(row, track.column_named("Time")).text, number("Day"), number("Night") != 0, number("Ends on")});
    }
}

void Edition::read_numbers() {
    using Entries = std::initializer_list<std::pair<std::string_view, int Numbers::*>>;
    const auto read = [&](bool wanted, Entries entries) {
        for (const auto& [id, member] : wanted ? entries : Entries())
            numbers.*member = value_within(pack, id, 0, largest_value);
    };
    using N = Numbers;
    read(true, {{"most-morale", &N::most_morale},
                {"break-morale", &N::break_morale},
                {"exchange-gain", &N::exchange_gain},
                {"rout-morale", &N::rout_morale},
                {"guard-cost", &N::guard_cost},
                {"guard-repulse", &N::guard_repulse},
                {"rest", &N::rest},
                {"occupation", &N::occupation},
                {"lull", &N::lull},
                {"lull-moves", &N::lull_moves},
                {"lull-ceiling", &N::lull_ceiling},
                {"road-bonus", &N::road_bonus},
                {"march-cost", &N::march_cost},
                {"march-bonus", &N::march_bonus},
                {"reserve-cost", &N::reserve_cost},
                {"reserve-bonus", &N::reserve_bonus},
                {"artillery-factor", &N::artillery_factor},
                {"charge-factor", &N::charge_factor},
                {"cavalry-pins", &N::cavalry_pins},
                {"pursuit-roll", &N::pursuit_roll},
                {"hazard-roll", &N::hazard_roll},
                {"elite-rout", &N::elite_rout},
                {"elite-rally", &N::elite_rally},
                {"rally-cost", &N::rally_cost},
                {"rally-bonus", &N::rally_bonus},
                {"cadre-cost", &N::cadre_cost}});
    read(armies_[Seat(0)].post || armies_[Seat(1)].post, {{"post", &N::post}});
    read(static_cast<bool>(spanish_quality), {{"spanish-rout", &N::spanish_rout}});
    read(static_cast<bool>(militia), {{"militia-rout", &N::militia_rout}});
    read(!baggage.empty(), {{"treasure-first-day", &N::treasure_first_day},
                            {"treasure-later", &N::treasure_later},
                            {"panic", &N::panic},
                            {"panic-once", &N::panic_once}});
    read(static_cast<bool>(invader), {{"maneuver-units", &N::maneuver_units},
                                      {"maneuver-points", &N::maneuver_points},
                                      {"reinforce-cost", &N::reinforce_cost},
                                      {"second-wave-cost", &N::second_wave_cost},
                                      {"landing-cost", &N::landing_cost},
                                      {"most-landings", &N::most_landings},
                                      {"improved-bonus", &N::improved_bonus},
                                      {"channel-bonus", &N::channel_bonus},
                                      {"channel-penalty", &N::channel_penalty},
                                      {"night-sealift", &N::night_sealift},
                                      {"coast-range", &N::coast_range},
                                      {"london", &N::london},
                                      {"smash", &N::smash},
                                      {"navy", &N::navy}});
    if (numbers.most_morale == 0) refuse("The value \"most-morale\" should be at least 1.");
}

void Edition::read_tables() {
    for (const auto& row : combat.cells) {
        for (const PrintedTable::Cell& cell : row) outcome_named(cell.text);
    }
    for (int differential = -widest_differential; differential <= widest_differential; ++differential) {
        auto& results = outcomes_.emplace_back();
        for (int die = 1; die <= 6; ++die) results[die - 1] = printed_outcome(combat, die, differential);
    }
    for (const auto& row : rallying.cells) rally_named(row.front().text);
    if (baggage.empty()) return;
    looting = &pack.table("looting");
    check_numeric(*looting);
    for (const SeatInfo& seat : pack.seats) static_cast<void>(looting->column_named(seat.id));
}

const GameTurn& Edition::game_turn(int number) const {
    return turns_[std::clamp(number, 1, last_turn()) - 1];
}

Place Edition::turn_box(int number) const {
    Place latest;
    for (const Place place : pack.places.ids()) {
        const int due = grounds_[place].turn;
        if (due > 0 && due <= number && (!latest || due > grounds_[latest].turn)) latest = place;
    }
    return latest;
}

Crossing Edition::crossing(Place from, Place to) const {
    for (const Crossing& side : grounds_[from].sides) {
        if (side.to == to) return side;
    }
    return {};
}

CombatResult Edition::outcome(int die, int differential) const {
    if (std::abs(differential) > widest_differential) return printed_outcome(combat, die, differential);
    return outcomes_[differential + widest_differential].at(die - 1);
}

Rally Edition::rally(int roll) const {
    return rally_named(rallying.at(rallying.row_for(roll), 0).text);
}

}  // namespace estafette::napoleonic20
