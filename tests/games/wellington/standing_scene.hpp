#pragma once

#include "games/wellington/correspondence.hpp"

namespace estafette::wellington {

inline constexpr const char* talavera_town = "Talavera de la Reina";

// Hill with 4 SP (7 dice) is about to attack Marmont with 2 (6 dice) at Talavera, over clear ground. The ways out are
// to Toledo, and over the pass to Avila. No Power holds a Response or a Battle card unless a test gives it one.
class StandingOrders : public Correspondence {
public:
    StandingOrders() {
        flag("spain", {"Almaraz"});
        army("hill", 4, "Almaraz");
        army("marmont", 2, talavera_town);
        for (const auto& [seat, card] : {std::pair("britain", 17), {"sud", 13}, {"spain", 47}, {"nord", 80}})
            give(seat, {card});
        stage(Stage::Impulse, "britain");
        set("cp", 3);
    }
    void attack() { send("britain", "move Hill to Talavera"); }
};

}  // namespace estafette::wellington
