#pragma once

#include <algorithm>
#include <numeric>
#include <utility>

#include "games/wellington/edition.hpp"
#include "table/table.hpp"

namespace estafette::wellington {

// What a step finds when it begins. In an interlude, a card lets a Power move during its partner's impulse.
enum class Stage { SetUp, Mulligans, BetweenImpulses, Impulse, TurnEnd, NewTurn, Reinforcing, Interlude };

// The values of the wounded marker.
inline constexpr int light_wound = 1;
inline constexpr int grave_wound = 2;

// Strength points, by Power. Infantry, cavalry and artillery are 1, 2 and 4 of them, and are freely exchanged.
struct Strength {
    std::array<int, power_count> points{};

    int& operator[](Seat power) { return points.at(power.index); }
    int operator[](Seat power) const { return points.at(power.index); }
    [[nodiscard]] int total() const { return std::accumulate(points.begin(), points.end(), 0); }
};

// Pieces of one side, in one duchy, that act together.
struct Formation {
    Seat power;  // Whose it is to command.
    Place at;
    std::vector<Piece> leaders;  // The commander first.
    Strength strength;
    Strength lost;  // In the combat that it is in.

    [[nodiscard]] int pieces() const { return static_cast<int>(leaders.size()) + strength.total(); }
    [[nodiscard]] bool empty() const { return pieces() == 0; }
    [[nodiscard]] Piece commander() const { return leaders.empty() ? Piece() : leaders.front(); }
};

// The table, read in the game's own terms.
class Board {
public:
    Board(const Edition& rules_edition, const Table& position) : edition(rules_edition), table(position) {}

    const Edition& edition;
    const Table& table;

    template <class Key>
    [[nodiscard]] std::string_view name(Key key) const {
        return edition.pack[key].name;
    }
    [[nodiscard]] int track(Track which) const { return table.track(which); }
    [[nodiscard]] Seat seat_on(Track which) const { return Seat(track(which) - 1); }
    [[nodiscard]] Stage stage() const { return Stage(track(edition.stage)); }
    [[nodiscard]] int cp() const { return track(edition.cp); }
    [[nodiscard]] Seat acting() const { return seat_on(edition.acting); }
    [[nodiscard]] bool is_scheduled_impulse_of(Seat power) const {
        return acting() == power && track(edition.extra_impulse) == 0;
    }
    [[nodiscard]] int next_impulse_of(Seat power) const { return track(edition[power].impulses) + 1; }

    [[nodiscard]] Side side_of(Seat power) const { return edition[power].side; }
    [[nodiscard]] Side side_of(Piece leader) const { return side_of(edition[leader].power); }
    [[nodiscard]] Side side_of(const Formation& formation) const { return side_of(formation.power); }
    [[nodiscard]] Side enemy_of(Side side) const { return side == edition.allies ? edition.french : edition.allies; }
    [[nodiscard]] std::array<Seat, 2> powers_of(Side side) const {
        return side == edition.allies ? std::array{edition.britain, edition.spain}
                                      : std::array{edition.sud, edition.nord};
    }

    [[nodiscard]] Seat controller(Place place) const { return Seat(table.marker(edition.control, place) - 1); }
    [[nodiscard, gnu::always_inline]] bool controls(Side side, Place place) const {
        return edition.side_of_flag.at(table.marker(edition.control, place)) == side;
    }
    [[nodiscard]] int fortress(Place place) const {
        return std::max(edition[place].fortress, table.marker(edition.hasty_fort, place));
    }
    [[nodiscard]] bool is_enemy_fortress(Side side, Place place) const {
        return fortress(place) > 0 && !controls(side, place);
    }
    // Friendly, and free of the enemy.
    [[nodiscard]] bool is_safe(Side side, Place place) const {
        return controls(side, place) && !has_enemy(side, place);
    }
    // Whether mud or a storm keeps the side from leaving, other than by retreat.
    [[nodiscard]] bool is_mired(Side side, Place place) const {
        if (table.count(edition.mud) + table.count(edition.storm_bound) == 0) return false;
        return ((table.marker(edition.mud, place) | table.marker(edition.storm_bound, place)) & bit_of(side)) != 0;
    }
    [[nodiscard]] static int bit_of(Side side) { return 1 << side.index; }
    // A river that the Power has not bridged with pontoons.
    [[nodiscard]] bool is_river(Seat power, const Road& way) const {
        return way.terrain == Terrain::River && table.marker(edition.pontoons, way.link) != power.index + 1;
    }
    [[nodiscard]] bool is_blocked(const Road& road) const { return table.marker(edition.blocked, road.link) != 0; }
    // Null if the two are not adjacent.
    [[nodiscard]] const Road* road(Place from, Place to) const {
        for (const Road& way : edition[from].roads) {
            if (way.to == to) return &way;
        }
        return nullptr;
    }
    // A pass is hard to cross unless the side holds both its ends.
    [[nodiscard]] bool is_hard_pass(Side side, Place from, const Road& way) const {
        return way.terrain == Terrain::Pass && !(controls(side, from) && controls(side, way.to));
    }

