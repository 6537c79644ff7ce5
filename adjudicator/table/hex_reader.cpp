#include "table/hex_reader.hpp"

#include <fmt/format.h>

#include <sstream>
#include <unordered_map>

#include "table/pack_reading.hpp"

namespace estafette {
namespace {

constexpr int longest_grid_side = 200;
constexpr int most_hexes = 10'000;
// Of hexes in all the regions, roads and hexsides together.
constexpr int most_hex_mentions = 200'000;
constexpr int most_hexside_features = 8;
constexpr char no_hex_letter = '-';

enum class Numbering { ColumnRow, RowColumn, LetteredColumns, LetteredRows };

TerrainInfo::On what_style_is_on(const std::string& style) {
    const Words styles{"clear", "woods",  "orchard", "hills", "mountains", "marsh", "town",   "city", "fort", "water",
                       "river", "stream", "bridge",  "ford",  "slope",     "ridge", "border", "road", "track"};
    const int position = one_of<int>(style, styles);
    if (position < one_of<int>("river", styles)) return TerrainInfo::On::Hexes;
    return position < one_of<int>("road", styles) ? TerrainInfo::On::Hexsides : TerrainInfo::On::Roads;
}

Words spaced_items(const std::string& text) {
    std::istringstream stream(text);
    return {std::istream_iterator<std::string>(stream), {}};
}

// A to Z, then AA to ZZ.
std::string line_letters(int number) {
    if (number < 1) refuse("Lettered rows and columns start at 1, which is A.");
    const std::string letters((number + 25) / 26, static_cast<char>('A' + (number - 1) % 26));
    return letters;
}

struct GridSection {
    std::string prefix;
    int left, top, first_column, first_row;
    Words rows;

    [[nodiscard]] int width() const { return static_cast<int>(rows.front().size()); }
    [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }
};

GridSection read_section(const Json& json) {
    const auto small = [&](std::string_view key, int otherwise) {
        const int number = number_field(json, key, otherwise);
        if (number < 0 || number > longest_grid_side) refuse("\"{}\" is from 0 to {}.", key, longest_grid_side);
        return number;
    };
    GridSection section{text_field(json, "prefix", ""), small("left", 0),      small("top", 0),
                        small("first_column", 1),       small("first_row", 1), texts_field(json, "rows")};
    const auto is_letter = [](char letter) { return letter >= 'a' && letter <= 'z'; };
    if (section.prefix.size() > 4 || !std::ranges::all_of(in_lower_case(section.prefix), is_letter))
        refuse("\"prefix\" is up to four letters.");
    int position = 0;
    for (std::string& row : section.rows) {
        ++position;
        std::erase(row, ' ');
        if (row.size() != section.rows.front().size())
            refuse("Row {} has {} hexes, but the first has {}.", position, row.size(), section.rows.front().size());
    }
    if (section.rows.empty() || section.rows.front().empty()) refuse("\"rows\" is empty.");
    if (section.left + section.width() > longest_grid_side || section.top + section.height() > longest_grid_side)
        refuse("A grid is at most {} hexes each way.", longest_grid_side);
    return section;
}

class HexMapReader {
public:
    HexMapReader(const Json& json, Pack& pack) : json_(json), grid_(field(json, "grid")), pack_(pack) {}

    void read() {
        read_each(json_, "terrain", [&](const Json& json) { add_terrain(json); });
        lay_out();
        read_each(json_, "hexes", [&](const Json& json) { change_terrain(json); });
        add_places();
        add_links();
        read_each(json_, "hexes", [&](const Json& json) { describe_hex(json); });
        read_each(json_, "hexsides", [&](const Json& json) { add_hexsides(json); });
        read_each(json_, "roads", [&](const Json& json) { add_road(json); });
        read_each(json_, "regions", [&](const Json& json) { add_region(json); });
        pack_.scenery.width = pack_.grid.extent().x;
        pack_.scenery.height = pack_.grid.extent().y;
    }

private:
    struct Numbered {
        std::string number;
        Hex hex;
        Terrain terrain;
    };

