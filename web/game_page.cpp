// The page on which a game is played.
#include "web/game_page.hpp"

#include <nlohmann/json.hpp>
#include <ranges>

#include "dice/crypto.hpp"
#include "replay/moment.hpp"
#include "web/browser.hpp"
#include "web/choices.hpp"
#include "web/exhibit.hpp"
#include "web/foresight.hpp"
#include "web/handlers.hpp"
#include "web/join_pages.hpp"
#include "web/own_packs.hpp"
#include "web/page_parts.hpp"
#include "web/standing_editor.hpp"
#include "web/succession_page.hpp"
#include "web/templates.hpp"

namespace estafette::web {
namespace {

constexpr int entries_in_the_log = 60;

// All that a page shows which can change.
struct Sitting {
    Sitting(Host& host, const Caller& caller)
        : now(host.view(caller)), talk(host.talk(caller)), notes(caller.player() ? host.private_notes(caller) : "") {}

    // It changes whenever the caller's page would, and tells no more than the page does.
    [[nodiscard]] std::string stamp() const {
        std::string text = fmt::format("{} {} {} {} {} {}", now.head, now.queued.size(), now.handed_back.size(),
                                       now.deadline, now.waiting_for, talk.size());
        for (const ListedStanding& standing : now.standing) text += " " + std::to_string(standing.order.number);
        for (const OpenQuestion& question : now.questions) text += " " + question.id;
        return sha256(text + now.undoable + notes).substr(0, 16);
    }

