#include "replay/map_ink.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace estafette::drawing {
namespace {

constexpr Lettering badge_lettering{.size = 15, .bold = true};

bool continues_letter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

// The width of one byte of UTF-8, in ems of a Helvetica-like font.
double ems_of(char byte) {
    const auto among = [&](std::string_view letters) { return letters.find(byte) != std::string_view::npos; };
    if (continues_letter(byte)) return 0;
    if (among(" ijlftI'.,:")) return 0.28;
    if (among("r-()")) return 0.35;
    if (among("mwMW")) return 0.87;
    return byte >= 'A' && byte <= 'Z' ? 0.71 : 0.56;
}

std::array<int, 3> channels_of(std::string_view colour) {
    const int all = std::stoi(plain_colour(colour).substr(1), nullptr, 16);
    return {all >> 16, all >> 8 & 0xFF, all & 0xFF};
}

std::string text_element(Spot at, std::string_view text, const Lettering& lettering, std::string_view more) {
    // Not every renderer has dominant-baseline, so the baseline is lowered by half a capital's height.
    return fmt::format(R"(<text x="{}" y="{}" font-size="{}" fill="{}"{}{}{}>{}</text>)", std::llround(at.x),
                       std::llround(at.y + 0.35 * lettering.size), std::llround(lettering.size), lettering.colour,
                       lettering.bold ? R"( font-weight="bold")" : "", more.empty() ? "" : " ", more,
                       xml_escaped(text));
}

// `outline` is path data that is relative to the centre.
std::string shape_at(Spot centre, std::string_view outline, std::string_view paint) {
    return fmt::format(R"(<path d="M{}{}" {}/>)", xy(centre), outline, paint);
}

std::string_view symbol_outline(std::string_view symbol) {
    if (symbol == "square") return "m-18-18h36v36h-36z";
    if (symbol == "star")
        return "m0-27 8 13.1 15.4 .4-7.4 13.5 7.4 13.5-15.4 .4-8 13.1-8-13.1-15.4-.4 7.4-13.5-7.4-13.5 15.4-.4z";
    return "m-14 0a14 14 0 1 0 28 0 14 14 0 1 0-28 0z";
}

}  // namespace

std::string plain_colour(std::string_view colour) {
    const bool hex =
        colour.starts_with('#') && colour.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
    if (hex && colour.size() == 4) return fmt::format("#{0}{0}{1}{1}{2}{2}", colour[1], colour[2], colour[3]);
    return std::string(hex && colour.size() == 7 ? colour : "#777777");
}

std::string paled(std::string_view colour) {
    const auto [red, green, blue] = channels_of(colour);
    const auto pale = [](int channel) { return 255 - (255 - channel) * 27 / 100; };
    return fmt::format("#{:02x}{:02x}{:02x}", pale(red), pale(green), pale(blue));
}

std::string_view ink_on(std::string_view colour) {
    const auto [red, green, blue] = channels_of(colour);
    return 0.30 * red + 0.59 * green + 0.11 * blue > 135 ? dark_ink : "#ffffff";
}

double text_width(std::string_view text, const Lettering& lettering) {
    double ems = 0;
    for (const char byte : text) ems += ems_of(byte);
    return ems * lettering.size * (lettering.bold ? 1.14 : 1.02);
}

std::string centred_text(Spot centre, std::string_view text, const Lettering& lettering, std::string_view more) {
    return text_element(centre, text, lettering, more);
}

std::string fitted_text(Spot centre, std::string_view text, Lettering lettering, double width) {
    const double scale = std::clamp(width / std::max(1.0, text_width(text, lettering)), 0.6, 1.0);
    lettering.size = std::floor(lettering.size * scale);
    if (text_width(text, lettering) <= width) return centred_text(centre, text, lettering);
    double room = width - lettering.size;
    std::size_t kept = 0;
    for (; kept < text.size(); ++kept) {
        room -= text_width(text.substr(kept, 1), lettering);
        if (room < 0) break;
    }
    return centred_text(centre, std::string(text.substr(0, kept)) + "…", lettering);
}

std::string text_from(Spot start, std::string_view text, const Lettering& lettering) {
    return text_element(start, text, lettering, R"(text-anchor="start")");
}

std::string halo() {
    return fmt::format(R"(stroke="{}" stroke-width="4.5" stroke-opacity="0.85" paint-order="stroke")", land_colour);
}

std::string rectangle(const Rect& box, double corner, std::string_view paint) {
    return fmt::format(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}" {}/>)", std::llround(box.left),
                       std::llround(box.top), std::llround(box.width), std::llround(box.height), std::llround(corner),
                       paint);
}

