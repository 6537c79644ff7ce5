// The commands for an owner's own pack.
#include "cli/packs.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "cli/console.hpp"
#include "dice/base64.hpp"
#include "games/games.hpp"
#include "packs/changes.hpp"
#include "packs/differences.hpp"
#include "packs/sheets.hpp"
#include "replay/pack_check.hpp"
#include "replay/report.hpp"

namespace estafette::cli {
namespace {

namespace fs = std::filesystem;

// A workbook is passed over only if a CSV has been saved from it since. Otherwise the check says to do that.
bool is_part_of_pack(const fs::path& path) {
    static const Words workbooks{".xlsx", ".xls", ".ods", ".numbers"};
    const std::string name = in_lower_case(path.filename().string());
    const std::string ending = in_lower_case(path.extension().string());
    if (!fs::is_regular_file(path) || name.starts_with('.') || name.starts_with("~$") || name.starts_with("readme"))
        return false;
    if (std::ranges::count(workbooks, ending) > 0) {
        const fs::path saved = fs::path(path).replace_extension(".csv");
        return !fs::exists(saved) || fs::last_write_time(saved) + std::chrono::minutes(5) < fs::last_write_time(path);
    }
    static const Words endings{".json", ".csv", ".tsv", ".txt", ".png", ".jpg", ".jpeg"};
    return std::ranges::count(endings, ending) > 0;
}

std::vector<fs::path> pack_paths(const Arguments& arguments) {
    std::vector<fs::path> paths;
    for (const std::string& given : arguments.packs) {
        if (std::error_code error; !fs::is_directory(given, error)) {
            paths.emplace_back(given);
            continue;
        }
        std::set<fs::path> inside;
        for (const fs::directory_entry& entry : fs::directory_iterator(given)) {
            if (is_part_of_pack(entry.path())) inside.insert(entry.path());
        }
        if (inside.empty()) refuse("The folder {} has no .csv or .json file.", given);
        paths.insert(paths.end(), inside.begin(), inside.end());
    }
    if (paths.size() > packs::most_files) refuse("A pack is at most {} files.", packs::most_files);
    return paths;
}

std::vector<packs::File> pack_files(const std::vector<fs::path>& paths) {
    std::vector<packs::File> files;
    for (const fs::path& path : paths) {
        const std::string name = path == "-" ? "Standard input" : as_utf8(path.filename().string());
        files.push_back({name, read_start_of(path.string(), packs::most_scan_bytes)});
    }
    return files;
}

void write_file(const fs::path& path, std::string_view bytes) {
    std::ofstream file(path, std::ios::binary);
    if (!(file << bytes << std::flush))
        refuse("{} cannot be written: {}.", path.string(), std::generic_category().message(errno));
}

std::string list_section(std::string_view heading, const Words& lines) {
    std::string text = lines.empty() ? "" : fmt::format("{}\n", heading);
    for (const std::string& line : lines) text += fmt::format("  {}\n", line);
    return text;
}

Words lines_of_findings(const std::vector<packs::Finding>& findings) {
    Words lines;
    for (const packs::Finding& finding : findings) lines.push_back(finding.line());
    return lines;
}

// The scan goes inside the picture, which can then be opened anywhere.
void draw_pack(const Arguments& arguments, const OwnPack& own, const fs::path& path) {
    std::optional<MapUnderlay> underlay;
    for (const packs::File& file : own.files) {
        if (!own.checked.placing || !packs::is_picture(file.bytes)) continue;
        underlay = underlay_of(*own.checked.placing,
                               fmt::format("data:{};base64,{}", own.checked.placing->type, base64_of(file.bytes)));
    }
    const Words& scenarios = own.checked.scenarios;
    const bool chosen = std::ranges::count(scenarios, arguments.scenario) > 0;
    write_file(path, setup_svg(read_pack(own.checked.text), chosen ? arguments.scenario : scenarios.front(), underlay));
}

// Beside the owner's files, under a name that is not likely to be one of theirs.
fs::path map_path(const Arguments& arguments) {
    if (!arguments.map.empty()) return arguments.map;
    const fs::path first = arguments.packs.front();
    return (fs::is_directory(first) ? first : first.parent_path()) / "checked-map.svg";
}

}  // namespace

std::shared_ptr<const Box> OwnPack::box_with(const std::string& scenario) const {
    return files.empty() ? box_with_scenario(scenario) : packs::box_with(checked, scenario);
}

OwnPack own_pack_of(const Arguments& arguments) {
    if (arguments.packs.empty()) return {};
    OwnPack own{pack_files(pack_paths(arguments))};
    own.checked = check_own_pack(own.files, arguments.scenario);
    if (!own.checked.passed()) throw Refusal(packs::faults_text(own.checked));
    for (const packs::Finding& note : own.checked.findings.notes) remark("Note: " + note.line());
    return own;
}

std::string differences_section(const Words& differences) {
    return list_section("How this pack differs from ours:", differences);
}

Exit pack_export(const Arguments& arguments) {
    const Json& pack = packs::our_pack_called(arguments.scenario);
    if (arguments.folder.empty()) {
        print(packs::readable_json(pack));
        return Exit::Success;
    }
    const fs::path folder = arguments.folder;
    const std::vector<packs::File> files = packs::sheets_of(pack, arguments.semicolons ? ';' : ',');
    Words names;
    for (const packs::File& file : files) {
        if (fs::exists(folder / file.name))
            refuse("{} is there already, so nothing was written. Name a new folder.", (folder / file.name).string());
        names.push_back(file.name);
    }
    std::error_code error;
    if (fs::create_directories(folder, error); error)
        refuse("The folder {} cannot be made: {}.", arguments.folder, error.message());
    for (const packs::File& file : files) write_file(folder / file.name, file.bytes);
    print(paragraphs(
        {list_section(fmt::format("These are in {}:", arguments.folder), names),
         fmt::format("Correct any sheet in a spreadsheet and save it as CSV. Then:\n    estafette pack check {}\n",
                     arguments.folder)}));
    return Exit::Success;
}

Exit pack_check(const Arguments& arguments) {
    OwnPack own{pack_files(pack_paths(arguments))};
    own.checked = check_own_pack(own.files, arguments.scenario,
                                 {.games = arguments.trial_games, .seconds = 10.0 * arguments.trial_games / 3});
    const packs::Checked& checked = own.checked;
    const std::string map = checked.passed() ? map_path(arguments).string() : "";
    if (arguments.json) {
        print_json(packs::report_json(checked));
    } else if (!checked.passed()) {
        print(paragraphs(
            {packs::faults_text(checked) + "\n", list_section("Notes:", lines_of_findings(checked.findings.notes))}));
    } else {
        print(paragraphs(
            {checked.differences.empty() ? "The pack is the same as ours.\n" : differences_section(checked.differences),
             list_section("Notes:", lines_of_findings(checked.findings.notes)),
             list_section("Trials:", checked.trials)}));
    }
    if (!checked.passed()) return Exit::Refused;
    draw_pack(arguments, own, map);
    if (!arguments.json) print(fmt::format("\nThe pack passes. Its map is drawn in {}.\n", map));
    return Exit::Success;
}

Exit pack_differences(const Arguments& arguments) {
    Host host = existing_host(arguments.database);
    const Outlook outlook = arguments.code.empty() ? host.view(host.identify(arguments.game, arguments.token))
                                                   : host.invited(arguments.game, arguments.code).outlook;
    const Words differences = packs::differences_from_ours(*outlook.box);
    if (arguments.json) {
        print_json({{"differences", differences}});
    } else {
        print(differences.empty() ? "This game's pack is the same as ours.\n" : differences_section(differences));
    }
    return Exit::Success;
}

}  // namespace estafette::cli
