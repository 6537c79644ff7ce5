#include "packs/draft.hpp"

#include <algorithm>

#include "packs/hex_edges.hpp"
#include "packs/printing.hpp"
#include "packs/shape.hpp"

namespace estafette::packs {
namespace {

// The fields and traits that differ, apart from those that only name a thing.
Words changed_parts(const Json& before, const Json& after) {
    static const Words naming{"name", "aliases", "caption", "label", "labels", "traits"};
    std::set<std::string> parts;
    const auto compare = [&](const Json& one, const Json& other) {
        for (const auto& part : one.items()) {
            if (part.value() != part_of(other, part.key())) parts.insert(part.key());
        }
    };
    compare(before, after);
    compare(after, before);
    for (const std::string& name : naming) parts.erase(name);
    compare(part_of(before, "traits"), part_of(after, "traits"));
    compare(part_of(after, "traits"), part_of(before, "traits"));
    return {parts.begin(), parts.end()};
}

// A changed number must not go on claiming to be the publisher's, unless its owner says that it is.
void relabel(const std::string& list, Json& item, const Words& parts, const Json& label) {
    if (type_of_field(list, "labels").empty() || (parts.empty() && label.is_null())) return;
    const Json given = label.is_null() ? Json("house") : label;
    if (parts.empty() || list == "values" || list == "tables") {
        item["label"] = given;
        item.erase("labels");
        return;
    }
    for (const std::string& part : parts) item["labels"][part] = given;
}

}  // namespace

Draft::Draft(const Json& ours, bool empty, Findings& findings)
    : ours_(ours), findings_(findings), pack_(empty ? Json::object() : ours) {}

bool Draft::fits(const Words& misfits, const std::string& place) {
    for (const std::string& misfit : misfits) findings_.fault(place, misfit);
    return misfits.empty();
}

void Draft::change_part(const std::string& key, const Json& patch, const std::string& place) {
    Json part = part_of(pack_, key);
    part.merge_patch(patch);
    if (!fits(misfits_of_part(key, part), place)) {
        not_added_.insert(key);
        return;
    }
    pack_[key] = std::move(part);
    places_[{key, ""}] = place;
}

void Draft::clear(const std::string& key) {
    pack();
    if (is_list(key)) {
        pack_[key] = Json::array();
    } else {
        pack_.erase(key);
    }
}

std::map<std::string, std::size_t>& Draft::positions_in(const std::string& list) {
    const auto [found, added] = positions_.try_emplace(list);
    if (added) {
        if (list == "hexes" && has_field(pack_, list)) pack_[list] = merged_hexes(pack_[list]);
        std::size_t position = 0;
        for (const Json& one : part_of(pack_, list)) found->second.emplace(key_of(list, one), position++);
    }
    return found->second;
}

const Json& Draft::item(const std::string& list, const std::string& key) {
    static const Json none;
    const auto& positions = positions_in(list);
    const auto found = positions.find(key);
    return found == positions.end() ? none : pack_[list][found->second];
}

// The rules would take a misspelt trait, or a number in quotation marks, for no trait at all.
bool Draft::has_known_traits(const std::string& list, const Json& item, const std::string& place) {
    const TraitsInUse& known = traits_in_use(ours_, list);
    Words misfits;
    for (const auto& trait : part_of(item, "traits").items()) {
        const auto found = known.find(trait.key());
        if (found != known.end()) {
            if (trait.value().is_number() ? found->second.as_number : !found->second.words.empty()) continue;
            misfits.push_back(fmt::format("\"{}\" must be {}, not {}.", trait.key(),
                                          found->second.as_number ? "a whole number" : "a word",
                                          dump_json(trait.value())));
            continue;
        }
        csv::Index names;
        for (const auto& [name, use] : known) names.add(name);
        if (const std::string near = names.nearest(trait.key()); !near.empty()) {
            misfits.push_back(fmt::format("There is no trait \"{}\". Did you mean \"{}\"?", trait.key(), near));
        } else {
            findings_.note(place, fmt::format("No {} of ours has \"{}\", so the rules may take no notice of it.",
                                              noun_of(list), trait.key()));
        }
    }
    return fits(misfits, place);
}

void Draft::add_item(const std::string& list, const Json& patch, const std::string& place) {
    const std::string key = key_of(list, patch);
    if (!fits(misfits_of_item(list, patch), place) || !has_known_traits(list, patch, place)) {
        not_added_.insert(key);
        return;
    }
    positions_in(list).insert_or_assign(key, part_of(pack_, list).size());
    pack_[list].push_back(patch);
    places_[{list, key}] = place;
}

void Draft::amend_item(const std::string& list, Json& item, Json patch, const std::string& place) {
    const Json label = part_of(patch, "label");
    if (!type_of_field(list, "labels").empty()) patch.erase("label");
    patch.erase(key_field_of(list));
    Json changed = item;
    changed.merge_patch(patch);
    if (!fits(misfits_of_item(list, changed), place) || !has_known_traits(list, changed, place)) return;
    relabel(list, changed, changed_parts(item, changed), label);
    if (changed == item || !fits(misfits_of_item(list, changed), place)) return;
    reprint(part_of(ours_, list), item, changed);
    item = std::move(changed);
    places_[{list, key_of(list, item)}] = place;
}

void Draft::change_item(const std::string& list, const Json& patch, Action action, const std::string& place) {
    if (list == "hexsides" || list == "roads") return change_course(list, patch, action, place);
    const std::string key = key_of(list, patch);
    if (key.empty()) return findings_.fault(place, fmt::format("\"{}\" is missing.", key_field_of(list)));
    if (item(list, key).is_null()) {
        // These are named by places that must exist, so a slip cannot pass for a new one.
        const bool placed = list == "links" || list == "hexes";
        if (action == Action::Add || (action == Action::Change && placed)) return add_item(list, patch, place);
        const std::string near = index_of(pack_, list).nearest(key);
        const std::string advice = action == Action::Change ? " A new one needs \"add\": true." : "";
        return findings_.fault(place, fmt::format("There is no {} \"{}\".{}", noun_of(list), key,
                                                  near.empty() ? advice : " Did you mean " + near + "?"));
    }
    if (action == Action::Add)
        return findings_.fault(place, fmt::format("There is a {} \"{}\" already.", noun_of(list), key));
    Json& found = pack_[list][positions_in(list).at(key)];
    if (action == Action::Change) return amend_item(list, found, patch, place);
    found = nullptr;
    places_[{list, key}] = place;
    if (list == "scenarios") setups_.erase(key);
    if (list != "pieces") return;
    for (const auto& [scenario, position] : positions_in("scenarios")) {
        if (setup_of(scenario).line_on("piece " + key).is_null()) continue;
        change_setup(scenario, {{"piece", key}}, Action::Remove, place);
    }
}

void Draft::change_cell(const std::string& table, const TableCell& cell, const Json& label, const std::string& place) {
    Json changed = item("tables", table);
    if (changed.is_null()) refuse("There is no table \"{}\".", table);
    Json& value = cell_in(changed, cell.row, cell.column);
    if (plain_text_of(value) == plain_text_of(cell.value) && label.is_null()) return;
    value = cell.value;
    changed["labels"][cell.row + "/" + cell.column] = label.is_null() ? Json("house") : label;
    if (!fits(misfits_of_item("tables", changed), place)) return;
    pack_["tables"][positions_in("tables").at(table)] = std::move(changed);
    places_[{"tables", table}] = place;
}

void Draft::change_course(const std::string& list, const Json& course, Action action, const std::string& place) {
    if (!fits(misfits_of_item(list, course), place)) return;
    if (action == Action::Remove) return remove_edges(list, course, pack_[list]);
    pack_[list].push_back(course);
    places_[{list, key_of(list, course)}] = place;
}

Setup& Draft::setup_of(const std::string& scenario) {
    if (const auto found = setups_.find(scenario); found != setups_.end()) return found->second;
    return setups_[scenario] = Setup(spelt(part_of(item("scenarios", scenario), "setup")));
}

Json Draft::spelt(const Json& lines) {
    if (!towns_) towns_.emplace(pack_);
    return towns_->spelt(lines);
}

void Draft::mark_changed(const std::string& scenario, const std::string& place) {
    changed_setups_.insert(scenario);
    places_.try_emplace({"scenarios", scenario}, place);
}

void Draft::clear_setup(const std::string& scenario, const std::string& place) {
    setups_[scenario] = Setup();
    mark_changed(scenario, place);
}

void Draft::copy_setup(const std::string& from, const std::string& to) {
    setups_[to] = setup_of(from);
    changed_setups_.insert(to);
}

void Draft::change_setup(const std::string& scenario, const Json& line, Action action, const std::string& place) {
    if (action != Action::Remove && !fits(misfits_of_setup_line(line), place)) return;
    Setup& lines = setup_of(scenario);
    for (const Json& single : unfolded(spelt(line))) {
        const std::string subject = subject_of(single);
        const Json& before = lines.line_on(subject);
        if (action == Action::Remove) {
            if (before.is_null()) return findings_.fault(place, fmt::format("The set-up has no {}.", subject));
            lines.remove(subject);
        } else if (action == Action::Add) {
            lines.add(single);
        } else if (before.is_null() || !has_same_effect(before, single) || has_field(single, "label")) {
            lines.put(single);
        } else {
            continue;
        }
        places_[{"setup of " + scenario, subject}] = place;
        mark_changed(scenario, place);
    }
}

const Json& Draft::pack() {
    for (const std::string& scenario : std::exchange(changed_setups_, {})) {
        if (item("scenarios", scenario).is_null()) continue;
        pack_["scenarios"][positions_in("scenarios").at(scenario)]["setup"] = setup_of(scenario).lines();
    }
    setups_.clear();
    towns_.reset();
    for (const auto& [list, positions] : std::exchange(positions_, {})) {
        if (!has_field(pack_, list)) continue;
        std::erase_if(pack_[list].get_ref<Json::array_t&>(), [](const Json& one) { return one.is_null(); });
    }
    return pack_;
}

std::string Draft::place_of(const std::string& list, const Json& item) const {
    const auto found = places_.find({list, key_of(list, item)});
    if (found != places_.end()) return found->second;
    return item.is_null() ? "" : "Our " + described(list, item);
}

std::string Draft::place_in_setup(const Json& scenario, const Json& line) const {
    const std::string id = key_of("scenarios", scenario);
    for (const Json& single : unfolded(line)) {
        const auto found = places_.find({"setup of " + id, subject_of(single)});
        if (found != places_.end()) return found->second;
    }
    return place_of("scenarios", scenario);
}

std::string Draft::place_named_in(std::string_view sentence) const {
    const std::string said = " " + joined(words_of(sentence)) + " ";
    const auto is_said = [&](const std::string& name) {
        return said.find(" " + joined(words_of(name)) + " ") != std::string::npos;
    };
    for (const auto& [what, place] : places_) {
        if (!what.second.empty() && is_said(what.second)) return place;
    }
    for (const auto& part : pack_.items()) {
        for (const Json& one : part.value()) {
            const auto found = places_.find({part.key(), key_of(part.key(), one)});
            if (found != places_.end() && is_said(title_of(part.key(), one))) return found->second;
        }
    }
    return places_.size() == 1 ? places_.begin()->second : "The pack";
}

bool Draft::follows_from_a_fault(std::string_view sentence) const {
    return std::ranges::any_of(
        not_added_, [&](const std::string& key) { return sentence.find("\"" + key + "\"") != std::string_view::npos; });
}

}  // namespace estafette::packs
