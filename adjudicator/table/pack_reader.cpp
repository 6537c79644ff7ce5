#include <nlohmann/json.hpp>

#include "table/hex_reader.hpp"
#include "table/json.hpp"
#include "table/pack.hpp"
#include "table/pack_reading.hpp"
#include "table/refusal.hpp"
#include "table/table.hpp"
#include "table/text.hpp"

namespace estafette {
namespace {

constexpr int pack_format = 1;
constexpr long long most_cells = 4'000'000;

Scenery::Path read_path(const std::vector<int>& numbers) {
    if (numbers.size() % 2 != 0) refuse("A list of points needs an x and a y for each.");
    Scenery::Path path;
    for (std::size_t i = 0; i < numbers.size(); i += 2) path.push_back({numbers[i], numbers[i + 1]});
    return path;
}

Point read_point(const Json& json) {
    return {number_field(json, "x"), number_field(json, "y")};
}

Scenery read_scenery(const Json& json) {
    const auto paths = [&](std::string_view key) {
        std::vector<Scenery::Path> all;
        for (const Json& path : list_field(json, key)) all.push_back(read_path(as_numbers(path, key)));
        return all;
    };
    Scenery scenery{.width = number_field(json, "width", 0),
                    .height = number_field(json, "height", 0),
                    .credit = text_field(json, "credit", ""),
                    .land = paths("land"),
                    .heights = paths("heights"),
                    .rivers = paths("rivers"),
                    .borders = paths("borders")};
    for (const Json& caption : list_field(json, "captions")) {
        scenery.captions.push_back({text_field(caption, "text"), read_point(caption), number_field(caption, "size", 0),
                                    number_field(caption, "angle", 0)});
    }
    return scenery;
}

CounterFace read_face(const Json& json) {
    return {.symbol = text_field(json, "symbol", ""),
            .colour = text_field(json, "colour", ""),
            .short_name = text_field(json, "short_name", ""),
            .echelon = text_field(json, "echelon", ""),
            .reverse_caption = text_field(json, "reverse_caption", "")};
}

// An item with "blanks" stands for that many, each numbered after it.
template <class Key, class Info>
Key add_with_blanks(Catalogue<Key, Info>& catalogue, Info info, const Json& json) {
    if (!has_field(json, "blanks")) return add_once(catalogue, std::move(info));
    const int count = number_field(json, "blanks");
    if (count < 1) refuse("\"blanks\" is at least 1.");
    const std::string stem = info.id + "-";
    info.blank = true;
    Key last;
    for (int number = 1; number <= count; ++number) {
        if constexpr (std::is_same_v<Info, CardInfo>) {
            info.printed_number = modest(info.printed_number) + (number > 1 ? 1 : 0);
            info.id = std::to_string(info.printed_number);
        } else {
            info.id = stem + std::to_string(number);
        }
        info.name = info.id;
        last = add_once(catalogue, info);
    }
    return last;
}

class PackReader {
public:
    explicit PackReader(const Json& json) : json_(json) {}

    Pack read() {
        if (number_field(json_, "format") != pack_format) refuse("This release reads packs of format {}.", pack_format);
        pack_.id = text_field(json_, "id");
        pack_.title = text_field(json_, "title");
        pack_.rules = text_field(json_, "rules");
        pack_.credit = text_field(json_, "credit", "");
        if (has_field(json_, "map")) pack_.scenery = read_scenery(field(json_, "map"));
        each("sides", [&](const Json& json) { add_once(pack_.sides, read_thing<SideInfo>(json)); });
        each("seats", [&](const Json& json) { add_seat(json); });
        pack_.fewest_seats = number_field(json_, "fewest_seats", 0);
        if (pack_.fewest_seats < 0 || pack_.fewest_seats > pack_.seats.size())
            refuse("\"fewest_seats\" is at most the number of seats.");
        each("places", [&](const Json& json) { add_place(json); });
        read_hex_map(json_, pack_);
        pack_.pool = pack_.place(text_field(json_, "pool"));
        each("link_kinds", [&](const Json& json) { add_link_kind(json); });
        each("links", [&](const Json& json) { add_link(json); });
        each("pieces", [&](const Json& json) { add_piece(json); });
        each("troops", [&](const Json& json) { add_troop(json); });
        each("piles", [&](const Json& json) { add_pile(json); });
        if (has_field(json_, "spares")) pack_.spares = pack_.pile(text_field(json_, "spares"));
        each("cards", [&](const Json& json) { add_card(json); });
        each("tracks", [&](const Json& json) { add_track(json); });
        each("optional_rules", [&](const Json& json) { add_optional_rule(json); });
        each("markers", [&](const Json& json) { add_marker(json); });
        each("values", [&](const Json& json) { add_value(json); });
        each("tables", [&](const Json& json) { pack_.tables.push_back(read_printed_table(json)); });
        const long long subjects = pack_.places.size() + pack_.pieces.size() + pack_.links.size();
        if (subjects * (pack_.troops.size() + pack_.markers.size()) > most_cells)
            refuse("The pack's table is too large.");
        each("scenarios", [&](const Json& json) { add_scenario(json); });
        for (const OptionalRule& rule : pack_.optional_rules) {
            for (const std::string& scenario : rule.scenarios) static_cast<void>(pack_.scenario(scenario));
        }
        return std::move(pack_);
    }

private:
    void each(std::string_view key, const std::function<void(const Json&)>& read_item) const {
        read_each(json_, key, read_item);
    }

