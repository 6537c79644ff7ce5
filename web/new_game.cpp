#include "web/new_game.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "computer/search.hpp"
#include "dice/crypto.hpp"
#include "games/games.hpp"
#include "record/computer_player.hpp"
#include "table/optional_rules.hpp"
#include "web/browser.hpp"
#include "web/handlers.hpp"
#include "web/join_pages.hpp"
#include "web/page_parts.hpp"
#include "web/templates.hpp"

namespace estafette::web {
namespace {

constexpr std::string_view host_key_cookie = "estafette-host-key";
constexpr std::array offered_hours{12, 24, 48, 72, 120, 168, 336, 720};

bool offers_host_key(const Visit& visit) {
    const bool by_api = visit.browser.empty();
    const Words offered{by_api ? visit.request.bearer() : visit.request.cookies().get(host_key_cookie),
                        visit.fields.get("host-key")};
    return std::ranges::any_of(
        offered, [&](const std::string& key) { return !key.empty() && visit.lobby.is_creation_key(key); });
}

bool has_kept_host_key(const Visit& visit) {
    return visit.lobby.is_creation_key(visit.request.cookies().get(host_key_cookie));
}

Json hour_values(const std::string& chosen, int usual) {
    Json list = Json::array();
    for (const int hours : offered_hours) {
        list.push_back(
            {{"hours", hours}, {"span", span_of(hours)}, {"chosen", whole_number(chosen).value_or(usual) == hours}});
    }
    return list;
}

Json seating_values(const Pack& pack, const Fields& form) {
    Json sides = Json::array();
    for (const Side side : pack.sides.ids()) {
        Json values{{"side", pack.sides.size() > 1 ? pack[side].name : ""}};
        for (const SeatInfo& seat : pack.seats) {
            if (seat.side != side) continue;
            values["seats"].push_back({{"seat", seat.id},
                                       {"name", seat.name},
                                       {"colour", seat.colour},
                                       {"player", form.get("player-" + seat.id)},
                                       {"email", form.get("email-" + seat.id)},
                                       {"by_computer", form.contains("computer-" + seat.id)}});
        }
        sides.push_back(std::move(values));
    }
    return sides;
}

// A box that is not ticked is not sent, so the field "rules" says that the form had the boxes.
Options options_in_form(const Pack& pack, const Fields& form) {
    Json options{{"private", form.contains("private")}};
    for (const char* word : {"pace", "late", "first_game"}) {
        if (form.contains(word)) options[word] = form.get(word);
    }
    for (const char* number : {"move_hours", "response_hours", "vacation_days"}) {
        if (form.contains(number)) options[number] = whole_number(trimmed(form.get(number))).value_or(-1);
    }
    for (const OptionalRule* rule : optional_rules_of(pack, form.get("scenario"))) {
        if (form.contains("rules")) options["optional_rules"][rule->id] = form.contains("rule-" + rule->id);
    }
    return read_options(options);
}

// With no side, one person has every seat.
std::vector<NewGame::Invitee> solo_players(const Box& box, const std::string& side) {
    const Pack& pack = box.pack();
    if (!side.empty()) check_has_computer(box);
    std::vector<NewGame::Invitee> players{{.name = "Solo player"}};
    for (const SeatInfo& seat : pack.seats) {
        if (side.empty() || seat.side == pack.side(side)) {
            players.front().seats.push_back(seat.id);
        } else {
            players.push_back({.seats = {seat.id}, .computer = true});
        }
    }
    return players;
}

Response scenario_form(const Visit& visit, const std::string& id, const std::string& problem, int status) {
    const auto box = box_with_scenario(id);
    const Scenario& scenario = box->pack().scenario(id);
    Json page = new_game_values(visit, *box, scenario);
    page.update({{"title", scenario.title},
                 {"summary", scenario.summary},
                 {"picture", picture_of(box->pack(), scenario)},
                 {"problem", problem},
                 {"credits", credits_of(box->pack())}});
    return page_response(visit, "scenario", std::move(page), status);
}

}  // namespace

bool lacks_host_key(const Visit& visit) {
    return visit.needs_host_key && !offers_host_key(visit);
}

void check_may_create(const Visit& visit) {
    if (!lacks_host_key(visit)) return;
    const bool tried = !visit.fields.get("host-key").empty() || !visit.request.bearer().empty();
    refuse(Refusal::Kind::Unidentified, "{} Whoever runs this server gets it with \"estafette creation-key\".",
           tried ? "That is not the host's key." : "Creating a game here needs the host's key.");
}

void keep_host_key(const Visit& visit, Response& response) {
    const std::string key = trimmed(visit.fields.get("host-key"));
    if (visit.needs_host_key && visit.lobby.is_creation_key(key))
        set_cookie(visit, host_key_cookie, key, "/", response);
}

CreatedGame create_for(const Visit& visit, const NewGame& game) {
    check_may_create(visit);
    // Nothing would hold such a game up, so a stranger could keep the processor busy with them.
    if (visit.is_public && !game.players.empty() && !game.has_person() && !offers_host_key(visit))
        refuse(Refusal::Kind::Forbidden, "On this host a game needs a person in it. Take one of the seats yourself.");
    return visit.lobby.create(game, {visit.browser, visit.client});
}

Json trial_values(const Box& box, const Scenario& scenario) {
    if (box.rules().judgement() == nullptr) return false;
    Json values;
    for (const SideInfo& side : box.pack().sides)
        values["trials"].push_back({{"trial", scenario.id + "/" + side.id}, {"trial_side", side.name}});
    return values;
}

Json new_game_values(const Visit& visit, const Box& box, const Scenario& scenario) {
    const Pack& pack = box.pack();
    const Fields& form = visit.fields;
    const Deadlines usual;
    const std::string late = form.contains("late") ? form.get("late") : std::string(name_of(usual.late));
    Json values{{"action", "/games"},
                {"styles", Words{"lobby"}},
                {"scenario", scenario.id},
                {"sides", seating_values(pack, form)},
                {"computer", trial_values(box, scenario)},
                {"strict", form.get("pace") == "strict"},
                {"is_private", form.contains("private")},
                {"move_hours", hour_values(form.get("move_hours"), usual.move_hours)},
                {"response_hours", hour_values(form.get("response_hours"), usual.response_hours)},
                {"vacation_days", whole_number(form.get("vacation_days")).value_or(usual.vacation_days)},
                {"late_default", late == "default"},
                {"late_forfeit", late == "forfeit"},
                {"asks_for_key", visit.needs_host_key && !has_kept_host_key(visit)},
                {"host_key", visit.request.method == "POST" ? form.get("host-key") : ""}};
    if (pack.fewest_seats > 0 && pack.fewest_seats < pack.seats.size()) values["fewest"] = pack.fewest_seats;
    for (const OptionalRule* rule : optional_rules_of(pack, scenario.id)) {
        if (rule->id == return_match_rule) values["optional"]["match"] = {{"first_game", form.get("first_game")}};
        values["optional"]["rules"].push_back(
            {{"id", rule->id},
             {"name", rule->name},
             {"text", rule->text},
             {"label", name_of(rule->label)},
             {"chosen", form.contains("rules") ? form.contains("rule-" + rule->id) : rule->usual}});
    }
    return values;
}

NewGame game_in_form(const Pack& pack, const Fields& form) {
    NewGame game{.scenario = form.get("scenario"), .options = options_in_form(pack, form)};
    for (const SeatInfo& seat : pack.seats) {
        const std::string name = trimmed(form.get("player-" + seat.id));
        const std::string email = trimmed(form.get("email-" + seat.id));
        if (form.contains("computer-" + seat.id)) {
            if ((!name.empty() && !means_computer(name)) || !email.empty())
                refuse("{} is given to the computer, so leave its name and address empty.", seat.name);
            game.players.push_back({.seats = {seat.id}, .computer = true});
            continue;
        }
        if (name.empty() && !email.empty()) refuse("{} has an e-mail address, but no player's name.", seat.name);
        if (name.empty()) continue;
        auto player = std::ranges::find(game.players, name, &NewGame::Invitee::name);
        if (player == game.players.end()) player = game.players.insert(player, {.name = name});
        if (!email.empty() && !player->email.empty() && email != player->email) {
            refuse("{} has two e-mail addresses. Give one.", name);
        }
        if (!email.empty()) player->email = email;
        player->seats.push_back(seat.id);
    }
    if (game.players.empty()) refuse("Name a player for each seat.");
    return game;
}

Response create_from_form(const Visit& visit, const NewGame& game) {
    const CreatedGame created = visit.memory.created.once(visit.form_key(), [&] { return create_for(visit, game); });
    Response response = redirect_to(game_path(created.game) + (created.invitations.empty() ? "" : "/invitations"));
    keep_host_key(visit, response);
    return response;
}

Response scenario_page(const Visit& visit) {
    return scenario_form(visit, visit.parts.get("scenario"), "", 200);
}

Response create_game(const Visit& visit) {
    const std::string scenario = visit.fields.get("scenario");
    const auto box = box_with_scenario(scenario);
    try {
        return create_from_form(visit, game_in_form(box->pack(), visit.fields));
    } catch (const Refusal& refusal) {
        return scenario_form(visit, scenario, refusal.what(), status_of(refusal));
    }
}

// One who plays alone, or against the computer, has nobody to mistrust but the host, so the phrase is made up for them.
// A game that is begun with one click, and no form to say otherwise, is private. The field "as-side" is SCENARIO/SIDE.
Response create_solo_game(const Visit& visit) {
    const std::string trial = visit.fields.get("as-side");
    const std::size_t slash = std::min(trial.find('/'), trial.size());
    NewGame game{.scenario = trial.empty() ? visit.fields.get("scenario") : trial.substr(0, slash)};
    const auto box = box_with_scenario(game.scenario);
    try {
        game.players = solo_players(*box, trial.substr(std::min(slash + 1, trial.size())));
        game.options = options_in_form(box->pack(), visit.fields);
        if (!visit.fields.contains("pace")) game.options.is_private = true;
        const CreatedGame made = visit.memory.created.once(visit.form_key(), [&] { return create_for(visit, game); });
        Response response = admit(visit, made.game, made.invitations.front().code, random_hex(8), Welcome::None);
        keep_host_key(visit, response);
        return response;
    } catch (const Refusal& refusal) {
        return scenario_form(visit, game.scenario, refusal.what(), status_of(refusal));
    }
}

Response invitations_page(const Visit& visit) {
    for (const Lobby::Inviting& inviting : visit.lobby.invitations_of(visit.browser)) {
        if (inviting.game.game != visit.game()) continue;
        Json page{{"title", "Invitations"},
                  {"styles", Words{"lobby"}},
                  {"modules", Words{"copy"}},
                  {"scenario", inviting.game.title},
                  {"game_path", game_path(visit.game())},
                  {"receipt", receipt_text(inviting.receipt)}};
        for (const Lobby::Inviting::Invitation& invitation : inviting.unused) {
            const std::string path = game_path(visit.game()) + "/join?code=" + url_encoded(invitation.code);
            page["invitations"].push_back({{"player", invitation.player},
                                           {"mailed", invitation.mailed},
                                           {"path", path},
                                           {"link", visit.origin + path}});
        }
        return page_response(visit, "invitations", std::move(page));
    }
    refuse(Refusal::Kind::NotFound,
           "There are no invitations to show. They are shown only in the browser that made the game, until they are "
           "used.");
}

}  // namespace estafette::web
