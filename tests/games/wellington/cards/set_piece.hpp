#pragma once

#include "games/wellington/scene.hpp"

namespace estafette::wellington {

// Positions in which many cards can be tried.
class SetPiece : public Scene {
public:
    static constexpr const char* talavera = "Talavera de la Reina";

    // Britain has 3 CP, and Hill with 4 SP can attack Marmont with 3 over clear ground: 7 dice against 7.
    void before_talavera() {
        flag("spain", {"Almaraz"});
        army("hill", 4, "Almaraz");
        army("marmont", 3, talavera);
        impulse("britain", 3);
    }
    void attack_talavera(const std::string& script) { play("move Hill to Talavera\nstand\n" + script); }

    // Britain has 1 CP, and Hill with 5 SP can besiege Sud's fortress: 8 dice against 3.
    void before_badajoz() {
        army("hill", 5, "Badajoz");
        impulse("britain", 1);
    }

    // Nord has 4 CP, and Marmont with 4 SP has a friendly road by Saldaña and Burgos to Vitoria.
    void at_valladolid() {
        army("marmont", 4, "Valladolid");
        impulse("nord", 4);
    }

    // Ends so many impulses without a card. No Power may hold more cards than all the others, or it would preempt.
    void skip_impulses(int count) {
        for (int i = 0; i < count; ++i) {
            set("opened", 1);
            play("end");
        }
    }

    // Goes on to Britain's reinforcements for 1813, leaving the guerrillas nothing to roll for.
    void skip_to_next_turn() {
        for (const Place place : edition.map) {
            if (edition[place].home == edition.spain && edition[place].fortress == 0)
                flag("spain", {pack[place].name.c_str()});
        }
        stage(Stage::TurnEnd, "nord");
        play("dice 1\ndice 2\ndice 1\ndice 2\ndice 1");
    }

    [[nodiscard]] int rating_of(const char* leader) const {
        return Board(edition, table).battle_rating(pack.piece(leader));
    }
    [[nodiscard]] int times_offered(const char* response) const {
        return static_cast<int>(std::ranges::count(offered, response));
    }
};

}  // namespace estafette::wellington
