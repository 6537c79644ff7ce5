#include "packs/soundness.hpp"

#include <algorithm>

#include "games/games.hpp"
#include "packs/hex_edges.hpp"
#include "packs/shape.hpp"
#include "referee/names.hpp"
#include "table/pack_fault.hpp"

namespace estafette::packs {
namespace {

constexpr std::size_t most_words_in_a_name = 10;

int most_in(std::string_view list) {
    if (list == "scenarios") return most_scenarios;
    if (list == "places" || list == "hexes") return most_places;
    return list == "links" || list == "hexsides" || list == "roads" ? most_links : most_of_a_kind;
}

bool is_within_limits(const Json& pack, Findings& findings) {
    const std::size_t faults = findings.faults.size();
    for (const auto& part : pack.items()) {
        if (is_list(part.key()) && std::ssize(part.value()) > most_in(part.key())) {
            findings.fault("The pack", fmt::format("It has more than {} \"{}\".", most_in(part.key()), part.key()));
        }
    }
    if (dump_json(pack).size() > most_bytes)
        findings.fault("The pack", fmt::format("It is over {} bytes long.", most_bytes));
    if (part_of(pack, "scenarios").empty()) findings.fault("The pack", "It has no scenario.");
    if (part_of(pack, "seats").empty()) findings.fault("The pack", "It has no seat.");
    return findings.faults.size() == faults;
}

// The reader stops at the first fault, so the item at fault is taken out and the rest is read again.
void find_faulty_items(Json pack, Draft& draft) {
    while (!draft.findings().is_full()) {
        try {
            pack_from(pack);
            return;
        } catch (const PackFault& fault) {
            const auto& [list, position, line] = fault.place;
            if (!has_field(pack, list)) return draft.findings().fault(draft.place_of("grid", nullptr), fault.what());
            Json& item = pack[list].at(position - 1);
            const std::string place =
                line > 0 ? draft.place_in_setup(item, item["setup"].at(line - 1)) : draft.place_of(list, item);
            if (!draft.follows_from_a_fault(fault.reason)) draft.findings().fault(place, fault.reason);
            if (line > 0) {
                item["setup"].erase(line - 1);
            } else {
                draft.count_as_faulty(key_of(list, item));
                pack[list].erase(position - 1);
            }
        } catch (const Refusal& fault) {
            if (!draft.follows_from_a_fault(fault.what()))
                draft.findings().fault(draft.place_named_in(fault.what()), fault.what());
            return;
        }
    }
}

std::string letters_in(const std::string& name) {
    return joined(significant(words_of(name)), "");
}

using Namesakes = std::map<std::string, std::set<std::string>>;

// The keys of the items that answer to each name.
Namesakes namesakes_in(const Json& pack, const std::string& list) {
    Namesakes namesakes;
    const auto add = [&](const std::string& from, const Json& item) {
        Words names = texts_field(item, "aliases");
        names.insert(names.end(), {key_of(from, item), title_of(from, item)});
        for (const std::string& name : names) namesakes[letters_in(name)].insert(key_of(from, item));
    };
    for (const Json& item : part_of(pack, list)) add(list, item);
    if (list == "places") {
        for (const Json& hex : all_hexes(pack)) add("hexes", hex);
    }
    return namesakes;
}

// Orders are written with these names, so each must be one that can be typed, and that means one thing.
void check_names(const Json& pack, const std::string& list, Draft& draft) {
    if (part_of(pack, list) == part_of(draft.ours(), list) &&
        (list != "places" || part_of(pack, "hexes") == part_of(draft.ours(), "hexes")))
        return;
    const Namesakes namesakes = namesakes_in(pack, list);
    const Namesakes ours = namesakes_in(draft.ours(), list);
    Words names;
    for (const auto& [key, item] : items_by_key(pack, list)) {
        const std::string name = title_of(list, *item);
        const auto& alike = *namesakes.find(letters_in(name));
        if (ours.contains(alike.first) && ours.at(alike.first) == alike.second &&
            name.find_first_of(";:") == std::string::npos)
            continue;
        const std::string place = draft.place_of(list, *item);
        if (alike.first.empty() || words_of(name).size() > most_words_in_a_name ||
            name.find_first_of(";:") != std::string::npos) {
            draft.findings().fault(place,
                                   fmt::format("\"{}\" cannot be typed in an order. A name is 1 to {} words, with no "
                                               "colon or semicolon.",
                                               name, most_words_in_a_name));
        } else if (alike.second.size() > 1 && !place.starts_with("Our ")) {
            draft.findings().fault(place, fmt::format("In an order, \"{}\" could mean {}. Give each a name of its own.",
                                                      name, listed({alike.second.begin(), alike.second.end()}, "or")));
        } else if (alike.second.size() > 1 && std::ranges::count(names, alike.first) == 0) {
            draft.findings().fault(place, fmt::format("Its name is now shared by {}.",
                                                      listed({alike.second.begin(), alike.second.end()})));
        }
        names.push_back(alike.first);
    }
}

// The rules ask for these by id, some of them only late in a game, where a trial might never get.
void check_nothing_is_lost(const Json& pack, Draft& draft) {
    for (const std::string list : {"values", "tables", "tracks", "markers", "piles"}) {
        const std::map<std::string, const Json*> kept = items_by_key(pack, list);
        for (const Json& item : part_of(draft.ours(), list)) {
            const std::string key = key_of(list, item);
            if (kept.contains(key) || draft.follows_from_a_fault(dump_json(key))) continue;
            const std::string place = draft.place_of(list, item);
            draft.findings().fault(place.starts_with("Our ") ? "The pack" : place,
                                   fmt::format("The rules need the {} \"{}\".", noun_of(list), key));
        }
    }
}

// A scenario's id goes into addresses and file names.
void check_scenario_ids(const Json& pack, Draft& draft) {
    for (const auto& [id, scenario] : items_by_key(pack, "scenarios")) {
        if (id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos) continue;
        draft.findings().fault(draft.place_of("scenarios", *scenario),
                               "A scenario's id is small letters, figures and hyphens.");
    }
}

}  // namespace

std::shared_ptr<const Box> box_if_sound(Draft& draft) {
    Findings& findings = draft.findings();
    const Json pack = draft.pack();
    if (!is_within_limits(pack, findings)) return nullptr;
    find_faulty_items(pack, draft);
    for (const std::string list : {"seats", "places", "pieces", "troops", "cards"}) check_names(pack, list, draft);
    check_nothing_is_lost(pack, draft);
    check_scenario_ids(pack, draft);
    if (!findings.faults.empty()) return nullptr;
    try {
        return open_box(dump_json(pack));
    } catch (const Refusal& refusal) {
        findings.fault(draft.place_named_in(refusal.what()),
                       fmt::format("The rules cannot use this pack. {}", refusal.what()));
    } catch (const std::exception& fault) {
        findings.fault(draft.place_named_in(""),
                       fmt::format("The rules miss something that they need in this pack ({}).", fault.what()));
    }
    return nullptr;
}

}  // namespace estafette::packs
