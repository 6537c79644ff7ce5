#pragma once

#include <optional>
#include <string>
#include <vector>

#include "record/transcript.hpp"

namespace estafette {

// The outline of a game, for finding one's way in its replay. It is read from the entry lines and from no note, so it
// is the same for every reader, and it only ever grows.
class Chronicle {
public:
    struct Landmark {
        enum class Kind { Turn, Phase, CardPlay, Combat, Ruling };
        Kind kind = Kind::Turn;
        int seq = 0;
        std::string text;
        Seat seat;    // Whose order led to it, if anyone's.
        Place place;  // Of a combat.
    };

    // A turn and a phase, as positions in `landmarks()`.
    struct Period {
        std::optional<int> turn;
        std::optional<int> phase;
        bool operator==(const Period&) const = default;
    };

    struct Move {
        Place from;
        Place to;
        Seat seat;      // None for a face-down piece.
        int cover = 0;  // That piece's.
        bool retreat = false;
        bool operator==(const Move&) const = default;
    };

    struct Scene {
        Period period;               // In which the entry's order was given.
        Period next;                 // In which the next will be.
        std::optional<int> back_to;  // If it takes back the entries after that one.
        std::vector<Move> moves;
        std::vector<Place> combats;
    };

    // A track's value at entry 0 and at each entry that changed it.
    struct Series {
        struct Reading {
            int seq = 0;
            int value = 0;
            bool operator==(const Reading&) const = default;
        };
        Track track;
        std::vector<Reading> readings;
    };

    // Adds those of the transcript's entries that come next. Throws a Refusal for one that cannot be read.
    void read(const Transcript& transcript);

    // -1 until entry 0 has been read.
    [[nodiscard]] int last() const { return static_cast<int>(scenes_.size()) - 1; }
    [[nodiscard]] const Scene& scene(int seq) const { return scenes_.at(seq); }
    [[nodiscard]] const std::vector<Landmark>& landmarks() const { return landmarks_; }
    // The tracks that the pack charts.
    [[nodiscard]] const std::vector<Series>& series() const { return series_; }

    // The entries at which stepping by a kind of landmark stops, in order. For a turn or a phase that is its last
    // entry, which shows what came of it.
    [[nodiscard]] std::vector<int> stops(Landmark::Kind kind) const;

    struct Span {
        int first = 0;
        int last = 0;
    };
    // The entries of the same phase as this one.
    [[nodiscard]] Span phase_of(int seq) const;

private:
    void begin(const Pack& pack, const Founding& founding);
    void read_line(const Pack& pack, const Json& line);
    void read_sentence(const Pack& pack, const Json& fact, Seat speaker, Scene& scene);
    void read_track(const Pack& pack, const Json& fact);

    std::vector<Scene> scenes_;
    std::vector<Landmark> landmarks_;
    std::vector<Series> series_;
};

}  // namespace estafette
