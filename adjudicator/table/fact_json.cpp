#include "table/fact_json.hpp"

#include <nlohmann/json.hpp>

#include "table/refusal.hpp"

namespace estafette {

Json fact_json(const Pack& pack, const Fact& fact) {
    return std::visit(Each{[&](const PieceMoved& moved) -> Json {
                               return {{"do", "move"},
                                       {"piece", pack[moved.piece].id},
                                       {"from", pack[moved.from].id},
                                       {"to", pack[moved.to].id}};
                           },
                           [&](const PieceTurned& turned) -> Json {
                               return {{"do", "turn"}, {"piece", pack[turned.piece].id}, {"cover", turned.cover}};
                           },
                           [&](const TroopsMoved& moved) -> Json {
                               return {{"do", "troops"},
                                       {"troops", pack[moved.troop].id},
                                       {"count", moved.count},
                                       {"from", pack[moved.from].id},
                                       {"to", pack[moved.to].id}};
                           },
                           [&](const CardMoved& moved) -> Json {
                               return {{"do", "card"},
                                       {"card", pack[moved.card].printed_number},
                                       {"from", pack[moved.from].id},
                                       {"to", pack[moved.to].id}};
                           },
                           [&](const TrackSet& set) -> Json {
                               return {{"do", "track"}, {"track", pack[set.track].id}, {"value", set.value}};
                           },
                           [&](const MarkerSet& set) -> Json {
                               return {{"do", "marker"},
                                       {"marker", pack[set.marker].id},
                                       {"on", pack.subject(set.marker, set.subject).id},
                                       {"value", set.value}};
                           }},
                      fact);
}

Json shadow_json(const Table& before, const Fact& fact) {
    const Pack& pack = before.pack();
    Json json = fact_json(pack, fact);
    const auto cover = [&](Piece piece) { return cover_name(before.cover_of(piece)); };
    std::visit(Each{[&](const PieceMoved& moved) { json["piece"] = cover(moved.piece); },
                    [&](const MarkerSet& set) {
                        json["on"] = cover(Piece(set.subject));
                        if (pack[set.marker].secret == MarkerInfo::Secret::Never) return;
                        json.erase("on");
                        json.erase("value");
                    },
                    // Its old name or cover would let a piece be followed through a shuffle.
                    [&](const PieceTurned& turned) {
                        json.erase("piece");
                        json["at"] = pack[before.place_of(turned.piece)].id;
                    },
                    [&](const CardMoved& moved) {
                        json.erase("card");
                        json["back"] = pack[pack[moved.card].deck].id;
                    },
                    [](const auto&) {}},
               fact);
    json["hidden"] = true;
    return json;
}

Fact read_fact(const Pack& pack, const Json& json) {
    const auto text = [&](std::string_view key) { return text_field(json, key); };
    const auto number = [&](std::string_view key) { return number_field(json, key); };
    const std::string kind = text("do");
    if (kind == "move") return PieceMoved{pack.piece(text("piece")), pack.place(text("from")), pack.place(text("to"))};
    if (kind == "turn") return PieceTurned{pack.piece(text("piece")), number("cover")};
    if (kind == "troops") {
        return TroopsMoved{pack.troop(text("troops")), pack.place(text("from")), pack.place(text("to")),
                           number("count")};
    }
    if (kind == "card") return CardMoved{pack.card(number("card")), pack.pile(text("from")), pack.pile(text("to"))};
    if (kind == "track") return TrackSet{pack.track(text("track")), number("value")};
    if (kind != "marker") refuse("\"{}\" is not a kind of fact that this release knows.", kind);
    const Marker marker = pack.marker(text("marker"));
    return MarkerSet{marker, pack.subject_index(marker, text("on")), number("value")};
}

}  // namespace estafette
