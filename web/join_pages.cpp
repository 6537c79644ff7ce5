// How a browser becomes a player's: by an invitation, a private link or a code that came by mail.
#include "web/join_pages.hpp"

#include <functional>
#include <nlohmann/json.hpp>

#include "web/browser.hpp"
#include "web/handlers.hpp"
#include "web/own_packs.hpp"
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
              {"invited", invited.player},
              {"email", invited.email},
              {"receipt", receipt_text(invited.receipt)},
              {"code", visit.fields.get("code")},
              {"phrase", visit.fields.get("phrase")},
              {"problem", problem},
              {"terms", terms_of(invited.outlook)},
              {"credits", credits_of(pack)}};
    for (std::size_t i = 0; i < founding.players.size(); ++i) {
        page["players"].push_back({{"name", founding.players[i].name},
                                   {"seats", listed(pack.names_of(founding.players[i].seats))},
                                   {"joined", static_cast<bool>(invited.outlook.joined[i])}});
    }
    add_differences(*invited.outlook.box, page);
    return page_response(visit, "join", std::move(page), status);
}

// It asks the host nothing, so it is the same for a private game and for one that does not exist.
Response sign_in_form(const Visit& visit, const std::string& problem, int status) {
    return page_response(visit, "sign-in",
                         {{"title", "Sign in"},
                          {"modules", Words{"sign-in"}},
                          {"game_path", game_path(visit.game())},
                          {"problem", problem}},
                         status);
}

Response enter(const Visit& visit, const std::string& game, const std::string& token, Welcome welcome) {
    const Caller caller = visit.host.identify(game, token);
    Response response =
        redirect_to(page_link(caller) + (welcome == Welcome::None ? "" : "&welcome=" + visit.form_key()));
    keep_player(visit, caller, token, response);
    return response;
}

// After a double click the browser heeds only the second answer, which must still carry the token.
Response enter_once(const Visit& visit, const std::string& game, const std::function<Admission()>& admission,
                    Welcome welcome) {
    return enter(visit, game, visit.memory.admitted.once(visit.form_key(), admission).token, welcome);
}

}  // namespace

Response admit(const Visit& visit, const std::string& game, const std::string& code, const std::string& phrase,
               Welcome welcome) {
    return enter_once(
        visit, game, [&] { return visit.host.join(game, code, phrase); }, welcome);
}

std::string private_link_for(const Visit& visit, const std::string& token) {
    return fmt::format("{}{}/sign-in#{}", visit.origin, game_path(visit.game()), token);
}

Response join_page(const Visit& visit) {
    return join_form(visit, "", 200);
}

Response join_game(const Visit& visit) {
    try {
        return admit(visit, visit.game(), visit.fields.get("code"), visit.fields.get("phrase"), Welcome::WithLink);
    } catch (const Refusal& refusal) {
        if (refusal.kind() != Refusal::Kind::Invalid) throw;
        return join_form(visit, refusal.what(), status_of(refusal));
    }
}

// Mail scanners follow links, so a code is used up only by the button on this page.
Response sign_in_page(const Visit& visit) {
    const std::string code = visit.fields.get("code");
    if (code.empty()) return sign_in_form(visit, "", 200);
    return page_response(visit, "sign-in",
                         {{"title", "Sign in"},
                          {"game_path", game_path(visit.game())},
                          {"code", code},
                          {"player", visit.host.signing_in(visit.game(), code)}});
}

Response sign_in(const Visit& visit) {
    const std::string game = visit.game();
    if (const std::string code = visit.fields.get("code"); !code.empty()) {
        return enter_once(
            visit, game, [&] { return visit.host.sign_in(game, code); }, Welcome::None);
    }
    const std::string pasted = visit.fields.get("token");
    const std::string token = trimmed(pasted.substr(pasted.rfind('#') + 1));
    if (token.empty()) return sign_in_form(visit, "Paste your private link, or your token.", 400);
    try {
        return enter(visit, game, token, Welcome::None);
    } catch (const Refusal& refusal) {
        if (refusal.kind() != Refusal::Kind::Unidentified)
            return sign_in_form(visit, refusal.what(), status_of(refusal));
        return sign_in_form(visit, "That is no private link of this game. It may have been cut short, or replaced.",
                            401);
    }
}

Response private_link(const Visit& visit) {
    const auto admission = [&] {
        const Caller caller = sender_of(visit);
        return Admission{.token = visit.fields.contains("replace") ? visit.host.replace_token(caller)
                                                                   : token_of(visit, caller)};
    };
    return enter_once(visit, visit.game(), admission, Welcome::WithLink);
}

Response sign_out(const Visit& visit) {
    Response response = redirect_to("/");
    for (const Caller& caller : players_signed_in(visit)) {
        if (caller.player() == whole_number(visit.fields.get("as"))) forget_player(visit, caller, response);
    }
    return response;
}

}  // namespace estafette::web
