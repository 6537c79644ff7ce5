#include "record/pending.hpp"

#include <nlohmann/json.hpp>

namespace estafette {

Json returned_json(const Returned& returned) {
    return {
        {"line", returned.line}, {"text", returned.text}, {"reason", returned.reason}, {"nearest", returned.nearest}};
}

Returned read_returned(const Json& json) {
    return {number_field(json, "line"), text_field(json, "text"), text_field(json, "reason"),
            texts_field(json, "nearest")};
}

std::string pending_text(const Pack& pack, const Pending& pending) {
    Json json = Json::object();
    for (const Event& event : pending.unsealed) {
        if (const auto* answered = std::get_if<Answered>(&event)) {
            json["unsealed"].push_back({{"seat", pack[answered->seat].id}, {"order", answered->text}});
        } else {
            const auto& queued = std::get<Queued>(event);
            json["unsealed"].push_back({{"player", queued.player}, {"order", queued.text}});
        }
    }
    for (const Pending::Papers& papers : pending.players) {
        Json player = Json::object();
        for (const Line& line : papers.waiting) {
            player["waiting"].push_back(
                {{"line", line.number}, {"order", line.text}, {"seats", seats_json(pack, line.seats)}});
        }
        for (const Returned& returned : papers.handed_back) player["handed_back"].push_back(returned_json(returned));
        if (papers.takes_back) player["takes_back"] = true;
        json["players"].push_back(std::move(player));
    }
    return dump_json(json);
}

Pending read_pending(const Pack& pack, std::string_view text) {
    const Json json = parse_json(text, "The game's waiting orders");
    Pending pending;
    for (const Json& item : list_field(json, "unsealed")) {
        if (has_field(item, "seat")) {
            pending.unsealed.emplace_back(Answered{pack.seat(text_field(item, "seat")), text_field(item, "order")});
        } else {
            pending.unsealed.emplace_back(Queued{text_field(item, "player"), text_field(item, "order")});
        }
    }
    for (const Json& player : list_field(json, "players")) {
        Pending::Papers& papers = pending.players.emplace_back();
        papers.takes_back = flag_field(player, "takes_back");
        for (const Json& line : list_field(player, "waiting")) {
            papers.waiting.push_back({.number = number_field(line, "line"),
                                      .text = text_field(line, "order"),
                                      .seats = read_seats(pack, line, "seats"),
                                      .words = words_of(text_field(line, "order")),
                                      .fresh = false});
        }
        for (const Json& returned : list_field(player, "handed_back"))
            papers.handed_back.push_back(read_returned(returned));
    }
    return pending;
}

}  // namespace estafette
