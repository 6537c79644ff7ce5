#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <vector>

// The SQLite file. games.hpp, players.hpp and mail.hpp say what can be read and written in a transaction.
namespace estafette::store {

// The database cannot be used as asked. It is no fault of a player's, and its text is written for whoever hosts.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Only that game is harmed.
class DamagedGame : public Failure {
public:
    using Failure::Failure;
};

class Connection;

// Several threads may share one, and several processes may each have one for the same file.
class Store {
public:
    // Makes the file if there is none, for its owner's eyes only, and brings it up to date.
    explicit Store(const std::string& path);
    ~Store();

    [[nodiscard]] const std::string& path() const { return path_; }
    // Whether the last attempt to write failed, as on a full disk.
    [[nodiscard]] bool is_failing() const { return failing_; }

    // How many transactions this process has committed.
    [[nodiscard]] std::int64_t commits();
    // Returns when there are more than `seen`, or at that time, or when stopped.
    void await_commit(std::int64_t seen, std::chrono::steady_clock::time_point until, const std::stop_token& stop);

private:
    friend class Reading;
    friend class Writing;

    std::unique_ptr<Connection> borrow();
    void give_back(std::unique_ptr<Connection> connection);

    std::string path_;
    std::mutex idle_guard_;
    std::vector<std::unique_ptr<Connection>> idle_;

    std::mutex turn_;                  // Writers queue here, which is quicker than SQLite's sleeping and trying again.
    std::unique_ptr<Connection> pen_;  // All writing goes through it, so its cache of pages stays good.
    std::atomic<bool> failing_ = false;

    std::mutex bell_guard_;
    std::condition_variable_any bell_;
    std::int64_t commits_ = 0;
};

// A transaction that sees the file as it stood at one moment, and holds up nobody.
class Reading {
public:
    explicit Reading(Store& store);
    Reading(const Reading&) = delete;
    Reading& operator=(const Reading&) = delete;
    ~Reading();

    [[nodiscard]] Connection& connection() const;

private:
    friend class Writing;
    Reading(Store& store, Connection* pen);

    Store& store_;
    std::unique_ptr<Connection> borrowed_;
    Connection* connection_;
};

// The one transaction that may write. Nothing of it is kept unless it is committed.
class Writing : public Reading {
public:
    explicit Writing(Store& store);
    Writing(const Writing&) = delete;
    Writing& operator=(const Writing&) = delete;
    ~Writing();

    // When it returns, the changes are on disk, and it is of no more use.
    void commit();

private:
    std::unique_lock<std::mutex> turn_;
};

// Tells whether any process has committed. It is for one thread.
class Lookout {
public:
    explicit Lookout(const Store& store);
    ~Lookout();

    // Since it was made or last asked. No, if the file cannot be read.
    bool sees_change();

private:
    std::unique_ptr<Connection> connection_;
    std::string version_;
};

}  // namespace estafette::store
