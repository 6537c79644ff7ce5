#include "replay/import.hpp"

#include <nlohmann/json.hpp>

#include "replay/audit_chain.hpp"
#include "replay/chronicle.hpp"
#include "replay/export.hpp"
#include "replay/playback.hpp"
#include "replay/report.hpp"
#include "table/refusal.hpp"

namespace estafette {

Transcript read_record(std::string_view record, const BoxOpener& open) {
    Audit audit;
    RecordParts parts = read_parts(record, audit);
    check_chain(parts, audit);
    check_notes(parts, audit);
    if (audit.fault) refuse("The record is damaged. {}", audit.fault->reason);
    if (parts.entries.empty() || parts.packs.size() != 1 || !parts.receipt) refuse("The record is not whole.");

    Transcript transcript{.box = open(std::move(parts.packs.front())), .receipt = *parts.receipt};
    const Pack& pack = transcript.box->pack();
    transcript.founding = read_founding(pack, parts.entries.front().line);
    transcript.entries = std::move(parts.entries);
    for (WrittenEntry& entry : transcript.entries) {
        for (Note& note : entry.notes) {
            note.seat = pack.seats.find(text_field(parse_json(note.text, "A note"), "seat", ""));
        }
    }
    return transcript;
}

Importable prepare_import(std::string_view record, std::span<const Receipt> saved) {
    Importable imported{audit_record(record, saved)};
    if (imported.audit.fault) return imported;

    std::shared_ptr<const Playback> playback;
    Transcript transcript;
    try {
        playback = record_playback(read_record(record));
        transcript = playback->whole_transcript();
        // Whatever a page could not show is found out now.
        Chronicle().read(transcript);
        story_of(transcript);
    } catch (const Refusal& fault) {
        refuse("The record passes the audit, but cannot be replayed here. {}", fault.what());
    }
    const Outlook& end = playback->latest();
    Words players;
    for (const Player& player : end.founding.players) players.push_back(player.name);
    imported.summary = {.game = end.founding.game,
                        .title = title_of(end),
                        .players = listed(players),
                        .is_private = end.founding.options.is_private,
                        .seq = end.seq,
                        .result = end.result ? end.result->text : ""};
    imported.head = end.head;
    imported.record = export_record(transcript);
    return imported;
}

}  // namespace estafette
