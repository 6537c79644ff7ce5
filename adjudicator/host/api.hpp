#pragma once

#include "host/host.hpp"
#include "table/json.hpp"

// Requests and answers as JSON, the same over HTTP and from the command line's --json.
// Views and previews have theirs in record/outlook.hpp. Each reader throws a Refusal that names what is wrong.
namespace estafette {

// [{"id", "title", "summary", "seats"}]
Json scenarios_json();

// {"scenario", "players": [{"name", "seats", "email"?}], "options"?}
NewGame read_new_game(const Json& json);
// {"game", "receipt", "invitations": [{"player", "code", "receipt"}]}
Json created_json(const CreatedGame& created);

// {"player", "token", "receipt", "email"?}
Json admission_json(const Admission& admission);

// {"seat"?, "text", "question"?}
Orders read_orders(const Json& json);
// {"seq", "receipt", "done", "queued", "refused"}, and "error" if no line was taken.
Json answer_json(const Answer& answer);

// {"error"}
Json error_json(std::string_view reason);

}  // namespace estafette
