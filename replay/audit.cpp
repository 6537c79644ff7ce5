#include "replay/audit.hpp"

#include <nlohmann/json.hpp>

#include "replay/audit_chain.hpp"
#include "replay/audit_play.hpp"
#include "table/refusal.hpp"

namespace estafette {

Audit audit_record(std::string_view record, std::span<const Receipt> saved, const BoxOpener& open) {
    Audit audit;
    RecordParts parts = read_parts(record, audit);
    if (parts.entries.empty()) blame(audit, std::nullopt, "This is not an Estafette record: it has no entries.");
    if (!parts.entries.empty()) {
        check_chain(parts, audit);
        check_notes(parts, audit);
        check_receipts(parts, saved, audit);
        check_play(parts, open, audit);
    }
    if (audit.fault) {
        audit.checked.clear();
        audit.unchecked.clear();
    }
    return audit;
}

std::string audit_text(const Audit& audit) {
    const std::string game = audit.game.empty() ? "" : " of game " + audit.game;
    std::string text = fmt::format("The record{} passes the audit.\n", game);
    if (audit.fault) {
        const std::string where = audit.fault->seq ? fmt::format(" at entry {}", *audit.fault->seq) : "";
        text = fmt::format("The record{} FAILS the audit{}.\n{}\n", game, where, audit.fault->reason);
    }
    for (const auto& [heading, sentences] : {std::pair("Checked", &audit.checked),
                                             {"Not checked", &audit.unchecked},
                                             {"Rulings", &audit.rulings},
                                             {"Note", &audit.remarks}}) {
        if (!sentences->empty()) text += fmt::format("\n{}:\n  - {}\n", heading, joined(*sentences, "\n  - "));
    }
    return text;
}

Json audit_json(const Audit& audit) {
    Json json{{"game", audit.game}, {"passed", !audit.fault}};
    if (audit.fault) {
        json["fault"] = {{"seq", audit.fault->seq ? Json(*audit.fault->seq) : Json()}, {"reason", audit.fault->reason}};
    }
    json.update({{"checked", audit.checked},
                 {"unchecked", audit.unchecked},
                 {"rulings", audit.rulings},
                 {"remarks", audit.remarks}});
    return json;
}

}  // namespace estafette
