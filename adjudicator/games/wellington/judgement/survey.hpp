#pragma once

#include "games/wellington/board.hpp"
#include "games/wellington/judgement/atlas.hpp"
#include "games/wellington/judgement/weights.hpp"

namespace estafette::wellington {

// A formation as the computer sizes it up. The pairs are by Power, in the order of Board::powers_of.
struct Force {
    std::array<std::int16_t, 2> soldiers{};
    std::array<std::int16_t, 2> room{};  // How many its leaders can command.
    std::int16_t leaders = 0;
    std::int16_t rating = 0;   // The best leader's.
    std::int16_t ratings = 0;  // Of them all.
    std::int16_t dice = 0;     // Survey::joined and Survey::with_soldiers keep this up to date.

    [[nodiscard]] int strength() const { return soldiers[0] + soldiers[1]; }
    [[nodiscard]] int pieces() const { return strength() + leaders; }
    [[nodiscard]] bool empty() const { return pieces() == 0; }
    // What it counts for in the struggle for objectives: the soldiers who are led, and leaders who have soldiers.
    [[nodiscard]] double might() const {
        const double led = std::min(soldiers[0], room[0]) + std::min(soldiers[1], room[1]);
        return led + std::min(led, weight::generalship * ratings);
    }
};

// What an attacker can expect of a battle.
struct Clash {
    double gain = 0;  // In losses and loot.
    double wins = 0;
    double goes_on = 0;  // By an overrun, or because the enemy has slipped away.
};

// One position, read once for all that the computer wants to know of it.
class Survey : public Board {
public:
    struct Stake {
        Place place;
        Side holder;
        double value = 0;               // How far the score swings when it changes hands.
        double grip = 0;                // How much of that goes by the might of the armies around it.
        std::array<double, 2> might{};  // By side.
    };
    struct Army {
        Place place;
        double vigour = 0;  // Less than 1 if it has no card to move with.
    };

    Survey(const Edition& rules_edition, const Atlas& pack_atlas, const Table& position);

    const Atlas& atlas;
    std::vector<Stake> stakes;  // One for each of the atlas's objectives.
    double time_left = 1;       // It falls to 0 over the last turn's last cards.
    double soldier_worth = 0;
    double cp_worth = 0;
    double resource_worth = 0;

    [[nodiscard]] int slot_of(Seat power) const { return power == edition.britain || power == edition.sud ? 0 : 1; }
    [[nodiscard]] const Force& force(Side side, Place place) const { return spots_[place].forces[index_of(side)]; }
    [[nodiscard]] const std::vector<Army>& armies(Side side) const { return armies_[index_of(side)]; }
    [[nodiscard]] bool holds(Side side, Place place) const { return spots_[place].holder == side; }
    [[nodiscard]] int walls_against(Side side, Place place) const {
        return holds(side, place) ? 0 : spots_[place].walls;
    }
    [[nodiscard]] const Stake* stake_at(Place place) const {
        return atlas.objective_at[place] < 0 ? nullptr : &stakes[atlas.objective_at[place]];
    }
    [[nodiscard]] int index_of(Side side) const { return side == edition.allies ? 0 : 1; }

    [[nodiscard]] Force alone(Piece leader) const;
    [[nodiscard]] Force joined(Side side, Force one, const Force& other) const;
    [[nodiscard]] Force with_soldiers(Side side, Force some, int slot, int more) const;

    // The defender evades if he has a leader and would lose by fighting.
    [[nodiscard]] Clash clash(const Force& attacker, const Force& defender, int ground, bool may_evade = true) const;
    // What a force stands to lose to the enemy's armies by being in the place.
    [[nodiscard]] double danger(Side side, const Force& some, Place place) const;
    // What a side gains by flagging a duchy of the enemy's.
    [[nodiscard]] double prize(Place place) const;
    // Of one siege. Its gain includes the fortress.
    [[nodiscard]] Clash siege(const Force& besieger, Place place) const;
    // What the holder of an objective risks by leaving it empty.
    [[nodiscard]] double exposure(Place place) const;
    // What a force gains by standing in the place: it guards it, or is about to take it.
    [[nodiscard]] double footing(Side side, const Force& some, Place place) const;
    // A force's soldiers of one Power. Those beyond its leaders' command are worth more, the nearer another leader is.
    [[nodiscard]] double worth_of_soldiers(Seat power, const Force& some, Place place) const;
    // An army with room to spare does well to be near spare soldiers, and a weak one near where it can build.
    [[nodiscard]] double hope_of_recruits(Seat power, const Force& some, Place place) const;
    [[nodiscard]] double worth_of_leaders(const Force& some) const;
    [[nodiscard]] double worth_of_card(Card card) const;

    // How the Allies stand. The French stand as much the other way.
    [[nodiscard]] double balance() const;

private:
    struct Spot {
        std::array<Force, 2> forces;
        Side holder;
        std::int16_t walls = 0;
    };
    // The keys that each side holds abroad.
    struct Gains {
        int in_spain = 0;
        int in_portugal = 0;
        int in_france = 0;
        Strength breaches;  // How many of a French Power's Home duchies the Allies hold.
    };
    struct Rally {
        Place place;
        double pull = 0;
    };

    void muster_forces();
    void find_rallies();
    void weigh_stakes();
    void bring_might_to_bear();
    [[nodiscard]] Force counted(Side side, Force some) const;
    [[nodiscard]] double losses(const Odds::Lot& lot, const Force& some) const;
    [[nodiscard]] Gains count_gains() const;
    [[nodiscard]] double prospects_of(const Gains& gains, bool in_madrid) const;
    [[nodiscard]] double assets_of(Seat power) const;

    ById<Place, Spot> spots_;
    std::array<std::vector<Army>, 2> armies_;
    std::array<std::vector<Rally>, power_count> rallies_;
    std::array<std::vector<Rally>, power_count> depots_;  // The pull of each is its spare soldiers.
    std::array<std::array<int, 2>, 2> bonuses_{};
    int years_left_ = 0;      // After this one.
    double lateness_ = 0;     // From 0 to 1 through a turn.
    double french_lead_ = 0;  // In keys and bonuses, and in their hope of conquest.
};

}  // namespace estafette::wellington