    [[nodiscard]] Place place_of(Piece leader) const { return table.place_of(leader); }
    [[nodiscard]] bool is_on_map(Piece leader) const { return static_cast<bool>(edition[place_of(leader)].home); }
    [[nodiscard]] bool is_halted(Piece leader) const { return table.marker(edition.leader_halted, leader) != 0; }
    [[nodiscard]] int battle_rating(Piece leader) const;
    [[nodiscard]] int command_rating(Piece leader) const;
    // Whether the junior may be in a group under the senior, as he may not while his Power is insulted.
    [[nodiscard]] bool will_serve(Piece junior, Piece senior) const;
    // Whether he would command if the two stood together.
    [[nodiscard]] bool outranks(Piece leader, Piece other) const;

    [[nodiscard]] int soldiers(Seat power, Place place) const { return table.troops(edition[power].soldiers, place); }
    // Those that may still move, intercept or besiege in this impulse.
    [[nodiscard, gnu::always_inline]] int ready_soldiers(Seat power, Place place) const {
        return soldiers(power, place) - table.marker(edition[power].halted, place);
    }
    // Visits each duchy in which the Power has soldiers, in the map's order.
    template <class Visit>
    void for_each_garrison(Seat power, const Visit& visit) const {
        const Troop troop = edition[power].soldiers;
        for (const Place place : edition.map) {
            if (table.troops(troop, place) > 0) visit(place);
        }
    }
    // As many as he can lead from where he is.
    [[nodiscard]] int following_of(Piece leader) const;
    [[nodiscard, gnu::always_inline]] bool is_empty(Place place) const {
        return table.troops_at(place) == 0 && table.pieces_at(place).empty();
    }
    [[nodiscard]] bool has_pieces(Seat power, Place place) const { return !is_empty(place) && is_among(power, place); }
    [[nodiscard]] bool has_pieces(Side side, Place place) const { return !is_empty(place) && is_among(side, place); }
    [[nodiscard]] bool has_enemy(Side side, Place place) const { return has_pieces(enemy_of(side), place); }
    [[nodiscard]] bool is_contested(Place place) const {
        return has_pieces(edition.allies, place) && has_pieces(edition.french, place);
    }
    // Whether its soldiers there are an army whose leader has fallen in this impulse.
    [[nodiscard]] bool is_headless_army(Seat power, Place place) const {
        return table.marker(edition.headless, place) == power.index + 1 && soldiers(power, place) > 0;
    }
    [[nodiscard]] bool has_pieces_next_to(Side side, Place place) const;

    [[nodiscard]] bool includes(const Formation& formation, Seat power) const;
    [[nodiscard]] bool carries(const Formation& formation, Marker marker) const;
    [[nodiscard]] bool carries(const Formation& formation, const Tag& tag) const;

    // The Power of its senior leader, or else the one with more soldiers.
    [[nodiscard]] Seat commanding_power(const Formation& formation) const;
    // All that a side has in a duchy.
    [[nodiscard]] Formation force_at(Side side, Place place) const;
    // All its leaders there, with as many soldiers as they can lead. Empty if it has no leader there.
    [[nodiscard]] Formation army_at(Side side, Place place) const;
    // Takes out of the formation whatever is no longer where it stands.
    void muster(Formation& formation) const;
    // Leaders who stand together, each with as many ready soldiers of his own Power as he can lead.
    [[nodiscard]] Formation army_of(std::vector<Piece> leaders) const;
    // "Wellington with 5 British SP", or "2 Nord SP".
    [[nodiscard]] std::string describe(const Formation& formation) const;

    [[nodiscard]] int hand_size(Seat power) const { return table.count(edition[power].hand); }
    // Its cards other than Home cards.
    [[nodiscard]] std::vector<Card> common_cards(Seat power) const;
    // Whether it is another Power's Home card, which is good only for CP and is no Plus card.
    [[nodiscard]] bool is_gift(Seat power, Card card) const {
        return edition[card].home && edition.pack[card].deck != edition[power].reserve;
    }
    [[nodiscard]] bool is_plus(Seat power, Card card) const { return edition[card].plus && !is_gift(power, card); }
    [[nodiscard]] bool is_numbered(Card card, int number) const { return edition.pack[card].printed_number == number; }

private:
    [[nodiscard]] bool is_among(Seat power, Place place) const;
    [[nodiscard]] bool is_among(Side side, Place place) const;
};

}  // namespace estafette::wellington
