#pragma once

#include <nlohmann/json.hpp>

#include "support/sitting.hpp"
#include "support/skirmish.hpp"

namespace estafette {

inline bool can_halt(const Sitting& game, const char* seat) {
    return game.match.box()->rules().has_event(game.table().cards_in(game.pack().pile(seat)).at(0));
}

inline std::string halt_order(const Sitting& game, const char* seat) {
    return "play " + game.pack()[game.table().cards_in(game.pack().pile(seat)).at(0)].name;
}

// A skirmish in which those seats hold a Halt card, and no decoy comes up in Red's first three moves.
inline Sitting skirmish_with(bool blue_halts, bool green_halts, Pace pace = Pace::Brisk) {
    const auto suits = [&](Sitting& game) {
        if (can_halt(game, "blue") != blue_halts || can_halt(game, "green") != green_halts) return false;
        SealedChance chance("g1", game.match.now().eras, game.match.secrets());
        for (int test = 0; test < 8 * 2; ++test) {
            if (chance.decoy((2 + test / 2) * decoys_per_step + test % 2)) return false;
        }
        return true;
    };
    return sitting_where([&](int seed) { return Sitting(skirmish::box(), "skirmish", seed, pace); }, suits);
}

inline std::string where(const Sitting& game, const char* piece) {
    return game.pack()[game.table().place_of(game.pack().piece(piece))].name;
}

inline std::string seen_by(const Sitting& game, const char* seat) {
    return dump_json(outlook_json(game.outlook(seat)));
}

}  // namespace estafette
