#include "host/upkeep.hpp"

#include <filesystem>

#include "host/address.hpp"
#include "host/change.hpp"
#include "host/new_rules.hpp"
#include "host/talk.hpp"
#include "store/upkeep.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

// A file beside the one that it is to become. Whatever is left of it is removed.
class DraftFile {
public:
    explicit DraftFile(const std::string& target) : path_(fmt::format("{}.{}.part", target, random_hex(4))) {
        for (const std::string& taken : {target, target + "-wal"}) {
            if (std::filesystem::exists(taken))
                refuse("{} is there already, and has not been changed. Move it away, or give another name.", taken);
        }
    }
    DraftFile(const DraftFile&) = delete;
    DraftFile& operator=(const DraftFile&) = delete;
    ~DraftFile() {
        std::error_code absent;
        for (const char* ending : {"", "-wal", "-shm", "-journal"}) std::filesystem::remove(path_ + ending, absent);
    }

    [[nodiscard]] const std::string& path() const { return path_; }

private:
    std::string path_;
};

bool rekey_after_restore(Host::State& state, const std::string& game) {
    Change change(state, game);
    if (change.game().status == Status::Finished) return false;
    meet_new_rules(change);
    change.edit().rekey("The host has restored the game from a backup, and later dice may have been seen.",
                        change.at());
    announce(change, store::Said::nobody,
             fmt::format("The game has been restored from a backup. Whatever followed entry {} is lost. The dice are "
                         "new, so everyone must give a fresh phrase.",
                         change.game().seq));
    change.commit();
    return true;
}

}  // namespace

void Upkeep::back_up(const std::string& file) const {
    const DraftFile draft(file);
    store::copy_database(state_.store.path(), draft.path(), store::Copy::Backup);
    store::publish_file(draft.path(), file);
}

Upkeep::Restored Upkeep::restore(const std::string& backup, const std::string& database, Host::Clock clock) {
    if (!std::filesystem::is_regular_file(backup)) refuse("There is no backup at {}.", backup);
    const DraftFile draft(database);
    store::copy_database(backup, draft.path(), store::Copy::Database);
    Restored restored;
    {
        Host host(draft.path(), std::move(clock));
        for (const std::string& game : Upkeep(host).games()) {
            try {
                restored.rekeyed += rekey_after_restore(*host.state_, game) ? 1 : 0;
            } catch (const store::DamagedGame& failure) {
                // It cannot be played either. Any other failure must stop the restore.
                restored.troubles.emplace_back(failure.what());
            }
        }
    }
    if (std::filesystem::exists(draft.path() + "-wal")) refuse("The restored database could not be written whole.");
    store::publish_file(draft.path(), database);
    return restored;
}

Words Upkeep::faults_in_file() {
    return store::faults_in_file(store::Reading(state_.store));
}

Words Upkeep::games() {
    return store::all_games(store::Reading(state_.store));
}

Transcript Upkeep::whole_transcript(const std::string& game) {
    return stored_transcript(state_, store::Reading(state_.store), game, 0, std::nullopt);
}

bool Upkeep::rebuild(const std::string& game) {
    // Entries never change, so the long part holds up nobody.
    const std::vector<store::Snapshot> snapshots = snapshots_from(whole_transcript(game));
    Change change(state_, game);
    store::remove_snapshots(change.writing(), game);
    for (const store::Snapshot& snapshot : snapshots) store::add_snapshot(change.writing(), game, snapshot);
    meet_new_rules(change);
    change.commit();
    return !change.match().is_stalled();
}

Upkeep::Erased Upkeep::erase(const std::string& address) {
    if (!is_address(trimmed(address))) refuse("\"{}\" is not an e-mail address.", address);
    Erased erased;
    {
        store::Writing writing(state_.store);
        erased.players = store::erase_address(writing, in_lower_case(trimmed(address)));
        writing.commit();
    }
    erased.scrubbed = store::scrub(state_.store);
    return erased;
}

}  // namespace estafette
