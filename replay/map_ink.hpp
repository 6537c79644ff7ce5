#pragma once

#include <string>
#include <string_view>

#include "table/pack.hpp"

// The shapes and lettering that the parts of the map share. Each function returns SVG.
namespace estafette::drawing {

inline constexpr std::string_view dark_ink = "#26211b";
inline constexpr std::string_view paper = "#fbf7ea";
inline constexpr std::string_view land_colour = "#f3ead0";
inline constexpr std::string_view serif_font = R"(font-family="Georgia, 'Liberation Serif', serif")";

struct Spot {
    double x = 0;
    double y = 0;
};
Spot spot_of(Point point);

struct Size {
    double width = 0;
    double height = 0;
};

struct Rect {
    double left = 0;
    double top = 0;
    double width = 0;
    double height = 0;

    static Rect around(Spot centre, Size size);
    [[nodiscard]] double right() const { return left + width; }
    [[nodiscard]] double bottom() const { return top + height; }
    [[nodiscard]] Spot centre() const { return {left + width / 2, top + height / 2}; }
    [[nodiscard]] Rect grown(double by) const { return {left - by, top - by, width + 2 * by, height + 2 * by}; }
};

struct Lettering {
    double size = 20;
    bool bold = false;
    std::string_view colour = dark_ink;
};

// Safe as XML text or in a quoted attribute.
std::string xml_escaped(std::string_view text);

// A pack's colour if it is #rgb or #rrggbb, and otherwise grey: a paint can also be the address of another file.
std::string plain_colour(std::string_view colour);

// Dark or white, whichever reads better on a pack's colour.
std::string_view ink_on(std::string_view colour);

// An estimate, since the reader's machine chooses the font.
double text_width(std::string_view text, const Lettering& lettering);

// One line, centred on `centre`. `more` is further attributes.
std::string centred_text(Spot centre, std::string_view text, const Lettering& lettering, std::string_view more = {});

// One line that starts at `start`, and is level with it.
std::string text_from(Spot start, std::string_view text, const Lettering& lettering);

std::string rectangle(const Rect& box, double corner, std::string_view paint);

// A seat's own small shape, for readers who cannot tell its colour.
std::string emblem(const Pack& pack, Seat seat, Spot centre);

// A circle, square or star in the colour of the seat that holds it, if any.
std::string place_symbol(const Pack& pack, std::string_view symbol, Seat holder, Spot centre);
Size symbol_size(std::string_view symbol);

inline constexpr Size anchor_size{20, 22};
std::string anchor_symbol(Spot centre);

// A line of the given kind along SVG path data.
std::string link_stroke(const LinkKind& kind, std::string_view path);

}  // namespace estafette::drawing