    template <class Enum>
    [[nodiscard]] Enum setting(std::string_view key, const Words& choices) const {
        return one_of<Enum>(text_field(grid_, key, choices.front()), choices);
    }

    void add_terrain(const Json& json) {
        auto terrain = read_thing<TerrainInfo>(json);
        terrain.style = text_field(json, "style");
        terrain.on = what_style_is_on(terrain.style);
        terrain.in_play = !has_field(json, "in_play") || flag_field(json, "in_play");
        const Terrain added = add_once(pack_.terrains, terrain);
        if (!has_field(json, "letter")) return;
        const std::string letter = text_field(json, "letter");
        if (letter.size() != 1 || letter[0] <= ' ' || letter[0] == no_hex_letter)
            refuse("\"letter\" is one plain letter, figure or sign, but not \"-\".");
        if (terrain.on != TerrainInfo::On::Hexes) refuse("A {} fills no hex, so it has no \"letter\".", terrain.style);
        if (!letters_.emplace(letter[0], added).second) refuse("Two kinds of terrain have the letter \"{}\".", letter);
    }

    void lay_out() {
        std::vector<GridSection> sections;
        read_each(grid_, "sections", [&](const Json& json) { sections.push_back(read_section(json)); });
        if (sections.empty()) refuse("The grid has no \"sections\".");
        HexGrid::Layout layout{.pointed = setting<bool>("tops", {"flat", "pointed"}),
                               .odd_shifted = setting<bool>("shifted", {"even", "odd"})};
        for (const GridSection& section : sections) {
            layout.columns = std::max(layout.columns, section.left + section.width());
            layout.rows = std::max(layout.rows, section.top + section.height());
        }
        pack_.grid = HexGrid(layout);
        numbering_ = setting<Numbering>("numbering", {"column-row", "row-column", "lettered-columns", "lettered-rows"});
        for (const GridSection& section : sections) number_hexes(section);
    }

    [[nodiscard]] std::string number_of(int column, int row) const {
        if (numbering_ == Numbering::ColumnRow) return fmt::format("{:02}{:02}", column, row);
        if (numbering_ == Numbering::RowColumn) return fmt::format("{:02}{:02}", row, column);
        if (numbering_ == Numbering::LetteredColumns) return line_letters(column) + std::to_string(row);
        return line_letters(row) + std::to_string(column);
    }

    void number_hexes(const GridSection& section) {
        const bool from_east = setting<bool>("columns_from", {"west", "east"});
        const bool from_south = setting<bool>("rows_from", {"north", "south"});
        for (int x = 0; x < section.width(); ++x) {
            for (int y = 0; y < section.height(); ++y) {
                const char letter = section.rows[y][x];
                if (letter == no_hex_letter) continue;
                const std::string number =
                    section.prefix + number_of(section.first_column + (from_east ? section.width() - 1 - x : x),
                                               section.first_row + (from_south ? section.height() - 1 - y : y));
                const auto terrain = letters_.find(letter);
                if (terrain == letters_.end())
                    refuse("Hex {} has the letter \"{}\", which no terrain has.", number, as_utf8({&letter, 1}));
                if (!positions_.emplace(number, hexes_.size()).second) refuse("Two hexes are numbered {}.", number);
                hexes_.push_back({number, pack_.grid.hex_at(section.left + x, section.top + y), terrain->second});
                if (hexes_.size() > most_hexes) refuse("A map has at most {} hexes.", most_hexes);
            }
        }
    }

    Numbered& numbered(const std::string& number) {
        count_mention();
        const auto found = positions_.find(number);
        if (found == positions_.end()) refuse("There is no hex \"{}\".", number);
        return hexes_[found->second];
    }

    void count_mention() {
        if (++mentions_ > most_hex_mentions) refuse("A map names at most {} hexes in all.", most_hex_mentions);
    }

