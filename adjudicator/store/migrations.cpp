#include "store/migrations.hpp"

#include <fmt/core.h>

#include <filesystem>

#include "store/connection.hpp"
#include "store/store.hpp"

namespace estafette {

// schema/migrations, by file name. The build writes it.
const std::map<std::string_view, std::string_view>& migration_files();  // NOLINT(misc-use-internal-linkage)

namespace store {
namespace {

int latest_version() {
    return static_cast<int>(migration_files().size());
}

// 0 for a blank file.
int version_of(Connection& connection) {
    Rows rows = connection.query(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) "
        "FROM pragma_application_id, pragma_user_version");
    rows.next();
    const int version = rows.number(1);
    const bool blank = rows.number(0) == 0 && version == 0 && rows.number(2) == 0;
    if (rows.number(0) == backup_id) {
        throw Failure(fmt::format(
            "{} is a backup. Players may have seen the dice that it would roll, so it cannot be used as it is. Run "
            "\"estafette restore\" on it.",
            connection.path()));
    }
    if (!blank && rows.number(0) != application_id) fail_as_foreign(connection.path());
    if (version > latest_version()) {
        throw Failure(fmt::format(
            "The database {} is from a newer release of Estafette: its version is {}, and this release knows {}. "
            "Upgrade Estafette.",
            connection.path(), version, latest_version()));
    }
    return version;
}

// The file may have been made or copied by hand.
void keep_to_owner(const std::string& path) {
    namespace fs = std::filesystem;
    constexpr fs::perms unwanted = fs::perms::group_all | fs::perms::others_all | fs::perms::owner_exec;
    for (const std::string& file : {path, path + "-wal", path + "-shm"}) {
        std::error_code error;
        const fs::perms has = fs::status(file, error).permissions();
        if (error || (has & unwanted) == fs::perms::none) continue;
        fs::permissions(file, unwanted, fs::perm_options::remove, error);
        if (error && error != std::errc::no_such_file_or_directory)
            throw Failure(fmt::format("The database {} cannot be made private: {}.", file, error.message()));
    }
}

}  // namespace

void migrate(Connection& connection) {
    const int found = version_of(connection);
    keep_to_owner(connection.path());
    connection.use_write_ahead_log();
    if (found == latest_version()) return;

    connection.run("BEGIN IMMEDIATE");
    const int version = version_of(connection);  // Another process may have been first.
    int number = 0;
    for (const auto& [name, sql] : migration_files()) {
        if (!name.starts_with(fmt::format("{:04}_", ++number))) {
            throw std::logic_error(fmt::format("the migration {} is out of turn", name));
        }
        if (number > version) connection.run_script(std::string(sql));
    }
    connection.run_script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, number));
    connection.run("COMMIT");
}

}  // namespace store
}  // namespace estafette
