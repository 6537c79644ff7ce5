#pragma once

#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>
#include <vector>

// The SQLite file. games.hpp, players.hpp and mail.hpp say what can be read and written in a transaction.
namespace estafette::store {

// The database cannot be used as asked. It is no fault of a player's, and its text is written for whoever hosts.
class Failure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class Connection;

// Several threads may share one, and several processes may each have one for the same file.
class Store {
public:
    // Makes the file if there is none, for its owner's eyes only, and brings it up to date.
    explicit Store(const std::string& path);
    ~Store();

    [[nodiscard]] const std::string& path() const { return path_; }

private:
    friend class Reading;
    friend class Writing;

    std::unique_ptr<Connection> borrow();
    void give_back(std::unique_ptr<Connection> connection);

    std::string path_;
    std::mutex writer_;  // Threads queue here, which is quicker than SQLite's sleeping and trying again.
    std::mutex idle_guard_;
    std::vector<std::unique_ptr<Connection>> idle_;
};

// A transaction that sees the file as it stood at one moment, and holds up nobody.
class Reading {
public:
    explicit Reading(Store& store) : Reading(store, false) {}
    Reading(const Reading&) = delete;
    Reading& operator=(const Reading&) = delete;
    ~Reading();

    [[nodiscard]] Connection& connection() const { return *connection_; }

protected:
    Reading(Store& store, bool writes);

private:
    Store& store_;
    std::unique_lock<std::mutex> turn_;
    std::unique_ptr<Connection> connection_;
};

// The one transaction that may write. Nothing of it is kept unless it is committed.
class Writing : public Reading {
public:
    explicit Writing(Store& store) : Reading(store, true) {}

    // When it returns, the changes are on disk.
    void commit();
};

}  // namespace estafette::store
