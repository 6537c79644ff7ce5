#include "games/war_and_peace/edition.hpp"

#include <algorithm>
#include <tuple>

#include "games/lists.hpp"
#include "games/pack_checks.hpp"
#include "table/refusal.hpp"

namespace estafette::war_and_peace {
namespace {

Ground ground_of(const Pack& pack, Place place) {
    if (!pack.grid.has(place)) return {.shore = PlaceSet(pack, pack[place].word("lands_at"))};
    const TerrainInfo& terrain = pack[pack[place].terrain];
    Ground ground{.hex = true,
                  .cost = trait_within(terrain, "cost", 1, 20),
                  .shelters = trait_within(terrain, "shelters", 0, 99),
                  .major = terrain.number("major") > 0,
                  .doubles = terrain.number("doubles") > 0,
                  .rough = terrain.number("rough") > 0};
    for (int direction = 0; direction < hex_directions; ++direction) {
        const Link link = pack.grid.links(place).at(direction);
        if (!link) continue;
        for (const LinkInfo::Feature& feature : pack[link].features) {
            ground.river_cost.at(direction) += trait_within(pack[feature.terrain], "cost", 0, 20);
            ground.river_defence.at(direction) += trait_within(pack[feature.terrain], "defence", 0, 20);
        }
    }
    return ground;
}

}  // namespace

Chart::Chart(const PrintedTable& table, bool words) {
    for (int amount = least; amount <= most; ++amount) {
        rows_.push_back(table.row_for(amount));
        columns_.push_back(table.column_for(amount));
    }
    for (const std::vector<PrintedTable::Cell>& line : table.cells) {
        std::vector<int>& numbers = cells_.emplace_back();
        for (const PrintedTable::Cell& cell : line) {
            const auto word = static_cast<int>(std::ranges::find(blow_names, cell.text) - blow_names.begin());
            const int number = words ? word : cell.number.value_or(-1);
            if (number < 0 || number >= (words ? std::ssize(blow_names) : 100))
                refuse("The table \"{}\" cannot hold \"{}\".", table.id, cell.text);
            numbers.push_back(number);
        }
    }
}

int Chart::look_up(const std::vector<int>& positions, int amount) {
    return positions[std::clamp(amount, least, most) - least];
}

int Chart::at(int row, int column) const {
    const std::vector<int>& line = cells_[std::min<std::size_t>(row, cells_.size() - 1)];
    return line[std::min<std::size_t>(column, line.size() - 1)];
}

Edition::Edition(const Pack& source) : pack(source), grid(source.grid) {
    if (pack.seats.size() != 2 || pack[french].side == pack[coalition].side || !pack[french].hand ||
        !pack[coalition].hand)
        refuse("War and Peace needs two seats, on different sides and each with a hand.");
    if (grid.empty() || grid.has(pack.pool)) refuse("War and Peace needs a map of hexes, with its pool off the map.");
    read_counters();
    read_map();
    read_tracks();
    read_charts();
}

Nation Edition::nation(std::string_view id) const {
    const auto found = std::ranges::find(nations, id);
    if (found == nations.end()) refuse("No counter is of the nation \"{}\".", id);
    return Nation(static_cast<int>(found - nations.begin()));
}

Nation Edition::enrol(const Thing& counter, Seat seat) {
    const std::string_view id = counter.word("nation");
    if (id.empty()) refuse("The counter {} has no nation.", counter.name);
    if (!includes(nations, id)) {
        nations.emplace_back(id);
        nation_seats.add(seat);
    }
    if (nation_seats[nation(id)] != seat) refuse("The counter {} is not on its nation's side.", counter.name);
    return nation(id);
}

void Edition::read_counters() {
    if (pack.troops.size() > Strength::most_kinds)
        refuse("There are at most {} kinds of troops.", Strength::most_kinds);
    for (const TroopInfo& info : pack.troops) {
        const auto is = [&](std::string_view trait) { return info.number(trait) > 0; };
        troops[info.seat].push_back(kinds.add({info.seat, enrol(info, info.seat), trait_within(info, "morale", 0, 9),
                                               trait_within(info, "movement", 0, 20), is("cavalry"), is("alone"),
                                               is("forages"), is("homebound"), is("garrison"), is("raw"),
                                               marker_on(pack, "moved-" + info.id, Subject::Places)}));
    }
    for (const Seat seat : both_seats) {
        if (troops[seat].empty()) refuse("{} has no troops.", pack[seat].name);
        std::ranges::stable_sort(troops[seat], {}, [&](Troop troop) {
            // A nation's own line, of which it has most, goes before rarer troops of the same quality.
            return std::tuple(kinds[troop].morale > 2, kinds[troop].cavalry, kinds[troop].morale, -pack[troop].total);
        });
    }
    for (const PieceInfo& info : pack.pieces) {
        const std::string_view senior = info.word("junior_to");
        const Piece piece = officers.add({info.seat, enrol(info, info.seat), trait_within(info, "rating", 0, 9),
                                          info.number("unnamed") > 0, info.number("transport") > 0,
                                          senior.empty() ? Piece() : pack.piece(senior)});
        (officers[piece].transport ? transports : leaders[info.seat]).push_back(piece);
    }
}

void Edition::read_map() {
    for (const Place place : pack.places.ids()) {
        grounds.add(ground_of(pack, place));
        if (grounds[place].river_cost != std::array<int, hex_directions>{}) river_hexes.push_back(place);
        if (!std::ranges::all_of(grounds[place].shore, [&](Place beach) { return grid.has(beach); }))
            refuse("The forces in {} must land on the map.", pack[place].name);
    }
    force_pool = box_named(pack, "Force Pool");
    wounded = box_named(pack, "Wounded");
    out_of_play = box_named(pack, "Out of Play");
    leader_pool = pack.places.find("Leader Pool");
    deck = pack.pile("deck");
    discards = pack.pile("discards");
    for (const Pile pile : pack.piles.ids()) {
        if (pack[pile].owner) hands[pack[pile].owner].push_back(pile);
    }
}

void Edition::read_tracks() {
    for (const auto& [track, id] :
         std::initializer_list<std::pair<Track*, const char*>>{{&year, "year"},
                                                               {&month, "month"},
                                                               {&scenario, "scenario"},
                                                               {&stage, "stage"},
                                                               {&acting, "acting"},
                                                               {&begun, "begun"},
                                                               {&arrived, "arrived"},
                                                               {&doubled, "doubled"},
                                                               {&barred_cards, "barred-cards"},
                                                               {&score_to_beat, "score-to-beat"},
                                                               {&match_score, "match-score"},
                                                               {&sevens, "sevens"},
                                                               {&levee, "levee"},
                                                               {&marseillaise, "marseillaise"},
                                                               {&loyalty_test, "loyalty-test"},
                                                               {&intervention, "intervention"},
                                                               {&uprising, "uprising"},
                                                               {&common_cards, "common-cards"},
                                                               {&starting_hands, "starting-hands"}})
        *track = pack.track(id);
    return_match = pack.tracks.find("return-match");
    prolonged = pack.tracks.find("into-1800");
    for (const Seat seat : both_seats) {
        const auto own = [&](std::string_view id) { return fmt::format("{}-{}", id, seat.index + 1); };
        points[seat] = pack.track(own("points"));
        alliance[seat] = pack.tracks.find(own("alliance"));
        remounts[seat] = {pack.track(own("remounts")), pack.track(own("remounts-for"))};
        call_up[seat] = {pack.track(own("call-up")), pack.track(own("call-up-for"))};
        siege_cards[seat] = marker_on(pack, own("siege-cards"), Subject::Places);
    }
    control = marker_on(pack, "control", Subject::Places);
    if (pack[control].shows != MarkerInfo::Shows::Owner) refuse("The marker \"control\" must show an owner.");
    siege = marker_on(pack, "siege", Subject::Places);
    entrenched = marker_on(pack, "entrenched", Subject::Places);
    pontoons = marker_on(pack, "pontoons", Subject::Places);
    humbugged = marker_on(pack, "humbugged", Subject::Places);
    supply_trains = marker_on(pack, "supply-trains", Subject::Places);
    fought = marker_on(pack, "fought", Subject::Places);
    incapacitated = marker_on(pack, "incapacitated", Subject::Pieces);
    mobilising = marker_on(pack, "mobilising", Subject::Pieces);
    spent = marker_on(pack, "spent", Subject::Pieces);
    wound = marker_on(pack, "wound", Subject::Pieces);
}

void Edition::read_charts() {
    const auto modifier = [&](std::string_view id) { return value_within(pack, id, -20, 20); };
    const auto amount = [&](std::string_view id) { return value_within(pack, id, 1, 99); };
    leader_movement = amount("leader-movement");
    escort = amount("escort");
    supply_range = amount("supply-range");
    hardy = modifier("hardy");
    at_home = modifier("at-home");
    winter = modifier("winter");
    unsupplied = modifier("unsupplied");
    harsh = modifier("harsh");
    horse_loss = amount("horse-loss");
    straggling = amount("straggling");
    overrun_cost = value_within(pack, "overrun-cost", 0, 20);
    overwhelming = value_within(pack, "overwhelming", 2, 99);
    entrenchment = modifier("entrenchment");
    walls = value_within(pack, "walls", 1, 9);
    breach = amount("breach");
    joining = amount("joining");
    leader_hit = amount("leader-hit");
    longest_siege = amount("longest-siege");
    victory_loss = amount("victory-loss");
    mobilising_roll = amount("mobilising");
    attrition = Chart(pack.table("attrition"));
    forced_march = Chart(pack.table("forced-march"));
    overrun = Chart(pack.table("overrun"));
    larger_force = Chart(pack.table("larger-force"), true);
    smaller_force = Chart(pack.table("smaller-force"), true);
    losses = Chart(pack.table("losses"));
}

}  // namespace estafette::war_and_peace
