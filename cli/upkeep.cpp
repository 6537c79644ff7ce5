// The commands that look after the database.
#include "host/upkeep.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "replay/audit.hpp"
#include "replay/export.hpp"

namespace estafette::cli {
namespace {

// Empty if there is none.
std::string fault_in_game(Upkeep& upkeep, const std::string& game) {
    try {
        const Transcript whole = upkeep.whole_transcript(game);
        const Audit audited = audit_record(export_record(whole), {}, [&](const std::string&) { return whole.box; });
        if (const std::optional<Audit::Fault>& fault = audited.fault) {
            return fmt::format("Game {} fails the audit{}. {}", game,
                               fault->seq ? fmt::format(" at entry {}", *fault->seq) : "", fault->reason);
        }
        if (!upkeep.rebuild(game)) print(fmt::format("Game {} waits for every player to send \"take back\".\n", game));
        return {};
    } catch (const std::exception& failure) {
        return fmt::format("Game {} could not be checked. {}", game, failure.what());
    }
}

}  // namespace

Exit backup(const Arguments& arguments) {
    Host host = existing_host(arguments.database);
    Upkeep(host).back_up(arguments.file);
    print(fmt::format("{} is backed up to {}.\n", arguments.database, arguments.file));
    return Exit::Success;
}

Exit restore(const Arguments& arguments) {
    const Upkeep::Restored restored = Upkeep::restore(arguments.file, arguments.database);
    for (const std::string& trouble : restored.troubles) remark(trouble);
    print(fmt::format("{} is restored. The dice are new in {}, whose players will be asked for fresh phrases.\n",
                      arguments.database, counted(restored.rekeyed, "unfinished game")));
    return restored.troubles.empty() ? Exit::Success : Exit::Refused;
}

Exit check_database(const Arguments& arguments) {
    Host host = existing_host(arguments.database);
    Upkeep upkeep(host);
    const Words damage = upkeep.faults_in_file();
    for (const std::string& fault : damage) print(fmt::format("The file is damaged: {}\n", fault));
    const Words games = upkeep.games();
    int sound = 0;
    for (const std::string& game : games) {
        const std::string fault = fault_in_game(upkeep, game);
        if (fault.empty()) {
            ++sound;
        } else {
            print(fault + '\n');
        }
    }
    print(fmt::format("{} of {} passed, with snapshots rebuilt.\n", sound,
                      counted(static_cast<int>(games.size()), "game")));
    return damage.empty() && sound == std::ssize(games) ? Exit::Success : Exit::Refused;
}

Exit erase(const Arguments& arguments) {
    Host host = existing_host(arguments.database);
    const Upkeep::Erased erased = Upkeep(host).erase(arguments.email);
    print(fmt::format("The address is erased. It was that of {}.\n", counted(erased.players, "player")));
    if (!erased.scrubbed) remark("The database is busy, so its log still has traces. Run this again.");
    return erased.scrubbed ? Exit::Success : Exit::Refused;
}

}  // namespace estafette::cli
