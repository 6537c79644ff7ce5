#include "store/connection.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <chrono>
#include <thread>

#include "store/store.hpp"

namespace estafette::store {
namespace {

constexpr std::chrono::milliseconds longest_wait{15'000};
constexpr std::chrono::milliseconds short_pause{1};

// SQLite's own pauses grow to 100 ms, and would seldom find the gap between a busy server's transactions.
int pause_if_patient(void* /*nothing*/, int pauses) {
    std::this_thread::sleep_for(short_pause);
    return pauses < longest_wait / short_pause ? 1 : 0;
}

[[noreturn]] void fail(const std::string& path, const SQLite::Exception& error) {
    switch (error.getErrorCode()) {
        case SQLITE_NOTADB:
            fail_as_foreign(path);
        case SQLITE_BUSY:
            throw Failure(fmt::format("Another program is holding the database {}. Try again.", path));
        case SQLITE_FULL:
            throw Failure(fmt::format("The disk that holds the database {} is full.", path));
        case SQLITE_IOERR:
            throw Failure(
                fmt::format("The disk that holds the database {} is full or failing, or a quota is used up.", path));
        case SQLITE_CORRUPT:
            throw Failure(fmt::format("The database {} is damaged. Restore it from a backup.", path));
        case SQLITE_READONLY:
        case SQLITE_CANTOPEN:
            throw Failure(fmt::format(
                "The database {} cannot be opened for writing. This user must be allowed to write to it and to its "
                "folder.",
                path));
        default:
            throw Failure(fmt::format("The database {} cannot be used: {}.", path, error.what()));
    }
}

template <class Action>
decltype(auto) explaining_failure(const std::string& path, const Action& action) {
    try {
        return action();
    } catch (const SQLite::Exception& error) {
        fail(path, error);
    }
}

SQLite::Database open_file(const std::string& path) {
    // Counting its memory would put all of SQLite's threads behind one lock.
    [[maybe_unused]] static const int uncounted = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    return explaining_failure(path,
                              [&] { return SQLite::Database(path, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX); });
}

}  // namespace

void fail_as_foreign(const std::string& path) {
    throw Failure(fmt::format("{} is not an Estafette database. It has not been changed.", path));
}

bool Rows::next() {
    try {
        return explaining_failure(connection_.path_, [&] { return statement_.executeStep(); });
    } catch (const Failure& failure) {
        connection_.last_failure_ = failure.what();
        throw;
    }
}

void Rows::bind(Blob blob) {
    // SQLite takes a null pointer for NULL, not for no bytes.
    const void* bytes = blob.bytes.empty() ? "" : blob.bytes.data();
    statement_.bind(++bound_, bytes, static_cast<int>(blob.bytes.size()));
}

Connection::Connection(std::string path) : path_(std::move(path)), database_(open_file(path_)) {
    sqlite3_busy_handler(database_.getHandle(), pause_if_patient, nullptr);
    // A reader's cache is emptied by every commit, so a large one would only take up memory.
    run_script("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -200");
}

bool Connection::try_to_run(std::string_view sql) noexcept {
    try {
        SQLite::Statement& statement = prepared(sql);
        const bool done = statement.tryExecuteStep() == SQLITE_DONE;
        statement.tryReset();
        return done;
    } catch (const std::exception&) {
        return false;
    }
}

void Connection::run_script(const std::string& sql) {
    explaining_failure(path_, [&] { database_.exec(sql); });
}

void Connection::use_write_ahead_log() {
    // SQLite does not wait for this lock by itself, and two programs may be making the same new file.
    const char* const sql = "PRAGMA journal_mode = WAL";
    for (auto tries = longest_wait / short_pause; tries > 0 && database_.tryExec(sql) == SQLITE_BUSY; --tries) {
        std::this_thread::sleep_for(short_pause);
    }
    if (text(sql) != "wal") throw Failure(fmt::format("The database {} must be on a local disk.", path_));
}

bool Connection::roll_back() noexcept {
    return sqlite3_get_autocommit(database_.getHandle()) != 0 || try_to_run("ROLLBACK");
}

SQLite::Statement& Connection::prepared(std::string_view sql) {
    auto found = statements_.find(sql);
    if (found == statements_.end()) {
        found =
            explaining_failure(path_, [&] { return statements_.try_emplace(sql, database_, std::string(sql)).first; });
    }
    return found->second;
}

}  // namespace estafette::store
