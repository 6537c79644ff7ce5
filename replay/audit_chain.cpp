#include "replay/audit_chain.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "table/refusal.hpp"

namespace estafette {
namespace {

constexpr int most_record_lines = 2'000'000;
constexpr std::size_t longest_record_line = std::size_t{8} << 20;  // Room for the largest pack, as a JSON string.
constexpr std::size_t most_notes_in_an_entry = 100;
constexpr int most_unreadable_lines = 100;

// Only the line ends that an editor may have changed. A player's text may hold other characters that look like them.
std::vector<std::string_view> record_lines(std::string_view record) {
    std::vector<std::string_view> lines;
    while (!record.empty()) {
        const std::size_t end = std::min(record.find_first_of("\r\n"), record.size());
        std::string_view line = record.substr(0, end);
        line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
        lines.push_back(line.substr(0, line.find_last_not_of(" \t\x1A") + 1));
        record.remove_prefix(std::min(end + (record.substr(end).starts_with("\r\n") ? 2 : 1), record.size()));
    }
    return lines;
}

void add_part(std::string_view line, const Json& json, RecordParts& parts, Audit& audit) {
    const std::string type = text_field(json, "type");
    if (has_field(json, "prev")) {
        const WrittenEntry entry{number_field(json, "seq"), std::string(line)};
        const std::string prev = text_field(json, "prev");
        if (list_field(json, "sealed").size() > most_notes_in_an_entry)
            refuse("It seals more than {} notes.", most_notes_in_an_entry);
        parts.sealed.push_back(texts_field(json, "sealed"));
        parts.prevs.push_back(prev);
        parts.hashes.push_back(sha256(line));
        parts.entries.push_back(entry);
        parts.finished = type == name_of(EntryType::Finished);
        if (parts.entries.size() > 1) return;
        audit.game = text_field(json, "game", "");
        parts.host_key = text_field(json, "host_key", "");
    } else if (type == "opened") {
        parts.opened.emplace_back(number_field(json, "seq"), text_field(json, "note"));
    } else if (type == "pack") {
        parts.packs.push_back(text_field(json, "text"));
    } else if (type == "receipt") {
        parts.receipt = read_receipt(json);
    } else {
        refuse("It is neither an entry nor a pack, a note or a receipt.");
    }
}

// Whether what comes after an entry vouches for it.
bool is_vouched_for(const RecordParts& parts, std::size_t position) {
    if (position + 1 < parts.entries.size()) return parts.prevs[position + 1] == parts.hashes[position];
    return parts.receipt && parts.receipt->head == parts.hashes[position];
}

void check_receipt(const RecordParts& parts, const Receipt& receipt, std::string_view whose, Audit& audit) {
    const int count = static_cast<int>(parts.entries.size());
    if (receipt.game != audit.game) {
        blame(audit, std::nullopt, fmt::format("{} is for game {}, not this one.", whose, receipt.game));
    } else if (!is_signed_by(receipt, parts.host_key) || receipt.seq < 0) {
        blame(audit, std::nullopt, fmt::format("{} was not signed with the host key in entry 0.", whose));
    } else if (receipt.seq >= count) {
        blame(audit, count,
              fmt::format("{} is for entry {}, but the record stops before entry {}.", whose, receipt.seq, count));
    } else if (receipt.head != parts.hashes[receipt.seq]) {
        blame(audit, receipt.seq,
              fmt::format("{} shows that the host signed another history: this entry, or one before it, was changed.",
                          whose));
    }
}

}  // namespace

void blame(Audit& audit, std::optional<int> seq, std::string reason) {
    if (audit.fault && (!seq || (audit.fault->seq && *audit.fault->seq <= *seq))) return;
    audit.fault = {seq, std::move(reason)};
}

RecordParts read_parts(std::string_view record, Audit& audit) {
    RecordParts parts;
    if (std::max(std::ranges::count(record, '\n'), std::ranges::count(record, '\r')) > most_record_lines) {
        blame(audit, std::nullopt, fmt::format("A record has at most {} lines.", most_record_lines));
        return parts;
    }
    const std::string text = as_utf8(record);
    int number = 0;
    int unreadable = 0;
    for (const std::string_view line : record_lines(text)) {
        ++number;
        try {
            if (line.size() > longest_record_line) refuse("It is longer than {} MB.", longest_record_line >> 20);
            if (!line.empty()) add_part(line, parse_json(line, "It"), parts, audit);
        } catch (const Refusal& fault) {
            // Until the pack, a line stands where an entry should.
            const bool among_entries = parts.packs.empty() && parts.opened.empty() && !parts.entries.empty();
            blame(audit, among_entries ? std::optional(static_cast<int>(parts.entries.size())) : std::nullopt,
                  fmt::format("Line {} of the file cannot be read. {}", number, fault.what()));
            if (++unreadable == most_unreadable_lines) break;
        }
    }
    return parts;
}

void check_chain(const RecordParts& parts, Audit& audit) {
    for (int at = 0; at < std::ssize(parts.entries); ++at) {
        if (parts.entries[at].seq != at) {
            return blame(audit, at, fmt::format("It is missing: entry {} stands in its place.", parts.entries[at].seq));
        }
        if (parts.prevs[at] == (at == 0 ? std::string(64, '0') : parts.hashes[at - 1])) continue;
        // If this entry is as the next one knew it, then its "prev" is right, and the change is in the one before.
        const int altered = at > 0 && is_vouched_for(parts, at) ? at - 1 : at;
        return blame(audit, altered, "It has been altered: it does not fit the chain of hashes.");
    }
    audit.checked.push_back(
        fmt::format("The chain: each of the {} entries follows from the one before.", parts.entries.size()));
}

void check_notes(RecordParts& parts, Audit& audit) {
    for (const auto& [seq, note] : parts.opened) {
        if (seq < 0 || seq >= std::ssize(parts.entries)) {
            blame(audit, std::nullopt, fmt::format("There is a note for entry {}, which is not in the record.", seq));
        } else if (std::ranges::count(parts.sealed[seq], sha256(note)) == 0) {
            blame(audit, seq, "One of its notes has been altered: it is not the one that the entry sealed.");
        } else if (std::ranges::count(parts.entries[seq].notes, note, &Note::text) == 0) {
            parts.entries[seq].notes.push_back({{}, note});
        }
    }
    int opened = 0;
    int closed = 0;
    for (int at = 0; at < std::ssize(parts.entries); ++at) {
        const int missing = static_cast<int>(parts.sealed[at].size() - parts.entries[at].notes.size());
        if (missing > 0 && parts.finished && parts.receipt)
            blame(audit, at, "The game is over, but one of its notes is still sealed.");
        opened += static_cast<int>(parts.entries[at].notes.size());
        closed += missing;
    }
    if (opened > 0)
        audit.checked.push_back(
            fmt::format("{} opened: each is the one that its entry sealed.", counted(opened, "note")));
    if (closed > 0)
        audit.unchecked.push_back(
            fmt::format("{} still sealed until the game ends.", counted(closed, "note is", "notes are")));
}

void check_receipts(const RecordParts& parts, std::span<const Receipt> saved, Audit& audit) {
    const int last = static_cast<int>(parts.entries.size()) - 1;
    if (!parts.receipt)
        return blame(audit, std::nullopt, "The record has no receipt at its end. It may have been cut short.");
    check_receipt(parts, *parts.receipt, "The record's receipt", audit);
    if (parts.receipt->seq < last)
        blame(audit, std::max(0, parts.receipt->seq + 1), "The record's receipt does not cover it.");
    audit.checked.push_back(fmt::format("The receipt: the host's key signed entry {}, and so all before it.", last));
    for (const Receipt& receipt : saved) {
        check_receipt(parts, receipt, "Your saved receipt", audit);
        audit.checked.push_back(
            fmt::format("Your saved receipt for entry {}: nothing up to there has changed since.", receipt.seq));
    }
    if (saved.empty()) {
        audit.unchecked.emplace_back(
            "That this is the history you were shown during play. A receipt that you saved proves that.");
    }
}

}  // namespace estafette
