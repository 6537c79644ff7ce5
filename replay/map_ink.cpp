#include "replay/map_ink.hpp"

#include <fmt/format.h>

#include <array>

namespace estafette::drawing {
namespace {

// The width of one byte of UTF-8, in ems of a Helvetica-like font.
double ems_of(char byte) {
    const auto among = [&](std::string_view letters) { return letters.find(byte) != std::string_view::npos; };
    if ((static_cast<unsigned char>(byte) & 0xC0U) == 0x80U) return 0;
    if (among(" ijlftI'.,:")) return 0.28;
    if (among("r-()")) return 0.35;
    if (among("mwMW")) return 0.87;
    return byte >= 'A' && byte <= 'Z' ? 0.71 : 0.56;
}

std::string text_element(Spot at, std::string_view text, const Lettering& lettering, std::string_view more) {
    // Not every renderer has dominant-baseline, so the baseline is lowered by half a capital's height.
    return fmt::format(R"(<text x="{:.0f}" y="{:.0f}" font-size="{}" fill="{}"{}{}{}>{}</text>)", at.x,
                       at.y + 0.35 * lettering.size, lettering.size, lettering.colour,
                       lettering.bold ? R"( font-weight="bold")" : "", more.empty() ? "" : " ", more,
                       xml_escaped(text));
}

// `outline` is path data that is relative to the centre.
std::string shape_at(Spot centre, std::string_view outline, std::string_view paint) {
    return fmt::format(R"(<path d="M{:.0f} {:.0f}{}" {}/>)", centre.x, centre.y, outline, paint);
}

std::string_view symbol_outline(std::string_view symbol) {
    if (symbol == "square") return "m-18-18h36v36h-36z";
    if (symbol == "star")
        return "m0-27 8 13.1 15.4 .4-7.4 13.5 7.4 13.5-15.4 .4-8 13.1-8-13.1-15.4-.4 7.4-13.5-7.4-13.5 15.4-.4z";
    return "m-14 0a14 14 0 1 0 28 0 14 14 0 1 0-28 0z";
}

}  // namespace

Spot spot_of(Point point) {
    return {static_cast<double>(point.x), static_cast<double>(point.y)};
}

Rect Rect::around(Spot centre, Size size) {
    return {centre.x - size.width / 2, centre.y - size.height / 2, size.width, size.height};
}

std::string xml_escaped(std::string_view text) {
    std::string safe;
    for (const char byte : text) {
        switch (byte) {
            case '&':
                safe += "&amp;";
                break;
            case '<':
                safe += "&lt;";
                break;
            case '>':
                safe += "&gt;";
                break;
            case '"':
                safe += "&quot;";
                break;
            default:
                // XML has no way to write most control characters.
                safe += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
        }
    }
    return safe;
}

std::string plain_colour(std::string_view colour) {
    const bool hex =
        colour.starts_with('#') && colour.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
    if (hex && colour.size() == 4) return fmt::format("#{0}{0}{1}{1}{2}{2}", colour[1], colour[2], colour[3]);
    return std::string(hex && colour.size() == 7 ? colour : "#777777");
}

std::string_view ink_on(std::string_view colour) {
    const std::string plain = plain_colour(colour);
    const auto channel = [&](std::size_t at) { return std::stoi(plain.substr(at, 2), nullptr, 16); };
    const double brightness = 0.30 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5);
    return brightness > 145 ? dark_ink : "#ffffff";
}

double text_width(std::string_view text, const Lettering& lettering) {
    double ems = 0;
    for (const char byte : text) ems += ems_of(byte);
    return ems * lettering.size * (lettering.bold ? 1.1 : 1.02);
}

std::string centred_text(Spot centre, std::string_view text, const Lettering& lettering, std::string_view more) {
    return text_element(centre, text, lettering, more);
}

std::string text_from(Spot start, std::string_view text, const Lettering& lettering) {
    return text_element(start, text, lettering, R"(text-anchor="start")");
}

std::string rectangle(const Rect& box, double corner, std::string_view paint) {
    return fmt::format(R"(<rect x="{:.0f}" y="{:.0f}" width="{:.0f}" height="{:.0f}" rx="{:.0f}" {}/>)", box.left,
                       box.top, box.width, box.height, corner, paint);
}

std::string emblem(const Pack& pack, Seat seat, Spot centre) {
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
    return shape_at(centre, outlines[static_cast<std::size_t>(seat.index) % outlines.size()],
                    fmt::format(R"(fill="{}")", ink_on(pack[seat].colour)));
}

std::string place_symbol(const Pack& pack, std::string_view symbol, Seat holder, Spot centre) {
    const std::string fill = holder ? plain_colour(pack[holder].colour) : std::string(paper);
    return shape_at(centre, symbol_outline(symbol),
                    fmt::format(R"(fill="{}" stroke="{}" stroke-width="2.5")", fill, dark_ink)) +
           (holder ? emblem(pack, holder, centre) : "");
}

Size symbol_size(std::string_view symbol) {
    if (symbol == "square") return {38, 38};
    if (symbol == "star") return {48, 52};
    return {30, 30};
}

std::string anchor_symbol(Spot centre) {
    return shape_at(centre, "m0-5a2.5 2.5 0 1 1 .1 0v15m-5-11h10m-13 4q1 7 8 7t8-7",
                    R"(fill="none" stroke="#17405f" stroke-width="2.4" stroke-linecap="round")");
}

std::string link_stroke(const LinkKind& kind, std::string_view path) {
    const auto stroke = [&](std::string_view colour, double width, std::string_view more = {}) {
        return fmt::format(R"(<path d="{}" fill="none" stroke="{}" stroke-width="{}"{}/>)", path, colour, width, more);
    };
    const std::string colour = plain_colour(kind.colour);
    if (kind.stroke == "double") return stroke(colour, 8) + stroke(paper, 3);
    if (kind.stroke == "dashed") return stroke(colour, 4, R"( stroke-dasharray="12 6")");
    if (kind.stroke == "dotted") return stroke(colour, 6, R"( stroke-dasharray="0.1 10" stroke-linecap="round")");
    return stroke(colour, 4);
}

}  // namespace estafette::drawing
