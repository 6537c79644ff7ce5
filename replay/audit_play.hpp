#pragma once

#include "replay/audit_chain.hpp"

namespace estafette {

// The part of the audit that reads the entries: the dice, the draws, and that the facts follow from the rules.
void check_play(const RecordParts& parts, const BoxOpener& open, Audit& audit);

}  // namespace estafette
