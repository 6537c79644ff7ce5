#include "packs/check.hpp"

#include <algorithm>

#include "games/games.hpp"
#include "packs/changes.hpp"
#include "packs/differences.hpp"
#include "packs/sheets.hpp"
#include "packs/soundness.hpp"

namespace estafette::packs {
namespace {

struct SortedFiles {
    std::vector<std::pair<std::string, Json>> documents;  // A whole pack comes first.
    std::vector<const File*> sheets;
    const File* scan = nullptr;

    [[nodiscard]] bool has_whole_pack() const { return !documents.empty() && is_whole_pack(documents.front().second); }
};

void sort_file(const File& file, SortedFiles& sorted) {
    if (is_picture(file.bytes)) {
        if (sorted.scan != nullptr) refuse("{} is the scan already. A game has one.", sorted.scan->name);
        sorted.scan = &file;
    } else if (!is_json_file(file.name, file.bytes)) {
        sorted.sheets.push_back(&file);
    } else if (Json json = read_json_file(file.bytes); !is_whole_pack(json)) {
        sorted.documents.emplace_back(file.name, std::move(json));
    } else {
        if (sorted.has_whole_pack())
            refuse("{} is a whole pack too. Keep one of them.", sorted.documents.front().first);
        sorted.documents.emplace(sorted.documents.begin(), file.name, std::move(json));
    }
}

SortedFiles sorted_files(const std::vector<File>& files, Findings& findings) {
    if (files.empty()) refuse("There is no file to check.");
    if (files.size() > most_files) refuse("A pack is at most {} files.", most_files);
    std::size_t bytes = 0;
    for (const File& file : files) bytes += is_picture(file.bytes) ? 0 : file.bytes.size();
    if (bytes > most_bytes)
        refuse("Apart from a scan, the files may have {} bytes in all. These have more.", most_bytes);
    SortedFiles sorted;
    for (const File& file : files) findings.attempt(file.name, [&] { sort_file(file, sorted); });
    return sorted;
}

const Json* base_named_in(const Json& document) {
    if (!is_whole_pack(document))
        return has_field(document, "base") ? &our_pack_called(text_field(document, "base")) : nullptr;
    const Json* like = our_pack_like(document);
    if (like == nullptr) refuse("This release has no rules called {}.", dump_json(document["rules"]));
    return like;
}

// Null if a fault leaves it in doubt.
const Json* base_of(const SortedFiles& files, const std::string& chosen, Findings& findings) {
    const Json* base = nullptr;
    for (const auto& document : files.documents) {
        const bool sound = findings.attempt(document.first, [&] {
            const Json* named = base_named_in(document.second);
            const Json* other = base != nullptr ? base : built_in_pack(chosen);
            if (named == nullptr) return;
            if (other != nullptr && other != named &&
                (!is_whole_pack(document.second) || (*other)["rules"] != (*named)["rules"])) {
                refuse("It is for {}, not {}.", text_field(*named, "id"), text_field(*other, "id"));
            }
            base = named;
        });
        if (!sound) return nullptr;
    }
    if (base != nullptr || (chosen.empty() && !findings.faults.empty())) return base;
    if (chosen.empty())
        refuse("Say which game these files change: choose it, or add a file such as {{\"base\": {}}}.",
               dump_json(built_in_packs().front()["id"]));
    return &our_pack_called(chosen);
}

// Those that may play otherwise than ours do.
Words scenarios_to_try(const Json& ours, const Json& pack) {
    Json others = pack;
    others["scenarios"] = ours["scenarios"];
    // A game's first scenario may stand for what is printed on its map.
    const bool all = others != ours || pack["scenarios"].front() != ours["scenarios"].front();
    Words ids;
    for (const Json& scenario : pack["scenarios"]) {
        if (all || std::ranges::count(ours["scenarios"], scenario) == 0) ids.push_back(key_of("scenarios", scenario));
    }
    return ids;
}

void place_scan(const File* scan, std::optional<SheetReading>& points, const Box* box, Checked& checked) {
    if (scan == nullptr) {
        if (points) checked.findings.fault(points->file, "These points place a scan, but no picture came with them.");
        return;
    }
    checked.findings.attempt(scan->name, [&] {
        checked.placing = measure_scan(scan->bytes);
        if (!points) refuse("A scan needs a sheet of points, with the headings \"Place, Scan x, Scan y\".");
        if (box != nullptr) fit_scan(*points, box->pack(), *checked.placing);
    });
}

Json setup_line(const Pack& pack, const Fact& fact) {
    return std::visit(
        Each{
            [&](const PieceMoved& moved) {
                return Json{{"piece", pack[moved.piece].id}, {"at", pack[moved.to].id}};
            },
            [&](const CardMoved& moved) {
                return Json{{"card", pack[moved.card].printed_number}, {"in", pack[moved.to].id}};
            },
            [&](const TrackSet& set) {
                return Json{{"track", pack[set.track].id}, {"value", set.value}};
            },
            [&](const MarkerSet& set) {
                Json line{{"marker", pack[set.marker].id}, {"places", Words{pack.subject(set.marker, set.subject).id}}};
                if (pack[set.marker].shows != MarkerInfo::Shows::Owner) line["value"] = set.value;
                if (!line.contains("value")) line["seat"] = pack[Seat(set.value - 1)].id;
                return line;
            },
            [](const auto&) -> Json { throw std::logic_error("the rules have set up what a pack cannot state"); }},
        fact);
}

// Returns whether the sheet is of a kind that the game's own rules read.
bool apply_games_own_sheet(const Json& ours, const File& sheet, Draft& draft, Findings& findings) {
    const std::shared_ptr<const Box> box = box_with_scenario(key_of("scenarios", ours["scenarios"].front()));
    std::optional<Scenario> scenario;
    if (!findings.attempt(sheet.name, [&] { scenario = box->rules().scenario_from(sheet.bytes); })) return true;
    if (!scenario) return false;
    Json item{{"id", scenario->id}, {"replace", true}, {"title", scenario->title}, {"summary", scenario->summary}};
    for (const Fact& fact : scenario->setup) item["setup"].push_back(setup_line(box->pack(), fact));
    apply_json({{"scenarios", Json::array({std::move(item)})}}, sheet.name, draft);
    return true;
}

void check_files(const std::vector<File>& files, const std::string& base, const TrialSize& size, Checked& checked) {
    Findings& findings = checked.findings;
    SortedFiles sorted = sorted_files(files, findings);
    const Json* ours = base_of(sorted, base, findings);
    if (ours == nullptr) return;
    Draft draft(*ours, sorted.has_whole_pack(), findings);
    for (const auto& [name, json] : sorted.documents) apply_json(json, name, draft);
    std::erase_if(sorted.sheets,
                  [&](const File* sheet) { return apply_games_own_sheet(*ours, *sheet, draft, findings); });
    std::optional<SheetReading> points = apply_sheets(sorted.sheets, base, draft);
    const std::shared_ptr<const Box> box = box_if_sound(draft);
    place_scan(sorted.scan, points, box.get(), checked);
    if (!checked.passed()) return;
    checked.differences = differences_between(*ours, draft.pack());
    // What plays like ours is ours, whatever its layout, and the audit can say so.
    const Json& pack = checked.differences.empty() ? *ours : draft.pack();
    checked.text = dump_json(pack);
    for (const Json& scenario : pack["scenarios"]) checked.scenarios.push_back(key_of("scenarios", scenario));
    if (size.games > 0) checked.trials = try_out(*box, scenarios_to_try(*ours, pack), size, findings);
}

Json findings_json(const std::vector<Finding>& findings) {
    Json list = Json::array();
    for (const Finding& finding : findings) list.push_back({{"place", finding.place}, {"text", finding.text}});
    return list;
}

std::vector<Finding> read_findings(const Json& list) {
    std::vector<Finding> findings;
    for (const Json& finding : list) findings.push_back({text_field(finding, "place"), text_field(finding, "text")});
    return findings;
}

}  // namespace

Checked check_pack(const std::vector<File>& files, const std::string& base, const TrialSize& size) {
    Checked checked;
    checked.findings.attempt("", [&] { check_files(files, base, size, checked); });
    return checked;
}

std::shared_ptr<const Box> box_with(const Checked& checked, const std::string& scenario) {
    if (std::ranges::count(checked.scenarios, scenario) == 0) {
        refuse("The pack has no scenario \"{}\". Choose from: {}.", scenario, joined(checked.scenarios, ", "));
    }
    return open_box(checked.text);
}

Json report_json(const Checked& checked) {
    return {{"passed", checked.passed()},
            {"faults", findings_json(checked.findings.faults)},
            {"notes", findings_json(checked.findings.notes)},
            {"differences", checked.differences},
            {"trials", checked.trials},
            {"scenarios", checked.scenarios},
            {"scan", checked.passed() && checked.placing}};
}

std::string faults_text(const Checked& checked) {
    std::string text =
        fmt::format("The pack has {}.", counted(static_cast<int>(checked.findings.faults.size()), "fault"));
    for (const Finding& fault : checked.findings.faults) text += "\n  " + fault.line();
    return text;
}

std::string checked_text(const Checked& checked) {
    Json json = report_json(checked);
    json["text"] = checked.text;
    if (checked.placing) json["placing"] = placing_json(*checked.placing);
    return dump_json(json);
}

Checked read_checked(std::string_view text) {
    const Json json = parse_json(text, "A pack's report");
    return {.findings = {read_findings(field(json, "faults")), read_findings(field(json, "notes"))},
            .differences = texts_field(json, "differences"),
            .trials = texts_field(json, "trials"),
            .scenarios = texts_field(json, "scenarios"),
            .text = text_field(json, "text"),
            .placing = has_field(json, "placing") ? std::optional(read_placing(json["placing"])) : std::nullopt};
}

Json placing_json(const ScanPlacing& placing) {
    return {{"type", placing.type}, {"width", placing.width}, {"height", placing.height}, {"matrix", placing.matrix}};
}

ScanPlacing read_placing(const Json& json) {
    return {text_field(json, "type"), number_field(json, "width"), number_field(json, "height"),
            field(json, "matrix").get<std::array<double, 6>>()};
}

const Json& our_pack_called(std::string_view name) {
    if (const Json* pack = built_in_pack(name)) return *pack;
    Words ids;
    for (const Json& pack : built_in_packs()) ids.push_back(text_field(pack, "id"));
    refuse(Refusal::Kind::NotFound, "We have no pack or scenario \"{}\". Our packs are {}.", name, listed(ids));
}

}  // namespace estafette::packs
