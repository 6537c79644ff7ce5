// How a browser becomes a player's: by an invitation or by a token.
#include "web/join_pages.hpp"

#include <nlohmann/json.hpp>

#include "web/browser.hpp"
#include "web/handlers.hpp"
#include "web/page_parts.hpp"
#include "web/templates.hpp"

namespace estafette::web {
namespace {

Response join_form(const Visit& visit, const std::string& problem, int status) {
    const Host::Invited invited = visit.host.invited(visit.game(), visit.fields.get("code"));
    const Founding& founding = invited.outlook.founding;
    const Pack& pack = invited.outlook.box->pack();
    Json page{{"title", title_of(invited.outlook)},
              {"game_path", game_path(founding.game)},
              {"summary", pack.scenario(founding.scenario).summary},
              {"strict", founding.options.pace == Pace::Strict},
              {"private", founding.options.is_private},
              {"invited", invited.player},
              {"email", invited.email},
              {"receipt", receipt_text(invited.receipt)},
              {"code", visit.fields.get("code")},
              {"phrase", visit.fields.get("phrase")},
              {"problem", problem},
              {"credits", credits_of(pack)}};
    for (std::size_t i = 0; i < founding.players.size(); ++i) {
        page["players"].push_back({{"name", founding.players[i].name},
                                   {"seats", listed(pack.names_of(founding.players[i].seats))},
                                   {"joined", static_cast<bool>(invited.outlook.joined[i])}});
    }
    return page_response(visit, "join", std::move(page), status);
}

// It asks the host nothing, so it is the same for a private game and for one that does not exist.
Response sign_in_form(const Visit& visit, const std::string& problem, int status) {
    return page_response(visit, "sign-in",
                         {{"title", "Sign in"}, {"game_path", game_path(visit.game())}, {"problem", problem}}, status);
}

}  // namespace

Response admit(const Visit& visit, const std::string& game, const std::string& code, const std::string& phrase) {
    // After a double click the browser heeds only the second answer, which must still carry the token.
    const Admission admission =
        visit.memory.admitted.once(visit.form_key(), [&] { return visit.host.join(game, code, phrase); });
    const Caller caller = visit.host.identify(game, admission.token);
    Response response = redirect_to(page_link(caller) + "&joined=" + visit.form_key());
    keep_player(visit, caller, admission.token, response);
    return response;
}

Response join_page(const Visit& visit) {
    return join_form(visit, "", 200);
}

Response join_game(const Visit& visit) {
    try {
        return admit(visit, visit.game(), visit.fields.get("code"), visit.fields.get("phrase"));
    } catch (const Refusal& refusal) {
        if (refusal.kind() != Refusal::Kind::Invalid) throw;
        return join_form(visit, refusal.what(), status_of(refusal));
    }
}

Response sign_in_page(const Visit& visit) {
    return sign_in_form(visit, "", 200);
}

Response sign_in(const Visit& visit) {
    const std::string token = trimmed(visit.fields.get("token"));
    if (token.empty()) return sign_in_form(visit, "Paste the token that you were shown when you joined.", 400);
    try {
        const Caller caller = visit.host.identify(visit.game(), token);
        Response response = redirect_to(page_link(caller));
        keep_player(visit, caller, token, response);
        return response;
    } catch (const Refusal& refusal) {
        return sign_in_form(visit, refusal.what(), status_of(refusal));
    }
}

Response sign_out(const Visit& visit) {
    Response response = redirect_to("/");
    for (const Caller& caller : players_signed_in(visit)) {
        if (caller.player() == whole_number(visit.fields.get("as"))) forget_player(visit, caller, response);
    }
    return response;
}

}  // namespace estafette::web
