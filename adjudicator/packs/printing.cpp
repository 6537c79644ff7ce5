#include "packs/printing.hpp"

#include <algorithm>
#include <set>

#include "packs/items.hpp"

namespace estafette::packs {
namespace {

using Ratings = std::map<std::string, std::string>;

Ratings ratings_of(const Json& item) {
    Ratings ratings;
    if (has_field(item, "strength")) ratings["strength"] = plain_text_of(item["strength"]);
    for (const auto& trait : part_of(item, "traits").items()) {
        if (trait.value().is_number() && trait.value() != 0) ratings[trait.key()] = plain_text_of(trait.value());
    }
    return ratings;
}

// The runs of digits stand at the odd positions.
Words split_at_numbers(const std::string& text) {
    Words parts(1);
    for (const char c : text) {
        if ((c >= '0' && c <= '9') != (parts.size() % 2 == 0)) parts.emplace_back();
        parts.back() += c;
    }
    return parts;
}

// Whether that rating is what all our items print at that position.
bool is_printed_at(const Json& our_items, const char* printed, std::size_t position, const std::string& rating) {
    return std::ranges::all_of(our_items, [&](const Json& item) {
        const Words parts = split_at_numbers(text_field(item, printed, ""));
        const Ratings ratings = ratings_of(item);
        return position >= parts.size() || !ratings.contains(rating) || ratings.at(rating) == parts[position];
    });
}

void renumber(const Json& our_items, const char* printed, const Json& before, Json& after) {
    if (!has_field(after, printed) || part_of(before, printed) != after[printed]) return;
    Words parts = split_at_numbers(text_field(after, printed));
    const Ratings now = ratings_of(after);
    for (std::size_t position = 1; position < parts.size(); position += 2) {
        for (const auto& [rating, was] : ratings_of(before)) {
            if (was != parts[position] || !is_printed_at(our_items, printed, position, rating)) continue;
            parts[position] = now.contains(rating) ? now.at(rating) : "0";
            break;
        }
    }
    after[printed] = joined(parts, "");
}

// A thing is printed as all of ours are that have the same numbers.
void copy_look(const Json& our_items, const char* printed, const Json& before, Json& after) {
    if (part_of(before, printed) != part_of(after, printed)) return;
    const Ratings now = ratings_of(after);
    std::set<Json> looks;
    for (const Json& item : our_items) {
        if (has_field(item, "traits") && ratings_of(item) == now) looks.insert(part_of(item, printed));
    }
    if (looks.size() != 1) return;
    after.erase(printed);
    if (!looks.begin()->is_null()) after[printed] = *looks.begin();
}

void add_traits_of(const Json& items, TraitsInUse& traits) {
    for (const Json& item : items) {
        for (const auto& trait : part_of(item, "traits").items()) {
            TraitUse& use = traits[trait.key()];
            use.as_number = use.as_number || trait.value().is_number();
            use.only_0_or_1 = use.only_0_or_1 && (trait.value() == 0 || trait.value() == 1);
            if (trait.value().is_string()) use.words.insert(plain_text_of(trait.value()));
        }
    }
}

}  // namespace

const TraitsInUse& traits_in_use(const Json& ours, const std::string& list) {
    static const auto by_rules_and_list = [] {
        std::map<std::pair<std::string, std::string>, TraitsInUse> all;
        for (const Json& pack : built_in_packs()) {
            for (const auto& part : pack.items()) {
                add_traits_of(part.value(), all[{text_field(pack, "rules"), part.key()}]);
            }
        }
        return all;
    }();
    static const TraitsInUse none;
    const auto found = by_rules_and_list.find({text_field(ours, "rules"), list});
    return found == by_rules_and_list.end() ? none : found->second;
}

void reprint(const Json& our_items, const Json& before, Json& after) {
    if (ratings_of(before) == ratings_of(after)) return;
    // A counter keeps its symbol, whoever else has its new ratings.
    for (const char* printed : {"symbol", "anchor", "badge"}) {
        if (!has_field(after, "seat")) copy_look(our_items, printed, before, after);
    }
    for (const char* printed : {"caption", "reverse_caption", "badge"}) renumber(our_items, printed, before, after);
}

}  // namespace estafette::packs