    [[nodiscard]] Seat seat_if_any(const Json& json) const {
        return has_field(json, "seat") ? pack_.seat(text_field(json, "seat")) : Seat();
    }

    void add_seat(const Json& json) {
        if (pack_.seats.size() == Seats::most) refuse("A game has at most {} seats.", Seats::most);
        auto seat = read_thing<SeatInfo>(json);
        seat.side = pack_.side(text_field(json, "side"));
        seat.colour = text_field(json, "colour", "#777777");
        add_once(pack_.seats, seat);
    }

    void add_place(const Json& json) {
        auto place = read_thing<PlaceInfo>(json, text_field(json, "name"));
        if (has_field(json, "x")) place.point = read_point(json);
        place.symbol = text_field(json, "symbol", "circle");
        place.badge = text_field(json, "badge", "");
        place.name_side = text_field(json, "name_side", "below");
        place.anchor = flag_field(json, "anchor");
        add_with_blanks(pack_.places, place, json);
    }

    void add_link_kind(const Json& json) {
        auto kind = read_thing<LinkKind>(json);
        kind.colour = text_field(json, "colour", "#777777");
        kind.stroke = text_field(json, "stroke", "solid");
        pack_.link_kinds.push_back(kind);
    }

    void add_link(const Json& json) {
        const Words ends = texts_field(json, "between");
        if (ends.size() != 2 || ends[0] == ends[1]) refuse("\"between\" names two places.");
        auto link = read_thing<LinkInfo>(json, link_id(ends[0], ends[1]));
        link.one = pack_.place(ends[0]);
        link.other = pack_.place(ends[1]);
        link.kind = text_field(json, "kind");
        if (std::ranges::find(pack_.link_kinds, link.kind, &LinkKind::id) == pack_.link_kinds.end()) {
            refuse("There is no kind of link \"{}\".", link.kind);
        }
        for (const Point bend : read_path(numbers_field(json, "bend"))) link.bend = bend;
        add_once(pack_.links, link);
    }

    void add_piece(const Json& json) {
        auto piece = read_thing<PieceInfo>(json);
        piece.seat = pack_.seat(text_field(json, "seat"));
        piece.face = read_face(json);
        if (has_field(json, "strength")) piece.strength = number_field(json, "strength");
        piece.spare = flag_field(json, "spare");
        add_with_blanks(pack_.pieces, piece, json);
    }

    void add_troop(const Json& json) {
        auto troop = read_thing<TroopInfo>(json);
        troop.seat = pack_.seat(text_field(json, "seat"));
        troop.face = read_face(json);
        troop.total = number_field(json, "total");
        if (troop.total < 0 || troop.total > most_things) refuse("\"total\" is from 0 to {}.", most_things);
        add_once(pack_.troops, troop);
    }

    void add_pile(const Json& json) {
        auto pile = read_thing<PileInfo>(json);
        pile.owner = seat_if_any(json);
        pile.sight = one_of<Sight>(text_field(json, "seen_by"), {"everyone", "owner", "nobody"});
        const bool hand = flag_field(json, "hand");
        if ((hand || pile.sight == Sight::Owner) && !pile.owner) refuse("\"seat\" is missing.");
        const Pile added = add_with_blanks(pack_.piles, pile, json);
        if (hand) pack_.seats[pile.owner].hand = added;
    }

