#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "packs/findings.hpp"
#include "packs/setup.hpp"
#include "packs/tables.hpp"

namespace estafette::packs {

enum class Action { Change, Add, Remove };

// A pack that is being changed. A change that does not fit the schema becomes a fault and is not made, so the rest can
// still be checked. Each function takes the place of the change in the owner's files, and remembers it.
class Draft {
public:
    // From one of our packs, or with `empty` from nothing. `ours` shows which traits the rules understand.
    Draft(const Json& ours, bool empty, Findings& findings);

    [[nodiscard]] const Json& ours() const { return ours_; }
    [[nodiscard]] Findings& findings() const { return findings_; }

    // What is not a list, such as the title or the map.
    void change_part(const std::string& key, const Json& patch, const std::string& place);
    void clear(const std::string& key);

    // `patch` has the item's key and the fields that change, as in a JSON merge patch. Its "label" is for those alone.
    void change_item(const std::string& list, const Json& patch, Action action, const std::string& place);
    [[nodiscard]] const Json& item(const std::string& list, const std::string& key);  // Null if there is none.

    void change_cell(const std::string& table, const TableCell& cell, const Json& label, const std::string& place);

    void clear_setup(const std::string& scenario, const std::string& place);
    void copy_setup(const std::string& from, const std::string& to);
    // Changes what is said of the line's subjects. With Action::Add, troops join those that are there.
    void change_setup(const std::string& scenario, const Json& line, Action action, const std::string& place);
    [[nodiscard]] const Setup& setup(const std::string& scenario) { return setup_of(scenario); }

    // Lines of a set-up, with their places as `setup` has them.
    Json spelt(const Json& lines);

    // The pack as it now is, until the next change.
    const Json& pack();

    // Where an item, or a subject of a scenario, was last changed. Otherwise, what it is.
    [[nodiscard]] std::string place_of(const std::string& list, const Json& item) const;
    [[nodiscard]] std::string place_in_setup(const Json& scenario, const Json& line) const;
    // The place of a change that the sentence seems to be about.
    [[nodiscard]] std::string place_named_in(std::string_view sentence) const;
    // Whether the sentence names something that could not be added, and so may only repeat that fault.
    [[nodiscard]] bool follows_from_a_fault(std::string_view sentence) const;
    void count_as_faulty(const std::string& key) { not_added_.insert(key); }

private:
    std::map<std::string, std::size_t>& positions_in(const std::string& list);
    Setup& setup_of(const std::string& scenario);
    bool fits(const Words& misfits, const std::string& place);
    bool has_known_traits(const std::string& list, const Json& item, const std::string& place);
    void add_item(const std::string& list, const Json& patch, const std::string& place);
    void amend_item(const std::string& list, Json& item, Json patch, const std::string& place);
    void change_course(const std::string& list, const Json& course, Action action, const std::string& place);
    void mark_changed(const std::string& scenario, const std::string& place);

    const Json& ours_;
    Findings& findings_;
    Json pack_;  // An item that has been removed is null until pack() sweeps it out.
    std::map<std::string, std::map<std::string, std::size_t>> positions_;
    std::map<std::string, Setup> setups_;
    std::optional<TownNames> towns_;
    std::set<std::string> changed_setups_;
    std::map<std::pair<std::string, std::string>, std::string> places_;
    std::set<std::string> not_added_;
};

}  // namespace estafette::packs
