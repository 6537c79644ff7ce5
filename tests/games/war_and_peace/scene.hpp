#pragma once

#include "games/games.hpp"
#include "games/war_and_peace/victory.hpp"
#include "support/scripted_table.hpp"

namespace estafette::war_and_peace {

// A scenario's map and flags with no forces and no card draws, on which a test makes its own position.
class Scene : public ScriptedTable {
public:
    explicit Scene(const std::string& scenario)
        : ScriptedTable(box_with_scenario("war-and-peace-" + scenario), "war-and-peace-" + scenario) {
        for (const Piece piece : pack.pieces.ids()) put(pack[piece].id, "Counter Mix");
        for (const Troop troop : pack.troops.ids()) {
            for (const Place place : pack.places.ids())
                table.apply(TroopsMoved{troop, place, pack.pool, table.troops(troop, place)});
        }
        for (const Place place : pack.grid.places()) mark("entrenched", pack[place].id, 0);
        set("common-cards", 0);
        set("stage", static_cast<int>(Stage::Moving));
    }

    void stage(Stage which, Seat seat) {
        set("stage", static_cast<int>(which));
        set("acting", seat.index);
    }
    void date(int year, int month) {
        set("year", year);
        set("month", month);
    }
    void flag(Seat seat, std::initializer_list<const char*> cities) {
        for (const char* city : cities) mark("control", city, seat.index + 1);
    }
    // SP, who take any city that they are alone in, and otherwise besiege it.
    void post(const char* troops, int count, const char* place) {
        const Seat seat = pack[pack.troop(troops)].seat;
        put(troops, count, place);
        if (!pack[pack.place(place)].terrain || pack[pack[pack.place(place)].terrain].number("shelters") == 0) return;
        const bool contested = board().is_contested(pack.place(place));
        mark(contested ? "siege" : "control", place, contested ? 1 : seat.index + 1);
    }
    void army(const char* leader, const char* troops, int count, const char* place) {
        put(leader, place);
        post(troops, count, place);
    }
    // The same, kept in supply and from attrition wherever it is.
    void fed_army(const char* leader, const char* troops, int count, const char* place) {
        army(leader, troops, count, place);
        mark("supply-trains", place, pack[pack.troop(troops)].seat.index + 1);
    }

    [[nodiscard]] Board board() const { return {edition_, terms_, table}; }
    [[nodiscard]] std::string holder(const char* city) const { return pack[board().controller(pack.place(city))].id; }
    [[nodiscard]] int points(Seat seat) const { return victory_points(board(), seat); }
    [[nodiscard]] bool supplied(const char* troops, const char* place) const {
        return board().is_supplied(pack.troop(troops), pack.place(place));
    }
    [[nodiscard]] bool offers(const std::string& order) const { return std::ranges::count(choices(), order) > 0; }
    [[nodiscard]] bool was_offered(const std::string& words) const {
        return std::ranges::any_of(offered,
                                   [&](const std::string& offer) { return offer.find(words) != std::string::npos; });
    }
    [[nodiscard]] bool rolled_for(const std::string& words) const {
        return std::ranges::any_of(purposes,
                                   [&](const std::string& why) { return why.find(words) != std::string::npos; });
    }
    [[nodiscard]] std::string winner() const {
        if (!result) return "nobody yet";
        return result->winner ? pack[result->winner].id : "draw";
    }
    // Ends the last turn of the game, and then goes back to the position as it was.
    std::string winner_at_the_end(int year, int month, const std::string& script = "end") {
        const Table before = table;
        date(year, month);
        stage(Stage::Fighting, coalition);
        play(script);
        table = before;
        return winner();
    }

private:
    Edition edition_{pack};
    Terms terms_{edition_, table.track(edition_.scenario) - 1};
};

// Open country in France, where T15 and T16 are neighbours with no river between.
class Peninsula : public Scene {
public:
    explicit Peninsula(const std::string& year = "1809") : Scene("spain-" + year) {}

    // 6 French against 5 English is 1 to 1. Both have morale 2, so Soult's 2 against Hill's 1 adds 1 to the dice.
    void duel() {
        fed_army("soult", "french-infantry", 6, "T15");
        fed_army("hill", "english-infantry", 5, "T16");
        stage(Stage::Fighting, french);
    }
};

inline bool has_words(const std::string& text, std::string_view words) {
    return text.find(words) != std::string::npos;
}

}  // namespace estafette::war_and_peace
