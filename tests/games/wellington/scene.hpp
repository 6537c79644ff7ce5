#pragma once

#include <gmock/gmock.h>

#include "games/games.hpp"
#include "games/wellington/board.hpp"
#include "support/scripted_table.hpp"

namespace estafette::wellington {

// A position made by hand on the 1812 map, with its flags but no pieces.
class Scene : public ScriptedTable {
public:
    Scene() : ScriptedTable(box_with_scenario("wellington-1812"), "wellington-1812") {
        for (const Piece piece : pack.pieces.ids()) put(pack[piece].id, "Force Pool");
        for (const Place place : edition.map) {
            for (const Troop troop : pack.troops.ids())
                table.apply(TroopsMoved{troop, place, pack.pool, table.troops(troop, place)});
        }
        set("round", 2);
    }

    Edition edition{pack};

    void army(const char* leader, int count, const char* place) {
        put(leader, place);
        put(pack[edition[edition[pack.piece(leader)].power].soldiers].id.c_str(), count, place);
    }
    void flag(const char* seat, std::initializer_list<const char*> places) {
        for (const char* name : places) {
            const Place place = pack.place(name);
            const int keys = edition[place].key ? 1 : 0;
            set(holder(name) + "-keys", track(holder(name) + "-keys") - keys);
            table.apply(MarkerSet{edition.control, place.index, pack.seat(seat).index + 1});
            set(holder(name) + "-keys", track(holder(name) + "-keys") + keys);
        }
    }
    // Each Power also gets a card, so that the turn goes on.
    void impulse(const char* seat, int cp) {
        give("britain", {83});
        give("sud", {84});
        give("spain", {82});
        give("nord", {81});
        stage(Stage::Impulse, seat);
        set("cp", cp);
    }
    void stage(Stage which, const char* seat) {
        set("stage", static_cast<int>(which));
        set("acting", pack.seat(seat).index + 1);
        set("scheduled", pack.seat(seat).index + 1);
    }

    [[nodiscard]] std::string holder(const char* place) const {
        return pack[Board(edition, table).controller(pack.place(place))].id;
    }
    // Whether a window, or the open question, has offered any way to play the card's event.
    [[nodiscard]] bool was_offered(int card) const {
        const std::string order = "play " + pack[pack.card(card)].name;
        const auto plays_it = [&](const std::string& text) {
            return text.find(order) != std::string::npos && !text.ends_with(" for CP") &&
                   (text.ends_with(order) || text.find(order + " ") != std::string::npos);
        };
        return std::ranges::any_of(offered, plays_it) || std::ranges::any_of(choices(), plays_it);
    }
};

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::UnorderedElementsAre;

}  // namespace estafette::wellington
