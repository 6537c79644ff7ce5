#include "store/store.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <utility>

#include "store/connection.hpp"
#include "store/migrations.hpp"

namespace estafette::store {
namespace {

constexpr std::size_t most_idle_connections = 16;

// An absolute path means the same file if the process changes folder, and is none of SQLite's special names.
std::string file_named(const std::string& path) {
    namespace fs = std::filesystem;
    if (path.empty() || path == ":memory:") throw Failure("The database must be a file. Give its name.");
    const fs::path file = fs::absolute(path);
    std::error_code unreadable;  // Making the file will say what is wrong.
    if (fs::exists(file, unreadable) && !fs::is_regular_file(file, unreadable)) {
        throw Failure(fmt::format("{} is not a file, so it cannot be the database.", path));
    }
    if (!fs::exists(file.parent_path(), unreadable) && !unreadable) {
        throw Failure(fmt::format("There is no folder {} to hold the database.", file.parent_path().string()));
    }
    // SQLite takes a file of one byte for an empty one, and would write over it.
    if (fs::file_size(file, unreadable) == 1) fail_as_foreign(file.string());
    return file.string();
}

// SQLite would make it readable by all. Closing any descriptor of a file drops the process's locks on it, so no other
// thread may open the database until this one is closed.
void make_if_missing(const std::string& path) {
    static std::mutex one_at_a_time;
    const std::scoped_lock lock(one_at_a_time);
    const int file = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file >= 0) {
        close(file);
    } else if (errno != EEXIST) {
        const std::string why = std::generic_category().message(errno);
        throw Failure(fmt::format("The database {} cannot be made: {}.", path, why));
    }
}

}  // namespace

Store::Store(const std::string& path) : path_(file_named(path)) {
    make_if_missing(path_);
    std::unique_ptr<Connection> connection = borrow();
    migrate(*connection);
    // With room set aside, a transaction's destructor never has to allocate.
    idle_.reserve(most_idle_connections);
    give_back(std::move(connection));
}

Store::~Store() = default;

std::unique_ptr<Connection> Store::borrow() {
    {
        const std::scoped_lock lock(idle_guard_);
        if (!idle_.empty()) {
            std::unique_ptr<Connection> connection = std::move(idle_.back());
            idle_.pop_back();
            return connection;
        }
    }
    return std::make_unique<Connection>(path_);
}

void Store::give_back(std::unique_ptr<Connection> connection) {
    const std::scoped_lock lock(idle_guard_);
    if (idle_.size() < most_idle_connections) idle_.push_back(std::move(connection));
}

std::int64_t Store::commits() {
    const std::scoped_lock lock(bell_guard_);
    return commits_;
}

void Store::await_commit(std::int64_t seen, std::chrono::steady_clock::time_point until, const std::stop_token& stop) {
    std::unique_lock lock(bell_guard_);
    bell_.wait_until(lock, stop, until, [&] { return commits_ > seen; });
}

Reading::Reading(Store& store) : store_(store), borrowed_(store.borrow()), connection_(borrowed_.get()) {
    connection_->run("BEGIN");
}

Reading::Reading(Store& store, Connection* pen) : store_(store), connection_(pen) {}

Reading::~Reading() {
    if (borrowed_ && borrowed_->roll_back()) store_.give_back(std::move(borrowed_));
}

Connection& Reading::connection() const {
    if (connection_ == nullptr) throw std::logic_error("a transaction is used after its commit");
    return *connection_;
}

Writing::Writing(Store& store) : Reading(store, nullptr), turn_(store.turn_) {
    try {
        if (!store.pen_) {
            store.pen_ = store.borrow();
            // With a longer log, a page that is written again and again is copied to the file less often.
            store.pen_->run_script(
                "PRAGMA cache_size = -4000; PRAGMA temp_store = MEMORY; PRAGMA wal_autocheckpoint = 4000");
        }
        store.pen_->forget_failure();
        store.pen_->run("BEGIN IMMEDIATE");
    } catch (const Failure&) {
        store.failing_ = true;
        store.pen_.reset();
        throw;
    }
    connection_ = store.pen_.get();
}

Writing::~Writing() {
    if (connection_ == nullptr) return;
    if (!connection_->last_failure().empty()) store_.failing_ = true;
    if (!connection_->roll_back()) store_.pen_.reset();
}

void Writing::commit() {
    connection().run("COMMIT");
    connection_ = nullptr;
    store_.failing_ = false;
    turn_.unlock();
    const std::scoped_lock lock(store_.bell_guard_);
    ++store_.commits_;
    store_.bell_.notify_all();
}

Lookout::Lookout(const Store& store) : connection_(std::make_unique<Connection>(store.path())) {
    sees_change();
}

Lookout::~Lookout() = default;

bool Lookout::sees_change() {
    try {
        const std::string now = connection_->text("PRAGMA data_version").value_or("");
        return std::exchange(version_, now) != now;
    } catch (const Failure&) {
        return false;
    }
}

}  // namespace estafette::store
