#pragma once

#include "replay/chronicle.hpp"
#include "replay/map_svg.hpp"
#include "replay/playback.hpp"
#include "replay/report.hpp"

namespace estafette {

// A game just after one entry, as a replay shows it.
struct Moment {
    Outlook frame;
    Story passage;              // The entries of its phase, or of a stretch of a long one. Its own is among them.
    MapOptions marks;           // The moves and combats of the phase so far.
    std::vector<Place> action;  // Where its own entry's happened.
};

// The moves and combats of the phase, up to that entry. `view` is of the position after it.
MapOptions marks_at(const Chronicle& chronicle, int seq, const View& view);

// `eyes` must be within the playback's entitlement.
Moment moment_of(const Playback& playback, const Chronicle& chronicle, int seq, Seats eyes);

}  // namespace estafette
