#include "packs/scan.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <complex>

#include "packs/columns.hpp"
#include "packs/hex_edges.hpp"
#include "table/pack.hpp"

namespace estafette::packs {
namespace {

using Spot = std::complex<double>;

constexpr std::string_view png_mark = "\x89PNG\r\n\x1A\n";
constexpr std::string_view jpeg_mark = "\xFF\xD8\xFF";
constexpr double half_a_hex = 52;

std::size_t number_at(std::string_view bytes, std::size_t at, std::size_t size, bool little_endian = false) {
    if (at + size > bytes.size()) refuse("The picture is damaged or cut short.");
    std::size_t number = 0;
    for (std::size_t i = 0; i < size; ++i) {
        number = number << 8U | static_cast<unsigned char>(bytes[at + (little_endian ? size - 1 - i : i)]);
    }
    return number;
}

// A camera stores a picture as it was held, and notes that it is to be shown turned.
bool is_on_its_side(std::string_view exif) {
    constexpr std::size_t orientation_tag = 0x112;
    const bool little = exif.starts_with("II");
    const std::size_t directory = number_at(exif, 4, 4, little);
    for (std::size_t i = 0; i < number_at(exif, directory, 2, little); ++i) {
        const std::size_t entry = directory + 2 + 12 * i;
        if (number_at(exif, entry, 2, little) == orientation_tag) return number_at(exif, entry + 8, 2, little) >= 5;
    }
    return false;
}

std::pair<std::size_t, std::size_t> jpeg_size(std::string_view bytes) {
    bool turned = false;
    for (std::size_t at = 2;;) {
        const std::size_t marker = number_at(bytes, at, 2);
        if (marker == 0xFFFF) {
            ++at;
            continue;
        }
        if (marker >= 0xFFC0 && marker <= 0xFFC2) {
            const std::size_t height = number_at(bytes, at + 5, 2);
            const std::size_t width = number_at(bytes, at + 7, 2);
            return turned ? std::pair(height, width) : std::pair(width, height);
        }
        const std::size_t length = number_at(bytes, at + 2, 2);
        const std::string_view segment = bytes.substr(at + 4, length);
        if (marker == 0xFFE1 && segment.size() > 6 && segment.starts_with("Exif"))
            turned = is_on_its_side(segment.substr(6));
        at += 2 + length;
    }
}

struct MatchedPoint {
    const csv::Row* row;
    std::string place;
    Spot pixel;
    Spot canvas;
};

double pixel_in(std::string cell, int size, std::string_view side) {
    if (cell.size() > 4 && cell.find_first_of(",.") == cell.size() - 4) {
        refuse("\"{}\" could be read in two ways. Write whole pixels, in figures alone.", cell);
    }
    std::ranges::replace(cell, ',', '.');
    double number = 0;
    const char* first = cell.data() + (cell.starts_with('+') ? 1 : 0);
    const auto [end, error] = std::from_chars(first, cell.data() + cell.size(), number);
    if (error != std::errc() || end != cell.data() + cell.size() || !std::isfinite(number))
        refuse("\"{}\" is not a number of pixels.", cell);
    if (number < 0 || number > size) refuse("{} is off the scan, which is {} pixels {}.", cell, size, side);
    return number;
}

std::vector<MatchedPoint> matched_points(SheetReading& sheet, const Pack& pack, const ScanPlacing& placing) {
    const csv::Index places = index_of_places(sheet.draft.pack());
    const std::size_t named = sheet.take(fmt::format("{}|name", headed::place));
    const std::size_t x = sheet.take(headed::scan_x);
    const std::size_t y = sheet.take(headed::scan_y);
    std::vector<MatchedPoint> points;
    sheet.each_row([&](const csv::Row& row) {
        const std::string id = places.one(row.cell(named), "place");
        const std::optional<Point> point = pack.places.find(id) ? pack[pack.place(id)].point : std::nullopt;
        if (!point) refuse("{} is not a place on the map.", id);
        const double across = pixel_in(row.cell(x), placing.width, "wide");
        const Spot pixel(across, pixel_in(row.cell(y), placing.height, "high"));
        if (sheet.is_first_on("place " + id, row)) points.push_back({&row, id, pixel, Spot(point->x, point->y)});
    });
    sheet.report_unread_columns({});
    return points;
}

std::array<double, 6> best_matrix(const std::vector<MatchedPoint>& points) {
    Spot pixel_mean;
    Spot canvas_mean;
    for (const MatchedPoint& point : points) {
        pixel_mean += point.pixel / static_cast<double>(points.size());
        canvas_mean += point.canvas / static_cast<double>(points.size());
    }
    double xx = 0;
    double xy = 0;
    double yy = 0;
    Spot by_x;
    Spot by_y;
    for (const MatchedPoint& point : points) {
        const Spot pixel = point.pixel - pixel_mean;
        xx += pixel.real() * pixel.real();
        xy += pixel.real() * pixel.imag();
        yy += pixel.imag() * pixel.imag();
        by_x += pixel.real() * (point.canvas - canvas_mean);
        by_y += pixel.imag() * (point.canvas - canvas_mean);
    }
    if (xx + yy < 1) refuse("The points are all at one spot of the scan. Choose places that are far apart.");
    // Where one pixel to the right, and one pixel down, go. Points that are nearly in a line cannot show a stretch.
    Spot right = (by_x - Spot(0, 1) * by_y) / (xx + yy);
    Spot down = Spot(0, 1) * right;
    if (const double spread = xx * yy - xy * xy; spread > 0.01 * (xx + yy) * (xx + yy)) {
        right = (yy * by_x - xy * by_y) / spread;
        down = (xx * by_y - xy * by_x) / spread;
    }
    if (right.real() * down.imag() - right.imag() * down.real() <= 0) {
        refuse("These points would show the scan as in a mirror. x counts from its left, and y down from its top.");
    }
    const Spot shift = canvas_mean - pixel_mean.real() * right - pixel_mean.imag() * down;
    return {right.real(), right.imag(), down.real(), down.imag(), shift.real(), shift.imag()};
}

}  // namespace

bool is_picture(std::string_view bytes) {
    using namespace std::string_view_literals;
    const std::array marks{png_mark, jpeg_mark, "GIF8"sv, "RIFF"sv, "II*\0"sv, "MM\0*"sv, "%PDF"sv};
    return std::ranges::any_of(marks, [&](std::string_view mark) { return bytes.starts_with(mark); }) ||
           bytes.substr(0, 8).ends_with("ftyp");
}

ScanPlacing measure_scan(std::string_view bytes) {
    const bool png = bytes.starts_with(png_mark);
    if (!png && !bytes.starts_with(jpeg_mark)) refuse("A scan must be a PNG or a JPEG. Save it as one of those.");
    if (bytes.size() > most_scan_bytes)
        refuse("A scan is at most {} MB. Save it smaller, or as a JPEG.", most_scan_bytes / 1'000'000);
    const auto [width, height] = png ? std::pair(number_at(bytes, 16, 4), number_at(bytes, 20, 4)) : jpeg_size(bytes);
    if (std::min(width, height) == 0 || std::max(width, height) > longest_scan_side) {
        refuse("It is {} by {} pixels. A scan is at most {} each way.", width, height, longest_scan_side);
    }
    return {png ? "image/png" : "image/jpeg", static_cast<int>(width), static_cast<int>(height)};
}

void fit_scan(SheetReading& points, const Pack& pack, ScanPlacing& placing) {
    Findings& findings = points.draft.findings();
    const std::size_t faults = findings.faults.size();
    const std::vector<MatchedPoint> matched = matched_points(points, pack, placing);
    if (findings.faults.size() > faults) return;
    findings.attempt(points.file, [&] {
        if (matched.size() < 2) refuse("A scan needs at least two points. Four, near its corners, are best.");
        placing.matrix = best_matrix(matched);
        const auto& [a, b, c, d, e, f] = placing.matrix;
        for (const MatchedPoint& point : matched) {
            const Spot laid = point.pixel.real() * Spot(a, b) + point.pixel.imag() * Spot(c, d) + Spot(e, f);
            if (std::abs(laid - point.canvas) <= half_a_hex) continue;
            findings.note(points.place_of(*point.row),
                          fmt::format("{} on the scan falls {:.0f} pixels from where we draw it. Check the points.",
                                      point.place, std::abs(laid - point.canvas) / std::hypot(a, b)));
        }
    });
}

}  // namespace estafette::packs