    void add_card(const Json& json) {
        const int number = number_field(json, "id");
        auto card = read_thing<CardInfo>(json, std::to_string(number));
        card.printed_number = number;
        card.deck = pack_.pile(text_field(json, "deck"));
        card.text = text_field(json, "text", "");
        add_with_blanks(pack_.cards, card, json);
    }

    void add_track(const Json& json) {
        auto track = read_thing<TrackInfo>(json);
        track.seat = seat_if_any(json);
        track.shown = flag_field(json, "shown");
        track.chart = text_field(json, "chart", "");
        add_with_blanks(pack_.tracks, track, json);
    }

    void add_optional_rule(const Json& json) {
        auto rule = read_thing<OptionalRule>(json);
        rule.text = text_field(json, "text");
        rule.usual = flag_field(json, "default");
        rule.scenarios = texts_field(json, "scenarios");
        rule.track = add_once(pack_.tracks, read_thing<TrackInfo>(json));
        pack_.optional_rules.push_back(rule);
    }

    void add_marker(const Json& json) {
        auto marker = read_thing<MarkerInfo>(json);
        marker.on = one_of<Subject>(text_field(json, "on"), {"place", "piece", "link"});
        marker.shows =
            one_of<MarkerInfo::Shows>(text_field(json, "shows", "nothing"), {"nothing", "owner", "name", "reverse"});
        marker.colour = text_field(json, "colour", "");
        marker.secret =
            one_of<MarkerInfo::Secret>(text_field(json, "secret", "never"), {"never", "face down", "always"});
        if (marker.secret != MarkerInfo::Secret::Never && marker.on != Subject::Pieces)
            refuse("Only a marker on a piece can be secret.");
        add_once(pack_.markers, marker);
    }

    void add_value(const Json& json) {
        auto value = read_thing<ValueInfo>(json);
        value.row =
            field(json, "value").is_array() ? numbers_field(json, "value") : std::vector{number_field(json, "value")};
        if (value.row.empty()) refuse("\"value\" is empty.");
        std::ranges::for_each(value.row, modest);
        pack_.values.push_back(value);
    }

    [[nodiscard]] std::vector<Fact> read_setup(const Json& json, const Table& table) const {
        if (has_field(json, "piece")) {
            const Piece piece = pack_.piece(text_field(json, "piece"));
            return {PieceMoved{piece, table.place_of(piece), pack_.place(text_field(json, "at"))}};
        }
        if (has_field(json, "troops")) {
            return {TroopsMoved{pack_.troop(text_field(json, "troops")), pack_.pool,
                                pack_.place(text_field(json, "at")), number_field(json, "count")}};
        }
        if (has_field(json, "card")) {
            const Card card = pack_.card(number_field(json, "card"));
            return {CardMoved{card, table.pile_of(card), pack_.pile(text_field(json, "in"))}};
        }
        if (has_field(json, "track")) {
            return {TrackSet{pack_.track(text_field(json, "track")), modest(number_field(json, "value"))}};
        }
        const Marker marker = pack_.marker(text_field(json, "marker"));
        const Seat seat = seat_if_any(json);
        std::vector<Fact> facts;
        for (const std::string& place : texts_field(json, "places")) {
            facts.emplace_back(MarkerSet{marker, pack_.subject_index(marker, place),
                                         seat ? seat.index + 1 : number_field(json, "value")});
        }
        return facts;
    }

    void add_scenario(const Json& json) {
        Scenario scenario{text_field(json, "id"), text_field(json, "title"), text_field(json, "summary", "")};
        Table table(pack_);
        read_each(json, "setup", [&](const Json& item) {
            for (const Fact& fact : read_setup(item, table)) {
                table.apply(fact);
                scenario.setup.push_back(fact);
                scenario.labels.push_back(read_label(text_field(item, "label", "house")));
            }
        });
        pack_.scenarios.push_back(std::move(scenario));
    }

    const Json& json_;
    Pack pack_;
};

}  // namespace

Pack pack_from(const Json& json) {
    return PackReader(json).read();
}

Pack read_pack(std::string_view json) {
    return pack_from(parse_json(json, "The pack"));
}

}  // namespace estafette
