#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "table/facts.hpp"
#include "table/hex.hpp"
#include "table/ids.hpp"
#include "table/memo.hpp"

// A game pack: all that comes in a game's box but its rules. schema/pack.schema.json describes its JSON.
namespace estafette {

// Whose a rule or value is: the publisher's, another game's of the same series, or ours.
enum class Label { Published, Series, House };
std::string_view name_of(Label label);

// What all the things in a pack have.
struct Thing {
    std::string id;  // What the record calls it. A place's id is its name, and a card's is its number.
    std::string name;
    std::vector<std::string> aliases;
    std::string caption;  // Printed on it, such as a leader's ratings.
    bool blank = false;   // It is not in view until a player writes on it. See table/blanks.hpp.
    Label label = Label::House;
    std::map<std::string, Label, std::less<>> labels;  // The parts whose label differs.

    // The traits, which only the game's rules understand.
    std::map<std::string, int, std::less<>> numbers;
    std::map<std::string, std::string, std::less<>> words;

    [[nodiscard]] int number(std::string_view trait) const;             // 0 if it has no such trait.
    [[nodiscard]] std::string_view word(std::string_view trait) const;  // Empty if it has no such trait.
};

struct SideInfo : Thing {};

struct SeatInfo : Thing {
    Side side;
    std::string colour;
    Pile hand;  // None in a game without cards.
};

struct TerrainInfo : Thing {
    enum class On { Hexes, Hexsides, Roads };
    On on = On::Hexes;
    std::string style;    // How it is drawn, such as woods or river.
    bool in_play = true;  // Otherwise its hexes, like the open sea, are drawn but are not places.
};

// Some hexes with a name, such as a country or an entry area.
struct RegionInfo : Thing {
    std::vector<Place> places;
    std::string style;  // country, area or none.
    std::string colour;
};

// A hex's id and name are its number. The name printed in it is its caption, and one of its aliases.
struct PlaceInfo : Thing {
    std::optional<Point> point;  // A place without one is not on the map.
    Terrain terrain;             // None unless it is a hex.
    std::string symbol;          // circle, square, star or box. Most hexes have none.
    std::string badge;
    std::string name_side;  // below, above, left or right.
    bool anchor = false;
};

// Neighbouring hexes always have a link, whatever lies between them.
struct LinkInfo : Thing {
    struct Feature {
        Terrain terrain;
        Place first;  // The hex that the pack names first, which is the top of a slope.
    };
    Place one;
    Place other;
    std::string kind;  // The id of one of the pack's link kinds, or empty between hexes.
    std::optional<Point> bend;
    std::vector<Feature> features;  // What runs along the hexside, and the roads that cross it.

    [[nodiscard]] bool has(Terrain terrain) const;
};

struct LinkKind : Thing {
    std::string colour;
    std::string stroke;  // solid, dashed, dotted or double.
};

// What is printed on a counter, besides its caption. Any of it may be empty.
struct CounterFace {
    std::string symbol;  // The kind of unit, such as infantry.
    std::string colour;  // Its nation's, if that is not its seat's.
    std::string short_name;
    std::string echelon;          // Such as XX.
    std::string reverse_caption;  // Its ratings when a marker turns it over.
};

struct PieceInfo : Thing {
    Seat seat;
    std::optional<int> strength;
    bool spare = false;  // It waits in the pool face down, as a dummy does.
    CounterFace face;
};

struct TroopInfo : Thing {
    Seat seat;
    CounterFace face;
    int total = 0;  // How many strength points there are, in the pool and out of it.
};

enum class Sight { Everyone, Owner, Nobody };

struct PileInfo : Thing {
    Seat owner;
    Sight sight = Sight::Everyone;  // Who sees the faces. Everyone sees the backs.
};

struct CardInfo : Thing {
    int printed_number = 0;
    Pile deck;  // Where it starts, which its back shows.
    std::string text;
};

struct TrackInfo : Thing {
    Seat seat;           // Whose it is, if anyone's.
    bool shown = false;  // The others are the rules' own book-keeping.
    std::string chart;   // The title of the replay's chart that plots it, if any does.
};

enum class Subject { Places, Pieces, Links };

struct MarkerInfo : Thing {
    // Owner: the value is a seat's index plus one, and colours its place. Name: drawn as its name while not 0.
    // Reverse: its piece shows its reverse caption.
    enum class Shows { Nothing, Owner, Name, Reverse };
    Subject on = Subject::Places;
    Shows shows = Shows::Nothing;
    // When only a piece's owner knows that the marker is on it.
    enum class Secret { Never, FaceDown, Always };
    Secret secret = Secret::Never;
    std::string colour;
};

// A number, or a list of them, that the rules use.
struct ValueInfo : Thing {
    std::vector<int> row;
};

// A table as a chart prints it, such as the combat results. The label of one cell is under "ROW/COLUMN" in `labels`.
struct PrintedTable : Thing {
    struct Cell {
        std::string text;
        std::optional<int> number;  // None if it is a word.
    };
    std::string rows_are;  // Such as "Die".
    std::string columns_are;
    std::vector<std::string> rows;  // The headings, of which there is at least one each way.
    std::vector<std::string> columns;
    std::vector<std::vector<Cell>> cells;
    std::map<std::string, std::string, std::less<>> legend;  // What each word means. If it has any, it has all.

