// A sheet that says where things start.
#include <algorithm>

#include "packs/hex_edges.hpp"
#include "packs/sheets.hpp"

namespace estafette::packs {
namespace {

class SetupReader {
public:
    SetupReader(SheetReading& sheet, const Json& pack, const std::string& scenario)
        : sheet_(sheet),
          pack_(pack),
          usual_scenario_(scenario_for_file(scenario)),
          item_(sheet.take(headed::item)),
          place_(sheet.take(headed::place)),
          our_place_(sheet.take(headed::our_place)),
          amount_(sheet.take(fmt::format("{}|strength", headed::amount))),
          kind_(sheet.is_taken(column_headed(sheet.headings(), headed::kind).value_or(SheetReading::absent))
                    ? SheetReading::absent
                    : sheet.take(headed::kind)),
          scenario_(sheet.take(headed::scenario)) {}

    void read() {
        if (usual_scenario_.empty() && scenario_ == SheetReading::absent) ask_for_scenario();
        sheet_.each_row([&](const csv::Row& row) { read_row(row); });
        // Troops leave first, since one row may bring others to where another row's were.
        for (const Change& change : departures_) {
            if (!stays(change) && has_line(change)) make(change);
        }
        for (const Change& change : changes_) {
            if (change.action != Action::Remove || has_line(change)) make(change);
        }
        note_left_out();
    }

private:
    struct Change {
        std::string scenario;
        Json line;
        Action action;
        std::string place;
    };

    [[nodiscard]] bool has_line(const Change& change) const {
        return !sheet_.draft.setup(change.scenario).line_on(subject_of(change.line)).is_null();
    }
    [[nodiscard]] bool stays(const Change& change) const {
        return given_.at(change.scenario).contains(subject_of(change.line));
    }
    void make(const Change& change) {
        sheet_.draft.change_setup(change.scenario, change.line, change.action, change.place);
    }

    [[nodiscard]] std::string scenario_for_file(const std::string& chosen) const {
        const std::map<std::string, const Json*> scenarios = items_by_key(pack_, "scenarios");
        std::string longest;
        for (const auto& [id, scenario] : scenarios) {
            if (heading_key(sheet_.file).find(heading_key(id)) != std::string::npos && id.size() > longest.size())
                longest = id;
        }
        if (!longest.empty()) return longest;
        if (scenarios.contains(chosen)) return chosen;
        return scenarios.size() == 1 ? scenarios.begin()->first : "";
    }

    [[noreturn]] void ask_for_scenario() const {
        Words ids;
        for (const Json& scenario : part_of(pack_, "scenarios")) ids.push_back(key_of("scenarios", scenario));
        refuse("Say whose set-up it is, in a column headed Scenario: {}.", listed(ids, "or"));
    }

    const csv::Index& index(const std::string& list) {
        const auto [found, added] = indexes_.try_emplace(list);
        if (added) found->second = list == "places" ? index_of_places(pack_) : index_of(pack_, list);
        return found->second;
    }

    // What the pack's own set-ups call the place.
    std::string place_in(const std::string& cell) {
        std::string name = index("places").one(cell, "place");
        if (part_of(part_of(pack_, "grid"), "towns_by") != "name") return name;
        const std::string id = name;
        for (const Json& hex : part_of(pack_, "hexes")) {
            if (key_of("hexes", hex) == id) name = text_field(hex, "name", name);
        }
        return name;
    }

    std::string kind_in(const csv::Row& row) {
        const std::string& said = row.cell(kind_).empty() ? sheet_.headings()[item_] : row.cell(kind_);
        if (says(said, "counter|piece|leader")) return "piece";
        if (says(said, "troops|card|track|marker")) return heading_key(said);
        if (!row.cell(kind_).empty() && !says(said, "unit")) {
            refuse("The kind is counter, troops, card, track or marker, not \"{}\".", said);
        }
        for (const char* kind : {"piece", "troops", "marker", "track", "card"}) {
            if (!index(list_for_kind(kind)).find(row.cell(item_)).empty()) return kind;
        }
        return "piece";
    }

    [[nodiscard]] int amount_in(const csv::Row& row, std::string_view what) const {
        const std::string& cell = row.cell(amount_);
        if (cell.empty()) refuse("Give {} in a column headed Value.", what);
        if (!csv::whole_number(cell)) refuse("\"{}\" is not a whole number.", cell);
        return *csv::whole_number(cell);
    }

