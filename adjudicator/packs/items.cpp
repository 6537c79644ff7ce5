#include "packs/items.hpp"

#include <algorithm>

#include "games/games.hpp"

namespace estafette::packs {

std::string noun_of(std::string_view list) {
    static const std::map<std::string_view, std::string> nouns{{"pieces", "counter"},
                                                               {"links", "connection"},
                                                               {"hexes", "hex"},
                                                               {"values", "setting"},
                                                               {"link_kinds", "kind of connection"},
                                                               {"troops", "kind of troops"}};
    if (const auto found = nouns.find(list); found != nouns.end()) return found->second;
    std::string noun(list.ends_with('s') ? list.substr(0, list.size() - 1) : list);
    std::ranges::replace(noun, '_', ' ');
    return noun;
}

std::string key_field_of(std::string_view list) {
    if (list == "places") return "name";
    if (list == "hexes") return "hex";
    if (list == "roads") return "through";
    return list == "links" || list == "hexsides" ? "between" : "id";
}

const Json& part_of(const Json& item, std::string_view part) {
    static const Json none;
    const auto found = item.find(part);
    return found == item.end() ? none : *found;
}

std::string plain_text_of(const Json& value, std::string_view between) {
    if (value.is_null()) return {};
    if (value.is_string()) return value.get<std::string>();
    if (value.is_boolean()) return value.get<bool>() ? "yes" : "no";
    if (!value.is_array()) return dump_json(value);
    Words parts;
    for (const Json& part : value) parts.push_back(plain_text_of(part, between));
    return joined(parts, between);
}

std::string key_of(std::string_view list, const Json& item) {
    const Json& key = part_of(item, key_field_of(list));
    if (!key.is_array() || key.size() != 2) return plain_text_of(key);
    const std::string one = plain_text_of(key[0]);
    const std::string other = plain_text_of(key[1]);
    return std::min(one, other) + " - " + std::max(one, other);
}

std::string title_of(std::string_view list, const Json& item) {
    const Json& name = part_of(item, "name");
    return name.is_string() ? name.get<std::string>() : key_of(list, item);
}

std::string described(std::string_view list, const Json& item) {
    // A value's name is a whole phrase.
    const bool by_key = list == "values" || list == "hexes";
    return fmt::format("{} {}", noun_of(list), by_key ? key_of(list, item) : title_of(list, item));
}

std::map<std::string, const Json*> items_by_key(const Json& pack, std::string_view list) {
    std::map<std::string, const Json*> items;
    for (const Json& item : part_of(pack, list)) {
        if (item.is_object()) items.emplace(key_of(list, item), &item);
    }
    return items;
}

csv::Index index_of(const Json& pack, std::string_view list) {
    csv::Index index;
    for (const auto& [key, item] : items_by_key(pack, list)) {
        index.add(key);
        for (const std::string_view name : {"name", "title", "short_name"}) {
            if (has_field(*item, name)) index.add(key, text_field(*item, name));
        }
        for (const std::string& alias : texts_field(*item, "aliases")) index.add(key, alias);
    }
    return index;
}

Json merged_hexes(const Json& hexes) {
    Json merged = Json::array();
    std::map<std::string, std::size_t> positions;
    for (const Json& hex : hexes) {
        const auto [found, first] = positions.emplace(key_of("hexes", hex), merged.size());
        if (first || found->first.empty()) {
            merged.push_back(hex);
            continue;
        }
        Json& whole = merged[found->second];
        Json aliases = list_field(whole, "aliases");
        if (has_field(whole, "name") && has_field(hex, "name")) aliases.push_back(whole["name"]);
        if (has_field(hex, "name")) whole.erase("caption");
        for (const Json& alias : list_field(hex, "aliases")) aliases.push_back(alias);
        whole.merge_patch(hex);
        if (!aliases.empty()) whole["aliases"] = aliases;
    }
    return merged;
}

const std::vector<Json>& built_in_packs() {
    static const std::vector<Json> packs = [] {
        std::vector<Json> all;
        for (const std::string& text : built_in_pack_texts()) all.push_back(parse_json(text, "A built-in pack"));
        return all;
    }();
    return packs;
}

const Json* built_in_pack(std::string_view name) {
    const std::string id = in_lower_case(trimmed(name));
    for (const Json& pack : built_in_packs()) {
        if (text_field(pack, "id") == id || items_by_key(pack, "scenarios").contains(id)) return &pack;
    }
    return nullptr;
}

const Json* our_pack_like(const Json& pack) {
    const Json* best = nullptr;
    for (const Json& ours : built_in_packs()) {
        if (part_of(ours, "rules") != part_of(pack, "rules")) continue;
        if (part_of(ours, "id") == part_of(pack, "id")) return &ours;
        if (best == nullptr) best = &ours;
    }
    return best;
}

}  // namespace estafette::packs
