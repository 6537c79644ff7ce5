// Mail programs drop style sheets, so every style is in its own attribute. None sets a background or the colour of
// ordinary text, so that a reader's dark theme works.
#include "mail/passage.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "replay/report.hpp"

namespace estafette {
namespace {

struct FlowedLine {
    std::size_t indent = 0;
    std::string text;
};

std::vector<FlowedLine> flowed_lines(const std::string& lines) {
    constexpr std::size_t item_indent = 2;
    std::vector<FlowedLine> flowed;
    std::string last;
    for (const std::string& line : lines_of(lines)) {
        const std::size_t indent = std::min(line.find_first_not_of(' '), line.size());
        const std::string words = line.substr(indent);
        const bool overflowed = !words.empty() && !fits_a_line(last + " " + words.substr(0, words.find(' ')));
        const bool goes_on = overflowed && !last.empty() && indent >= flowed.back().indent && indent != item_indent;
        if (goes_on) {
            flowed.back().text += " " + words;
        } else {
            flowed.push_back({indent, words});
        }
        last = line;
    }
    return flowed;
}

}  // namespace

Passage prose_passage(const std::string& paragraph) {
    if (paragraph.empty()) return {};
    return {folded(paragraph), fmt::format("<div>{}</div>\n", xml_escaped(paragraph))};
}

Passage small_print(const std::string& paragraph) {
    return {folded(paragraph),
            fmt::format("<div style=\"font-size:13px;color:#777\">{}</div>\n", xml_escaped(paragraph))};
}

Passage report_passage(const std::string& lines) {
    Passage passage{lines};
    for (const FlowedLine& line : flowed_lines(lines)) {
        const bool is_heading = line.indent == 0 && line.text.ends_with(':');
        passage.html += line.text.empty() ? "<div style=\"height:8px\"></div>\n"
                                          : fmt::format("<div style=\"margin-left:{}px{}\">{}</div>\n", line.indent * 6,
                                                        is_heading ? ";font-weight:bold" : "", xml_escaped(line.text));
    }
    return passage;
}

Passage exact_passage(const std::string& line) {
    return {line + '\n', fmt::format("<div style=\"font:12px monospace;color:#777;word-break:break-all\">{}</div>\n",
                                     xml_escaped(line))};
}

Passage link_passage(const std::string& label, const std::string& url) {
    return {fmt::format("{}:\n{}\n", label, url),
            fmt::format("<div><a href=\"{}\">{}</a></div>\n", xml_escaped(url), xml_escaped(label))};
}

Passage passages(const std::vector<Passage>& parts) {
    Words texts;
    std::string html;
    for (const Passage& part : parts) {
        texts.push_back(part.text);
        if (!part.html.empty()) html += fmt::format("<div style=\"margin:0 0 12px\">\n{}</div>\n", part.html);
    }
    return {paragraphs(texts), html};
}

Passage close_passages(const std::vector<Passage>& parts) {
    Passage whole;
    for (const Passage& part : parts) {
        whole.text += part.text;
        whole.html += part.html;
    }
    return whole;
}

Passage headed(std::string_view heading, const Passage& body) {
    if (body.text.empty()) return body;
    return {fmt::format("{}\n{}\n{}", heading, std::string(heading.size(), '-'), body.text),
            fmt::format("<h2 style=\"margin:22px 0 8px;padding-bottom:3px;border-bottom:1px solid #b9a77f;font:bold "
                        "13px Georgia,serif;letter-spacing:1.5px;color:#a0522d\">{}</h2>\n{}",
                        xml_escaped(heading), body.html)};
}

std::string html_letter(const Passage& body) {
    return fmt::format(
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
        "<meta name=\"viewport\" content=\"width=device-width\"></head>\n<body>\n"
        "<div style=\"max-width:760px;font:15px/1.45 Helvetica,Arial,sans-serif\">\n{}</div>\n</body></html>\n",
        body.html);
}

}  // namespace estafette
