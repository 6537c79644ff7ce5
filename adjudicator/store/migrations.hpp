#pragma once

namespace estafette::store {

// What SQLite's application_id says that a file is.
inline constexpr int application_id = 0x45535446;  // "ESTF"
inline constexpr int backup_id = 0x45535442;       // "ESTB"

class Connection;

// Makes a blank file ours, or applies the migrations that one of ours lacks, all in one transaction.
// Throws a Failure, having changed nothing, if the file is another program's or a newer release's.
void migrate(Connection& connection);

}  // namespace estafette::store
