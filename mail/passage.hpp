#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "replay/markup.hpp"

// The pieces of which letters are made. Whatever text goes into one is escaped here.
namespace estafette {

// The same thing in both of a letter's forms. It is empty if it has no text and no HTML.
struct Passage {
    std::string text;  // Whole lines.
    std::string html;
};

Passage prose_passage(const std::string& paragraph);
Passage small_print(const std::string& paragraph);
// From the lines of a report, which keep their indents. Those that were folded flow again in HTML.
Passage report_passage(const std::string& lines);
// A line that must be copied exactly.
Passage exact_passage(const std::string& line);
Passage link_passage(const std::string& label, const std::string& url);

// One after another. In the text, a blank line parts those of the first and not those of the second.
Passage passages(const std::vector<Passage>& parts);
Passage close_passages(const std::vector<Passage>& parts);
// Nothing if the body is empty. The heading is in capitals.
Passage headed(std::string_view heading, const Passage& body);

// A whole HTML document.
std::string html_letter(const Passage& body);

}  // namespace estafette
