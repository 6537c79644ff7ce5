#include "replay/markup.hpp"

#include <algorithm>

#include "table/text.hpp"

namespace estafette {

std::string xml_escaped(std::string_view text) {
    const bool ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
    const std::string mended = ascii ? "" : as_utf8(text);
    std::string safe;
    safe.reserve(text.size());
    for (const char byte : ascii ? text : mended) {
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
            case '\n':
                safe += "&#10;";
                break;
            default:
                // XML has no way to write most control characters.
                safe += static_cast<unsigned char>(byte) < ' ' ? ' ' : byte;
        }
    }
    return safe;
}

}  // namespace estafette
