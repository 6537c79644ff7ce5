#include "record/pending.hpp"

#include <nlohmann/json.hpp>

#include "record/event_json.hpp"

namespace estafette {
namespace {

Json papers_json(const Pack& pack, const Pending::Papers& papers) {
    Json json = Json::object();
    for (const Line& line : papers.waiting) {
        json["waiting"].push_back(
            {{"line", line.number}, {"order", line.text}, {"seats", seats_json(pack, line.seats)}});
        if (!line.condition.empty()) json["waiting"].back()["condition"] = line.condition;
    }
    for (const Returned& returned : papers.handed_back) json["handed_back"].push_back(returned_json(returned));
    for (const Standing& order : papers.standing) {
        json["standing"].push_back(
            {{"number", order.number}, {"order", order.text}, {"seats", seats_json(pack, order.seats)}});
        if (order.after) json["standing"].back()["after"] = pack[order.after].id;
    }
    if (papers.standing_numbered > 0) json["standing_numbered"] = papers.standing_numbered;
    for (const Deed& deed : papers.deeds) json["deeds"].push_back(deed_json(pack, deed));
    if (papers.takes_back) json["takes_back"] = true;
    if (papers.asked_to_take_back) json["asked_to_take_back"] = true;
    return json;
}

Line read_waiting(const Pack& pack, const Json& json) {
    Line line{.number = number_field(json, "line"),
              .text = text_field(json, "order"),
              .seats = read_seats(pack, json, "seats"),
              .fresh = false,
              .condition = text_field(json, "condition", "")};
    line.words = words_of(order_in(line));
    return line;
}

Pending::Papers read_papers(const Pack& pack, const Json& json) {
    Pending::Papers papers{.standing_numbered = number_field(json, "standing_numbered", 0),
                           .takes_back = flag_field(json, "takes_back"),
                           .asked_to_take_back = flag_field(json, "asked_to_take_back")};
    for (const Json& line : list_field(json, "waiting")) papers.waiting.push_back(read_waiting(pack, line));
    for (const Json& returned : list_field(json, "handed_back")) papers.handed_back.push_back(read_returned(returned));
    for (const Json& order : list_field(json, "standing")) {
        papers.standing.push_back({number_field(order, "number"), read_seats(pack, order, "seats"),
                                   text_field(order, "order"),
                                   has_field(order, "after") ? pack.seat(text_field(order, "after")) : Seat()});
    }
    for (const Json& deed : list_field(json, "deeds")) {
        papers.deeds.push_back({has_field(deed, "seat") ? pack.seat(text_field(deed, "seat")) : Seat(),
                                text_field(deed, "text"), text_field(deed, "why"), number_field(deed, "times")});
    }
    return papers;
}

}  // namespace

Json deed_json(const Pack& pack, const Deed& deed) {
    Json json{{"text", deed.text}, {"why", deed.why}, {"times", deed.times}};
    if (deed.seat) json["seat"] = pack[deed.seat].id;
    return json;
}

Json returned_json(const Returned& returned) {
    return {
        {"line", returned.line}, {"text", returned.text}, {"reason", returned.reason}, {"nearest", returned.nearest}};
}

Returned read_returned(const Json& json) {
    return {number_field(json, "line"), text_field(json, "text"), text_field(json, "reason"),
            texts_field(json, "nearest")};
}

std::string pending_text(const Pack& pack, const Pending& pending) {
    ListText unsealed;
    for (const Event& event : pending.unsealed) unsealed.add(secret_json(pack, event));
    ListText players;
    for (const Pending::Papers& papers : pending.players)
        players.add(ObjectText().fields_of(papers_json(pack, papers)));
    return ObjectText().list("unsealed", unsealed).list("players", players).written();
}

Pending read_pending(const Pack& pack, std::string_view text) {
    const Json json = parse_json(text, "The game's waiting orders");
    Pending pending;
    for (const Json& item : list_field(json, "unsealed")) pending.unsealed.push_back(read_secret(pack, item));
    for (const Json& player : list_field(json, "players")) pending.players.push_back(read_papers(pack, player));
    return pending;
}

}  // namespace estafette