std::string path(std::string_view data, std::string_view paint) {
    return data.empty() ? "" : fmt::format(R"(<path d="{}" {}/>)", data, paint);
}

// A browser strokes the whole of a path to paint any part of it, so a long one is cut up where it moves.
std::string stroke(std::string_view data, std::string_view colour, double width, std::string_view more) {
    constexpr std::size_t long_enough = 160;
    const std::string paint =
        fmt::format(R"(fill="none" stroke="{}" stroke-width="{}"{}{})", colour, width, more.empty() ? "" : " ", more);
    if (data.size() < 4 * long_enough) return path(data, paint);
    std::string parts;
    while (!data.empty()) {
        const std::string_view part = data.substr(0, data.find('M', long_enough));
        parts += fmt::format(R"(<path d="{}"/>)", part);
        data.remove_prefix(part.size());
    }
    return fmt::format("<g {}>{}</g>", paint, parts);
}

std::string transform_to(Spot centre, double scale) {
    if (scale == 1) return fmt::format(R"svg(transform="translate({})")svg", xy(centre));
    return fmt::format(R"svg(transform="translate({})scale({:.3g})")svg", xy(centre), scale);
}

std::string placed(Spot centre, std::string_view svg, double scale) {
    return fmt::format("<g {}>{}</g>", transform_to(centre, scale), svg);
}

std::string emblem(Seat seat, Spot centre, std::string_view colour, double scale) {
    static constexpr std::array<std::string_view, 8> outlines{
        "m0-8 2.2 5.2 5.6 .5-4.2 3.7 1.2 5.5-4.8-2.9-4.8 2.9 1.2-5.5-4.2-3.7 5.6-.5z",  // Star.
        "m0-8 7 13h-14z",                                                               // Triangle.
        "m0-8 6 8-6 8-6-8z",                                                            // Lozenge.
        "m-5 0a5 5 0 1 0 10 0 5 5 0 1 0-10 0z",                                         // Dot.
        "m-7-2h14v4h-14z",                                                              // Bar.
        "m-6-7h12l-12 14h12z",                                                          // Hourglass.
        "m0-6 7 7v5l-7-7-7 7v-5z",                                                      // Chevron.
        "m-6-7h4v14h-4zm8 0h4v14h-4z",                                                  // Two stripes.
    };
    const std::string_view outline = outlines.at(static_cast<std::size_t>(seat.index) % outlines.size());
    if (scale == 1) return shape_at(centre, outline, fmt::format(R"(fill="{}")", colour));
    return path(outline, fmt::format(R"(fill="{}" {})", colour, transform_to(centre, scale)));
}

std::string place_symbol(const Pack& pack, std::string_view symbol, Seat holder, Spot centre) {
    const std::string fill = holder ? plain_colour(pack[holder].colour) : std::string(paper);
    return shape_at(centre, symbol_outline(symbol),
                    fmt::format(R"(fill="{}" stroke="{}" stroke-width="2.5")", fill, dark_ink)) +
           (holder ? emblem(holder, centre, ink_on(fill)) : "");
}

Size symbol_size(std::string_view symbol) {
    if (symbol == "square") return {38, 38};
    if (symbol == "star") return {48, 52};
    return {30, 30};
}

Size badge_size(std::string_view text) {
    return {std::min(text_width(text, badge_lettering), 92.0) + 9, 19};
}

std::string badge_symbol(std::string_view text, Spot centre) {
    return rectangle(Rect::around(centre, badge_size(text)), 9,
                     fmt::format(R"(fill="{}" stroke="{}" stroke-width="1.5")", paper, dark_ink)) +
           fitted_text(centre, text, badge_lettering, 92);
}

std::string anchor_symbol(Spot centre) {
    return shape_at(centre, "m0-5a2.5 2.5 0 1 1 .1 0v15m-5-11h10m-13 4q1 7 8 7t8-7",
                    R"(fill="none" stroke="#17405f" stroke-width="2.4" stroke-linecap="round")");
}

std::string link_stroke(const LinkKind& kind, std::string_view data) {
    const std::string colour = plain_colour(kind.colour);
    if (kind.stroke == "double") return stroke(data, colour, 8) + stroke(data, paper, 3);
    if (kind.stroke == "dashed") return stroke(data, colour, 4, R"(stroke-dasharray="12 6")");
    if (kind.stroke == "dotted") return stroke(data, colour, 6, R"(stroke-dasharray="0.1 10" stroke-linecap="round")");
    return stroke(data, colour, 4);
}

}  // namespace estafette::drawing
