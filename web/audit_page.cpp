// The audit of a game's record, and all that a player needs to check a roll without trusting it.
#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "dice/crypto.hpp"
#include "replay/dice_history.hpp"
#include "replay/export.hpp"
#include "web/browser.hpp"
#include "web/exhibit.hpp"
#include "web/handlers.hpp"
#include "web/page_parts.hpp"
#include "web/templates.hpp"

namespace estafette::web {
namespace {

constexpr int rolls_on_a_page = 50;
constexpr std::size_t digits_for_a_die = 15;

// Only numbers and hex digits go into it, so it is safe to paste.
std::string shell_line(const Roll& roll, const std::string& salt) {
    Words positions;
    for (std::size_t k = 0; k < roll.dice.size(); ++k) positions.push_back(std::to_string(k));
    return fmt::format("for k in {}; do echo $((1 + 0x$(printf %s {}:{}:$k | sha256sum | cut -c1-15) % {})); done",
                       joined(positions), roll.link, salt, roll.sides);
}

// A phrase is a player's own text, so each byte that a shell might read is given in octal.
std::string salt_line(const std::string& game, const Words& phrases) {
    std::string format;
    for (const char c : game + "\n" + joined(phrases, "\n")) {
        const bool plain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
                           std::string_view(" .,:;?_").find(c) != std::string_view::npos;
        if (c == '\n') {
            format += "\\n";
        } else {
            format += plain ? std::string(1, c) : fmt::format("\\{:03o}", static_cast<unsigned char>(c));
        }
    }
    return fmt::format("printf '{}' | sha256sum", format);
}

Json key_values(const Founding& founding, const DiceHistory::Key& key) {
    Json values{{"seq", key.seq},
                {"commitment", key.commitment},
                {"salt", key.salt},
                {"salt_line", salt_line(founding.game, key.phrases)}};
    for (std::size_t i = 0; i < key.phrases.size(); ++i) {
        values["phrases"].push_back({{"player", founding.players[i].name}, {"phrase", key.phrases[i]}});
    }
    return values;
}

// The working is done afresh from the link, so a forged die would be seen to differ from it.
Json derivation_values(const DiceHistory::Placed& placed, const std::string& salt) {
    const Roll& roll = placed.roll;
    Json values{{"link", roll.link}, {"link_before", placed.link_before}, {"shell", shell_line(roll, salt)}};
    for (std::size_t k = 0; k < roll.dice.size(); ++k) {
        const std::string digits = sha256(fmt::format("{}:{}:{}", roll.link, salt, k)).substr(0, digits_for_a_die);
        const long long number = std::stoll(digits, nullptr, 16);
        values["working"].push_back(
            {{"k", k}, {"digits", digits}, {"number", number}, {"face", 1 + number % roll.sides}});
    }
    return values;
}

Json roll_values(const Transcript& transcript, const DiceHistory& history, const DiceHistory::Placed& placed) {
    const Roll& roll = placed.roll;
    Json values = dice_values(transcript.box->pack(), roll);
    values["seq"] = placed.seq;
    if (placed.set_aside) values["set_aside"] = *placed.set_aside;
    const bool has_link =
        roll.link.size() == 64 && roll.link.find_first_not_of("0123456789abcdef") == std::string::npos;
    if (has_link && roll.sides > 0) values["derivation"] = derivation_values(placed, history.keys[placed.key].salt);
    return values;
}

void add_rolls(const Visit& visit, const Transcript& transcript, const DiceHistory& history, Json& page) {
    const int total = static_cast<int>(history.rolls.size());
    if (total == 0) return;
    const int pages = (total + rolls_on_a_page - 1) / rolls_on_a_page;
    const std::optional<int> asked = whole_number(visit.fields.get("roll"));
    const int shown = (std::clamp(asked.value_or(1), 1, total) - 1) / rolls_on_a_page;
    for (int i = shown * rolls_on_a_page; i < std::min(total, (shown + 1) * rolls_on_a_page); ++i) {
        Json values = roll_values(transcript, history, history.rolls[i]);
        values["sought"] = asked == i + 1;
        if (!page.contains("example") && !history.rolls[i].roll.dice.empty()) page["example"] = values;
        page["rolls"].push_back(std::move(values));
    }
    for (int number = 0; pages > 1 && number < pages; ++number) {
        page["pages"].push_back({{"first", number * rolls_on_a_page + 1},
                                 {"last", std::min(total, (number + 1) * rolls_on_a_page)},
                                 {"current", number == shown}});
    }
}

Json luck_values(const Pack& pack, const RollerLuck& roller) {
    const Luck& luck = roller.luck;
    Json values{{"who", roller.who}, {"verdict", luck_verdict(luck)}, {"text", luck_text(luck)}};
    for (const Seat seat : pack.seats.ids()) {
        if (roller.seats.has(seat)) values["colours"].push_back({{"colour", pack[seat].colour}});
    }
    double tallest = 1;
    for (const Luck::Band& band : luck.bands) tallest = std::max({tallest, band.expected, 1.0 * band.count});
    for (const Luck::Band& band : luck.bands) {
        values["bands"].push_back(
            {{"faces", band.low == band.high ? std::to_string(band.low) : fmt::format("{}–{}", band.low, band.high)},
             {"count", band.count},
             {"expected", fmt::format("{:.1f}", band.expected)},
             {"bar", fmt::format("{:.1f}", 100 - 98 * band.count / tallest)},
             {"level", fmt::format("{:.1f}", 100 - 98 * band.expected / tallest)}});
    }
    return values;
}

void add_dice(const Visit& visit, const Transcript& transcript, Json& page) {
    const Pack& pack = transcript.box->pack();
    const DiceHistory history = dice_history(transcript);
    add_rolls(visit, transcript, history, page);
    if (transcript.founding.scripted) return;
    for (const DiceHistory::Key& key : history.keys) page["keys"].push_back(key_values(transcript.founding, key));
    for (const RollerLuck& roller : luck_in(pack, transcript.founding, history)) {
        page["luck"].push_back(luck_values(pack, roller));
    }
}

// Whatever was not ordinary play, so that a type of entry that is added later is listed too.
void add_interventions(const Transcript& transcript, Json& page) {
    constexpr std::array ordinary{EntryType::Created, EntryType::Joined,   EntryType::Ordered,  EntryType::Continued,
                                  EntryType::Undone,  EntryType::Resigned, EntryType::Finished, EntryType::Agreed};
    int undone = 0;
    for (StoryEntry& entry : story_of(transcript)) {
        if (entry.type == EntryType::Undone) ++undone;
        if (std::ranges::count(ordinary, entry.type) > 0) continue;
        std::erase_if(entry.lines, [](const StoryLine& line) { return line.kind != StoryLine::Kind::Notice; });
        page["interventions"].push_back(story_values(transcript.box->pack(), entry));
    }
    if (undone > 0) page["undone"] = counted(undone, "order was", "orders were");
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
    const Exhibit exhibit(visit);
    const Transcript transcript = exhibit.playback()->whole_transcript();
    const bool posted = visit.request.method == "POST";
    const std::string pasted = posted ? visit.fields.get("receipt") : "";
    const std::vector<Receipt> saved = find_receipts(pasted);
    const Audit audit = audit_with(visit, export_record(transcript), saved);

    Json page = exhibit.heading("Audit");
    page.update({{"styles", Words{"table", "dice", "audit"}},
                 {"modules", Words{"audit"}},
                 {"checked", audit.checked},
                 {"unchecked", audit.unchecked},
                 {"remarks", audit.remarks},
                 {"pasted", pasted},
                 {"no_receipt", posted && saved.empty()},
                 {"receipt_given", !saved.empty()},
                 {"receipt", receipt_text(transcript.receipt)},
                 {"audit_link", exhibit.link("/audit")},
                 {"replay_link", exhibit.link("/replay")},
                 {"record_link", exhibit.link("/record")}});
    if (const auto& fault = audit.fault) {
        page["fault"] = {{"entry", fault->seq ? Json(*fault->seq) : Json()}, {"reason", fault->reason}};
    }
    try {
        add_dice(visit, transcript, page);
        add_interventions(transcript, page);
    } catch (const Refusal&) {
        // A damaged record's rolls cannot be listed, but the verdict on it must be shown.
        if (!audit.fault) throw;
    }
    return page_response(visit, "audit", std::move(page), posted && saved.empty() ? 400 : 200);
}

// It works out no position, so that even a damaged game's record can be had.
Response record_download(const Visit& visit) {
    constexpr const char* type = "application/x-ndjson";
    if (visit.parts.contains("import")) {
        Imports imports(visit.host);
        const Imports::Summary import = imports.summary(visit.parts.get("import"));
        return download_response(type, import.game + ".jsonl", imports.record(import.id));
    }
    const Caller caller = viewer_of(visit);
    return download_response(type, caller.game() + ".jsonl", export_record(visit.host.transcript(caller)));
}

}  // namespace estafette::web
