// The pages outside any game: the scenarios, the list of games, new games and their invitations, and the help.
#include <nlohmann/json.hpp>

#include "dice/crypto.hpp"
#include "games/games.hpp"
#include "web/browser.hpp"
#include "web/handlers.hpp"
#include "web/join_pages.hpp"
#include "web/page_parts.hpp"
#include "web/templates.hpp"

namespace estafette::web {
namespace {

constexpr int games_on_a_page = 25;
constexpr int last_games_page = 1'000'000;

Json all_credits() {
    Json credits = Json::array();
    for (const auto& box : built_in_boxes()) {
        for (const Json& credit : credits_of(box->pack())) credits.push_back(credit);
    }
    return credits;
}

// `form` is what was sent, if it was refused and must be shown again.
Json scenario_values(const Pack& pack, const Scenario& scenario, const Fields& form, const std::string& problem) {
    const bool chosen = form.get("scenario") == scenario.id;
    const auto typed = [&](const std::string& name) { return chosen ? form.get(name) : ""; };
    Json values{{"id", scenario.id},
                {"name", scenario.title},
                {"summary", scenario.summary},
                {"problem", chosen ? problem : ""},
                {"strict", typed("pace") == "strict"},
                {"private", !typed("private").empty()}};
    for (const Side side : pack.sides.ids()) {
        for (const SeatInfo& seat : pack.seats) {
            if (seat.side != side) continue;
            values["seats"].push_back({{"seat", seat.id},
                                       {"name", seat.name},
                                       {"side", pack[side].name},
                                       {"colour", seat.colour},
                                       {"player", typed("player-" + seat.id)},
                                       {"email", typed("email-" + seat.id)}});
        }
    }
    return values;
}

void add_games(const Visit& visit, Json& page) {
    const int number = std::clamp(whole_number(visit.fields.get("page")).value_or(1), 1, last_games_page);
    std::vector<GameSummary> games = visit.host.games(games_on_a_page + 1, (number - 1) * games_on_a_page);
    if (number > 1) page["newer"] = number - 1;
    if (games.size() > games_on_a_page) {
        page["older"] = number + 1;
        games.pop_back();
    }
    for (const GameSummary& game : games) {
        page["games"].push_back({{"path", game_path(game.game)},
                                 {"name", game.title},
                                 {"players", listed(game.players)},
                                 {"status", name_of(game.status)},
                                 {"entries", counted(game.seq + 1, "entry", "entries")},
                                 {"day", game.created_at.substr(0, 10)}});
    }
}

Response lobby(const Visit& visit, const std::string& problem, int status) {
    Json page{{"title", "Wargames by correspondence"}, {"credits", all_credits()}};
    for (const auto& box : built_in_boxes()) {
        for (const Scenario& scenario : box->pack().scenarios) {
            page["scenarios"].push_back(scenario_values(box->pack(), scenario, visit.fields, problem));
        }
    }
    add_games(visit, page);
    return page_response(visit, "home", std::move(page), status);
}

// Seats that have the same name go to one player.
NewGame game_in_form(const Pack& pack, const Fields& form) {
    NewGame game{.scenario = form.get("scenario"), .options = {.is_private = !form.get("private").empty()}};
    if (!form.get("pace").empty()) game.options.pace = read_pace(form.get("pace"));
    for (const SeatInfo& seat : pack.seats) {
        const std::string name = trimmed(form.get("player-" + seat.id));
        const std::string email = trimmed(form.get("email-" + seat.id));
        if (name.empty()) refuse("{} needs a player's name.", seat.name);
        auto player = std::ranges::find(game.players, name, &NewGame::Invitee::name);
        if (player == game.players.end()) player = game.players.insert(player, {.name = name});
        if (!email.empty() && !player->email.empty() && email != player->email) {
            refuse("{} has two e-mail addresses. Give one.", name);
        }
        if (!email.empty()) player->email = email;
        player->seats.push_back(seat.id);
    }
    return game;
}

}  // namespace

Response home_page(const Visit& visit) {
    return lobby(visit, "", 200);
}

Response create_game(const Visit& visit) {
    const auto box = box_with_scenario(visit.fields.get("scenario"));
    try {
        const NewGame game = game_in_form(box->pack(), visit.fields);
        visit.memory.created.once(visit.form_key(), [&] { return visit.host.create(game); });
    } catch (const Refusal& refusal) {
        return lobby(visit, refusal.what(), status_of(refusal));
    }
    return redirect_to("/invitations?made=" + visit.form_key());
}

// One who plays every seat has nobody to mistrust, so the phrase is made up for them.
Response create_solo_game(const Visit& visit) {
    NewGame game{.scenario = visit.fields.get("scenario"), .players = {{.name = "Solo player"}}};
    for (const SeatInfo& seat : box_with_scenario(game.scenario)->pack().seats) {
        game.players.front().seats.push_back(seat.id);
    }
    const CreatedGame created = visit.memory.created.once(visit.form_key(), [&] { return visit.host.create(game); });
    return admit(visit, created.game, created.invitations.front().code, random_hex(8));
}

Response invitations_page(const Visit& visit) {
    const std::optional<CreatedGame> created = visit.memory.created.find(visit.key_in("made"));
    if (!created) {
        refuse(Refusal::Kind::NotFound,
               "Invitations are shown only in the browser that made the game, and only for a while. If they were "
               "never sent, start a new game.");
    }
    Json page{
        {"title", "Invitations"}, {"game_path", game_path(created->game)}, {"receipt", receipt_text(created->receipt)}};
    for (const CreatedGame::Invitation& invitation : created->invitations) {
        const std::string path = game_path(created->game) + "/join?code=" + url_encoded(invitation.code);
        page["invitations"].push_back({{"player", invitation.player}, {"path", path}, {"link", visit.origin + path}});
    }
    return page_response(visit, "invitations", std::move(page));
}

Response help_page(const Visit& visit) {
    return page_response(visit, "help", {{"title", "How to write orders"}, {"credits", all_credits()}});
}

}  // namespace estafette::web