    [[nodiscard]] Terrain terrain_on(const Json& json, TerrainInfo::On on, std::string_view what) const {
        const Terrain terrain = pack_.terrain(text_field(json, "terrain"));
        if (pack_[terrain].on != on) refuse("\"{}\" is not a kind of {}.", pack_[terrain].id, what);
        return terrain;
    }

    void change_terrain(const Json& json) {
        Numbered& hex = numbered(text_field(json, "hex"));
        if (has_field(json, "terrain")) hex.terrain = terrain_on(json, TerrainInfo::On::Hexes, "hex");
    }

    void add_places() {
        label_ = read_label(text_field(grid_, "label", "house"));
        for (const Numbered& hex : hexes_) {
            if (pack_.grid.terrain_at(hex.hex)) refuse("Hex {} lies on top of another section's.", hex.number);
            PlaceInfo place;
            place.id = place.name = hex.number;
            place.label = label_;
            place.point = pack_.grid.centre(hex.hex);
            place.terrain = hex.terrain;
            pack_.grid.put(hex.hex, hex.terrain,
                           pack_[hex.terrain].in_play ? add_once(pack_.places, std::move(place)) : Place());
        }
    }

    void add_links() {
        for (const Place place : pack_.grid.places()) {
            for (int direction = 1; direction <= hex_directions / 2; ++direction) {
                LinkInfo link;
                link.one = place;
                link.other = pack_.grid.place_at(neighbour(pack_.grid.hex_of(place), direction));
                if (!link.other) continue;
                link.id = link.name = link_id(pack_[link.one].id, pack_[link.other].id);
                link.label = label_;
                pack_.grid.join(place, direction, add_once(pack_.links, std::move(link)));
            }
        }
    }

    // A hex may be described more than once, and later words win.
    void describe_hex(const Json& json) {
        const Numbered& hex = numbered(text_field(json, "hex"));
        const Place place = pack_.grid.place_at(hex.hex);
        if (!place) return;
        auto said = read_thing<Thing>(json, hex.number);
        PlaceInfo& info = pack_.places[place];
        if (has_field(json, "name")) {
            info.caption = said.name;
            info.aliases.push_back(said.name);
            if (setting<bool>("towns_by", {"number", "name"})) info.name = said.name;
        }
        if (has_field(json, "caption")) info.caption = said.caption;
        if (has_field(json, "label")) info.label = said.label;
        info.aliases.insert(info.aliases.end(), said.aliases.begin(), said.aliases.end());
        for (const auto& [part, label] : said.labels) info.labels[part] = label;
        for (const auto& [trait, number] : said.numbers) info.numbers[trait] = number;
        for (const auto& [trait, word] : said.words) info.words[trait] = word;
        info.symbol = text_field(json, "symbol", info.symbol);
        info.badge = text_field(json, "badge", info.badge);
        if (has_field(json, "anchor")) info.anchor = flag_field(json, "anchor");
    }

    void add_feature(const Json& json, Terrain terrain, const Numbered& first, const Numbered& second) {
        if (distance(first.hex, second.hex) != 1) refuse("{} and {} are not neighbours.", first.number, second.number);
        const Place from = pack_.grid.place_at(first.hex);
        const Link link = pack_.grid.link_between(from, pack_.grid.place_at(second.hex));
        if (!link || pack_[link].has(terrain)) return;
        LinkInfo& info = pack_.links[link];
        if (info.features.size() == most_hexside_features)
            refuse("A hexside has at most {} features, and {} has more.", most_hexside_features, info.id);
        info.features.push_back({terrain, from});
        if (has_field(json, "label")) info.labels[pack_[terrain].id] = read_label(text_field(json, "label"));
    }

    void add_hexsides(const Json& json) {
        Scenery::Course course{terrain_on(json, TerrainInfo::On::Hexsides, "hexside"), text_field(json, "name", "")};
        for (const std::string& pair : spaced_items(text_field(json, "between"))) {
            const std::size_t stroke = pair.find('/');
            if (stroke == std::string::npos) refuse("\"{}\" should be two hexes, as in 0304/0404.", pair);
            const Numbered& first = numbered(pair.substr(0, stroke));
            const Numbered& second = numbered(pair.substr(stroke + 1));
            add_feature(json, course.terrain, first, second);
            course.hexes.insert(course.hexes.end(), {first.hex, second.hex});
        }
        pack_.scenery.courses.push_back(std::move(course));
    }