    Outlook now;
    std::vector<Remark> talk;
    std::string notes;
};

// Whether the page's own script is asking.
bool is_refresh(const Visit& visit) {
    return visit.request.headers.contains("estafette-refresh");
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

// Returns the preview, if the draft changes anything.
std::optional<Foresight> add_preview(const Visit& visit, const Caller& caller, const Outlook& now,
                                     const FormState& form, Json& page) {
    const bool refused = !form.problem.empty() || (form.sent && !form.sent->refused.empty());
    if (refused || trimmed(form.draft).empty() || now.status == Status::Finished) return std::nullopt;
    try {
        Foresight ahead = foresee(visit.host, caller, now, form.draft);
        const Preview& preview = ahead.preview;
        add_refusal(preview.outcome, false, page);
        if (!preview.outcome.taken()) return std::nullopt;
        page["preview"] = {{"told", preview.told},
                           {"odds", ahead.unfinished.odds},
                           {"obstacle", preview.obstacle},
                           {"unreached", joined(preview.outcome.queued, "; ")}};
        return ahead;
    } catch (const Refusal& refusal) {
        page["problem"] = refusal.what();
        return std::nullopt;
    }
}

// A preview cannot see past an answer in a window, but the player's other seats in that window can still be answered,
// and a seat that plays one card can add another.
void add_questions_after(const Outlook& now, const Outlook& then, const std::string& draft, const std::string& about,
                         Json& page) {
    const bool stopped_in_window =
        then.questions.empty() && !now.questions.empty() && now.questions.front().kind == Asking::Window;
    add_questions(stopped_in_window ? now : then, stopped_in_window ? draft : "", about, page);
}

// The hand that was unfolded stays so where a preview has nothing more to ask.
Outlook with_questions_of(const Outlook& now, Outlook previewed) {
    if (previewed.questions.empty()) previewed.questions = now.questions;
    return previewed;
}

// The moves and combats of this phase or, at its start, of the last: what a player who has been away must see first.
MapOptions latest_marks(const Visit& visit, const Outlook& now) {
    MapOptions marks = marks_at(*Exhibit(visit).chronicle(), now.seq, now.view);
    for (MapArrow& arrow : marks.arrows) arrow.faint = true;
    return marks;
}

// A page that is open has the board already, and asks for the rest alone.
std::string map_for(const Visit& visit, const Caller& caller, const Outlook& now,
                    const std::optional<Foresight>& ahead) {
    const View& view = ahead ? ahead->preview.outlook.view : now.view;
    MapOptions options = ahead ? MapOptions{.arrows = arrows_of(now.view, *ahead)} : latest_marks(visit, now);
    options.underlay = underlay_for(visit, caller);
    return is_refresh(visit) ? "<svg>" + map_position_svg(view, options) + "</svg>" : map_svg(view, options);
}

void add_form(const Outlook& now, const FormState& form, Json& page) {
    page.update({{"may_order", now.player && now.status != Status::Finished},
                 {"question", now.questions.empty() ? "" : now.questions.front().id},
                 {"draft", form.draft},
                 {"problem", form.problem},
                 {"undoable", now.undoable}});
    if (const auto ruling = std::ranges::find(now.questions, Asking::Ruling, &OpenQuestion::kind);
        ruling != now.questions.end()) {
        page["ruling"] = {
            {"text", ruling->text}, {"no", ruling->choices.front().text}, {"yes", ruling->choices.back().text}};
    }
    if (!now.queued.empty()) page["waiting"]["lines"] = now.queued;
    for (const Returned& returned : now.handed_back) page["handed_back"].push_back(returned_values(returned));
    if (!now.deeds.empty()) page["deeds"]["sentences"] = deed_sentences(now);
    if (!form.sent) return;
    page["done"] = joined(form.sent->done, "; ");
    page["skipped"] = joined(form.sent->skipped, "; ");
    add_refusal(*form.sent, form.sent->taken(), page);
}

void add_log(const Visit& visit, const Caller& caller, const Outlook& now, Json& page) {
    const int first = std::max(0, now.seq + 1 - entries_in_the_log);
    const Story story = story_of(visit.host.transcript(caller, first, now.seq));
    for (const StoryEntry& entry : std::views::reverse(story)) {
        if (!entry.lines.empty()) page["log"].push_back(story_values(*now.view.pack, entry));
    }
    if (first > 0) page["earlier"] = first - 1;
}

// What was refused stays in its box.
void add_talk_and_notes(const Visit& visit, const Sitting& sitting, int player, Json& page) {
    const std::vector<Player>& players = sitting.now.founding.players;
    for (const Remark& remark : std::views::reverse(sitting.talk)) {
        page["talk"].push_back({{"from", remark.from},
                                {"to", remark.to},
                                {"own", remark.from == players[player].name},
                                {"text", remark.text},
                                {"when", time_values(remark.at)}});
    }
    for (const Player& other : players) {
        if (players.size() > 2 && &other != &players[player]) page["listeners"]["names"].push_back(other.name);
    }
    const bool posted = visit.request.method == "POST";
    page.update({{"has_company", players.size() > 1},
                 {"remarks", sitting.talk.size()},
                 {"remark", posted ? visit.fields.get("remark") : ""},
                 {"notes", posted && visit.fields.contains("notes") ? visit.fields.get("notes") : sitting.notes}});
}

void add_standing_orders(const Outlook& now, Json& page) {
    for (const ListedStanding& standing : now.standing) {
        page["standing_orders"].push_back(
            {{"number", standing.order.number}, {"text", standing.order.text}, {"scope", scope_of(now, standing)}});
    }
    page["standing_count"] = now.standing.empty() ? Json() : Json(now.standing.size());
    if (now.status != Status::Finished) page["editor"] = standing_editor_values(now);
}

// Only a token shows that this browser is a player, so only those players' questions are looked at.
void add_other_players(const Visit& visit, const Caller& caller, const Outlook& now, Json& page) {
    for (const Caller& other : players_signed_in(visit)) {
        if (other.player() == caller.player()) continue;
        page["others"].push_back({{"name", now.founding.players[other.player().value_or(0)].name},
                                  {"link", page_link(other)},
                                  {"wanted", is_wanted(visit.host.view(other))}});
    }
}

void add_status(const Visit& visit, const Caller& caller, const Sitting& sitting, Json& page) {
    const Outlook& now = sitting.now;
    page.update({{"asked", is_wanted(now)},
                 {"waiting_for", now.result ? now.result->text : now.waiting_for},
                 {"finished", now.status == Status::Finished},
                 {"receipt", receipt_text(visit.host.receipt_for(now))},
                 {"terms", terms_of(now)},
                 {"stamp", sitting.stamp()},
                 {"head", now.head}});
    if (!now.deadline.empty()) page["due"] = time_values(now.deadline);
    if (now.status == Status::Joining) {
        for (const Lobby::Inviting& inviting : visit.lobby.invitations_of(visit.browser)) {
            if (inviting.game.game == caller.game()) page["is_inviting"] = true;
        }
    }
    if (const std::optional<Admission> admission = visit.memory.admitted.take(visit.key_in("welcome"))) {
        page["private_link"] = private_link_for(visit, admission->token);
    }
    add_other_players(visit, caller, now, page);
}

}  // namespace

Response show_game(const Visit& visit, const Caller& caller, const FormState& form, int status) {
    const Sitting sitting(visit.host, caller);
    const Outlook& now = sitting.now;
    Json page = game_heading(caller, now, "Game");
    page.update({{"styles", Words{"table", "map", "dice", "play", "play-map"}},
                 {"modules", Words{"play", "copy"}},
                 {"stamp_link", page_link(caller, "/stamp")},
                 {"page_link", page_link(caller)},
                 {"replay_link", page_link(caller, "/replay")},
                 {"map_link", page_link(caller, "/map.svg")}});
    const Words drawers{"talk", "standing", "notes", "more"};
    page["open"][std::ranges::count(drawers, form.drawer) > 0 ? form.drawer + "_drawer" : "log_drawer"] = true;
    add_status(visit, caller, sitting, page);
    add_form(now, form, page);
    add_computer_and_succession(now, page);
    const std::optional<Foresight> ahead = add_preview(visit, caller, now, form, page);
    const Outlook& then = ahead ? ahead->preview.outlook : now;
    add_questions_after(now, then, form.draft, visit.fields.get("about"), page);
    page["map"] = map_for(visit, caller, now, ahead);
    add_standing(with_questions_of(now, then), page);
    page["has_cards"] = page.contains("hands") || page.contains("sealed");
    add_log(visit, caller, now, page);
    if (const std::optional<int> player = caller.player()) {
        add_talk_and_notes(visit, sitting, *player, page);
        add_standing_orders(now, page);
    }
    return page_response(visit, "game", std::move(page), status);
}

Response game_page(const Visit& visit) {
    FormState form;
    if (const std::optional<Sent> sent = visit.memory.sent.take(visit.key_in("sent"))) {
        form = {.draft = sent->draft, .sent = sent->outcome, .drawer = sent->drawer};
        // Reloading the page must not lose the lines that were not run.
        if (!sent->draft.empty()) visit.memory.sent.put(visit.key_in("sent"), *sent);
    }
    const Caller caller = viewer_of(visit);
    Response response = show_game(visit, caller, form);
    if (!is_refresh(visit)) renew_cookies(visit, caller, response);
    return response;
}

Response game_stamp(const Visit& visit) {
    // A connection that is kept open holds a thread, and most viewers will ask for nothing else.
    return {200, "text/plain", Sitting(visit.host, viewer_of(visit)).stamp(), {{"Connection", "close"}}};
}

}  // namespace estafette::web
