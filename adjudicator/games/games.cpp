#include "games/games.hpp"

#include <algorithm>
#include <list>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "games/last_gamble/rules.hpp"
#include "games/napoleonic20/rules.hpp"
#include "games/open_table/rules.hpp"
#include "games/war_and_peace/rules.hpp"
#include "games/war_and_peace_events/rules.hpp"
#include "games/wellington/rules.hpp"
#include "table/json.hpp"
#include "table/refusal.hpp"

namespace estafette {

// Every file in a game's data folder, as "GAME/data/FILE" or "GAME/data/PACK/FILE". The build writes it.
const std::map<std::string_view, std::string_view>& game_data();  // NOLINT(misc-use-internal-linkage)

namespace {

struct RuleSet {
    std::string_view id;  // Also the name of its folder.
    std::unique_ptr<Rules> (*make)(const Pack&);
};
constexpr std::array rule_sets{RuleSet{"wellington", wellington::make_rules},
                               RuleSet{"napoleonic20", napoleonic20::make_rules},
                               RuleSet{"war_and_peace", war_and_peace::make_rules},
                               RuleSet{"war_and_peace_events", war_and_peace_events::make_rules},
                               RuleSet{"open_table", open_table::make_rules},
                               RuleSet{"last_gamble", last_gamble::make_rules}};

constexpr std::string_view script_ending = ".script";

std::string_view folder_of(std::string_view path) {
    return path.substr(0, path.rfind('/'));
}

// A pack is kept as several files, each with some of its keys. A list that is in several is joined end to end.
void add_pack_files(std::string_view folder, Json& pack) {
    for (const auto& [path, text] : game_data()) {
        if (folder_of(path) != folder || !path.ends_with(".json")) continue;
        const Json part = parse_json(text, path);
        for (const auto& [key, value] : part.items()) {
            Json& whole = pack[key];
            if (whole.is_array()) {
                whole.insert(whole.end(), value.begin(), value.end());
            } else {
                whole = value;
            }
        }
    }
}

// "include" names files of other games, such as their cards. Their items come first, and an item of the pack's own
// with the same id changes the fields that it gives.
void add_included_files(Json& pack) {
    for (const std::string& path : texts_field(pack, "include")) {
        Json part = parse_json(game_data().at(path), path);
        for (const auto& [key, items] : part.items()) {
            for (const Json& own : list_field(pack, key)) {
                const auto same =
                    std::ranges::find_if(items, [&](const Json& item) { return item["id"] == own["id"]; });
                same == items.end() ? items.push_back(own) : same->update(own);
            }
            pack[key] = std::move(items);
        }
    }
    pack.erase("include");
}

// A data folder is one pack. If it has folders inside it, each of those is one, and its own files are shared by all.
std::vector<std::string> built_in_packs(std::string_view game) {
    const std::string data = fmt::format("{}/data", game);
    Json shared = Json::object();
    add_pack_files(data, shared);
    add_included_files(shared);
    std::set<std::string_view> folders;
    for (const auto& [path, text] : game_data()) {
        if (folder_of(folder_of(path)) == data) folders.insert(folder_of(path));
    }
    if (folders.empty()) return {dump_json(shared)};
    std::vector<std::string> packs;
    for (const std::string_view folder : folders) {
        Json pack = shared;
        add_pack_files(folder, pack);
        packs.push_back(dump_json(pack));
    }
    return packs;
}

std::unique_ptr<Rules> rules_for(const Pack& pack) {
    for (const RuleSet& rules : rule_sets) {
        if (rules.id == pack.rules) return rules.make(pack);
    }
    refuse("This release has no rules called \"{}\".", pack.rules);
}

std::map<std::string, std::string_view, std::less<>> examples() {
    std::map<std::string, std::string_view, std::less<>> scripts;
    for (const auto& [path, text] : game_data()) {
        if (!path.ends_with(script_ending)) continue;
        const std::string_view file = path.substr(path.rfind('/') + 1);
        scripts.emplace(file.substr(0, file.size() - script_ending.size()), text);
    }
    return scripts;
}

// A big map takes a while to read, so each pack is put together, and each box opened, only when it is wanted.
struct BuiltIn {
    std::string text;
    Memo opened;

    [[nodiscard]] std::shared_ptr<const Box> box() const {
        return opened.get<std::shared_ptr<const Box>>([&] { return std::make_shared<const Box>(text, rules_for); });
    }
};

const std::list<BuiltIn>& built_in_for(const RuleSet& rules) {
    static const std::vector<Memo> packs(rule_sets.size());
    return packs[&rules - rule_sets.data()].get<std::list<BuiltIn>>([&] {
        std::list<BuiltIn> all;
        for (std::string& text : built_in_packs(rules.id)) all.emplace_back().text = std::move(text);
        return all;
    });
}

}  // namespace

const std::vector<std::string>& built_in_pack_texts() {
    static const std::vector<std::string> texts = [] {
        std::vector<std::string> all;
        for (const RuleSet& rules : rule_sets) {
            for (const BuiltIn& ours : built_in_for(rules)) all.push_back(ours.text);
        }
        return all;
    }();
    return texts;
}

const std::vector<std::shared_ptr<const Box>>& built_in_boxes() {
    static const std::vector<std::shared_ptr<const Box>> boxes = [] {
        std::vector<std::shared_ptr<const Box>> all;
        for (const RuleSet& rules : rule_sets) {
            for (const BuiltIn& ours : built_in_for(rules)) all.push_back(ours.box());
        }
        return all;
    }();
    return boxes;
}

std::shared_ptr<const Box> box_with_scenario(std::string_view scenario) {
    const std::string as_written = fmt::format("\"id\":\"{}\"", scenario);
    for (const RuleSet& rules : rule_sets) {
        for (const BuiltIn& ours : built_in_for(rules)) {
            if (ours.text.find(as_written) == std::string::npos) continue;
            std::shared_ptr<const Box> box = ours.box();
            if (std::ranges::count(box->pack().scenarios, scenario, &Scenario::id) > 0) return box;
        }
    }
    Words known;
    for (const std::shared_ptr<const Box>& box : built_in_boxes()) {
        for (const Scenario& offered : box->pack().scenarios) known.push_back(offered.id);
    }
    refuse("There is no scenario \"{}\". Choose from: {}.", scenario, joined(known, ", "));
}

std::shared_ptr<const Box> open_box(std::string pack_text) {
    for (const RuleSet& rules : rule_sets) {
        if (pack_text.find(fmt::format(R"("rules":"{}")", rules.id)) == std::string::npos) continue;
        for (const BuiltIn& ours : built_in_for(rules)) {
            if (ours.text == pack_text) return ours.box();
        }
    }
    return std::make_shared<const Box>(std::move(pack_text), rules_for);
}

std::vector<std::string> example_names() {
    Words names;
    for (const auto& [name, script] : examples()) names.push_back(name);
    return names;
}

std::string_view example_script(std::string_view name) {
    const auto scripts = examples();
    const auto found = scripts.find(name);
    if (found == scripts.end())
        refuse("There is no example \"{}\". Choose from: {}.", name, joined(example_names(), ", "));
    return found->second;
}

}  // namespace estafette
