#pragma once

#include "packs/check.hpp"
#include "replay/map_svg.hpp"

namespace estafette {

// The whole check of an owner's files: it also draws each scenario's map. It runs in a process of its own, so a pack
// that crashes or hangs the rules is only a pack with a fault.
packs::Checked check_own_pack(const std::vector<packs::File>& files, const std::string& base,
                              const packs::TrialSize& size = {});

MapUnderlay underlay_of(const packs::ScanPlacing& placing, std::string href);

// The scenario as it is set up, as a spectator would see it.
std::string setup_svg(const Pack& pack, std::string_view scenario, std::optional<MapUnderlay> underlay = std::nullopt);

}  // namespace estafette
