#include "packs/differences.hpp"

#include <algorithm>

#include "games/games.hpp"
#include "packs/findings.hpp"
#include "packs/hex_edges.hpp"
#include "packs/setup.hpp"
#include "packs/shape.hpp"
#include "packs/tables.hpp"

namespace estafette::packs {
namespace {

using Parts = std::map<std::string, std::string>;

template <class Map>
std::set<typename Map::key_type> keys_of_both(const Map& one, const Map& other) {
    std::set<typename Map::key_type> keys;
    for (const Map* map : {&one, &other}) {
        for (const auto& entry : *map) keys.insert(entry.first);
    }
    return keys;
}

template <class Map>
auto or_empty(const Map& map, const typename Map::key_type& key) {
    const auto found = map.find(key);
    return found == map.end() ? typename Map::mapped_type() : found->second;
}

// The order of an object's fields means nothing.
bool is_alike(const Json& one, const Json& other) {
    return nlohmann::json(one) == nlohmann::json(other);
}

std::string with_capital(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
    return text;
}

std::string against(const std::string& now, const std::string& ours) {
    return fmt::format("{} (ours: {})", now.empty() ? "none" : now, ours.empty() ? "none" : ours);
}

// Its fields and traits, but those that have lines of their own.
Parts parts_of_item(const std::string& list, const Json& item) {
    static const Words elsewhere{"label", "labels", "traits", "setup", "rows", "columns"};
    Parts parts;
    for (const auto& part : item.items()) {
        if (part.key() == key_field_of(list) || std::ranges::count(elsewhere, part.key()) > 0) continue;
        parts[part.key()] = plain_text_of(part.value());
    }
    for (const auto& trait : part_of(item, "traits").items()) {
        // A trait must not hide a field of the same name, and the rules tell 3 from "3".
        const bool like_a_field = !type_of_field(list, trait.key()).empty();
        const std::string text = plain_text_of(trait.value());
        const bool like_a_number = trait.value().is_string() && dump_json(csv::whole_number(text).value_or(0)) == text;
        parts[like_a_field ? "trait " + trait.key() : trait.key()] = like_a_number ? dump_json(text) : text;
    }
    return parts;
}

class Comparison {
public:
    Comparison(const Json& ours, const Json& theirs) : ours_(ours), theirs_(theirs) {}

    Words lines() {
        for (const std::string key : {"id", "title", "rules", "credit", "pool"}) {
            const std::string now = plain_text_of(part_of(theirs_, key));
            const std::string was = plain_text_of(part_of(ours_, key));
            if (now != was) add("The pack's {} is {}.", key, against(now, was));
        }
        static const Words of_the_map{"hexes", "hexsides", "roads", "scenarios"};
        for (const std::string& key : pack_keys()) {
            if (is_list(key) && std::ranges::count(of_the_map, key) == 0) compare_list(key, ours_, theirs_);
        }
        compare_map();
        compare_list("scenarios", ours_, theirs_);
        return std::move(lines_);
    }

private:
    template <class... Args>
    void add(fmt::format_string<Args...> sentence, Args&&... args) {
        lines_.push_back(with_capital(on_one_line(fmt::format(sentence, std::forward<Args>(args)...))));
    }

    void compare_list(const std::string& list, const Json& ours, const Json& theirs) {
        static const Json nothing = Json::object();
        const auto our_items = items_by_key(ours, list);
        const auto their_items = items_by_key(theirs, list);
        Words their_order;
        for (const Json& item : part_of(theirs, list)) {
            const Json* was = or_empty(our_items, key_of(list, item));
            if (was != nullptr) their_order.push_back(key_of(list, item));
            compare_item(list, was != nullptr ? *was : nothing, item);
        }
        Words our_order;
        for (const Json& item : part_of(ours, list)) {
            if (their_items.contains(key_of(list, item))) {
                our_order.push_back(key_of(list, item));
            } else {
                add("{} is taken out.", described(list, item));
            }
        }
        if (our_order != their_order) add("The pack lists its {} in another order.", list);
    }

    void compare_item(const std::string& list, const Json& was, const Json& now) {
        if (was == now) return;
        const std::size_t before = lines_.size();
        const Parts old_parts = parts_of_item(list, was);
        const Parts new_parts = parts_of_item(list, now);
        Words changes;
        for (const std::string& name : keys_of_both(old_parts, new_parts)) {
            const std::string text = or_empty(new_parts, name);
            if (text == or_empty(old_parts, name)) continue;
            changes.push_back(
                fmt::format("{} {}", name, was.empty() ? text : "is " + against(text, or_empty(old_parts, name))));
        }
        const std::string what = described(list, was.empty() ? now : was);
        if (was.empty()) {
            add("{} is new{}{}.", what, changes.empty() ? "" : ": ", joined(changes, ", "));
        } else if (!changes.empty()) {
            add("{}: {}.", what, joined(changes, ", "));
        }
        if (list == "tables") compare_cells(was, now);
        if (list == "scenarios") compare_setups(was, now);
        const bool relabelled = text_field(was, "label", "house") != text_field(now, "label", "house") ||
                                !is_alike(part_of(was, "labels"), part_of(now, "labels"));
        if (lines_.size() == before && relabelled) add("{} is the same, with other labels.", what);
    }

