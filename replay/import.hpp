#pragma once

#include <span>
#include <string_view>

#include "host/imports.hpp"
#include "record/transcript.hpp"
#include "replay/audit.hpp"

namespace estafette {

// A record as the transcript that it was written from. Throws a Refusal if its chain, notes or pack are not sound; it
// checks no dice or rules.
Transcript read_record(std::string_view record, const BoxOpener& open = open_box);

// A record from another host, ready for Imports::keep if it passed the audit.
struct Importable {
    Audit audit;
    Imports::Summary summary;
    std::string head;
    std::string record;  // As this host would write it. Unless all the notes are open, it has none.
};

// Throws a Refusal if the record passes the audit and still cannot be replayed.
Importable prepare_import(std::string_view record, std::span<const Receipt> saved = {});

}  // namespace estafette
