// What the forms of a game's page do. Each carries the draft, so that none loses it.
#include "web/browser.hpp"
#include "web/draft.hpp"
#include "web/game_page.hpp"
#include "web/handlers.hpp"
#include "web/standing_editor.hpp"

namespace estafette::web {
namespace {

// The box as it was sent, with the choice or suggestion that was clicked.
std::string draft_in(const Fields& form) {
    std::string draft = joined(lines_of(form.get("text")), "\n");
    if (form.contains("add")) return with_line(draft, form.get("add"));
    if (form.contains("drop")) return without_last_line(draft);
    if (!form.contains("instead")) return draft;
    const Returned refused{whole_number(form.get("refused_line")).value_or(0), form.get("refused_text")};
    return mended(draft, refused, form.get("instead"));
}

Response back_to_game(const Visit& visit, const Caller& caller) {
    const std::string anchor = visit.fields.contains("drawer") ? "drawers" : "panel";
    return redirect_to(fmt::format("{}&sent={}#{}", page_link(caller), visit.form_key(), anchor));
}

// A `command` is sent in place of the draft, which it leaves alone.
Response send_orders(const Visit& visit, const Caller& caller, FormState form, const std::string& command) {
    const std::string key = visit.form_key();
    const Orders orders{"", command.empty() ? form.draft : command, visit.fields.get("question"), "form-" + key};
    const Outcome outcome = visit.host.order(caller, orders).outcome;
    if (command.empty()) form.draft = left_over(form.draft, outcome);
    form.sent = outcome;
    if (!outcome.taken()) return show_game(visit, caller, form, 422);
    visit.memory.sent.put(key, {outcome, form.draft, form.drawer});
    return back_to_game(visit, caller);
}

Response talk_or_note(const Visit& visit, const Caller& caller, const FormState& form) {
    visit.memory.sent.once(visit.form_key(), [&] {
        if (visit.fields.contains("remark")) {
            visit.host.say(caller, visit.fields.get("remark"), visit.fields.get("to"));
        } else {
            visit.host.set_private_notes(caller, visit.fields.get("notes"));
        }
        return Sent{.draft = form.draft, .drawer = form.drawer};
    });
    return back_to_game(visit, caller);
}

}  // namespace

Response order_form(const Visit& visit) {
    const Caller caller = sender_of(visit);
    const Fields& fields = visit.fields;
    FormState form{.draft = draft_in(fields), .drawer = fields.get("drawer")};
    try {
        if (fields.contains("remark") || fields.contains("notes")) return talk_or_note(visit, caller, form);
        if (fields.contains("stand")) return send_orders(visit, caller, form, standing_order_in(fields));
        if (fields.contains("send") || fields.contains("command")) {
            return send_orders(visit, caller, form, fields.get("command"));
        }
    } catch (const Refusal& refusal) {
        form.problem = refusal.what();
        return show_game(visit, caller, form, status_of(refusal));
    }
    return show_game(visit, caller, form);
}

}  // namespace estafette::web
