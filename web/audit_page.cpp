// The audit of a game's record, and all that a player needs to check a roll without trusting it.
#include <nlohmann/json.hpp>

#include "dice/crypto.hpp"
#include "dice/protocol.hpp"
#include "replay/export.hpp"
#include "web/browser.hpp"
#include "web/handlers.hpp"
#include "web/page_parts.hpp"
#include "web/templates.hpp"

namespace estafette::web {
namespace {

constexpr int rolls_on_a_page = 50;

// The dice under one commitment. A game has one such key, unless it was rekeyed.
struct DiceKey {
    int seq = 0;
    std::string commitment;
    Words phrases;

    // Empty until every phrase is in.
    [[nodiscard]] std::string salt(const std::string& game) const {
        return std::ranges::count(phrases, "") > 0 ? "" : salt_of(game, phrases);
    }
};

struct PlacedRoll {
    Roll roll;
    int seq = 0;
    std::size_t key = 0;
    std::string link_before;
};

struct DiceHistory {
    std::vector<DiceKey> keys;
    std::vector<PlacedRoll> rolls;
};

DiceHistory dice_history(const Transcript& transcript) {
    const Founding& founding = transcript.founding;
    DiceHistory history;
    std::string link;
    for (const WrittenEntry& written : transcript.entries) {
        const Entry entry = read_entry(transcript.box->pack(), {written.seq, written.line});
        if (entry.type == EntryType::Created || entry.type == EntryType::Rekeyed) {
            link = entry.commitments.dice;
            history.keys.push_back({entry.seq, link, Words(founding.players.size())});
        }
        if (entry.type == EntryType::Joined) {
            history.keys.back().phrases[founding.player_named(entry.player)] = entry.phrase;
        }
        for (const Event& event : entry.events) {
            if (const auto* roll = std::get_if<Roll>(&event)) {
                history.rolls.push_back({*roll, entry.seq, history.keys.size() - 1, std::exchange(link, roll->link)});
            }
        }
    }
    return history;
}

// Only numbers and hex digits go into it, so it is safe to paste.
std::string shell_line(const Roll& roll, const std::string& salt) {
    Words positions;
    for (std::size_t k = 0; k < roll.dice.size(); ++k) positions.push_back(std::to_string(k));
    return fmt::format("for k in {}; do echo $((1 + 0x$(printf %s {}:{}:$k | sha256sum | cut -c1-15) % {})); done",
                       joined(positions), roll.link, salt, roll.sides);
}

Json key_values(const Founding& founding, const DiceKey& key) {
    Json values{{"seq", key.seq}, {"commitment", key.commitment}, {"salt", key.salt(founding.game)}};
    for (std::size_t i = 0; i < key.phrases.size(); ++i) {
        values["phrases"].push_back({{"player", founding.players[i].name}, {"phrase", key.phrases[i]}});
    }
    return values;
}

Json roll_values(const Transcript& transcript, const DiceHistory& history, const PlacedRoll& placed) {
    const Roll& roll = placed.roll;
    Json values = dice_values(transcript.box->pack(), roll);
    values.update({{"seq", placed.seq},
                   {"link", roll.link},
                   {"link_before", placed.link_before},
                   {"shell", shell_line(roll, history.keys[placed.key].salt(transcript.founding.game))}});
    return values;
}

void add_dice(const Visit& visit, const Transcript& transcript, Json& page) {
    const DiceHistory history = dice_history(transcript);
    for (const DiceKey& key : history.keys) page["keys"].push_back(key_values(transcript.founding, key));
    const int total = static_cast<int>(history.rolls.size());
    if (total == 0) return;
    const int pages = (total + rolls_on_a_page - 1) / rolls_on_a_page;
    const int shown = std::clamp(whole_number(visit.fields.get("page")).value_or(1), 1, pages);
    for (int i = (shown - 1) * rolls_on_a_page; i < std::min(total, shown * rolls_on_a_page); ++i) {
        page["rolls"].push_back(roll_values(transcript, history, history.rolls[i]));
    }
    page["example"] = page["rolls"].front();
    for (int number = 1; pages > 1 && number <= pages; ++number) {
        const std::string range =
            fmt::format("{}–{}", (number - 1) * rolls_on_a_page + 1, std::min(total, number * rolls_on_a_page));
        page["pages"].push_back({{"number", number}, {"range", range}, {"current", number == shown}});
    }
}

// A finished game's audit runs all its rules again, which is too much to do for each page of rolls.
Audit audit_with(const Visit& visit, const std::string& record, const std::vector<Receipt>& saved) {
    if (!saved.empty()) return audit_record(record, saved);
    const std::string digest = sha256(record);
    if (std::optional<Audit> known = visit.memory.audits.find(digest)) return *known;
    Audit audit = audit_record(record);
    visit.memory.audits.put(digest, audit);
    return audit;
}

}  // namespace

Response audit_page(const Visit& visit) {
    const Caller caller = viewer_of(visit);
    const Transcript transcript = visit.host.transcript(caller);
    const bool posted = visit.request.method == "POST";
    const std::string pasted = posted ? visit.fields.get("receipt") : "";
    const std::vector<Receipt> saved = find_receipts(pasted);
    const Audit audit = audit_with(visit, export_record(transcript), saved);

    Json page = game_heading(caller, visit.host.frame(caller, transcript.receipt.seq), "Audit");
    page.update({{"checked", audit.checked},
                 {"unchecked", audit.unchecked},
                 {"remarks", audit.remarks},
                 {"pasted", pasted},
                 {"no_receipt", posted && saved.empty()},
                 {"receipt_given", !saved.empty()},
                 {"receipt", receipt_text(transcript.receipt)},
                 {"audit_link", page_link(caller, "/audit")},
                 {"replay_link", page_link(caller, "/replay")},
                 {"record_link", page_link(caller, "/record")}});
    if (const auto& fault = audit.fault) {
        page["fault"] = {{"entry", fault->seq ? Json(*fault->seq) : Json()}, {"reason", fault->reason}};
    }
    try {
        add_dice(visit, transcript, page);
    } catch (const Refusal&) {
        // A damaged record's rolls cannot be listed, but the verdict on it must be shown.
        if (!audit.fault) throw;
    }
    return page_response(visit, "audit", std::move(page), posted && saved.empty() ? 400 : 200);
}

Response record_download(const Visit& visit) {
    const Caller caller = viewer_of(visit);
    return {200,
            "application/x-ndjson",
            export_record(visit.host.transcript(caller)),
            {{"Content-Disposition", fmt::format("attachment; filename=\"{}.jsonl\"", url_encoded(caller.game()))}}};
}

}  // namespace estafette::web
