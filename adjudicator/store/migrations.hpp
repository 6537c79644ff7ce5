#pragma once

namespace estafette::store {

class Connection;

// Makes a blank file ours, or applies the migrations that one of ours lacks, all in one transaction.
// Throws a Failure, having changed nothing, if the file is another program's or a newer release's.
void migrate(Connection& connection);

}  // namespace estafette::store
