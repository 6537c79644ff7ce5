// Any moment of a game, as its viewer may see it.
#include <nlohmann/json.hpp>

#include "replay/map_svg.hpp"
#include "web/browser.hpp"
#include "web/handlers.hpp"
#include "web/page_parts.hpp"
#include "web/templates.hpp"

namespace estafette::web {
namespace {

// The umpire's sentences are the same for every reader, and entries never change, so each is read once.
std::vector<Landmark> landmarks_of(const Visit& visit, const Caller& caller, int last) {
    Landmarks landmarks = visit.memory.landmarks.find(caller.game()).value_or(Landmarks());
    if (landmarks.entries_read > last) return landmarks.found;
    for (const StoryEntry& entry : story_of(visit.host.transcript(caller, landmarks.entries_read, last))) {
        for (const StoryLine& line : entry.lines) {
            if (line.topic == Topic::Turn || line.topic == Topic::Phase) {
                landmarks.found.push_back({entry.seq, line.topic, line.text});
            }
        }
    }
    landmarks.entries_read = last + 1;
    visit.memory.landmarks.put(caller.game(), landmarks);
    return landmarks.found;
}

struct Neighbours {
    int before = 0;
    int after = 0;
    std::string current;  // The sentence that began the turn or phase in progress.
};

// A new turn is a new phase too.
Neighbours neighbours_of(const std::vector<Landmark>& landmarks, Topic topic, int at, int last) {
    Neighbours near{.after = last};
    for (const Landmark& landmark : landmarks) {
        if (landmark.topic != topic && landmark.topic != Topic::Turn) continue;
        if (landmark.seq < at) near.before = landmark.seq;
        if (landmark.seq > at) near.after = std::min(near.after, landmark.seq);
        if (landmark.seq <= at) near.current = landmark.topic == topic ? landmark.text : "";
    }
    return near;
}

Json step_values(std::string_view id, std::string_view label, std::string_view hint, int to, int at) {
    return {{"id", id}, {"label", label}, {"hint", hint}, {"to", to}, {"possible", to != at}};
}

int moment_asked(const Visit& visit, int otherwise, int last) {
    const std::string asked = visit.fields.get("at");
    const std::optional<int> at = asked.empty() ? otherwise : whole_number(asked);
    if (!at || *at > last) refuse(Refusal::Kind::NotFound, "This game's entries are numbered from 0 to {}.", last);
    return *at;
}

}  // namespace

Response replay_page(const Visit& visit) {
    const Caller caller = viewer_of(visit);
    const Outlook now = visit.host.view(caller);
    const int last = now.seq;
    const int at = moment_asked(visit, 0, last);
    const std::vector<Landmark> landmarks = landmarks_of(visit, caller, last);
    const Neighbours turn = neighbours_of(landmarks, Topic::Turn, at, last);
    const Neighbours phase = neighbours_of(landmarks, Topic::Phase, at, last);

    Json page = game_heading(caller, now, "Replay");
    page.update({{"at", at},
                 {"last", last},
                 {"turn", turn.current},
                 {"phase", phase.current},
                 {"entry", story_values(now.box->pack(), story_of(visit.host.transcript(caller, at, at)).at(0))},
                 {"replay_link", page_link(caller, "/replay")},
                 {"map_link", fmt::format("{}&at={}", page_link(caller, "/map.svg"), at)},
                 {"moment_link", fmt::format("{}{}/replay?at={}", visit.origin, game_path(caller.game()), at)}});
    page["steps"] = {
        step_values("first", "First", "First entry (Home)", 0, at),
        step_values("turn-back", "‹ Turn", "Back a turn (Shift and Page Up)", turn.before, at),
        step_values("phase-back", "‹ Phase", "Back a phase (Shift and ←)", phase.before, at),
        step_values("back", "‹ Back", "Back an entry (←)", std::max(0, at - 1), at),
        step_values("next", "Next ›", "Next entry (→)", std::min(last, at + 1), at),
        step_values("phase-next", "Phase ›", "Next phase (Shift and →)", phase.after, at),
        step_values("turn-next", "Turn ›", "Next turn (Shift and Page Down)", turn.after, at),
        step_values("last", "Last", "Last entry (End)", last, at),
    };
    for (const Landmark& landmark : landmarks) {
        if (landmark.topic == Topic::Turn) page["turns"].push_back({{"to", landmark.seq}, {"text", landmark.text}});
    }
    add_table(visit.host.frame(caller, at), page);
    return page_response(visit, "replay", std::move(page));
}

Response map_picture(const Visit& visit) {
    const Caller caller = viewer_of(visit);
    const int last = visit.host.view(caller).seq;
    return {200, "image/svg+xml", map_svg(visit.host.frame(caller, moment_asked(visit, last, last)).view)};
}

}  // namespace estafette::web