    void compare_cells(const Json& was, const Json& now) {
        const std::string title = title_of("tables", now);
        const Words columns = texts_field(now, "columns");
        const Words rows = row_headings(now);
        const std::string rows_are = text_field(now, "rows_are", "row");
        if (columns != texts_field(was, "columns") || rows != row_headings(was)) {
            add("Table {} has the columns {}.", title,
                against(joined(columns, ", "), joined(texts_field(was, "columns"), ", ")));
            for (const Json& row : now["rows"]) {
                add("Table {}, {} {}: {}.", title, rows_are, plain_text_of(row[0]),
                    plain_text_of(Json(row.begin() + 1, row.end())));
            }
            return;
        }
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (std::size_t column = 0; column < columns.size(); ++column) {
                const Json& cell = now["rows"][row][column + 1];
                const Json& our_cell = was["rows"][row][column + 1];
                if (cell == our_cell) continue;
                add("Table {}, {} {}, {} {}: {}.", title, rows_are, rows[row], text_field(now, "columns_are", "column"),
                    columns[column], against(plain_text_of(cell), plain_text_of(our_cell)));
            }
        }
    }

    std::string subject_in_words(const Json& line) {
        const std::string kind = kind_of_line(line);
        const auto [found, added] = things_.try_emplace(kind);
        if (added) {
            found->second = items_by_key(theirs_, list_for_kind(kind));
            found->second.merge(items_by_key(ours_, list_for_kind(kind)));
        }
        const Json* thing = or_empty(found->second, plain_text_of(line[kind]));
        const std::string name = thing != nullptr ? title_of("", *thing) : plain_text_of(line[kind]);
        if (kind == "troops") return fmt::format("{} strength at {} is", name, plain_text_of(line["at"]));
        if (kind == "marker") return fmt::format("{} at {} is", name, plain_text_of(part_of(line, "places")));
        return name + (kind == "track" ? " starts as" : " starts at");
    }

    static std::string effect_of(const Json& line) {
        for (const char* part : {"count", "at", "in", "seat", "value"}) {
            if (has_field(line, part)) return plain_text_of(line[part]);
        }
        return {};
    }

    void compare_setups(const Json& was, const Json& now) {
        const Setup old_setup(TownNames(ours_).spelt(part_of(was, "setup")));
        const Setup new_setup(TownNames(theirs_).spelt(part_of(now, "setup")));
        const std::string id = key_of("scenarios", now);
        for (const Json& line : new_setup.lines()) {
            const Json& ours = old_setup.line_on(subject_of(line));
            if (!ours.is_null() && has_same_effect(ours, line)) continue;
            add("Set-up of {}: {} {}.", id, subject_in_words(line),
                was.empty() ? effect_of(line) : against(effect_of(line), effect_of(ours)));
        }
        for (const Json& line : old_setup.lines()) {
            if (!new_setup.line_on(subject_of(line)).is_null()) continue;
            add("Set-up of {}: {} {}.", id, subject_in_words(line), against("", effect_of(line)));
        }
    }

    static std::string features_text(const EdgeFeatures& features) {
        Words names;
        for (const auto& [terrain, top] : features)
            names.push_back(top.empty() ? terrain : fmt::format("{} down from {}", terrain, top));
        return listed(names);
    }

    void compare_map() {
        const auto differs = [&](std::string_view key) {
            return !is_alike(part_of(ours_, key), part_of(theirs_, key));
        };
        const std::size_t before = lines_.size();
        if (differs("grid")) add("The grid of hexes is the owner's own.");
        if (differs("grid") || differs("hexes")) {
            compare_list("hexes", {{"hexes", all_hexes(ours_)}}, {{"hexes", all_hexes(theirs_)}});
        }
        const auto our_edges = edges_of(ours_);
        const auto their_edges = edges_of(theirs_);
        for (const Edge& edge : keys_of_both(our_edges, their_edges)) {
            const std::string now = features_text(or_empty(their_edges, edge));
            const std::string was = features_text(or_empty(our_edges, edge));
            if (now != was) add("Hexside {}/{}: {}.", edge.first, edge.second, against(now, was));
        }
        const bool courses = lines_.size() == before && (differs("hexsides") || differs("roads"));
        if (differs("map") || courses) add("The map's scenery is drawn differently.");
    }

    const Json& ours_;
    const Json& theirs_;
    std::map<std::string, std::map<std::string, const Json*>> things_;
    Words lines_;
};

}  // namespace

Words differences_between(const Json& ours, const Json& theirs) {
    return Comparison(ours, theirs).lines();
}

Words differences_from_ours(const Box& box, std::size_t most) {
    if (std::ranges::count(built_in_pack_texts(), box.pack_text()) > 0) return {};
    const Json theirs = parse_json(box.pack_text(), "The pack");
    const Json* ours = our_pack_like(theirs);
    Words lines{"It is too unlike any of ours to be compared."};
    try {
        if (ours != nullptr) lines = differences_between(*ours, theirs);
    } catch (const std::exception&) {
        // The pack of a stranger's record has not been through the check, and may not fit the schema.
        return lines;
    }
    if (lines.size() > most && most > 0) {
        const std::size_t left_out = lines.size() - most + 1;
        lines.resize(most - 1);
        lines.push_back(fmt::format("There are {} more differences.", left_out));
    }
    return lines;
}

}  // namespace estafette::packs
