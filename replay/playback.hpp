#pragma once

#include <memory>

#include "host/host.hpp"
#include "replay/report.hpp"

namespace estafette {

// A game that can be replayed, as far as one reader may see it.
class Playback {
public:
    virtual ~Playback() = default;

    // `eyes` must be within the entitlement.
    [[nodiscard]] virtual Outlook frame(int seq, Seats eyes) const = 0;
    [[nodiscard]] virtual Transcript transcript(int first, int last) const = 0;
    [[nodiscard]] virtual Story story(int first, int last, Seats eyes) const = 0;
    // All the entries that its receipt covers, even if an order has come in since `latest`.
    [[nodiscard]] Transcript whole_transcript() const;
    // The frame at the last entry.
    [[nodiscard]] virtual const Outlook& latest() const = 0;

    // The most that the reader may watch with: everything once the game is over, and their own seats until then.
    [[nodiscard]] virtual Seats entitlement() const = 0;
};

// One of this host's games, up to its present last entry. The host must outlive it.
std::shared_ptr<const Playback> hosted_playback(Host& host, const Caller& caller);

// A whole record, from entry 0, held in memory. Threads may share it. Unless all its notes are open, it is shown as to
// a spectator. Throws a Refusal if its positions cannot be worked out.
std::shared_ptr<const Playback> record_playback(Transcript transcript);

}  // namespace estafette