    // What names the line's subject.
    Json line_at(const std::string& kind, const std::string& id, const std::string& place) {
        Json line{{kind, kind == "card" ? Json(csv::whole_number(id).value_or(0)) : Json(id)}};
        if (kind == "troops") line["at"] = place_in(place);
        if (kind == "marker") {
            const std::string on = text_field(sheet_.draft.item("markers", id), "on");
            line["places"] = Words{on == "place" ? place_in(place) : index(on + "s").one(place, on)};
        }
        return sheet_.draft.spelt(line);
    }

    void add_effect(const std::string& kind, const csv::Row& row, Json& line) {
        if (kind == "piece") line["at"] = place_in(row.cell(place_));
        if (kind == "card") line["in"] = index("piles").one(row.cell(place_), "pile");
        if (kind == "troops") line["count"] = amount_in(row, "how many there are");
        if (kind == "track") line["value"] = amount_in(row, "its number");
        if (kind != "marker") return;
        if (row.cell(amount_).empty() || csv::whole_number(row.cell(amount_))) {
            line["value"] = amount_in(row, "its number or its seat");
        } else {
            line["seat"] = index("seats").one(row.cell(amount_), "seat");
        }
    }

    void read_row(const csv::Row& row) {
        const std::string& named = row.cell(scenario_);
        if (named.empty() && usual_scenario_.empty()) ask_for_scenario();
        const std::string scenario = named.empty() ? usual_scenario_ : index("scenarios").one(named, "scenario");
        const std::string kind = kind_in(row);
        const std::string id = index(list_for_kind(kind)).one(row.cell(item_), noun_of(list_for_kind(kind)));
        const bool nowhere = says_none(row.cell(place_));
        const bool removes = sheet_.action_in(row) == Action::Remove || nowhere;
        Json line = line_at(kind, id, row.cell(nowhere ? our_place_ : place_));
        given_[scenario].insert(subject_of(line));
        if (!sheet_.is_first_on(subject_of(line) + " in " + scenario, row)) {
            if (kind == "troops") refuse("An earlier row has the same troops in the same place. Give them in one row.");
            return;
        }
        if (kind == "piece" && row.cell(place_).empty() && !removes) return note_blank(row, scenario, line);
        if (!removes) add_effect(kind, row, line);
        if (const Json label = sheet_.label_in(row); !label.is_null()) line["label"] = label;
        if (!row.cell(our_place_).empty() && (kind == "troops" || kind == "marker")) {
            departures_.push_back(
                {scenario, line_at(kind, id, row.cell(our_place_)), Action::Remove, sheet_.place_of(row)});
        }
        changes_.push_back({scenario, line, removes ? Action::Remove : Action::Change, sheet_.place_of(row)});
    }

    void note_blank(const csv::Row& row, const std::string& scenario, const Json& line) {
        const Json& ours = sheet_.draft.setup(scenario).line_on(subject_of(line));
        if (ours.is_null()) return;
        sheet_.draft.findings().note(sheet_.place_of(row),
                                     fmt::format("Its place is blank, so {} stays at {}. To keep it "
                                                 "off the map, write none.",
                                                 row.cell(item_), text_field(ours, "at")));
    }

    void note_left_out() {
        for (const auto& [scenario, subjects] : given_) {
            Words left_out;
            for (const Json& line : sheet_.draft.setup(scenario).lines()) {
                if (!subjects.contains(subject_of(line))) left_out.push_back(subject_of(line));
            }
            sheet_.note_left_out(left_out, subjects.size());
        }
    }

    SheetReading& sheet_;
    const Json& pack_;
    std::string usual_scenario_;
    std::size_t item_, place_, our_place_, amount_, kind_, scenario_;
    std::map<std::string, csv::Index> indexes_;
    std::map<std::string, std::set<std::string>> given_;  // Subjects, by scenario.
    std::vector<Change> departures_;
    std::vector<Change> changes_;
};

}  // namespace

void read_setup(SheetReading& sheet, const Json& pack, const std::string& scenario) {
    SetupReader(sheet, pack, scenario).read();
}

}  // namespace estafette::packs
