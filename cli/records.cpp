// The commands that print and check records.
#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "replay/audit.hpp"
#include "replay/example.hpp"
#include "replay/export.hpp"
#include "table/refusal.hpp"

namespace estafette::cli {
namespace {

constexpr std::size_t longest_record_file = std::size_t{256} << 20;

}  // namespace

Exit export_game(const Arguments& arguments) {
    Host host = existing_host(arguments.database);
    print(export_record(host.transcript(host.identify(arguments.game, arguments.token))));
    return Exit::Success;
}

Exit audit(const Arguments& arguments) {
    const std::string record = read_whole(arguments.file, longest_record_file);
    std::vector<Receipt> saved;
    for (const std::string& file : arguments.receipts) {
        const std::vector<Receipt> found = find_receipts(read_whole(file, longest_record_file));
        if (found.empty()) {
            refuse("{} holds no receipt. Save the whole of one: it begins \"estafette:\", or is JSON.", file);
        }
        saved.insert(saved.end(), found.begin(), found.end());
    }
    const Audit findings = audit_record(record, saved);
    arguments.json ? print_json(audit_json(findings)) : print(audit_text(findings));
    return findings.fault ? Exit::Refused : Exit::Success;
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
