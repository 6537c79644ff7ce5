#pragma once

#include "games/wellington/game.hpp"

// Each of these takes what is lost out of the formation as well as off the map.
namespace estafette::wellington {

// In combat, two Powers share the losses equally. From attrition, the commander shares them out.
enum class Sharing { Equal, Chosen };

// A leader, or one SP, that was lost. A card may yet bring it back.
struct Fallen {
    Piece leader;
    Seat power;
    Place box;
    bool to_fright = false;
};

// Soldiers go first, then leaders from the most junior. Without a `box` they are eliminated.
std::vector<Fallen> take_losses(Game& game, Formation& formation, int kills, Sharing sharing, Place box = {});

// Losses that have been rolled and not yet taken.
struct Toll {
    const Formation& formation;
    int losses = 0;
    bool raid = false;  // From guerrillas, partisans or raiders.
    bool attrition = true;
    bool entering = false;
    bool spared = false;
};

// Lets cards lessen the toll, and returns what is left of it.
int settle_toll(Game& game, Toll toll);

struct Attrition {
    std::string_view cause;
    bool severe = false;  // The sixth die and those after it remove a piece on a 5 as well.
    bool raid = false;
    bool entering = false;  // It comes of entering the duchy.
    Place box;
};

// One die for each piece; each 6 removes one.
std::vector<Fallen> suffer_attrition(Game& game, Formation& formation, const Attrition& attrition);

// Resources from a battle or siege. Spanish troops go home with theirs, unless they are disciplined.
void take_loot(Game& game, Formation& victor, int resources, bool disciplined);

}  // namespace estafette::wellington
