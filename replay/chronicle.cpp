#include "replay/chronicle.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <nlohmann/json.hpp>

#include "table/optional_rules.hpp"

namespace estafette {
namespace {

// Anyone may know where a face-down piece goes, so this takes hidden facts too.
Chronicle::Move move_in(const Pack& pack, const Json& fact, bool retreat) {
    Chronicle::Move move{
        .from = pack.place(text_field(fact, "from")), .to = pack.place(text_field(fact, "to")), .retreat = retreat};
    const std::string piece = text_field(fact, "piece", "");
    if (piece.empty()) {
        move.seat = pack[pack.troop(text_field(fact, "troops"))].seat;
    } else if (flag_field(fact, "hidden")) {
        std::from_chars(piece.data() + 1, piece.data() + piece.size(), move.cover);
    } else {
        move.seat = pack[pack.piece(piece)].seat;
    }
    return move;
}

}  // namespace

void Chronicle::read(const Transcript& transcript) {
    const Pack& pack = transcript.box->pack();
    for (const WrittenEntry& entry : transcript.entries) {
        if (entry.seq != last() + 1) continue;
        if (entry.seq == 0) begin(pack, transcript.founding);
        read_line(pack, parse_json(entry.line, "The entry"));
    }
}

void Chronicle::begin(const Pack& pack, const Founding& founding) {
    const Table set_up = starting_table(pack, founding.scenario, founding.options.optional_rules);
    for (const Track track : pack.tracks.ids()) {
        if (!pack[track].chart.empty()) series_.push_back({track, {{0, set_up.track(track)}}});
    }
}

void Chronicle::read_line(const Pack& pack, const Json& line) {
    const Period period = scenes_.empty() ? Period() : scenes_.back().next;
    Scene scene{.period = period, .next = period};
    const std::string type = text_field(line, "type");
    const bool ruled = type == name_of(EntryType::Ruled);
    if ((ruled || type == name_of(EntryType::Undone)) && has_field(line, "back_to") && !scenes_.empty()) {
        scene.back_to = std::clamp(number_field(line, "back_to"), 0, last());
        scene.next = scenes_[*scene.back_to].next;
    }
    if (ruled) {
        const Proposal ruling = read_proposal(line);
        landmarks_.push_back(
            {Landmark::Kind::Ruling, last() + 1, fmt::format("Ruling {}: {}", ruling.number, text_of(ruling))});
    }
    // What is put back did not march there. Play goes on with the next step.
    bool reverses = scene.back_to || type == name_of(EntryType::TakenBack);
    const Seat speaker = pack.seats.find(text_field(line, "seat", ""));
    bool retreating = false;
    for (const Json& fact : list_field(line, "facts")) {
        const std::string kind = text_field(fact, "do");
        if (kind == "step") {
            reverses = false;
        } else if (kind == "tell") {
            retreating = text_field(fact, "topic", "") == "retreat";
            read_sentence(pack, fact, speaker, scene);
        } else if (kind == "track") {
            read_track(pack, fact);
        } else if ((kind == "move" || kind == "troops") && !reverses) {
            scene.moves.push_back(move_in(pack, fact, retreating));
        }
    }
    scenes_.push_back(std::move(scene));
}

void Chronicle::read_sentence(const Pack& pack, const Json& fact, Seat speaker, Scene& scene) {
    const std::string topic = text_field(fact, "topic", "");
    const auto add = [&](Landmark::Kind kind) {
        landmarks_.push_back(
            {kind, last() + 1, text_field(fact, "text"), speaker, pack.places.find(text_field(fact, "place", ""))});
        return static_cast<int>(landmarks_.size()) - 1;
    };
    if (topic == "turn") scene.next = {.turn = add(Landmark::Kind::Turn)};
    if (topic == "phase") scene.next.phase = add(Landmark::Kind::Phase);
    if (topic == "card") add(Landmark::Kind::CardPlay);
    if (topic != "combat") return;
    if (const Place place = landmarks_[add(Landmark::Kind::Combat)].place) scene.combats.push_back(place);
}

void Chronicle::read_track(const Pack& pack, const Json& fact) {
    const auto found = std::ranges::find(series_, pack.track(text_field(fact, "track")), &Series::track);
    if (found == series_.end()) return;
    const Series::Reading reading{last() + 1, number_field(fact, "value")};
    if (found->readings.back().seq == reading.seq) found->readings.pop_back();
    if (found->readings.empty() || found->readings.back().value != reading.value) found->readings.push_back(reading);
}

std::vector<int> Chronicle::stops(Landmark::Kind kind) const {
    std::vector<int> found;
    for (int seq = 0; seq <= last(); ++seq) {
        const Scene& scene = scenes_[seq];
        if (kind == Landmark::Kind::Phase && scene.next != scene.period) found.push_back(seq);
        if (kind == Landmark::Kind::Turn && scene.next.turn != scene.period.turn) found.push_back(seq);
    }
    if (kind == Landmark::Kind::Phase || kind == Landmark::Kind::Turn) return found;
    for (const Landmark& landmark : landmarks_) {
        if (landmark.kind == kind && (found.empty() || found.back() != landmark.seq)) found.push_back(landmark.seq);
    }
    return found;
}

Chronicle::Span Chronicle::phase_of(int seq) const {
    const Period& period = scene(seq).period;
    Span span{seq, seq};
    while (span.first > 0 && scenes_[span.first - 1].period == period) --span.first;
    while (span.last < last() && scenes_[span.last + 1].period == period) ++span.last;
    return span;
}

}  // namespace estafette
