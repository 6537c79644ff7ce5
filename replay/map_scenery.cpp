#include "replay/map_scenery.hpp"

#include <fmt/format.h>

#include <iterator>
#include <vector>

namespace estafette::drawing {
namespace {

enum class Ends { Open, Joined };

// Steps from point to point are about half as long to write as the points are.
std::string traced(const std::vector<Scenery::Path>& paths, Ends ends, std::string_view paint) {
    std::string data;
    for (const Scenery::Path& path : paths) {
        if (path.size() < 2) continue;
        fmt::format_to(std::back_inserter(data), "M{} {}l", path.front().x, path.front().y);
        for (std::size_t i = 1; i < path.size(); ++i) {
            fmt::format_to(std::back_inserter(data), "{} {} ", 0LL + path[i].x - path[i - 1].x,
                           0LL + path[i].y - path[i - 1].y);
        }
        if (ends == Ends::Joined) data += 'z';
    }
    return data.empty() ? "" : fmt::format(R"(<path d="{}" {}/>)", data, paint);
}

}  // namespace

std::string scenery_svg(const Scenery& scenery, Size canvas) {
    // A map with no coast is all land.
    const std::string_view ground = scenery.land.empty() ? land_colour : "#b9d3dc";
    std::string svg = rectangle({0, 0, canvas.width, canvas.height}, 0, fmt::format(R"(fill="{}")", ground));
    svg += traced(scenery.land, Ends::Joined, R"(fill="none" stroke="#c3dbe1" stroke-width="44")");
    svg += traced(scenery.land, Ends::Joined, R"(fill="none" stroke="#d1e4e7" stroke-width="18")");
    svg += traced(scenery.land, Ends::Joined,
                  fmt::format(R"(fill="{}" stroke="#6f929f" stroke-width="1.6")", land_colour));
    svg += traced(scenery.heights, Ends::Joined,
                  R"(fill="#dcc9a0" stroke="#e2d2ac" stroke-opacity="0.5" stroke-width="16")");
    svg +=
        traced(scenery.rivers, Ends::Open, R"(fill="none" stroke="#93bdd3" stroke-width="2.6" stroke-linecap="round")");
    svg +=
        traced(scenery.borders, Ends::Open, R"(fill="none" stroke="#b07f9a" stroke-opacity="0.45" stroke-width="5")");
    for (const Scenery::Caption& caption : scenery.captions) {
        svg += centred_text(spot_of(caption.point), caption.text, {.size = 38, .colour = "#56707b"},
                            fmt::format(R"({} font-style="italic" letter-spacing="5" opacity="0.8")", serif_font));
    }
    if (!scenery.credit.empty()) {
        svg += text_from({14, canvas.height - 18}, scenery.credit, {.size = 14, .colour = "#4a5a60"});
    }
    return fmt::format(R"(<g data-layer="scenery">{}</g>)", svg);
}

}  // namespace estafette::drawing
