#include "store/upkeep.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

#include "store/connection.hpp"
#include "store/migrations.hpp"

namespace estafette::store {
namespace {

[[noreturn]] void fail_to_write(const std::string& path) {
    throw Failure(fmt::format("{} cannot be written: {}.", path, std::generic_category().message(errno)));
}

void sync_path(const std::string& path, int flags) {
    const int file = open(path.c_str(), flags | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file < 0) fail_to_write(path);
    const bool synced = fsync(file) == 0;
    close(file);
    if (!synced) fail_to_write(path);
}

}  // namespace

void copy_database(const std::string& from, const std::string& to, Copy kind) {
    const std::string target = std::filesystem::absolute(to);
    Connection source(std::filesystem::absolute(from));
    const int id = std::stoi(source.text("PRAGMA application_id").value());
    if (id != application_id && id != backup_id) fail_as_foreign(from);
    sync_path(target, O_WRONLY | O_CREAT | O_EXCL);
    source.run("VACUUM INTO ?", target);
    Connection(target).run_script(
        fmt::format("PRAGMA application_id = {}", kind == Copy::Backup ? backup_id : application_id));
}

void publish_file(const std::string& draft, const std::string& path) {
    sync_path(draft, O_RDONLY);
    if (std::filesystem::exists(path)) throw Failure(fmt::format("{} is there already.", path));
    if (rename(draft.c_str(), path.c_str()) != 0) fail_to_write(path);
    sync_path(std::filesystem::absolute(path).parent_path(), O_RDONLY | O_DIRECTORY);
}

std::vector<std::string> faults_in_file(const Reading& reading) {
    std::vector<std::string> faults;
    for (Rows rows = reading.connection().query("PRAGMA integrity_check(20)"); rows.next();) {
        if (rows.text(0) != "ok") faults.push_back(rows.text(0));
    }
    for (Rows rows = reading.connection().query("SELECT DISTINCT \"table\", parent FROM pragma_foreign_key_check");
         rows.next();) {
        faults.push_back(fmt::format("Rows of {} refer to rows of {} that are missing.", rows.text(0), rows.text(1)));
    }
    return faults;
}

std::vector<std::string> all_games(const Reading& reading) {
    std::vector<std::string> games;
    for (Rows rows = reading.connection().query("SELECT id FROM games ORDER BY number"); rows.next();)
        games.push_back(rows.text(0));
    return games;
}

void remove_snapshots(Writing& writing, const std::string& game) {
    writing.connection().run("DELETE FROM snapshots WHERE game = ?", game);
}

int erase_address(Writing& writing, const std::string& address) {
    Connection& connection = writing.connection();
    const int players = std::stoi(connection
                                      .text("SELECT (SELECT count(*) FROM players WHERE lower(email) = ?1) + "
                                            "(SELECT count(*) FROM other_addresses WHERE address = ?1)",
                                            address)
                                      .value());
    // The inbox keeps its rows, so that a message that is delivered again is still known.
    for (const std::string_view sql : {
             "DELETE FROM outbox WHERE sent_to = ?1 OR instr(lower(details), ?1) OR (sent_at IS NULL AND (game, "
             "player) "
             "IN (SELECT game, player FROM players WHERE lower(email) = ?1 AND outbox.kind != 'offer' "
             "UNION SELECT game, player FROM offers WHERE lower(email) = ?1 AND outbox.kind = 'offer'))",
             "UPDATE inbox SET sender = '', message_id = '', reason = 'Erased.', raw = x'' WHERE lower(sender) = ?1 "
             "OR instr(lower(CAST(raw AS TEXT)), ?1) OR instr(lower(reason || message_id), ?1)",
             "DELETE FROM answers WHERE instr(lower(answer), ?1)",
             "UPDATE talk SET text = '(erased)' WHERE instr(lower(text), ?1)",
             "UPDATE held_talk SET text = '(erased)' WHERE instr(lower(text), ?1)",
             "UPDATE offers SET email = '' WHERE lower(email) = ?1",
             "UPDATE players SET email = '' WHERE lower(email) = ?1",
             "DELETE FROM other_addresses WHERE address = ?1",
             "DELETE FROM addresses WHERE address = ?1",
         }) {
        connection.run(sql, address);
    }
    // Private notes may be months of work, so only the address goes from them, once in each round.
    while (
        connection.text("UPDATE players SET private_notes = substr(private_notes, 1, instr(lower(private_notes), ?1) "
                        "- 1) || '(erased)' || substr(private_notes, instr(lower(private_notes), ?1) + length(?1)) "
                        "WHERE instr(lower(private_notes), ?1) RETURNING game",
                        address)) {
    }
    return players;
}

bool scrub(Store& store) {
    Connection connection(store.path());
    connection.run_script("VACUUM");
    return connection.text("PRAGMA wal_checkpoint(TRUNCATE)") == "0";
}

}  // namespace estafette::store
