#include "replay/map_scenery.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>
#include <vector>

namespace estafette::drawing {
namespace {

// Each follows a move to the middle of the peak's foot.
constexpr std::string_view peak_outline = "m-14 0 8-11 2 1 4-8 6 9 2-1 6 10";
constexpr std::string_view peak_shade = "m0-18 6 9 2-1 6 10h-11l-4-8z";
constexpr std::string_view peak_ink = "#8d7448";
constexpr std::string_view peak_shade_paint = R"(fill="#b39868")";

enum class Ends { Open, Joined };

// In short runs, and without the points that are within `grain` of the last. Both make it quicker to paint.
std::string lines_data(const std::vector<Scenery::Path>& lines, Ends ends = Ends::Open, double grain = 0) {
    constexpr std::size_t longest_run = 32;
    std::string data;
    for (const Scenery::Path& line : lines) {
        Polyline run;
        for (const Spot spot : polyline_of(line)) {
            if (run.empty() || (spot - run.back()).length() >= grain) run.push_back(spot);
            if (run.size() == longest_run) data += straight_data(std::exchange(run, {spot}));
        }
        if (ends == Ends::Joined && !line.empty()) run.push_back(spot_of(line.front()));
        data += straight_data(run);
    }
    return data;
}

std::string peaks_svg(const Scenery& scenery, Size canvas, const Space& space) {
    constexpr double most_rows = 120;
    const double step = std::max(19.0, std::max(canvas.width, canvas.height) / most_rows);
    std::string outlines;
    std::string shades;
    for (int row = 0; row * step < canvas.height; ++row) {
        const CrossSection heights(scenery.heights, row * step - 6);
        for (int column = row % 2; column * step < canvas.width; column += 2) {
            const Spot shift = wobble({column, row});
            const Spot foot{column * step + 7 * shift.x, row * step + 3 * shift.y};
            if (!heights.inside(foot.x - 8) || !heights.inside(foot.x + 8)) continue;
            constexpr double bearable_cost = 3000;
            if (space.cost_of({foot.x - 13, foot.y - 17, 26, 17}) > bearable_cost) continue;
            outlines += fmt::format("M{}{}", xy(foot), peak_outline);
            shades += fmt::format("M{}{}", xy(foot), peak_shade);
        }
    }
    return path(shades, peak_shade_paint) + stroke(outlines, peak_ink, 1.4);
}

Lettering caption_lettering(const Scenery::Caption& caption) {
    return {.size = caption.size == 0 ? 38.0 : std::clamp(caption.size, 8, 400)};
}

double caption_spacing(const Scenery::Caption& caption) {
    return std::round(caption_lettering(caption).size / 8);
}

}  // namespace

std::string outlines_data(const std::vector<Scenery::Path>& outlines) {
    std::string data;
    for (const Scenery::Path& outline : outlines) {
        if (outline.size() < 3) continue;
        data += straight_data(polyline_of(outline));
        if (data.back() != 'z') data += 'z';
    }
    return data;
}

std::string coast_svg(const std::vector<Scenery::Path>& coast, std::string_view islets, Size canvas) {
    const auto shore = [&](std::string_view colour, double width, double grain) {
        return stroke(lines_data(coast, Ends::Joined, grain).append(islets), colour, width,
                      R"(stroke-linecap="round")");
    };
    // The shore's line is half hidden by the land, so that outlines which overlap make one coast.
    return rectangle({0, 0, canvas.width, canvas.height}, 0,
                     fmt::format(R"(fill="{}")", coast.empty() ? land_colour : sea_colour)) +
           shore("#bfd9e2", 48, 18) + shore("#cfe4e9", 20, 9) + shore(coast_ink, 3.6, 0) +
           path(outlines_data(coast).append(islets), fmt::format(R"(fill="{}")", land_colour));
}

std::string relief_svg(const Scenery& scenery, Size canvas, const Space& space) {
    const std::string borders = lines_data(scenery.borders, Ends::Open, 5);
    return stroke(lines_data(scenery.heights, Ends::Joined, 10), "#ebdebc", 18, R"(stroke-linecap="round")") +
           path(outlines_data(scenery.heights), R"(fill="#e0cea4")") + peaks_svg(scenery, canvas, space) +
           stroke(lines_data(scenery.rivers), "#8ab7cf", 2.8, R"(stroke-linecap="round")") +
           stroke(borders, "#b07f9a", 9, R"(stroke-opacity="0.3")") +
           stroke(borders, "#8d5a76", 1.5, R"(stroke-dasharray="9 4 2 4")");
}

std::string peak_svg() {
    return path(peak_outline, R"(fill="#eadcb8")") + path(peak_shade, peak_shade_paint) +
           stroke(peak_outline, peak_ink, 1.2);
}

std::string caption_svg(const Scenery::Caption& caption, bool at_sea) {
    Lettering lettering = caption_lettering(caption);
    lettering.colour = at_sea ? "#3f6a80" : "#5d4a2b";
    return centred_text({}, caption.text, lettering,
                        fmt::format(R"svg({} font-style="italic" letter-spacing="{}" fill-opacity="0.85" )svg"
                                    R"svg(transform="translate({})rotate({})" {})svg",
                                    serif_font, caption_spacing(caption), xy(spot_of(caption.point)), caption.angle,
                                    at_sea ? "" : halo()));
}

std::vector<Rect> caption_boxes(const Scenery::Caption& caption) {
    const Lettering lettering = caption_lettering(caption);
    const double width =
        text_width(caption.text, lettering) + caption_spacing(caption) * static_cast<double>(caption.text.size());
    const double turn = caption.angle * std::numbers::pi / 180;
    const int count = static_cast<int>(std::min(60.0, std::ceil(width / lettering.size)));
    std::vector<Rect> boxes;
    for (int i = 0; i < count; ++i) {
        const Spot along = Spot{std::cos(turn), std::sin(turn)} * ((i + 0.5 - count / 2.0) * lettering.size);
        boxes.push_back(Rect::around(spot_of(caption.point) + along, {lettering.size, lettering.size}));
    }
    return boxes;
}

}  // namespace estafette::drawing
