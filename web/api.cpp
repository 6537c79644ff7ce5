// The JSON routes. They know a player only by the Authorization header, never by a cookie.
#include "host/api.hpp"

#include <nlohmann/json.hpp>

#include "replay/export.hpp"
#include "table/text.hpp"
#include "web/game_search.hpp"
#include "web/handlers.hpp"
#include "web/new_game.hpp"

namespace estafette::web {
namespace {

Json body_of(const Visit& visit) {
    Json body = parse_json(visit.request.body, "The request's body");
    if (!body.is_object()) refuse("The request's body must be a JSON object.");
    return body;
}

Caller bearer_of(const Visit& visit) {
    const std::string token = visit.request.bearer();
    if (token.empty() && !trimmed(visit.request.headers.get("authorization")).empty()) {
        refuse(Refusal::Kind::Unidentified, "The Authorization header must be \"Bearer\" and a player's token.");
    }
    return visit.host.identify(visit.game(), token);
}

Json listed_json(const ListedGame& game) {
    Json json{{"game", game.game},
              {"scenario", game.scenario},
              {"title", game.title},
              {"players", game.players},
              {"status", name_of(game.status)},
              {"seq", game.seq},
              {"created_at", game.created_at},
              {"last_at", game.last_at}};
    if (!game.result.empty()) json["result"] = game.result;
    return json;
}

Json talk_json(const std::vector<Remark>& remarks) {
    Json list = Json::array();
    for (const Remark& remark : remarks) {
        list.push_back({{"seq", remark.seq}, {"at", remark.at}, {"text", remark.text}});
        if (!remark.from.empty()) list.back()["from"] = remark.from;
        if (!remark.to.empty()) list.back()["to"] = remark.to;
    }
    return list;
}

}  // namespace

Response api_scenarios(const Visit& /*visit*/) {
    return json_response(scenarios_json());
}

Response api_games(const Visit& visit) {
    const GamesFound found = find_games(visit.lobby, visit.request.query());
    Json json{{"games", Json::array()}, {"more", found.more}};
    for (const ListedGame& game : found.games) json["games"].push_back(listed_json(game));
    return json_response(json);
}

Response api_create(const Visit& visit) {
    return json_response(created_json(create_for(visit, read_new_game(body_of(visit)))), 201);
}

Response api_join(const Visit& visit) {
    const Json body = body_of(visit);
    const std::string code = text_field(body, "code");
    return json_response(admission_json(visit.host.join(visit.game(), code, text_field(body, "phrase"))));
}

Response api_view(const Visit& visit) {
    return json_response(outlook_json(visit.host.view(bearer_of(visit))));
}

Response api_orders(const Visit& visit) {
    const Caller caller = bearer_of(visit);
    Orders orders = read_orders(body_of(visit));
    orders.idempotency_key = visit.request.headers.get("idempotency-key");
    const Answer answer = visit.host.order(caller, orders);
    return json_response(answer_json(answer), answer.outcome.taken() ? 200 : 422);
}

Response api_preview(const Visit& visit) {
    const Caller caller = bearer_of(visit);
    const Json body = body_of(visit);
    // A card's id is a number.
    const bool numbered = has_field(body, "about") && field(body, "about").is_number();
    const std::string about = numbered ? std::to_string(number_field(body, "about")) : text_field(body, "about", "");
    const Preview preview = visit.host.preview(caller, text_field(body, "seat", ""), text_field(body, "text", ""));
    return json_response(preview_json(preview, about));
}

Response api_frame(const Visit& visit) {
    const Caller caller = bearer_of(visit);
    const std::optional<int> seq = whole_number(visit.parts.get("seq"));
    if (!seq) refuse(Refusal::Kind::NotFound, "There is no such frame. Frames are numbered like entries, from 0.");
    return json_response(outlook_json(visit.host.frame(caller, *seq)));
}

Response api_record(const Visit& visit) {
    return {200, "application/x-ndjson", export_record(visit.host.transcript(bearer_of(visit)))};
}

Response api_talk(const Visit& visit) {
    return json_response(talk_json(visit.host.talk(bearer_of(visit))));
}

Response api_say(const Visit& visit) {
    const Caller caller = bearer_of(visit);
    const Json body = body_of(visit);
    const std::string text = text_field(body, "text");
    visit.host.say(caller, text, text_field(body, "to", ""));
    return json_response(talk_json(visit.host.talk(caller)));
}

Response api_notes(const Visit& visit) {
    return json_response({{"text", visit.host.private_notes(bearer_of(visit))}});
}

Response api_set_notes(const Visit& visit) {
    const Caller caller = bearer_of(visit);
    visit.host.set_private_notes(caller, text_field(body_of(visit), "text"));
    return api_notes(visit);
}

Response api_sign_in(const Visit& visit) {
    return json_response(admission_json(visit.host.sign_in(visit.game(), text_field(body_of(visit), "code"))));
}

Response api_replace_token(const Visit& visit) {
    return json_response({{"token", visit.host.replace_token(bearer_of(visit))}});
}

}  // namespace estafette::web
