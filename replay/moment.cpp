#include "replay/moment.hpp"

#include <algorithm>

namespace estafette {
namespace {

constexpr int longest_passage = 24;
constexpr int most_entries_summed_up = 120;
constexpr std::size_t most_places_lit = 4;

// Those from `first` to `last` that have not been taken back by then, the earliest first.
std::vector<int> standing_entries(const Chronicle& chronicle, int first, int last) {
    std::vector<int> kept;
    for (int seq = last; seq >= first; seq = std::min(seq - 1, chronicle.scene(seq).back_to.value_or(seq))) {
        kept.push_back(seq);
    }
    std::ranges::reverse(kept);
    return kept;
}

Seat seat_of(const Chronicle::Move& move, const View& view) {
    if (move.seat) return move.seat;
    const auto found = std::ranges::find(view.pieces, move.cover, &View::SeenPiece::cover);
    return found == view.pieces.end() ? Seat() : found->seat;
}

bool is_on_map(const Chronicle::Move& move, const Pack& pack) {
    return move.from != move.to && pack[move.from].point && pack[move.to].point;
}

// Soldiers that go with their leader need no arrow of their own.
void add_arrow(const Chronicle::Move& move, const View& view, bool earlier, std::vector<MapArrow>& arrows) {
    if (!is_on_map(move, *view.pack)) return;
    const MapArrow arrow{move.from, move.to, move.retreat ? MapArrow::Kind::Retreat : MapArrow::Kind::Move,
                         seat_of(move, view), earlier};
    const auto same = [&](const MapArrow& other) {
        return other.from == arrow.from && other.to == arrow.to && other.kind == arrow.kind;
    };
    const auto twin = std::ranges::find_if(arrows, same);
    if (twin == arrows.end()) {
        arrows.push_back(arrow);
    } else if (twin->faint && !earlier) {
        *twin = arrow;
    }
}

void add_once(Place place, std::vector<Place>& places) {
    if (std::ranges::count(places, place) == 0) places.push_back(place);
}

// Where the combats are and the moves end. What leaves the map is shown where it was.
std::vector<Place> action_in(const Chronicle::Scene& scene, const Pack& pack) {
    std::vector<Place> places;
    for (const Chronicle::Move& move : scene.moves) {
        if (is_on_map(move, pack)) std::erase(places, move.from);
        const Place place = pack[move.to].point ? move.to : move.from;
        if (pack[place].point) add_once(place, places);
    }
    for (const Place place : scene.combats) {
        if (pack[place].point) add_once(place, places);
    }
    return places;
}

}  // namespace

MapOptions marks_at(const Chronicle& chronicle, int seq, const View& view) {
    MapOptions marks;
    // The end of a phase sums it up, so all its moves stand out.
    const bool sums_up = chronicle.scene(seq).next != chronicle.scene(seq).period;
    const int earliest =
        std::max(chronicle.phase_of(seq).first, seq - (sums_up ? most_entries_summed_up : longest_passage));
    for (const int shown : standing_entries(chronicle, earliest, seq)) {
        const Chronicle::Scene& scene = chronicle.scene(shown);
        for (const Chronicle::Move& move : scene.moves) {
            add_arrow(move, view, shown < seq && !sums_up, marks.arrows);
        }
        // A battle's mark stays until the next battle or march.
        const auto marches = [&](const Chronicle::Move& move) { return !move.retreat && is_on_map(move, *view.pack); };
        if (!sums_up && (!scene.combats.empty() || std::ranges::any_of(scene.moves, marches))) {
            marks.battles.clear();
        }
        for (const Place place : scene.combats) add_once(place, marks.battles);
    }
    return marks;
}

Moment moment_of(const Playback& playback, const Chronicle& chronicle, int seq, Seats eyes) {
    const Chronicle::Span phase = chronicle.phase_of(seq);
    const int first = seq - (seq - phase.first) % longest_passage;
    Moment moment{playback.frame(seq, eyes),
                  playback.story(first, std::min(phase.last, first + longest_passage - 1), eyes)};
    moment.marks = marks_at(chronicle, seq, moment.frame.view);
    moment.action = action_in(chronicle.scene(seq), *moment.frame.view.pack);
    // Many lights, as in a set-up, would point to nothing.
    if (moment.action.size() <= most_places_lit) moment.marks.lit = moment.action;
    return moment;
}

}  // namespace estafette
