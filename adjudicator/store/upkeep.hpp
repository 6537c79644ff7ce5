#pragma once

#include <string>
#include <vector>

#include "store/store.hpp"

// What is done to the database as a whole.
namespace estafette::store {

// Copies a database or a backup, as it stands at one moment, to a new file that only its owner can read. The source may
// be in use. A backup can be used for nothing but another copy.
enum class Copy { Backup, Database };
void copy_database(const std::string& from, const std::string& to, Copy kind);
// Gives a finished file its name, on disk. No file may have that name already.
void publish_file(const std::string& draft, const std::string& path);

// What SQLite finds wrong with the file, a line each.
std::vector<std::string> faults_in_file(const Reading& reading);
// The oldest first.
std::vector<std::string> all_games(const Reading& reading);
void remove_snapshots(Writing& writing, const std::string& game);

// The address is in lower case. Returns how many players had it as one of theirs.
int erase_address(Writing& writing, const std::string& address);
// Leaves no trace of what has been deleted, in the file or its log. False if a reader is still using the log.
bool scrub(Store& store);

}  // namespace estafette::store
