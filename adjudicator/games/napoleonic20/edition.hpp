#pragma once

#include <array>
#include <bitset>
#include <string>
#include <vector>

#include "games/napoleonic20/units.hpp"
#include "games/pack_checks.hpp"
#include "table/pack.hpp"

// One game of the series: its pack, checked and laid out for quick look-up. data/series.json is shared, and each game
// adds its game.json and map.json. docs/pack-columns.md says what each trait means.
namespace estafette::napoleonic20 {

inline constexpr int most_places = 1024;
using Hexes = std::bitset<most_places>;

enum class Arm { Infantry, Cavalry, Artillery, Cadre, Dummy };

struct Unit {
    Seat seat;
    Arm arm = Arm::Infantry;
    int strength = 0;
    int allowance = 0;
    bool elite = false;
    bool guard = false;     // Its attacks cost morale.
    bool garrison = false;  // It is never face down, never rallies, and stays put before the game.
    bool light = false;     // These three count only under their optional rules.
    bool spanish = false;
    bool militia = false;
    Place home;  // Where it has `home_defence` in place of the terrain's.
    int home_defence = 0;

    // How it comes as a reinforcement.
    Region area;
    Region late_area;  // Those with one are a column, which enters together.
    bool by_sea = false;
    int earliest = 0;
    const PrintedTable* arrival = nullptr;  // If it must roll.
    int early_cost = 0;                     // The morale that buys a roll on the turn before it is due.
};

// A step from one hex to the next.
struct Crossing {
    Place to;
    int cost = 1;
    int defence = 0;  // The hexside's.
    Terrain shelter;  // What gives that.
    bool barred = true;
    bool road = false;
    bool stops = false;
};

struct Ground {
    bool is_hex = false;
    std::array<Crossing, hex_directions> sides;
    // Those of the sides that are not barred, those of them with a road, and the hexes that they lead to.
    std::vector<Crossing> exits;
    std::vector<Crossing> roads;
    Hexes zone;
    Crossing entry;  // From off the map.
    int defence = 0;
    bool fortified = false;
    bool baggage = false;
    bool coast = false;
    bool port = false;
    bool landing = false;  // The invasion may begin there.
    bool london = false;
    int invasion = 0;  // The roll that lands a corps, if it is an invasion port.
    Seat loc;
    Seat objective;

    // Of a box.
    int turn = 0;
    int within = 0;  // Its units are set up that near to `near`, or else to their landing site.
    Place near;
};

struct Army {
    Seat enemy;
    Units units;
    Units callable;  // Those with an `early_cost`.
    Track morale;
    Track spare_markers;
    std::vector<Place> locs;  // Those printed on the map.
    Pile events;              // The cards that hold for its next or present turn.
    int decisive_from = 0;    // The morale that it needs for each result when the enemy's is 0.
    int marginal_from = 0;
    int lead = 0;  // What wins at the end, if anything does.
    Place post;    // To hold it at night gains morale.
};

struct EventCard {
    Seat seat;  // Whom it is for. None is whoever draws it, or their enemy if `for_enemy`.
    bool for_enemy = false;
    bool needs_whole_army = false;
    bool needs_open_channel = false;
    // At once.
    Piece brings;
    int morale = 0;
    int channel = 0;
    int recover = 0;
    // For a turn.
    int move = 0;
    int cavalry = 0;
    int free_march = 0;
    int attack = 0;
    int rally = 0;
    int sealift = 0;
    int second_roll = 0;
    int landing = 0;
    int counter_invasion = 0;
};

struct GameTurn {
    std::string name;
    int day = 1;
    bool night = false;
    int ends_on = 0;
};

enum class CombatResult {
    AttackerBreaks,
    AttackerRouts,
    AttackerWithdraws,
    Engaged,
    Exchange,
    DefenderWithdraws,
    DefenderRouts,
    DefenderBreaks
};
enum class Rally { Lost, Stays, Returns };

// The pack's values. Those of a rule that the game lacks are 0.
struct Numbers {
    int most_morale, break_morale, exchange_gain, rout_morale, guard_cost, guard_repulse, rest, occupation, post;
    int lull, lull_moves, lull_ceiling;
    int road_bonus, march_cost, march_bonus, reserve_cost, reserve_bonus, artillery_factor, charge_factor;
    int cavalry_pins, pursuit_roll, hazard_roll, elite_rout, spanish_rout, militia_rout;
    int elite_rally, rally_cost, rally_bonus, cadre_cost;
    int treasure_first_day, treasure_later, panic, panic_once;
    int maneuver_units, maneuver_points, reinforce_cost, second_wave_cost;
    int landing_cost, most_landings, improved_bonus, channel_bonus, channel_penalty, night_sealift;
    int coast_range, london, smash, navy;
};

class Edition {
public:
    // Throws a Refusal if the rules cannot play the pack.
    explicit Edition(const Pack& source);

