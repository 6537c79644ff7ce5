#pragma once

#include "packs/limits.hpp"
#include "replay/map_svg.hpp"
#include "web/visit.hpp"

// Owners' packs and scans: their routes, and what the other pages show of them.
namespace estafette::web {

// With room for the form around the files.
inline constexpr std::size_t largest_upload = packs::most_bytes + packs::most_scan_bytes + 500'000;

// The game's scan, if it has one and the caller is a player.
std::optional<MapUnderlay> underlay_for(const Visit& visit, const Caller& caller);

// Adds the values of pack-differences.html.
void add_differences(const Box& box, Json& page);

Response own_pack_page(const Visit& visit);
Response our_pack_file(const Visit& visit);
Response upload_pack(const Visit& visit);
Response uploaded_pack_page(const Visit& visit);
Response uploaded_scan(const Visit& visit);
Response create_game_from_pack(const Visit& visit);
Response game_scan(const Visit& visit);

Response api_our_pack(const Visit& visit);
Response api_upload_pack(const Visit& visit);
Response api_differences(const Visit& visit);

}  // namespace estafette::web
