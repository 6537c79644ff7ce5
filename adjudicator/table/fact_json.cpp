#include "table/fact_json.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "table/blanks.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

constexpr std::array<std::string_view, 6> sort_keys{"seat", "place", "piece", "pile", "card", "track"};
constexpr std::array<std::string_view, 3> seal_verbs{"seal", "reveal", "drop"};

// Each adds the fields of one kind of fact.
struct FactWriter {
    const Pack& pack;
    ObjectText& json;

    void operator()(const PieceMoved& moved, std::string_view piece) const {
        json.text("do", "move").text("piece", piece);
        route(moved);
    }
    void operator()(const PieceMoved& moved) const { (*this)(moved, pack[moved.piece].id); }
    void operator()(const PieceTurned& turned) const {
        json.text("do", "turn").text("piece", pack[turned.piece].id).number("cover", turned.cover);
    }
    void operator()(const TroopsMoved& moved) const {
        json.text("do", "troops").text("troops", pack[moved.troop].id).number("count", moved.count);
        route(moved);
    }
    void operator()(const CardMoved& moved) const {
        json.text("do", "card").number("card", pack[moved.card].printed_number);
        route(moved);
    }
    void operator()(const TrackSet& set) const {
        json.text("do", "track").text("track", pack[set.track].id).number("value", set.value);
    }
    void operator()(const MarkerSet& set) const {
        json.text("do", "marker").text("marker", pack[set.marker].id);
        json.text("on", pack.subject(set.marker, set.subject).id).number("value", set.value);
    }
    void operator()(const BlankNamed& named) const {
        json.text("do", "name").text("of", sort_keys[static_cast<std::size_t>(named.sort)]);
        json.text("id", thing_of(pack, named.sort, named.index).id).text("name", named.written.name);
        if (named.written.seat) json.text("seat", pack[named.written.seat].id);
    }
    void operator()(const SealSet& set) const {
        json.text("do", seal_verbs[static_cast<std::size_t>(set.state)]);
        json.fields_of(sealed_json(pack, set.number, set.sealed));
    }

    template <class Moved>
    void route(const Moved& moved) const {
        json.text("from", pack[moved.from].id).text("to", pack[moved.to].id);
    }
};

BlankNamed read_named(const Pack& pack, const Json& json) {
    const std::string of = text_field(json, "of");
    const std::string id = text_field(json, "id");
    const std::array<int, sort_keys.size()> found{pack.seats.find(id).index,  pack.places.find(id).index,
                                                  pack.pieces.find(id).index, pack.piles.find(id).index,
                                                  pack.cards.find(id).index,  pack.tracks.find(id).index};
    const auto sort = static_cast<std::size_t>(std::ranges::find(sort_keys, of) - sort_keys.begin());
    if (sort == sort_keys.size() || found[sort] < 0) refuse("There is no {} \"{}\".", of, id);
    return {Sort(sort),
            found[sort],
            {text_field(json, "name"), has_field(json, "seat") ? pack.seat(text_field(json, "seat")) : Seat()}};
}

SealSet read_seal(const Pack& pack, const Json& json, SealSet::State state) {
    SealSet set{number_field(json, "number"),
                state,
                {.seat = pack.seat(text_field(json, "seat")),
                 .title = text_field(json, "title"),
                 .text = text_field(json, "text", ""),
                 .key = text_field(json, "key", ""),
                 .digest = text_field(json, "digest")}};
    for (const std::string& id : texts_field(json, "company")) set.sealed.company.add(pack.seat(id));
    return set;
}

}  // namespace

Json sealed_json(const Pack& pack, int number, const SealedText& sealed) {
    Json json{{"number", number}, {"seat", pack[sealed.seat].id}, {"title", sealed.title}, {"digest", sealed.digest}};
    for (const Seat seat : pack.seats.ids()) {
        if (sealed.company.has(seat)) json["company"].push_back(pack[seat].id);
    }
    if (!sealed.text.empty()) json.update({{"text", sealed.text}, {"key", sealed.key}});
    return json;
}

ObjectText fact_json(const Pack& pack, const Fact& fact) {
    ObjectText json;
    std::visit(FactWriter{pack, json}, fact);
    return json;
}

ObjectText shadow_json(const Table& before, const Fact& fact) {
    const Pack& pack = before.pack();
    ObjectText json;
    const FactWriter write{pack, json};
    const auto cover = [&](Piece piece) { return cover_name(before.cover_of(piece)); };
    std::visit(Each{[&](const PieceMoved& moved) { write(moved, cover(moved.piece)); },
                    [&](const MarkerSet& set) {
                        json.text("do", "marker").text("marker", pack[set.marker].id);
                        if (pack[set.marker].secret != MarkerInfo::Secret::Never) return;
                        json.text("on", cover(Piece(set.subject))).number("value", set.value);
                    },
                    // Its old name or cover would let a piece be followed through a shuffle.
                    [&](const PieceTurned& turned) {
                        json.text("do", "turn").number("cover", turned.cover);
                        json.text("at", pack[before.place_of(turned.piece)].id);
                    },
                    [&](const CardMoved& moved) {
                        json.text("do", "card");
                        write.route(moved);
                        json.text("back", pack[pack[moved.card].deck].id);
                    },
                    [&](SealSet set) {
                        set.sealed.text.clear();
                        write(set);
                    },
                    [&](const auto& open) { write(open); }},
               fact);
    json.flag("hidden");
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
    if (kind == "name") return read_named(pack, json);
    if (const auto* verb = std::ranges::find(seal_verbs, kind); verb != seal_verbs.end())
        return read_seal(pack, json, SealSet::State(verb - seal_verbs.begin()));
    if (kind != "marker") refuse("\"{}\" is not a kind of fact that this release knows.", kind);
    const Marker marker = pack.marker(text("marker"));
    return MarkerSet{marker, pack.subject_index(marker, text("on")), number("value")};
}

}  // namespace estafette
