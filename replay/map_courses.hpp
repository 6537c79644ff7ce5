#pragma once

#include <string>

#include "table/pack.hpp"

// What runs along and across the hexsides of a map.
namespace estafette::drawing {

std::string rivers_svg(const Pack& pack);

// Slopes, ridges and borders, then roads, then bridges and fords.
std::string ways_svg(const Pack& pack);

}  // namespace estafette::drawing
