#pragma once

#include "games/wellington/scene.hpp"

namespace estafette::wellington {

// A Scene that can be taken through the end of its turn.
class InterphaseScene : public Scene {
public:
    // For peace, and then for each Power's reinforcements.
    static constexpr const char* all_ones = "dice 1\ndice 2\ndice 1\ndice 2\ndice 1";
    static constexpr const char* nobody_reinforces = "end\nend\nend\nend";

    // Spain first takes all that its guerrillas could, so that there is no roll for them or for conquest.
    void finish_turn(const std::string& rolls = all_ones) {
        const Board board(edition, table);
        for (const Place place : edition.map) {
            if (edition[place].in_spain && board.fortress(place) == 0 && !board.has_pieces(edition.french, place))
                flag("spain", {pack[place].name.c_str()});
        }
        stage(Stage::TurnEnd, "nord");
        play(rolls);
    }
};

}  // namespace estafette::wellington
