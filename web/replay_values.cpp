#include "web/replay_values.hpp"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <utility>

#include "host/clocks.hpp"
#include "replay/timeline.hpp"
#include "table/json_object.hpp"
#include "web/page_parts.hpp"
#include "web/templates.hpp"

namespace estafette::web {
namespace {

using LandmarkKind = Chronicle::Landmark::Kind;

// A sentence as a heading.
std::string without_full_stop(std::string text) {
    if (text.ends_with('.')) text.pop_back();
    return text;
}

std::string period_name(const Chronicle& chronicle, std::optional<int> landmark) {
    return landmark ? without_full_stop(chronicle.landmarks().at(*landmark).text) : "";
}

// A seat may keep a track for its whole side.
const std::string& keeper_of(const Pack& pack, const TrackInfo& track) {
    const std::string& side = pack[pack[track.seat].side].name;
    const bool has_allies = std::ranges::count(pack.seats, pack[track.seat].side, &SeatInfo::side) > 1;
    return has_allies && track.name.starts_with(side + " ") ? side : pack[track.seat].name;
}

Json score_values(const Chronicle& chronicle, const View& view) {
    const Pack& pack = *view.pack;
    Json scores = Json::array();
    std::string title;
    std::vector<Track> tracks;
    for (const Chronicle::Series& series : chronicle.series()) {
        const auto same_chart = [&](Track other) { return pack[other].chart == pack[series.track].chart; };
        const auto last = std::ranges::find_if(tracks.rbegin(), tracks.rend(), same_chart);
        tracks.insert(last == tracks.rend() ? tracks.end() : last.base(), series.track);
    }
    for (const Track charted : tracks) {
        const TrackInfo& track = pack[charted];
        const auto twin = [&](const Chronicle::Series& other) {
            return pack[other.track].chart == track.chart && pack[other.track].seat == track.seat;
        };
        const bool seat_says_enough = track.seat && std::ranges::count_if(chronicle.series(), twin) == 1;
        scores.push_back({{"chart", std::exchange(title, track.chart) == track.chart ? "" : track.chart},
                          {"line", timeline_key_svg(pack, chronicle, charted)},
                          {"name", seat_says_enough ? keeper_of(pack, track) : track.name},
                          {"value", view.tracks[charted]}});
    }
    return scores;
}

// The phases, combats and rulings of the turn that an entry is in.
Json outline_values(const Chronicle& chronicle, int at) {
    const std::vector<Chronicle::Landmark>& landmarks = chronicle.landmarks();
    Json items = Json::array();
    for (auto landmark = landmarks.begin() + chronicle.scene(at).period.turn.value_or(-1) + 1;
         landmark != landmarks.end() && landmark->kind != LandmarkKind::Turn; ++landmark) {
        if (landmark->kind == LandmarkKind::CardPlay) continue;
        // A phase is announced by the last entry of the one before.
        const bool is_phase = landmark->kind == LandmarkKind::Phase;
        items.push_back({{"to", std::min(chronicle.last(), landmark->seq + (is_phase ? 1 : 0))},
                         {"phase", is_phase},
                         {"text", without_full_stop(landmark->text)}});
    }
    return items;
}

Json passage_values(const Pack& pack, const StoryEntry& entry, int at) {
    Json values = story_values(pack, entry);
    values.update({{"current", entry.seq == at}, {"later", entry.seq > at}});
    const auto rolled = std::ranges::find_if(entry.lines, [](const StoryLine& line) { return line.roll.has_value(); });
    if (rolled != entry.lines.end() && entry.seq == at) values["first_roll"] = rolled->roll->n;
    return values;
}

void add_moment(const Screening& screening, const Moment& moment, Json& page) {
    const Pack& pack = *moment.frame.view.pack;
    const int at = moment.frame.seq;
    const Chronicle::Period& period = screening.chronicle.scene(at).period;
    const std::string turn = period_name(screening.chronicle, period.turn);
    const std::string phase = period_name(screening.chronicle, period.phase);
    Words action;
    for (const Place place : moment.action) action.push_back(pack[place].id);
    page.update({{"at", at},
                 {"at_link", screening.link},
                 {"roll_link", screening.roll_link},
                 {"period", phase.empty() ? turn : phase},
                 {"within", phase.empty() ? "" : turn},
                 {"action", dump_json(action)},
                 {"outline", outline_values(screening.chronicle, at)},
                 {"scores", score_values(screening.chronicle, moment.frame.view)}});
    for (const StoryEntry& entry : moment.passage) {
        if (entry.seq == at) page["given"] = time_in_words(entry.at);
        page["passage"].push_back(passage_values(pack, entry, at));
    }
    add_standing(moment.frame, page);
    if (page.contains("hands") && page["hands"].size() == 1) page["hands"][0]["unfolded"] = true;
}

// A pair of buttons. The script finds their next targets from the same stops.
Json stride_values(std::string_view stride, const std::vector<int>& stops, int at) {
    const auto before = std::ranges::lower_bound(stops, at);
    const auto after = std::ranges::upper_bound(stops, at);
    const auto button = [&](std::string_view way, int to) {
        return Json{{"stride", stride}, {"way", way}, {"to", to}, {"stuck", to == at}};
    };
    return {{"back", button("back", before == stops.begin() ? at : *(before - 1))},
            {"on", button("on", after == stops.end() ? at : *after)}};
}

struct Stride {
    LandmarkKind kind;
    std::string_view id;
    std::string_view label;
    std::string_view back_key;
    std::string_view on_key;
    std::string_view sign;  // Like its mark on the timeline.
};

constexpr std::array landmark_strides{Stride{LandmarkKind::Phase, "phase", "Phase", "Shift+←", "Shift+→"},
                                      Stride{LandmarkKind::Turn, "turn", "Turn", "Shift+T", "T"},
                                      Stride{LandmarkKind::Combat, "combat", "Battle", "Shift+B", "B", "×"},
                                      Stride{LandmarkKind::CardPlay, "card", "Card", "Shift+C", "C", "▮"},
                                      Stride{LandmarkKind::Ruling, "ruling", "Ruling", "Shift+R", "R", "◆"}};

void add_strides(const Chronicle& chronicle, int at, int last, Json& page) {
    Json all_stops{{"end", Json::array({0, last})}};
    page["by_end"] = stride_values("end", {0, last}, at);
    page["by_entry"] = stride_values("entry", {std::max(0, at - 1), std::min(last, at + 1)}, at);
    for (const Stride& stride : landmark_strides) {
        std::vector<int> stops = chronicle.stops(stride.kind);
        std::erase_if(stops, [&](int seq) { return seq > last; });
        if (stops.empty()) continue;
        if (stride.kind == LandmarkKind::Turn || stride.kind == LandmarkKind::Phase) {
            stops.insert(stops.begin(), 0);
            stops.push_back(last);
        }
        Json values = stride_values(stride.id, stops, at);
        values.update({{"label", stride.label},
                       {"noun", in_lower_case(stride.label)},
                       {"sign", stride.sign},
                       {"back_key", stride.back_key},
                       {"on_key", stride.on_key}});
        page["strides"].push_back(std::move(values));
        all_stops[std::string(stride.id)] = stops;
    }
    page["stops"] = dump_json(all_stops);
}

Json turn_values(const Chronicle& chronicle, int last) {
    Json turns = Json::array();
    for (const Chronicle::Landmark& landmark : chronicle.landmarks()) {
        if (landmark.kind != LandmarkKind::Turn) continue;
        turns.push_back({{"to", std::min(last, landmark.seq + 1)}, {"text", without_full_stop(landmark.text)}});
    }
    return turns;
}

}  // namespace

std::vector<Watch> watches_of(const Playback& playback) {
    const Pack& pack = *playback.latest().view.pack;
    const Seats entitled = playback.entitlement();
    std::vector<Watch> watches;
    for (const Seat seat : pack.seats.ids()) {
        const auto plays = [&](const Player& player) { return player.seats.has(seat); };
        if (entitled.has(seat) && std::ranges::any_of(playback.latest().founding.players, plays)) {
            watches.push_back({"seat-" + pack[seat].id, pack[seat].name, pack[seat].colour, {seat}});
        }
    }
    if (entitled.sees_all()) {
        watches.insert(watches.begin(), {"all", "Everything open", "", entitled});
    } else if (watches.size() > 1) {
        watches.insert(watches.begin(), {"all", "All your seats", "", entitled});
    }
    watches.push_back({"spectator", "Spectator"});
    return watches;
}

Words replay_styles() {
    return {"table", "map", "dice", "replay"};
}

void add_replay(const Screening& screening, const Moment& moment, Json& page) {
    const Outlook& latest = screening.playback.latest();
    const int at = moment.frame.seq;
    add_moment(screening, moment, page);
    add_strides(screening.chronicle, at, latest.seq, page);
    page["last"] = latest.seq;
    page["timeline"] = timeline_svg(*latest.view.pack, screening.chronicle, at, screening.link);
    page["turns"] = turn_values(screening.chronicle, latest.seq);
}

std::string moment_html(const Screening& screening, int at) {
    const Moment moment = screening.moment(at);
    Json values = with_room(keys_of_a_page);
    add_moment(screening, moment, values);
    return map_position_svg(moment.frame.view, moment.marks) + "\n" + html_response("replay-moment", values).body;
}

}  // namespace estafette::web
