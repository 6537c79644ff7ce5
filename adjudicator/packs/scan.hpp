#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

// An owner's picture of the printed map, and where it lies under ours. It is never part of a pack or of a record.
namespace estafette {
struct Pack;
}

namespace estafette::packs {

class SheetReading;

struct ScanPlacing {
    std::string type;  // image/png or image/jpeg.
    int width = 0;     // As it is shown, which for a photograph may be on its side.
    int height = 0;
    std::array<double, 6> matrix{1, 0, 0, 1, 0, 0};  // From its pixels to our canvas, in the order of SVG's matrix().
};

// Whether it is a picture of any kind, going by how it begins.
bool is_picture(std::string_view bytes);

// Reads only its header. Throws a Refusal unless it is a PNG or JPEG within the limits.
ScanPlacing measure_scan(std::string_view bytes);

// Sets the matrix that best takes each row's pixel to its place: with two points by turning and scaling, and with more
// by least squares. What is wrong becomes a finding.
void fit_scan(SheetReading& points, const Pack& pack, ScanPlacing& placing);

}  // namespace estafette::packs
