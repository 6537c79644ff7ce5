#pragma once

#include "games/wellington/scene.hpp"

namespace estafette::wellington {

// Marmont stands at Talavera with 3 SP, and so 7 dice, in Britain's impulse. His ways out are to Toledo and Avila.
// Britain and Spain each have one Resource, and Nord has two.
class TalaveraScene : public Scene {
public:
    TalaveraScene() {
        flag("spain", {"Almaraz"});
        army("marmont", 3, talavera);
        impulse("britain", 3);
    }
    static constexpr const char* talavera = "Talavera de la Reina";

    // Over clear ground from Almaraz. With 4 SP he has 7 dice.
    void hill_marches(const std::string& script, int count = 4) {
        army("hill", count, "Almaraz");
        play("move Hill to Talavera\n" + script);
    }
    void hill_attacks(const std::string& script, int count = 4) { hill_marches("stand\n" + script, count); }
    // The same way, with 5 SP and 7 dice.
    void blake_attacks(const std::string& script) {
        army("blake", 5, "Almaraz");
        stage(Stage::Impulse, "spain");
        play("move Blake to Talavera\nstand\n" + script);
    }
    // The same way, with 4 SP and 10 dice.
    void wellington_attacks(const std::string& script) {
        army("wellington", 4, "Almaraz");
        play("move Wellington to Talavera\nstand\n" + script);
    }
    // Sud's fortress, with 5 SP: 8 dice against 3.
    void hill_besieges(const std::string& script) {
        army("hill", 5, "Badajoz");
        play("besiege Badajoz\n" + script);
    }
    void end_the_impulse() {
        table.apply(TrackSet{edition.opened, 1});
        play("end");
    }

    // How many ways to play the card the windows have offered, in all.
    [[nodiscard]] int times_offered(int card) const {
        const std::string order = "play " + pack[pack.card(card)].name;
        return static_cast<int>(std::ranges::count_if(
            offered, [&](const std::string& text) { return text.find(order) != std::string::npos; }));
    }
};

}  // namespace estafette::wellington