    const Pack& pack;
    Numbers numbers{};
    Seat first;
    Seat invader;                       // None unless the game has a sealift.
    std::vector<Place> invasion_ports;  // The easiest first.
    std::vector<Place> coast;
    std::vector<Place> baggage;
    std::vector<Place> valued;  // Every printed LOC and objective.
    Place london;
    Hexes hexes;
    Units dummies;
    Units nimble;  // Those that may be able to disengage.
    bool has_forts = false;

    Place arriving = pack.place("Arriving");
    Place set_aside = pack.place("Set Aside");
    Place broken = pack.place("Broken");
    Place broken_down = pack.place("Broken Down");
    Place eliminated = pack.place("Eliminated");
    Place sea_pool = pack.places.find("Reinforcement Pool");
    Place channel = pack.places.find("English Channel");

    Pile deck = pack.pile("deck");
    Pile discards = pack.pile("discards");
    Pile removed = pack.pile("removed");

    Track turn = pack.track("turn");
    Track stage = pack.track("stage");
    Track acting = pack.track("acting");
    Track deployment = pack.track("deployment");
    Track moves = pack.track("moves");
    Track forced = pack.track("forced");
    Track fought = pack.track("fought");
    Track called = pack.track("called");
    Track eager = pack.track("eager");
    Track exiting = pack.track("exiting");
    Track landings = pack.track("landings");
    Track column = pack.track("column");
    Track treasure = pack.track("treasure");
    Track panicked = pack.track("panicked");

    // Optional rules, of which a game may lack any.
    Track fog = pack.tracks.find("fog-of-war");
    Track cadres = pack.tracks.find("cadres");
    Track light_infantry = pack.tracks.find("light-infantry");
    Track spanish_quality = pack.tracks.find("spanish-quality");
    Track militia = pack.tracks.find("militia");

    Marker routed = marker_on(pack, "routed", Subject::Pieces);
    Marker done = marker_on(pack, "done", Subject::Pieces);  // It has moved, reacted or tried to rally in this phase.
    Marker battle = marker_on(pack, "battle", Subject::Pieces);
    Marker reserves = marker_on(pack, "reserves", Subject::Pieces);  // On a defender: the attacker will commit them.
    Marker advance = marker_on(pack, "advance", Subject::Pieces);    // A place's index plus one, or `pursuit`.
    Marker off_port = marker_on(pack, "off-port", Subject::Pieces);  // Likewise.
    Marker loc = marker_on(pack, "loc", Subject::Places);
    Marker improved = marker_on(pack, "improved", Subject::Places);
    Marker control = marker_on(pack, "control", Subject::Places);
    static constexpr int pursuit = -1;

    const PrintedTable& combat = pack.table("combat");
    const PrintedTable& rallying = pack.table("rally");
    const PrintedTable* looting = nullptr;

    const Unit& operator[](Piece piece) const { return units_[piece]; }
    const Ground& operator[](Place place) const { return grounds_[place]; }
    const Army& operator[](Seat seat) const { return armies_[seat]; }
    const EventCard& operator[](Card card) const { return events_[card]; }

    [[nodiscard]] int last_turn() const { return static_cast<int>(turns_.size()); }
    [[nodiscard]] const GameTurn& game_turn(int number) const;
    // The latest box of the turn track that is no later, or none.
    [[nodiscard]] Place turn_box(int number) const;
    // Barred unless they are neighbours.
    [[nodiscard]] Crossing crossing(Place from, Place to) const;
    [[nodiscard]] CombatResult outcome(int die, int differential) const;
    [[nodiscard]] Rally rally(int roll) const;

private:
    void read_armies();
    void read_grounds();
    void read_units();
    void read_events();
    void read_turns();
    void read_numbers();
    void read_tables();

    ById<Piece, Unit> units_;
    ById<Place, Ground> grounds_;
    ById<Seat, Army> armies_;
    ById<Card, EventCard> events_;
    std::vector<GameTurn> turns_;
    static constexpr int widest_differential = 12;
    std::vector<std::array<CombatResult, 6>> outcomes_;  // By differential, from the least of those, and die.
};

// What the hex gives a unit that defends it.
inline int ground_defence(const Edition& edition, Piece unit, Place hex) {
    return edition[unit].home == hex ? edition[unit].home_defence : edition[hex].defence;
}

}  // namespace estafette::napoleonic20
