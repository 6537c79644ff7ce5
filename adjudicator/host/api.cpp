#include "host/api.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "games/games.hpp"
#include "table/json_object.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

// A misspelt "email" or "options" would otherwise make a game that is not the one wanted, and cannot be changed.
void check_fields(const Json& json, std::string_view what, const Words& known) {
    if (!json.is_object()) refuse("{} must be a JSON object.", what);
    for (const auto& item : json.items()) {
        if (std::ranges::count(known, item.key()) == 0) {
            refuse("{} has no field \"{}\". Its fields are {}.", what, item.key(), listed(known));
        }
    }
}

Json optional_rules_json(const Pack& pack, const Scenario& scenario) {
    Json rules = Json::array();
    for (const OptionalRule* rule : optional_rules_of(pack, scenario.id)) {
        rules.push_back({{"id", rule->id},
                         {"name", rule->name},
                         {"text", rule->text},
                         {"default", rule->usual},
                         {"label", name_of(rule->label)}});
    }
    return rules;
}

}  // namespace

Json scenarios_json() {
    Json scenarios = Json::array();
    for (const std::shared_ptr<const Box>& box : built_in_boxes()) {
        Words seats;
        for (const SeatInfo& seat : box->pack().seats) seats.push_back(seat.id);
        for (const Scenario& scenario : box->pack().scenarios) {
            scenarios.push_back({{"id", scenario.id},
                                 {"title", scenario.title},
                                 {"summary", scenario.summary},
                                 {"seats", seats},
                                 {"computer", box->rules().judgement() != nullptr},
                                 {"optional_rules", optional_rules_json(box->pack(), scenario)}});
        }
    }
    return scenarios;
}

NewGame read_new_game(const Json& json) {
    check_fields(json, "A new game", {"scenario", "players", "options", "pack"});
    NewGame game{.scenario = text_field(json, "scenario"), .pack = text_field(json, "pack", "")};
    for (const Json& player : list_field(json, "players")) {
        check_fields(player, "A player", {"name", "seats", "email", "computer"});
        const bool computer = flag_field(player, "computer");
        game.players.push_back({computer ? text_field(player, "name", "") : text_field(player, "name"),
                                texts_field(player, "seats"), text_field(player, "email", ""), computer});
    }
    if (has_field(json, "options")) game.options = read_options(field(json, "options"));
    return game;
}

Json created_json(const CreatedGame& created) {
    const Json receipt = receipt_json(created.receipt);
    Json json{{"game", created.game}, {"receipt", receipt}, {"invitations", Json::array()}};
    for (const CreatedGame::Invitation& invitation : created.invitations) {
        json["invitations"].push_back({{"player", invitation.player}, {"code", invitation.code}, {"receipt", receipt}});
    }
    return json;
}

Json admission_json(const Admission& admission) {
    Json json{{"player", admission.player}, {"token", admission.token}, {"receipt", receipt_json(admission.receipt)}};
    if (!admission.email.empty()) json["email"] = admission.email;
    return json;
}

Orders read_orders(const Json& json) {
    return {.seat = text_field(json, "seat", ""),
            .text = text_field(json, "text"),
            .question = text_field(json, "question", "")};
}

Json answer_json(const Answer& answer) {
    const Outcome& outcome = answer.outcome;
    constexpr std::size_t most_fields = 7;
    Json json = with_room(most_fields);
    json["seq"] = answer.receipt.seq;
    json["receipt"] = receipt_json(answer.receipt);
    json.update(outcome_json(outcome));
    if (!outcome.taken()) {
        json["error"] = outcome.refused.empty() ? "No order was taken." : sentence_of(outcome.refused.front());
    }
    return json;
}

Json error_json(std::string_view reason) {
    return {{"error", reason}};
}

}  // namespace estafette