    // If the word is a point of the compass: the hex off the map that a road leads to from `last`.
    std::optional<Hex> road_exit(const std::string& word, const std::string& last) {
        const Words sides{"north", "east", "south", "west"};
        if (std::ranges::find(sides, word) == sides.end()) return std::nullopt;
        const Hex beyond = pack_.grid.towards(numbered(last).hex, one_of<Compass>(word, sides));
        if (pack_.grid.terrain_at(beyond)) refuse("{} is not on the {} edge.", last, word);
        return beyond;
    }

    void add_road(const Json& json) {
        Scenery::Course course{terrain_on(json, TerrainInfo::On::Roads, "road"), text_field(json, "name", "")};
        const Words stops = spaced_items(text_field(json, "through"));
        if (stops.size() < 2) refuse("A road goes \"through\" at least two hexes.");
        const std::optional<Hex> entry = road_exit(stops.front(), stops[1]);
        const std::optional<Hex> exit = road_exit(stops.back(), stops[stops.size() - 2]);
        if (entry) course.hexes.push_back(*entry);
        const Numbered* last = nullptr;
        for (std::size_t i = entry ? 1 : 0; i < stops.size() - (exit ? 1 : 0); ++i) {
            const Numbered& next = numbered(stops[i]);
            if (last != nullptr) add_feature(json, course.terrain, *last, next);
            course.hexes.push_back(next.hex);
            last = &next;
        }
        if (exit) course.hexes.push_back(*exit);
        pack_.scenery.courses.push_back(std::move(course));
    }

    void add_block(Hex corner, Hex far_corner, std::vector<Place>& places) {
        const HexGrid& grid = pack_.grid;
        const auto [left, right] = std::minmax({grid.column_of(corner), grid.column_of(far_corner)});
        const auto [top, bottom] = std::minmax({grid.row_of(corner), grid.row_of(far_corner)});
        for (int column = left; column <= right; ++column) {
            for (int row = top; row <= bottom; ++row) {
                count_mention();
                if (const Place place = grid.place_at(grid.hex_at(column, row))) places.push_back(place);
            }
        }
    }

    void add_region(const Json& json) {
        auto region = read_thing<RegionInfo>(json);
        region.style = text_field(json, "style", "none");
        one_of<int>(region.style, {"area", "country", "none"});
        region.colour = text_field(json, "colour", "#777777");
        for (const std::string& block : spaced_items(text_field(json, "hexes"))) {
            const std::size_t dash = block.find('-');
            const Hex corner = numbered(block.substr(0, dash)).hex;
            add_block(corner, dash == std::string::npos ? corner : numbered(block.substr(dash + 1)).hex, region.places);
        }
        std::ranges::sort(region.places);
        region.places.erase(std::ranges::unique(region.places).begin(), region.places.end());
        if (region.places.empty()) refuse("It has no hex that is in play.");
        add_once(pack_.regions, std::move(region));
    }

    const Json& json_;
    const Json& grid_;
    Pack& pack_;
    Numbering numbering_ = Numbering::ColumnRow;
    Label label_ = Label::House;
    std::map<char, Terrain> letters_;
    std::vector<Numbered> hexes_;
    std::unordered_map<std::string, std::size_t> positions_;
    int mentions_ = 0;
};

}  // namespace

void read_hex_map(const Json& json, Pack& pack) {
    if (has_field(json, "grid")) {
        HexMapReader(json, pack).read();
        return;
    }
    for (const std::string_view key : {"terrain", "hexes", "hexsides", "roads", "regions"}) {
        if (!list_field(json, key).empty()) refuse("The pack has \"{}\" but no \"grid\".", key);
    }
}

}  // namespace estafette
