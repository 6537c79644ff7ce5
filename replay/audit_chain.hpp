#pragma once

#include "record/entry.hpp"
#include "replay/audit.hpp"

// The part of the audit that needs only hashes and signatures: that the record is the one the host signed.
namespace estafette {

struct RecordParts {
    std::vector<WrittenEntry> entries;  // In the file's order. `seq` is what each says; check_notes adds the notes.
    std::vector<std::string> hashes;    // Of each entry's line.
    std::vector<std::string> prevs;
    std::vector<std::vector<std::string>> sealed;
    std::vector<std::pair<int, std::string>> opened;
    std::vector<std::string> packs;
    std::optional<Receipt> receipt;
    std::string host_key;
    bool finished = false;
};

// Notes a fault, unless one in an earlier entry is known. A fault in no entry counts as the latest.
void blame(Audit& audit, std::optional<int> seq, std::string reason);

RecordParts read_parts(std::string_view record, Audit& audit);
void check_chain(const RecordParts& parts, Audit& audit);
void check_notes(RecordParts& parts, Audit& audit);
void check_receipts(const RecordParts& parts, std::span<const Receipt> saved, Audit& audit);

}  // namespace estafette
