#include "table/view.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "table/blanks.hpp"
#include "table/fact_json.hpp"
#include "table/json_object.hpp"
#include "table/sight.hpp"

namespace estafette {
namespace {

// A marker at a time, since a big map has many thousands of places and links, and few marks.
template <class Key>
ById<Key, std::vector<View::Mark>> marks_on(const Table& table, Subject on, int count) {
    ById<Key, std::vector<View::Mark>> marks(count);
    for (const Marker marker : table.pack().markers.ids()) {
        const MarkerInfo& info = table.pack()[marker];
        if (info.on != on || info.shows == MarkerInfo::Shows::Nothing) continue;
        const int* values = table.values_of(marker).data();
        for (int subject = 0; subject < count; ++subject) {
            if (values[subject] != 0) marks[Key(subject)].push_back({marker, values[subject]});
        }
    }
    return marks;
}

std::string seen_id(const Pack& pack, const View::SeenPiece& seen) {
    return seen.piece ? pack[seen.piece].id : cover_name(seen.cover);
}

Json pieces_json(const View& view) {
    const Pack& pack = *view.pack;
    Json pieces = Json::array();
    for (const View::SeenPiece& seen : view.pieces) {
        Json piece = with_room(7);
        piece["id"] = seen_id(pack, seen);
        if (seen.piece) piece["name"] = pack[seen.piece].name;
        piece["seat"] = pack[seen.seat].id;
        piece["at"] = pack[seen.at].name;
        if (seen.piece && pack[seen.piece].strength) piece["strength"] = *pack[seen.piece].strength;
        if (seen.piece && !pack[seen.piece].caption.empty()) piece["caption"] = pack[seen.piece].caption;
        if (seen.cover != 0) piece["face_down"] = true;
        pieces.push_back(std::move(piece));
    }
    for (const View::SeenTroops& seen : view.troops) {
        const TroopInfo& troop = pack[seen.troop];
        pieces.push_back({{"id", troop.id + "@" + pack[seen.at].name},
                          {"name", troop.name},
                          {"seat", pack[troop.seat].id},
                          {"at", pack[seen.at].name},
                          {"strength", seen.count}});
    }
    return pieces;
}

Json pile_json(const Pack& pack, const View::SeenPile& seen, bool with_texts) {
    Json pile{{"count", seen.count}};
    if (!seen.open) return pile;
    pile["cards"] = Json::array();
    for (const Card card : seen.cards) {
        Json item{{"id", pack[card].printed_number}, {"name", pack[card].name}};
        if (with_texts) item.update({{"caption", pack[card].caption}, {"text", pack[card].text}});
        pile["cards"].push_back(std::move(item));
    }
    return pile;
}

Json markers_json(const View& view) {
    const Pack& pack = *view.pack;
    Json markers = Json::array();
    const auto add = [&](const std::vector<View::Mark>& marks, const char* kind, const std::string& subject) {
        for (const View::Mark& mark : marks) {
            Json item{{"name", pack[mark.marker].name}, {kind, subject}};
            if (pack[mark.marker].shows == MarkerInfo::Shows::Owner) item["seat"] = pack[Seat(mark.value - 1)].id;
            markers.push_back(std::move(item));
        }
    };
    for (const Place place : pack.places.ids()) add(view.place_marks[place], "place", pack[place].id);
    for (const Link link : pack.links.ids()) add(view.link_marks[link], "link", pack[link].id);
    for (const View::SeenPiece& seen : view.pieces) add(seen.marks, "piece", seen_id(pack, seen));
    return markers;
}

}  // namespace

View view_of(const Table& table, Seats seats) {
    View view{.written_pack = pack_as_written(table)};
    view.pack = view.written_pack ? view.written_pack.get() : &table.pack();
    const Pack& pack = *view.pack;
    for (const Seat seat : pack.seats.ids()) {
        if (!is_taken(table, seat)) view.vacant.add(seat);
    }
    for (const auto& [number, sealed] : table.sealed())
        view.sealed[number] = seats.has(sealed.seat) ? sealed : outside_of(sealed);
    auto piece_marks = marks_on<Piece>(table, Subject::Pieces, pack.pieces.size());
    for (const Piece piece : pack.pieces.ids()) {
        if (pack[piece].blank) continue;
        std::erase_if(piece_marks[piece],
                      [&](const View::Mark& mark) { return !sees(table, seats, mark.marker, piece); });
        view.pieces.push_back({sees(table, seats, piece) ? piece : Piece(), pack[piece].seat, table.place_of(piece),
                               table.cover_of(piece), std::move(piece_marks[piece])});
    }
    // The pack's order would tell face-down pieces apart.
    std::ranges::stable_sort(view.pieces, {}, &View::SeenPiece::cover);
    view.place_marks = marks_on<Place>(table, Subject::Places, pack.places.size());
    for (const Place place : pack.places.ids()) {
        for (const Troop troop : pack.troops.ids()) {
            if (const int count = table.troops(troop, place)) view.troops.push_back({troop, place, count});
        }
    }
    view.link_marks = marks_on<Link>(table, Subject::Links, pack.links.size());
    for (const Pile pile : pack.piles.ids()) {
        const bool open = !pack[pile].blank && sees(pack, seats, pile);
        view.piles.add(
            {pack[pile].blank ? 0 : table.count(pile), open, open ? table.cards_in(pile) : std::vector<Card>()});
    }
    for (const Track track : pack.tracks.ids()) view.tracks.add(table.track(track));
    return view;
}

Json view_json(const View& view) {
    const Pack& pack = *view.pack;
    Json tracks = Json::object();
    for (const Track track : pack.tracks.ids()) {
        if (pack[track].shown) tracks[pack[track].name] = view.tracks[track];
    }
    Json hands = with_room(pack.seats.size());
    Json piles = with_room(pack.piles.size());
    for (const Pile pile : pack.piles.ids()) {
        const Seat owner = pack[pile].owner;
        if (pack[pile].blank || view.vacant.has(owner)) continue;
        if (owner && pack[owner].hand == pile) {
            hands[pack[owner].id] = pile_json(pack, view.piles[pile], true);
        } else {
            piles[pack[pile].id] = pile_json(pack, view.piles[pile], static_cast<bool>(owner));
        }
    }
    Json json = with_room(6);
    json["tracks"] = std::move(tracks);
    json["pieces"] = pieces_json(view);
    json["hands"] = std::move(hands);
    json["piles"] = std::move(piles);
    json["markers"] = markers_json(view);
    for (const auto& [number, sealed] : view.sealed) json["sealed"].push_back(sealed_json(pack, number, sealed));
    return json;
}

}  // namespace estafette
