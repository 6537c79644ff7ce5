// Records from another host. An input is entries, each after its own notes. They are sealed, chained and signed here,
// as a dishonest host could, or else no change would get past the hashes.
#include <nlohmann/json.hpp>

#include "fuzz/targets.hpp"
#include "replay/import.hpp"
#include "support/sitting.hpp"
#include "table/refusal.hpp"

namespace estafette::fuzz {
namespace {

constexpr int orders_recorded = 10;

std::string unsealed(Sitting& game) {
    std::string text;
    for (const WrittenEntry& entry : game.entries()) {
        for (const Note& note : entry.notes) text += note.text + "\n";
        text += entry.line + "\n";
    }
    return text;
}

Words record_seeds() {
    Words seeds;
    for (const std::shared_ptr<const Box>& box : built_in_boxes()) {
        Sitting game(box, box->pack().scenarios.front().id, 1);
        game.play_until([given = 0]() mutable { return given++ == orders_recorded; });
        game.send(game.pack()[Seat(0)].id, "propose go back 2 orders");
        for (const Seat seat : game.pack().seats.ids()) game.send(game.pack()[seat].id, "agree");
        for (const Seat seat : game.pack().seats.ids()) {
            if (!game.over()) game.send(game.pack()[seat].id, "resign");
        }
        seeds.push_back(for_game(seeds.size(), unsealed(game)));
    }
    return seeds;
}

std::string sealed_record(std::string_view input, const Box& box) {
    std::string entries;
    std::string opened;
    std::string head(64, '0');
    Words sealed;
    int seq = 0;
    for (const std::string& line : lines_of(input)) {
        if (!line.starts_with("{\"seq\"")) {
            sealed.push_back(sha256(line));
            opened += dump_json({{"type", "opened"}, {"seq", seq}, {"note", line}}) + "\n";
            continue;
        }
        Json entry = parse_json(line, "An entry");
        entry.update({{"seq", seq++}, {"prev", head}, {"sealed", std::exchange(sealed, {})}});
        const std::string text = dump_json(entry);
        head = sha256(text);
        entries += text + "\n";
    }
    return entries + dump_json({{"type", "pack"}, {"text", box.pack_text()}}) + "\n" + opened +
           dump_json(receipt_json(sign_receipt(Sitting::signer(), "g1", seq - 1, head))) + "\n";
}

void run_record(std::string_view bytes) {
    const Box& box = *built_in_boxes()[take_game(bytes, built_in_boxes().size())];
    std::ignore = find_receipts(bytes);
    require(audit_record(bytes).fault.has_value(), "a record without its pack fails");
    const Importable imported = prepare_import(sealed_record(bytes, box));
    if (imported.audit.fault) throw Refusal(imported.audit.fault->reason);
}

}  // namespace

const Target record_target{"record", record_seeds, run_record};

}  // namespace estafette::fuzz
