// The commands that print, check and bring in records.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "replay/audit.hpp"
#include "replay/example.hpp"
#include "replay/export.hpp"
#include "replay/import.hpp"
#include "table/refusal.hpp"
#include "table/text.hpp"
#include "web/exhibit.hpp"
#include "web/replay_file.hpp"

namespace estafette::cli {
namespace {

constexpr std::size_t longest_record_file = std::size_t{256} << 20;

constexpr const char* not_imported =
    "\nNothing was imported. A record must be as its host wrote it, so if a program has reformatted this one, "
    "export it again.\n";

std::string record_from(const Arguments& arguments) {
    return web::record_in(read_whole(arguments.file, longest_record_file));
}

std::vector<Receipt> receipts_from(const Arguments& arguments) {
    std::vector<Receipt> saved;
    for (const std::string& file : arguments.receipts) {
        const std::vector<Receipt> found = find_receipts(read_whole(file, longest_record_file));
        if (found.empty()) {
            refuse("{} holds no receipt. Save the whole of one: it begins \"estafette:\", or is JSON.", file);
        }
        saved.insert(saved.end(), found.begin(), found.end());
    }
    return saved;
}

Json import_json(const Imports::Summary& import) {
    return {{"id", import.id},
            {"path", web::import_path(import.id)},
            {"game", import.game},
            {"title", import.title},
            {"players", import.players},
            {"private", import.is_private},
            {"seq", import.seq},
            {"result", import.result},
            {"imported_at", import.imported_at}};
}

// Another host wrote these words, and a terminal would obey any control characters in them.
std::string import_text(const Imports::Summary& import) {
    const auto shown = [](const std::string& text) { return is_one_line(text) ? text : dump_json(text); };
    return fmt::format("{}  {}{}\n    {}. {}\n", import.id, shown(import.title), import.is_private ? " (private)" : "",
                       shown(import.players), import.result.empty() ? "Not finished." : shown(import.result));
}

}  // namespace

Exit export_game(const Arguments& arguments) {
    Host host = existing_host(arguments.database);
    Imports imports(host);
    if (std::ranges::count(imports.all(), arguments.game, &Imports::Summary::id) > 0) {
        const std::string record = imports.record(arguments.game);
        print(arguments.html ? web::replay_file(*record_playback(read_record(record)), arguments.seat) : record);
        return Exit::Success;
    }
    const Caller caller = host.identify(arguments.game, arguments.token);
    print(arguments.html ? web::replay_file(*hosted_playback(host, caller), arguments.seat)
                         : export_record(host.transcript(caller)));
    return Exit::Success;
}

Exit audit(const Arguments& arguments) {
    const std::string record = record_from(arguments);
    const Audit findings = audit_record(record, receipts_from(arguments));
    arguments.json ? print_json(audit_json(findings)) : print(audit_text(findings));
    return findings.fault ? Exit::Refused : Exit::Success;
}

Exit import_game(const Arguments& arguments) {
    const std::string record = record_from(arguments);
    const Importable ready = prepare_import(record, receipts_from(arguments));
    Json json = audit_json(ready.audit);
    if (ready.audit.fault) {
        arguments.json ? print_json(json) : print(audit_text(ready.audit) + not_imported);
        return Exit::Refused;
    }
    Host host(arguments.database);
    const Imports::Kept kept = Imports(host).keep(ready.summary, ready.head, ready.record);
    json.update({{"import", import_json(kept.summary)}, {"new", kept.is_new}});
    const std::string text = fmt::format(
        "{}\n{}\n{}\nTo watch it, run \"estafette serve\" on {} and open {}{}\n", audit_text(ready.audit),
        kept.is_new ? "Imported:" : "It was imported already:", import_text(kept.summary), arguments.database,
        web::import_path(kept.summary.id),
        kept.summary.is_private ? "\nThe game is private, so it is not listed. Whoever has that address can watch."
                                : "");
    arguments.json ? print_json(json) : print(text);
    return Exit::Success;
}

Exit list_imports(const Arguments& arguments) {
    Host host = existing_host(arguments.database);
    Imports imports(host);
    if (!arguments.unwanted_import.empty()) imports.remove(arguments.unwanted_import);
    Json json = Json::array();
    std::string text;
    for (const Imports::Summary& import : imports.all()) {
        json.push_back(import_json(import));
        text += import_text(import);
    }
    if (text.empty()) text = "There are no imported games.\n";
    arguments.json ? print_json(json) : print(text);
    return Exit::Success;
}

Exit example(const Arguments& arguments) {
    if (arguments.example.empty()) {
        throw WrongUsage(fmt::format("Name an example: {}.", listed(example_names(), "or")));
    }
    const std::string_view script = example_script(arguments.example);
    arguments.script ? print(script) : print(export_record(play_script(script).transcript));
    return Exit::Success;
}

}  // namespace estafette::cli
