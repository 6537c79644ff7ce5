#pragma once

#include "host/host.hpp"
#include "packs/check.hpp"

namespace estafette {

// Owners' packs that have passed the check, and their scans. The host must outlive it.
class Uploads {
public:
    // For those whose scan no game shows. A game has its own copy of the pack.
    static constexpr int days_kept = 7;
    static constexpr int most_kept = 50;

    explicit Uploads(Host& host) : state_(*host.state_) {}

    // Returns the id to give as NewGame::pack. `files` are those that were checked.
    std::string keep(const packs::Checked& checked, const std::vector<packs::File>& files);

    // These two throw a Refusal if there is no such upload. Its id is all that they ask for.
    packs::Checked checked(const std::string& id);
    std::string scan(const std::string& id);

    // Nothing for a spectator, or if the game has no scan.
    std::optional<packs::ScanPlacing> placing_for(const Caller& caller);
    // Throws a Refusal in those cases.
    std::string scan_for(const Caller& caller);

private:
    Host::State& state_;
};

// For the host's own files.
packs::Checked stored_upload(Host::State& state, const std::string& id);

}  // namespace estafette
