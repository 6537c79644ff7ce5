#pragma once

#include <algorithm>
#include <functional>
#include <nlohmann/json.hpp>

#include "table/json.hpp"
#include "table/pack.hpp"
#include "table/pack_fault.hpp"
#include "table/refusal.hpp"
#include "table/text.hpp"

// What the readers of a pack's parts share.
namespace estafette {

inline constexpr int most_things = 30'000;

// The rules count up to the numbers in a pack, so none may be huge.
inline int modest(int number) {
    if (number < -most_things || number > most_things) refuse("{} is beyond the limit of {}.", number, most_things);
    return number;
}

// The enumerator whose position `word` has in `names`.
template <class Enum>
Enum one_of(const std::string& word, const Words& names) {
    const auto found = std::ranges::find(names, word);
    if (found == names.end()) refuse("\"{}\" should be {}.", word, listed(names, "or"));
    return static_cast<Enum>(found - names.begin());
}

inline Label read_label(const std::string& word) {
    return one_of<Label>(word, {"published", "series", "house"});
}

template <class Info>
Info read_thing(const Json& json, std::string id) {
    Info info;
    info.name = text_field(json, "name", id);
    info.id = std::move(id);
    info.aliases = texts_field(json, "aliases");
    info.caption = text_field(json, "caption", "");
    info.blank = flag_field(json, "blank");
    info.label = read_label(text_field(json, "label", "house"));
    if (has_field(json, "labels")) {
        for (const auto& part : field(json, "labels").items()) {
            info.labels[part.key()] = read_label(text_field(field(json, "labels"), part.key()));
        }
    }
    if (!has_field(json, "traits")) return info;
    const Json& traits = field(json, "traits");
    for (const auto& trait : traits.items()) {
        if (trait.value().is_string()) {
            info.words[trait.key()] = text_field(traits, trait.key());
        } else {
            info.numbers[trait.key()] = modest(number_field(traits, trait.key()));
        }
    }
    return info;
}

template <class Info>
Info read_thing(const Json& json) {
    return read_thing<Info>(json, text_field(json, "id"));
}

PrintedTable read_printed_table(const Json& json);

inline std::string link_id(const std::string& one, const std::string& other) {
    return std::min(one, other) + " - " + std::max(one, other);
}

// A refusal is made to say which item of the list it is about.
inline void read_each(const Json& pack, std::string_view key, const std::function<void(const Json&)>& read_item) {
    int position = 0;
    for (const Json& item : list_field(pack, key)) {
        try {
            if (++position > most_things) refuse("A list holds at most {} items.", most_things);
            read_item(item);
        } catch (const PackFault& inner) {
            throw PackFault({std::string(key), position, inner.place.item}, inner.reason);
        } catch (const Refusal& fault) {
            throw PackFault({std::string(key), position}, fault.what());
        }
    }
}

template <class Key, class Info>
Key add_once(Catalogue<Key, Info>& catalogue, Info info) {
    if (catalogue.find(info.id)) refuse("\"{}\" is there twice.", info.id);
    if (catalogue.size() == most_things) refuse("A pack has at most {} things of a kind.", most_things);
    return catalogue.add(std::move(info));
}

}  // namespace estafette
