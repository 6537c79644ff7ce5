#pragma once

#include <string>
#include <string_view>

#include "replay/map_geometry.hpp"
#include "replay/markup.hpp"
#include "table/pack.hpp"

// The colours, shapes and lettering that the parts of the map share. Most functions return SVG.
namespace estafette::drawing {

inline constexpr std::string_view dark_ink = "#26211b";
inline constexpr std::string_view paper = "#fbf7ea";
inline constexpr std::string_view land_colour = "#f3ead0";
inline constexpr std::string_view sea_colour = "#b3d0dc";
inline constexpr std::string_view water_ink = "#2d6289";
// The families of each list are about equally wide, and text_width allows for the widest.
inline constexpr std::string_view sans_font =
    R"(font-family="Arial, Helvetica, 'Liberation Sans', 'DejaVu Sans Condensed', sans-serif")";
inline constexpr std::string_view serif_font =
    R"(font-family="Georgia, 'Liberation Serif', 'DejaVu Serif Condensed', serif")";

struct Lettering {
    double size = 20;
    bool bold = false;
    std::string_view colour = dark_ink;
};

// A pack's colour if it is #rgb or #rrggbb, and otherwise grey: a paint can also be the address of another file.
std::string plain_colour(std::string_view colour);

// A wash of it, for a country.
std::string paled(std::string_view colour);

// Dark or white, whichever reads better on a pack's colour.
std::string_view ink_on(std::string_view colour);

// An estimate, since the reader's machine chooses the font.
double text_width(std::string_view text, const Lettering& lettering);

// One line, centred on `centre`. `more` is further attributes.
std::string centred_text(Spot centre, std::string_view text, const Lettering& lettering, std::string_view more = {});

// As centred_text, but no wider than `width`. It is made smaller, and then cut short.
std::string fitted_text(Spot centre, std::string_view text, Lettering lettering, double width);

// One line that starts at `start`, and is level with it.
std::string text_from(Spot start, std::string_view text, const Lettering& lettering);

// The attributes that give lettering a pale edge, to lift it off the ground.
std::string halo();

std::string rectangle(const Rect& box, double corner, std::string_view paint);

// Nothing if there is no path data.
std::string path(std::string_view data, std::string_view paint);
std::string stroke(std::string_view data, std::string_view colour, double width, std::string_view more = {});

// What is drawn about the origin, moved to `centre`.
std::string placed(Spot centre, std::string_view svg, double scale = 1);
std::string transform_to(Spot centre, double scale);

// A seat's own small shape, for readers who cannot tell its colour.
std::string emblem(Seat seat, Spot centre, std::string_view colour, double scale = 1);

// A circle, square or star in the colour of the seat that holds it, if any.
std::string place_symbol(const Pack& pack, std::string_view symbol, Seat holder, Spot centre);
Size symbol_size(std::string_view symbol);

std::string badge_symbol(std::string_view text, Spot centre);
Size badge_size(std::string_view text);

inline constexpr Size anchor_size{20, 22};
std::string anchor_symbol(Spot centre);

// A line of the given kind along SVG path data.
std::string link_stroke(const LinkKind& kind, std::string_view data);

}  // namespace estafette::drawing