    // By position from 0. Past an edge is at that edge.
    [[nodiscard]] const Cell& at(int row, int column) const;
    // The last whose heading, such as "-2", "3-4" or "7+", starts at no more than this. Failing that, the first.
    [[nodiscard]] int row_for(int roll) const;
    [[nodiscard]] int column_for(int amount) const;
    // These throw a Refusal if there is no such heading.
    [[nodiscard]] int row_named(std::string_view heading) const;
    [[nodiscard]] int column_named(std::string_view heading) const;
};

// A rule that the players may take or leave as a game is made. Its track is 1 while it is in use.
struct OptionalRule : Thing {
    std::string text;
    bool usual = false;  // Whether it is in use if nobody says.
    Track track;
    std::vector<std::string> scenarios;  // Those that offer it, or none if all do.
};

struct Scenario {
    std::string id;
    std::string title;
    std::string summary;
    std::vector<Fact> setup;
    std::vector<Label> labels;  // One for each fact of the set-up.
};

struct Scenery {
    using Path = std::vector<Point>;
    struct Caption {
        std::string text;
        Point point;
        int size = 0;   // Of its letters, or 0 for the usual.
        int angle = 0;  // In degrees, clockwise.
    };
    // A road or river of a hex map, as the pack states it. The rules read the links' features instead.
    struct Course {
        Terrain terrain;
        std::string name;
        std::vector<Hex>
            hexes;  // A road's, in order, with one beyond the map where it leaves. Else two for each hexside.
    };
    int width = 0;
    int height = 0;
    std::string credit;
    std::vector<Path> land, heights, rivers, borders;
    std::vector<Caption> captions;
    std::vector<Course> courses;
};

// One kind of thing, by index or by id.
template <class Key, class Info>
class Catalogue : public ById<Key, Info> {
public:
    // None if the id is taken.
    Key add(Info info) {
        if (!index_.emplace(info.id, Key(this->size())).second) return {};
        return ById<Key, Info>::add(std::move(info));
    }
    [[nodiscard]] Key find(std::string_view id) const {
        const auto found = index_.find(id);
        return found == index_.end() ? Key() : found->second;
    }

private:
    std::map<std::string, Key, std::less<>> index_;
};

struct Pack {
    std::string id;
    std::string title;
    std::string rules;  // The id of the rule set that plays it.
    std::string credit;
    Place pool;            // Where every piece and strength point is before the set-up.
    Pile spares;           // Where blank cards are until they are wanted.
    int fewest_seats = 0;  // If it is not 0, the other seats may stay empty.
    Scenery scenery;
    HexGrid grid;  // Empty unless the map has hexes.
    std::vector<LinkKind> link_kinds;
    std::vector<ValueInfo> values;
    std::vector<PrintedTable> tables;
    std::vector<OptionalRule> optional_rules;
    std::vector<Scenario> scenarios;
    Catalogue<Side, SideInfo> sides;
    Catalogue<Seat, SeatInfo> seats;
    Catalogue<Place, PlaceInfo> places;
    Catalogue<Link, LinkInfo> links;
    Catalogue<Piece, PieceInfo> pieces;
    Catalogue<Troop, TroopInfo> troops;
    Catalogue<Pile, PileInfo> piles;
    Catalogue<Card, CardInfo> cards;
    Catalogue<Track, TrackInfo> tracks;
    Catalogue<Marker, MarkerInfo> markers;
    Catalogue<Terrain, TerrainInfo> terrains;
    Catalogue<Region, RegionInfo> regions;
    // What a higher layer works out once for each pack, such as the unchanging part of its map.
    Memo drawing;

    const SideInfo& operator[](Side side) const { return sides[side]; }
    const SeatInfo& operator[](Seat seat) const { return seats[seat]; }
    const PlaceInfo& operator[](Place place) const { return places[place]; }
    const LinkInfo& operator[](Link link) const { return links[link]; }
    const PieceInfo& operator[](Piece piece) const { return pieces[piece]; }
    const TroopInfo& operator[](Troop troop) const { return troops[troop]; }
    const PileInfo& operator[](Pile pile) const { return piles[pile]; }
    const CardInfo& operator[](Card card) const { return cards[card]; }
    const TrackInfo& operator[](Track track) const { return tracks[track]; }
    const MarkerInfo& operator[](Marker marker) const { return markers[marker]; }
    const TerrainInfo& operator[](Terrain terrain) const { return terrains[terrain]; }
    const RegionInfo& operator[](Region region) const { return regions[region]; }

    // Each of these throws a Refusal if the pack has no such thing.
    [[nodiscard]] Side side(std::string_view key) const;
    [[nodiscard]] Seat seat(std::string_view key) const;
    [[nodiscard]] Place place(std::string_view key) const;
    [[nodiscard]] Piece piece(std::string_view key) const;
    [[nodiscard]] Troop troop(std::string_view key) const;
    [[nodiscard]] Pile pile(std::string_view key) const;
    [[nodiscard]] Card card(int printed_number) const;
    [[nodiscard]] Track track(std::string_view key) const;
    [[nodiscard]] Marker marker(std::string_view key) const;
    [[nodiscard]] Terrain terrain(std::string_view key) const;
    [[nodiscard]] Region region(std::string_view key) const;
    [[nodiscard]] const Scenario& scenario(std::string_view key) const;
    [[nodiscard]] const PrintedTable& table(std::string_view key) const;
    [[nodiscard]] const std::vector<int>& row(std::string_view key) const;
    [[nodiscard]] int value(std::string_view key) const { return row(key).front(); }

    [[nodiscard]] std::vector<std::string> names_of(Seats some) const;

    // The place, piece or link that a marker can be on, by index and by id.
    [[nodiscard]] int subject_count(Marker marker) const;
    [[nodiscard]] const Thing& subject(Marker marker, int index) const;
    [[nodiscard]] int subject_index(Marker marker, std::string_view key) const;
};

// Throws a Refusal that says what is wrong and where.
Pack read_pack(std::string_view json);

}  // namespace estafette
