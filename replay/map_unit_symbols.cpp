#include "replay/map_unit_symbols.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "replay/map_ink.hpp"

namespace estafette::drawing {
namespace {

// Each part is path data.
struct UnitSign {
    std::string_view kind;
    bool framed;
    std::string_view lines;
    std::string_view solids;
};

constexpr std::string_view cannon_ball = "M-4 0a4 4 0 1 0 8 0 4 4 0 1 0-8 0z";
constexpr std::array unit_signs{
    UnitSign{"infantry", true, "M-16-10 16 10M-16 10 16-10", ""},
    UnitSign{"light-infantry", true, "M-16-10 16 10M-16 10 16-10", "M-8 10 0 4l8 6z"},
    UnitSign{"militia", true, "M-8 6V-6l8 8 8-8V6", ""},
    UnitSign{"garrison", true, "", "M-10 7V-6h4v4h4v-4h4v4h4v-4h4V7z"},
    UnitSign{"cavalry", true, "M-16 10 16-10", ""},
    UnitSign{"heavy-cavalry", true, "", "M-16 10 16-10V10z"},
    UnitSign{"artillery", true, "", cannon_ball},
    UnitSign{"horse-artillery", true, "M-16 10 16-10", cannon_ball},
    UnitSign{"engineers", true, "M-9 4V-4H9V4M0-4V4", ""},
    UnitSign{"dummy", true, "M-4-3q0-4 4-4t4 3.5-4 5.5M0 5v2", ""},
    // A cocked hat.
    UnitSign{"leader", false, "", "M-18 8Q-11 5-8-3-5-10 0-10T8-3Q11 5 18 8 0 3-18 8z"},
    UnitSign{"wagon", false, "M-12 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 7a4 4 0 1 0 8 0 4 4 0 1 0-8 0",
             "M-15 2v-6q0-6 6-6H9q6 0 6 6v6z"},
    UnitSign{"ship", false, "", "M-16 4H17l-6 7h-23zM1-11q11 6 11 13H1zM-2-8V2h-10q2-6 10-10z"},
};

}  // namespace

std::string unit_symbol(std::string_view kind, std::string_view ink) {
    const auto* sign = std::ranges::find(unit_signs, kind, &UnitSign::kind);
    if (sign == unit_signs.end()) return "";
    return stroke(fmt::format("{}{}", sign->framed ? "M-16-10h32v20h-32z" : "", sign->lines), ink, 1.8) +
           path(sign->solids, fmt::format(R"(fill="{}")", ink));
}

}  // namespace estafette::drawing
