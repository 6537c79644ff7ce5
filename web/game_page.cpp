// The page on which a game is played, and its order form.
#include <nlohmann/json.hpp>
#include <ranges>

#include "dice/crypto.hpp"
#include "web/browser.hpp"
#include "web/choices.hpp"
#include "web/draft.hpp"
#include "web/handlers.hpp"
#include "web/page_parts.hpp"
#include "web/templates.hpp"

namespace estafette::web {
namespace {

constexpr int entries_in_the_log = 40;

// What the order form has to show beyond the game itself.
struct FormState {
    std::string draft;
    std::optional<Outcome> sent;
    std::optional<Preview> preview;
    std::string problem;
};

// It changes whenever the caller's page would, and tells no more than the page does.
std::string stamp_of(const Outlook& outlook) {
    std::string text = fmt::format("{} {} {}", outlook.head, outlook.queued.size(), outlook.handed_back.size());
    for (const ListedStanding& standing : outlook.standing) text += " " + std::to_string(standing.order.number);
    for (const OpenQuestion& question : outlook.questions) text += " " + question.id;
    return sha256(text + outlook.undoable).substr(0, 16);
}

Json returned_values(const Returned& returned) {
    return {{"line", returned.line > 0 ? Json(returned.line) : Json()},
            {"text", returned.text},
            {"reason", returned.reason},
            {"suggests", !returned.nearest.empty()},
            {"nearest", returned.nearest}};
}

// `cleared` is whether the lines that ran have left the box, so that the one at fault is now its first.
void add_refusal(const Outcome& outcome, bool cleared, Json& page) {
    if (outcome.refused.empty()) return;
    page["refusal"] = returned_values(outcome.refused.front());
    page["refusal"]["box_line"] = cleared ? 1 : outcome.refused.front().line;
    const int stopped = static_cast<int>(outcome.refused.size()) - 1;
    page["refusal"]["stopped"] = stopped > 0 ? counted(stopped, "later order") : "";
}

// A preview cannot see past an answer in a window, but the player's other seats in that window can still be answered,
// and a seat that plays one card can add another.
Json questions_after(const Outlook& now, const FormState& form) {
    if (!form.preview || !form.preview->outcome.taken()) return question_values(now, "");
    const bool stopped_in_window = form.preview->outlook.questions.empty() && !now.questions.empty() &&
                                   now.questions.front().kind == Asking::Window;
    return stopped_in_window ? question_values(now, form.draft) : question_values(form.preview->outlook, "");
}

void add_form(const Outlook& now, const FormState& form, Json& page) {
    page.update({{"may_order", now.player && now.status != Status::Finished},
                 {"asked", !now.questions.empty()},
                 {"question", now.questions.empty() ? "" : now.questions.front().id},
                 {"questions", questions_after(now, form)},
                 {"draft", form.draft},
                 {"problem", form.problem},
                 {"undoable", now.undoable}});
    if (!now.queued.empty()) page["waiting"]["lines"] = now.queued;
    for (const Returned& returned : now.handed_back) page["handed_back"].push_back(returned_values(returned));
    if (!now.deeds.empty()) page["deeds"]["sentences"] = deed_sentences(now);
    for (const ListedStanding& standing : now.standing) {
        page["standing_orders"]["orders"].push_back(
            {{"number", standing.order.number}, {"text", standing.order.text}, {"scope", scope_of(now, standing)}});
    }
    if (form.sent) {
        page["done"] = joined(form.sent->done, "; ");
        page["skipped"] = joined(form.sent->skipped, "; ");
        add_refusal(*form.sent, form.sent->taken(), page);
    }
    if (!form.preview) return;
    const Outcome& outcome = form.preview->outcome;
    add_refusal(outcome, false, page);
    if (outcome.taken()) {
        page["preview"] = {{"told", form.preview->told},
                           {"obstacle", form.preview->obstacle},
                           {"unreached", joined(outcome.queued, "; ")}};
    }
}

void add_log(const Visit& visit, const Caller& caller, const Outlook& now, Json& page) {
    const Story story = story_of(visit.host.transcript(caller, std::max(0, now.seq + 1 - entries_in_the_log), now.seq));
    for (const StoryEntry& entry : std::views::reverse(story)) {
        if (!entry.lines.empty()) page["log"].push_back(story_values(now.box->pack(), entry));
    }
}

// Only a token shows that this browser is a player, so only those players' questions are looked at.
void add_other_players(const Visit& visit, const Caller& caller, const Outlook& now, Json& page) {
    for (const Caller& other : players_signed_in(visit)) {
        if (other.player() == caller.player()) continue;
        page["others"].push_back({{"name", now.founding.players[other.player().value_or(0)].name},
                                  {"link", page_link(other)},
                                  {"wanted", !visit.host.view(other).questions.empty()}});
    }
}

Response show_game(const Visit& visit, const Caller& caller, const FormState& form, int status = 200) {
    const Outlook now = visit.host.view(caller);
    Json page = game_heading(caller, now, "Game");
    page.update({{"waiting_for", now.result ? now.result->text : now.waiting_for},
                 {"finished", now.status == Status::Finished},
                 {"receipt", receipt_text(visit.host.receipt_for(now))},
                 {"stamp", stamp_of(now)},
                 {"stamp_link", page_link(caller, "/stamp")},
                 {"page_link", page_link(caller)},
                 {"replay_link", page_link(caller, "/replay")},
                 {"map_link", page_link(caller, "/map.svg")}});
    if (const std::optional<Admission> admission = visit.memory.admitted.take(visit.key_in("joined"))) {
        page["token"] = admission->token;
    }
    add_table(form.preview ? form.preview->outlook : now, page);
    add_form(now, form, page);
    add_log(visit, caller, now, page);
    add_other_players(visit, caller, now, page);
    return page_response(visit, "game", std::move(page), status);
}

// The box as it was sent, with the choice or suggestion that was clicked.
std::string draft_in(const Fields& form) {
    std::string draft = joined(lines_of(form.get("text")), "\n");
    if (form.contains("add")) return with_line(draft, form.get("add"));
    if (!form.contains("instead")) return draft;
    const Returned refused{whole_number(form.get("refused_line")).value_or(0), form.get("refused_text")};
    return mended(draft, refused, form.get("instead"));
}

Response send_orders(const Visit& visit, const Caller& caller, const std::string& draft) {
    // The buttons for commands leave the draft alone.
    const std::string command = visit.fields.get("command");
    const std::string text = command.empty() ? draft : command;
    const std::string key = visit.form_key();
    const Outcome outcome = visit.host.order(caller, {"", text, visit.fields.get("question"), "form-" + key}).outcome;
    const std::string left = command.empty() ? left_over(draft, outcome) : draft;
    if (!outcome.taken()) return show_game(visit, caller, {.draft = left, .sent = outcome}, 422);
    visit.memory.sent.put(key, {outcome, left});
    return redirect_to(page_link(caller) + "&sent=" + key + "#panel");
}

}  // namespace

Response game_page(const Visit& visit) {
    FormState form;
    if (const std::optional<Sent> sent = visit.memory.sent.take(visit.key_in("sent"))) {
        form = {.draft = sent->draft, .sent = sent->outcome};
        // Reloading the page must not lose the lines that were not run.
        if (!sent->draft.empty()) visit.memory.sent.put(visit.key_in("sent"), *sent);
    }
    return show_game(visit, viewer_of(visit), form);
}

Response order_form(const Visit& visit) {
    const Caller caller = viewer_of(visit);
    if (!caller.player() || caller.player() != whole_number(visit.fields.get("as"))) {
        refuse(Refusal::Kind::Unidentified, "This browser is not signed in as that player, so nothing was sent.");
    }
    const std::string draft = draft_in(visit.fields);
    try {
        if (visit.fields.contains("send") || visit.fields.contains("command")) return send_orders(visit, caller, draft);
        return show_game(visit, caller, {.draft = draft, .preview = visit.host.preview(caller, "", draft)});
    } catch (const Refusal& refusal) {
        return show_game(visit, caller, {.draft = draft, .problem = refusal.what()}, status_of(refusal));
    }
}

Response game_stamp(const Visit& visit) {
    return {200, "text/plain", stamp_of(visit.host.view(viewer_of(visit)))};
}

}  // namespace estafette::web
