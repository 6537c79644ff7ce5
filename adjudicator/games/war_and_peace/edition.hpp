#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <string>
#include <vector>

#include "games/war_and_peace/places.hpp"

// A pack's counters, map and charts, read once into flat arrays.
namespace estafette::war_and_peace {

// The first seat moves first. In 1792 it is Poland, which uses the French player's rules.
inline constexpr Seat french{0};
inline constexpr Seat coalition{1};
inline constexpr std::array both_seats{french, coalition};
constexpr Seat enemy_of(Seat seat) {
    return Seat(1 - seat.index);
}

template <class Value>
struct BySeat {
    std::array<Value, 2> values{};
    Value& operator[](Seat seat) { return values.at(seat.index); }
    const Value& operator[](Seat seat) const { return values.at(seat.index); }
};

using Nation = Id<struct NationTag>;

// So many strength points of each kind.
class Strength {
public:
    static constexpr int most_kinds = 48;

    int& operator[](Troop troop) { return counts_.at(troop.index); }
    int operator[](Troop troop) const { return counts_.at(troop.index); }
    [[nodiscard]] int total() const { return std::accumulate(counts_.begin(), counts_.end(), 0); }

private:
    std::array<int, most_kinds> counts_{};
};

struct TroopKind {
    Seat seat;
    Nation nation;
    int morale = 0;
    int movement = 0;
    bool cavalry = false;
    bool alone = false;      // It moves without a leader.
    bool forages = false;    // It needs no supply and suffers no attrition.
    bool homebound = false;  // It never leaves its home country.
    bool garrison = false;   // It never leaves its city.
    bool raw = false;        // A scenario may lower its morale.
    Marker moved;            // How many in a hex have had their move.
};

// A leader, or a naval transport.
struct Officer {
    Seat seat;
    Nation nation;
    int rating = 0;
    bool unnamed = false;
    bool transport = false;
    Piece senior;  // He has his full rating only with a smaller force than this leader's.

    [[nodiscard]] bool leads(Seat side) const { return seat == side && !transport; }
};

struct Ground {
    bool hex = false;
    int cost = 1;
    int shelters = 0;  // How many SP its city holds, if it has one.
    bool major = false;
    bool doubles = false;
    bool rough = false;
    std::array<int, hex_directions> river_cost{};
    std::array<int, hex_directions> river_defence{};
    PlaceSet shore;  // Where the forces in a box at sea may land.
};

// A combat result: none, a loss, or a loss that demoralises by 1, 2 or 3.
enum class Blow { None, Loss, D1, D2, D3 };
inline constexpr std::array<std::string_view, 5> blow_names{"none", "1", "D1", "D2", "D3"};
constexpr int demoralisation_of(Blow blow) {
    return blow > Blow::Loss ? static_cast<int>(blow) - 1 : 0;
}

// A printed table of numbers, whose headings each begin with the least that they cover.
class Chart {
public:
    Chart() = default;
    // With `words`, a cell is its position among them. Throws a Refusal for a cell that will not do.
    explicit Chart(const PrintedTable& table, bool words = false);

    [[nodiscard]] int row_for(int amount) const { return look_up(rows_, amount); }
    [[nodiscard]] int column_for(int amount) const { return look_up(columns_, amount); }
    [[nodiscard]] int at(int row, int column = 0) const;

private:
    static constexpr int least = -10;
    static constexpr int most = 60;
    static int look_up(const std::vector<int>& positions, int amount);

    std::vector<int> rows_;
    std::vector<int> columns_;
    std::vector<std::vector<int>> cells_;
};

// A card's promise of troops in the months to come.
struct Draft {
    Track months;
    Track nation;
};

struct Edition {
    // Throws a Refusal that names whatever in the pack the rules cannot use.
    explicit Edition(const Pack& source);

    const Pack& pack;
    const HexGrid& grid;
    Words nations;
    ById<Nation, Seat> nation_seats;
    ById<Troop, TroopKind> kinds;
    ById<Piece, Officer> officers;
    ById<Place, Ground> grounds;
    BySeat<std::vector<Troop>> troops;  // In the order in which they are lost by default.
    BySeat<std::vector<Piece>> leaders;
    std::vector<Piece> transports;
    std::vector<Place> river_hexes;

    Place force_pool, wounded, out_of_play;
    Place leader_pool;  // None in most packs.
    Pile deck, discards;
    BySeat<std::vector<Pile>> hands;  // One for each of its major Powers.

    Track year, month, scenario, stage, acting, begun, arrived, doubled, barred_cards, score_to_beat, match_score;
    Track sevens, levee, marseillaise, loyalty_test, intervention, uprising;  // The last five hold a month.
    Track common_cards, starting_hands;
    Track return_match, prolonged;  // None unless the pack offers them.
    BySeat<Track> points, alliance;
    BySeat<Draft> remounts, call_up;

    Marker control, siege, entrenched, pontoons, humbugged, supply_trains, fought;
    Marker incapacitated, mobilising, spent, wound;
    BySeat<Marker> siege_cards;

    int leader_movement, escort, supply_range, hardy, at_home, winter, unsupplied, harsh, horse_loss, straggling;
    int overrun_cost, overwhelming, entrenchment, walls, breach, joining, leader_hit, longest_siege, victory_loss,
        mobilising_roll;
    Chart attrition, forced_march, overrun, larger_force, smaller_force, losses;

    const TroopKind& operator[](Troop troop) const { return kinds[troop]; }
    const Officer& operator[](Piece piece) const { return officers[piece]; }
    const Ground& operator[](Place place) const { return grounds[place]; }
    // Throws a Refusal if no counter is of that nation.
    [[nodiscard]] Nation nation(std::string_view id) const;

private:
    Nation enrol(const Thing& counter, Seat seat);
    void read_counters();
    void read_map();
    void read_tracks();
    void read_charts();
};

}  // namespace estafette::war_and_peace
