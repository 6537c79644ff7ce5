#pragma once

#include <array>
#include <vector>

#include "games/last_gamble/charts.hpp"
#include "games/last_gamble/country.hpp"

// The pack, read and checked once, so that play looks nothing up by name.
// docs/pack-columns.md says what each trait and track means.
namespace estafette::last_gamble {

// A division or formation is a piece so that orders can name it. It never leaves the pool.
enum class Kind {
    Infantry,
    Cavalry,
    Artillery,
    Vedette,
    Officer,
    Commander,
    Baggage,
    Pontoon,
    Roadblock,
    Division,
    Formation
};

// The values of the tracks "set-up" and "alternates" choose among these, from 1.
inline constexpr std::array<std::string_view, 2> set_up_names{"sambre", "ixelles"};
inline constexpr std::array<std::string_view, 3> alternates_names{"sambre", "campaign", "ixelles"};
enum class SetUp { Fixed, Sambre, Ixelles };
enum class Alternates { None, Sambre, Campaign, Ixelles };

struct Unit {
    struct Arrival {
        int turn = -1;  // -1 if it is not on the schedule.
        Piece group;    // The piece or force whose schedule it shares.
        Place entry;
        Place goal;
    };
    struct Alternate {
        int number = 0;
        Place entry;
    };

    Kind kind = Kind::Infantry;
    Seat seat;
    Side side;
    Piece in;                    // Its division or formation.
    Piece formation;             // Its own id, if it is one.
    std::vector<Piece> members;  // All the counters of a force. A counter is its own only member.
    int full = 0;
    int reduced = 0;  // 0 if it has no reduced side.
    int initiative = 0;
    int allowance = 0;
    int command = 0;
    bool mounted = false;
    bool heavy = false;
    Piece parent;  // The cavalry that sends out a vedette.

    // Of a formation.
    Piece officer;
    Piece baggage;
    int breaks_at = 0;

    Arrival arrival;
    std::array<Alternate, alternates_names.size() + 1> alternate;
    bool at_hal = false;
    bool concentrates = false;
    std::array<Region, set_up_names.size() + 1> zone;
    int loss_group = 0;  // Which of the losses of the 18th it shares, from 1.
    Place usual_at;      // Where a roadblock is set up by default.
    Place usual_facing;

    [[nodiscard]] bool fights() const { return kind <= Kind::Artillery; }
    [[nodiscard]] bool leads() const { return kind == Kind::Officer || kind == Kind::Commander; }
    [[nodiscard]] bool is_train() const { return kind == Kind::Baggage || kind == Kind::Pontoon; }
    [[nodiscard]] bool is_force() const { return kind >= Kind::Division; }
};

enum class Effect {
    LateStart,
    Arrival,
    MarchOrders,
    Initiative,
    EnemyInitiative,
    Movement,
    Command,
    Attack,
    Bombardment,
    Charge,
    Rally,
    Reconnaissance,
    Weather,
    Points,
    Leader,
    Alternate
};

struct CardRule {
    Side side;
    bool mode = false;
    Effect effect = Effect::Points;
    int amount = 0;
    int points = 0;  // For its player. If they are negative, the enemy gains them.
    Piece leader;
};

struct Army {
    Side side;
    std::vector<Piece> counters;
    std::vector<Piece> formations;
    Piece chief;                                                           // Its first commander.
    Track rests_until, late_from, late_rolls_from, late_need, roadblocks;  // The last is how many it sets up.
};

struct Camp {
    std::vector<Seat> seats;  // In their order of play.
    Pile deck, modes, discards, in_play;
    Track points, lost, days, march_orders, mode_cards, bonus_cards, alternates_played, arrived_until;
};

// The pack's values, by their ids.
struct Numbers {
    explicit Numbers(const Pack& pack);

    int stack, division_stack, led_stack, led_infantry;
    int commander_range, officer_range;
    int sight, poor_sight, vedette_range, alarm_range;
    int night_movement, gun_range, mud_guns;
    int supply_range, trunk_off_road, quiet_range, reorganised_a_turn, straggle_on;
    int roadblocks_a_night, roadblock_range, roadblock_defence, clearing_cost, damage_on;
    int leader_lost_on, wakes_on, hand_limit, march_orders_a_night, set_up_gap, overstack_range;
    int strength_a_point, demoralised_points, baggage_points, commander_points, source_points;
    int wellington_rolls_from, leaders_until, alternates_until;
    std::vector<int> levels, leads, june_18_losses, weather_hours, recovery_hours, late_days, hal_days, courier_turns;
};

struct Edition {
    explicit Edition(const Pack& game_pack);

    [[nodiscard]] const Unit& operator[](Piece piece) const { return units[piece.index]; }
    [[nodiscard]] const Army& operator[](Seat seat) const { return armies[seat]; }
    [[nodiscard]] const Camp& operator[](Side side) const { return camps[side]; }
    [[nodiscard]] const CardRule& operator[](Card card) const { return cards[card]; }
    [[nodiscard]] static Side enemy_of(Side side) { return Side(1 - side.index); }

    const Pack& pack;
    Country country;
    Numbers numbers;
    Chart combat, shock, bombardment, charge;
    const PrintedTable& weather_table;
    const PrintedTable& scoring_table;
    std::vector<Unit> units;
    ById<Seat, Army> armies;
    ById<Side, Camp> camps;
    ById<Card, CardRule> cards;
    std::vector<Place> concentration_points;

    Seat french, anglo, prussian;
    Place setting_up, casualties, reorganising, eliminated, exited, out_of_play;
    Pile set_aside, removed;
    Track day, hour, clock, first_turn, last_day, last_hour, first_section, last_section, weather, stage, acting;
    Track campaign, schedule, exits, set_up, alternates, wellington_asleep;
    Track uses_cards, free_set_up, concentration;
    Track orders_given, orders_before_move, move_begun, card_played, combat_step, loss_step, owed, attrition,
        entries_sealed;
    Marker control, roadblock, damaged, pontoon;
    Marker reduced, stride, fought, shelled, square, route, facing, post, entry, die, losses, broken, tries;
};

}  // namespace estafette::last_gamble
