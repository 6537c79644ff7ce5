#pragma once

#include "games/wellington/edition.hpp"
#include "table/table.hpp"

namespace estafette::wellington {

// See Rules::amend.
void amend_after_ruling(const Edition& edition, const Table& before, Table& ruled);

}  // namespace estafette::wellington
