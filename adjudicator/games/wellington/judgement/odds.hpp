#pragma once

#include <algorithm>
#include <array>
#include <vector>

// The chances of battles and sieges without cards, worked out once.
namespace estafette::wellington {

class Odds {
public:
    static constexpr int most_dice = 30;
    static constexpr int most_pieces = 12;
    static constexpr int strongest_fortress = 6;

    // One side's part in a battle.
    struct Lot {
        double wins = 0;  // A tie is fought again until somebody does.
        double is_routed = 0;
        std::array<double, most_pieces + 1> losses{};  // To be expected, by how many pieces it has to lose.

        [[nodiscard]] double losses_of(int pieces) const { return losses[std::clamp(pieces, 0, most_pieces)]; }
        [[nodiscard]] double wipes_out(int pieces) const { return losses_of(pieces) - losses_of(pieces - 1); }
    };
    struct Storm {
        double falls = 0;
        double losses = 0;
    };

    explicit Odds(int rout_margin);

    [[nodiscard]] const Lot& battle(int dice, int enemy_dice) const { return lots_[within(dice)][within(enemy_dice)]; }
    [[nodiscard]] const Storm& siege(int dice, int fortress) const {
        return storms_[within(dice)][std::clamp(fortress, 0, strongest_fortress)];
    }
    // Of at least so much on two dice.
    [[nodiscard]] static double of_rolling(int needed);

private:
    static int within(int dice) { return std::clamp(dice, 0, most_dice); }

    std::vector<std::array<Lot, most_dice + 1>> lots_;
    std::vector<std::array<Storm, strongest_fortress + 1>> storms_;
};

}  // namespace estafette::wellington
