#include "replay/export.hpp"

#include <nlohmann/json.hpp>

namespace estafette {

std::string export_record(const Transcript& transcript) {
    std::string record;
    for (const WrittenEntry& entry : transcript.entries) record += entry.line + "\n";
    record += dump_json({{"type", "pack"}, {"text", transcript.box->pack_text()}}) + "\n";
    for (const WrittenEntry& entry : transcript.entries) {
        for (const Note& note : entry.notes) {
            record += dump_json({{"type", "opened"}, {"seq", entry.seq}, {"note", note.text}}) + "\n";
        }
    }
    return record + dump_json(receipt_json(transcript.receipt)) + "\n";
}

}  // namespace estafette
