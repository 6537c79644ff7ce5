#pragma once

#include <nlohmann/json.hpp>

#include "games/games.hpp"
#include "games/napoleonic20/board.hpp"
#include "support/scripted_table.hpp"
#include "table/json.hpp"

namespace estafette::napoleonic20 {

// Vittoria on a map that is all clear, but for the terrain that tests need. Even columns lie half a hex lower.
inline const std::shared_ptr<const Box>& parade_ground() {
    static const std::shared_ptr<const Box> box = [] {
        Json pack = Json::parse(box_with_scenario("vittoria-20")->pack_text());
        pack["grid"] = {{"sections", Json::array({{{"rows", Words(14, std::string(22, '.'))}}})}};
        for (const auto& [hex, terrain] : {std::pair{"0502", "forest"},
                                           {"0505", "forest"},
                                           {"0507", "rough"},
                                           {"0509", "town"},
                                           {"0511", "fortified"}})
            pack["hexes"].push_back({{"hex", hex}, {"terrain", terrain}});
        pack["roads"] = Json::parse(R"([{"terrain": "road", "through": "0302 0402 0502 0602 0702 0802 0902"}])");
        pack["hexsides"] = Json::parse(R"([
            {"terrain": "river", "between": "1411/1511 1411/1512 1412/1512 1412/1513 1413/1513 1413/1514 1414/1514"},
            {"terrain": "bridge", "between": "1414/1514"},
            {"terrain": "minor-river", "between": "0811/0912 0812/0912"}])");
        return open_box(pack.dump());
    }();
    return box;
}

// A game under way, with no unit in play and no event to draw. Defaults answer what a script does not.
class Field : public ScriptedTable {
public:
    Field(std::shared_ptr<const Box> opened, const std::string& scenario) : ScriptedTable(std::move(opened), scenario) {
        takes_defaults = true;
    }

    void clear_for(const char* seat, int turn) {
        for (const PieceInfo& piece : pack.pieces) put(piece.id, "Spare Counters");
        give("removed", {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12});
        to_move(seat, turn);
    }
    void to_move(const char* seat, int turn, Stage stage = Stage::Movement) {
        set("stage", static_cast<int>(stage));
        set("acting", pack.seat(seat).index);
        set("turn", turn);
    }
    // The seat's turn begins, and it draws that event if any.
    void start_turn(const char* seat, int turn, int event = 0, const std::string& script = "") {
        if (event != 0) give("deck", {event});
        to_move(seat, turn, Stage::TurnStart);
        play(script);
    }
    // "light 0908 south-1 1008".
    void deploy(const std::string& units) {
        std::istringstream words(units);
        for (std::string unit, hex; words >> unit >> hex;) put(unit, hex.c_str());
    }
    // Ends the movement phase, declares the attacks and fights them, with one die for each of `dice`.
    void battle(const std::string& orders, std::initializer_list<int> dice, const std::string& then = "") {
        std::string script = "end\n" + orders + "\nend\n";
        for (const int die : dice) script += fmt::format("dice 1: {}\n", die);
        play(script + then);
    }
    void set_morale(int allied, int french) {
        set("allied-morale", allied);
        set("french-morale", french);
    }

    // The Allies', then the French.
    [[nodiscard]] std::string morale() const {
        return fmt::format("{}:{}", track("allied-morale"), track("french-morale"));
    }
    [[nodiscard]] int distance(const char* unit, const char* hex) const {
        return pack.grid.distance(table.place_of(pack.piece(unit)), pack.place(hex));
    }
    [[nodiscard]] bool is_face_down(const char* unit) const { return table.cover_of(pack.piece(unit)) != 0; }
    [[nodiscard]] bool refuses(const std::string& order, std::string_view reason) const {
        EXPECT_NE(refusal(order).find(reason), std::string::npos) << order << ": " << refusal(order);
        return !may(order);
    }
    // The last words of the choices that begin so, in order.
    [[nodiscard]] Words endings(std::string_view start) const {
        Words found;
        for (const std::string& choice : choices()) {
            if (choice.starts_with(start)) found.push_back(choice.substr(choice.rfind(' ') + 1));
        }
        std::ranges::sort(found);
        return found;
    }
    [[nodiscard]] std::string verdict() const {
        return result ? result->text.substr(0, result->text.find(':')) : "none";
    }
};

// The Allies are to move on turn 2.
class Napoleonic20 : public Field {
public:
    Napoleonic20() : Field(parade_ground(), "vittoria-20") { clear_for("allied", 2); }
};

}  // namespace estafette::napoleonic20
