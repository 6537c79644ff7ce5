#pragma once

#include <string>
#include <vector>

#include "replay/map_ink.hpp"

// Reading a map's SVG.
namespace estafette::pictures {

inline int count_in(const std::string& svg, const std::string& text) {
    int count = 0;
    for (std::size_t at = svg.find(text); at != std::string::npos; at = svg.find(text, at + 1)) ++count;
    return count;
}

// From the text to the end of its line. Empty if it is not there.
inline std::string line_with(const std::string& svg, const std::string& text) {
    const std::size_t found = svg.find(text);
    return found == std::string::npos ? "" : svg.substr(found, svg.find('\n', found) - found);
}

inline std::string stack_at(const std::string& svg, const std::string& place) {
    return line_with(svg, "<g data-place=\"" + place + "\" data-stack");
}

inline std::string symbol_at(const std::string& svg, const std::string& place) {
    return line_with(svg, "<g data-place=\"" + place + "\"><title>");
}

inline double number_after(const std::string& svg, const std::string& text) {
    return std::stod(svg.substr(svg.find(text) + text.size()));
}

// The room taken by the capitals of each line of lettering.
inline std::vector<drawing::Rect> lettering_in(const std::string& svg) {
    std::vector<drawing::Rect> boxes;
    for (std::size_t at = svg.find("<text"); at != std::string::npos; at = svg.find("<text", at + 1)) {
        const std::string tag = svg.substr(at, svg.find("</text>", at) - at);
        const drawing::Lettering lettering{number_after(tag, " font-size=\""), tag.find("bold") != std::string::npos};
        const double width = drawing::text_width(tag.substr(tag.find('>') + 1), lettering);
        const double capitals = 0.7 * lettering.size;
        boxes.push_back(
            {number_after(tag, " x=\"") - width / 2, number_after(tag, " y=\"") - capitals, width, capitals});
    }
    return boxes;
}

// The room taken by each counter of a stack.
inline std::vector<drawing::Rect> counters_in(const std::string& stack) {
    std::vector<drawing::Rect> boxes;
    for (std::size_t at = stack.find("<g data-counter"); at != std::string::npos;
         at = stack.find("<g data-counter", at + 1)) {
        const std::string counter = stack.substr(stack.find("translate(", at));
        const std::string move = counter.substr(0, counter.find('"'));
        const double scale = move.find("scale(") == std::string::npos ? 1 : number_after(move, "scale(");
        const drawing::Size size{(number_after(counter, " width=\"") - 1) * scale,
                                 (number_after(counter, " height=\"") - 1) * scale};
        boxes.push_back(drawing::Rect::around({number_after(move, "("), number_after(move, " ")}, size));
    }
    return boxes;
}

}  // namespace estafette::pictures
