// The JSON routes. They know a player only by the Authorization header, never by a cookie.
#include "host/api.hpp"

#include <nlohmann/json.hpp>

#include "replay/export.hpp"
#include "table/text.hpp"
#include "web/handlers.hpp"

namespace estafette::web {
namespace {

Json body_of(const Visit& visit) {
    Json body = parse_json(visit.request.body, "The request's body");
    if (!body.is_object()) refuse("The request's body must be a JSON object.");
    return body;
}

Caller bearer_of(const Visit& visit) {
    constexpr std::string_view scheme = "bearer ";
    const std::string header = trimmed(as_utf8(visit.request.headers.get("authorization")));
    if (header.empty()) return visit.host.identify(visit.game(), "");
    if (!in_lower_case(header).starts_with(scheme)) {
        refuse(Refusal::Kind::Unidentified, "The Authorization header must be \"Bearer\" and a player's token.");
    }
    return visit.host.identify(visit.game(), trimmed(header.substr(scheme.size())));
}

}  // namespace

Response api_scenarios(const Visit& /*visit*/) {
    return json_response(scenarios_json());
}

Response api_create(const Visit& visit) {
    return json_response(created_json(visit.host.create(read_new_game(body_of(visit)))), 201);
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

}  // namespace estafette::web
