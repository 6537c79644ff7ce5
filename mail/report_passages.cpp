#include "mail/report_passages.hpp"

#include <fmt/core.h>
#include <glib.h>

#include <algorithm>
#include <memory>

namespace estafette {
namespace {

constexpr std::size_t most_linked_choices = 16;

constexpr std::string_view help_lines = R"(Write one order to a line, above the quoted letter. Copy a line from
"Over to you", or write it in your own words.

Orders for any time:
  undo
  cancel
    withdraws your lines that are waiting
  standing orders
    lists them; "cancel standing order 2" ends one
  pass until my move
  resign
  propose move PIECE to PLACE because ...
  propose go back 2 orders
    a ruling, made if all the others reply "agree"

Talk:
  say Well played, sir
  tell NAME: for your ears only
  note something to remember
    for yourself; "notes" shows them

Ask for:
  status
  hand
  map
    the whole map, large
  history
    the game so far, in words
  record
    the file that proves the dice
  link
    signs you in on the web

Going away:
  vacation 10 days
  vacation over
  replace me with NAME ann@example.org
  replace me with the computer
  replace NAME with the computer
    if their time has run out, and all the others ask

Your mail:
  mail every move
  mail when needed
  add address ann@example.org
  remove address ann@example.org
  mail me here
  new key
    if somebody else has seen one of your letters
  stop all mail
  start mail
)";

std::string uri_escaped(const std::string& text, const char* allowed = nullptr) {
    const std::unique_ptr<gchar, decltype(&g_free)> escaped(g_uri_escape_string(text.c_str(), allowed, FALSE), g_free);
    return escaped.get();
}

std::string dice_html(const StoryLine& line) {
    std::string html = xml_escaped(line.text.substr(0, line.text.rfind(':') + 1));
    for (const int face : line.roll->dice) {
        html += fmt::format(
            " <span style=\"display:inline-block;min-width:18px;border:1px solid #999;border-radius:4px;font:bold "
            "13px/18px Arial;text-align:center\">{}</span>",
            face);
    }
    return html;
}

// Whether nothing but the faces follows its last colon.
bool ends_in_faces(const StoryLine& line) {
    const std::size_t colon = line.text.rfind(':');
    return line.roll && !line.roll->dice.empty() && colon != std::string::npos &&
           line.text.find_first_not_of(" ,.0123456789", colon + 1) == std::string::npos;
}

std::string story_line_html(const StoryLine& line) {
    std::string_view style = "margin-left:24px";
    if (line.topic == Topic::Turn || line.topic == Topic::Phase) {
        style = "margin-top:10px;font:italic 16px Georgia,serif";
    } else if (line.kind == StoryLine::Kind::Order || line.kind == StoryLine::Kind::Notice) {
        style = "margin:4px 0 0 12px;font-weight:bold";
    } else if (line.kind == StoryLine::Kind::Private) {
        style = "margin-left:24px;font-style:italic";
    }
    return fmt::format("<div style=\"{}\">{}</div>\n", style,
                       ends_in_faces(line) ? dice_html(line) : xml_escaped(line.text));
}

}  // namespace

Passage heading_passage(const Outlook& outlook) {
    const std::string text = heading_text(outlook) + status_text(outlook);
    const std::string opening = title_of(outlook) + ", game";
    const std::string rest = text.starts_with(opening) ? "Game" + text.substr(opening.size()) : text;
    return {text, fmt::format("<h1 style=\"margin:0 0 4px;font:bold 22px Georgia,serif\">{}</h1>\n{}",
                              xml_escaped(title_of(outlook)), report_passage(rest).html)};
}

Passage story_passage(const Story& story) {
    Passage passage{story_text(story)};
    for (const StoryEntry& entry : story) {
        for (const StoryLine& line : entry.lines) passage.html += story_line_html(line);
    }
    return passage;
}

// A remark is indented and named, so that it cannot pass for the umpire's words.
Passage talk_passage(const std::vector<Remark>& remarks) {
    Passage passage;
    for (const Remark& remark : remarks) {
        const std::string speaker =
            remark.from.empty() ? "The host:" : remark.from + (remark.to.empty() ? " says:" : " says, to you alone:");
        passage.text += folded(speaker) + folded(remark.text, "  | ", "  | ");
        passage.html += fmt::format(
            "<div><b>{}</b></div>\n<div style=\"margin:0 0 6px 4px;padding-left:8px;border-left:3px solid #b9a77f\">"
            "{}</div>\n",
            xml_escaped(speaker), xml_escaped(remark.text));
    }
    return passage;
}

Passage questions_passage(const Outlook& outlook, const std::string& mailto) {
    Passage passage = report_passage(questions_text(outlook));
    // With two seats asked, one click would answer for only one of them.
    if (outlook.questions.size() != 1 || outlook.questions.front().choices.size() > most_linked_choices) return passage;
    for (const OrderParts& choice : outlook.questions.front().choices) {
        const std::string words = xml_escaped(choice.text);
        const std::size_t at = passage.html.rfind(">" + words + "</div>");
        if (at == std::string::npos) continue;
        passage.html.replace(at + 1, words.size(),
                             fmt::format("<a style=\"line-height:1.9\" href=\"{}&amp;body={}\">{}</a>",
                                         xml_escaped(mailto), uri_escaped(choice.text), words));
    }
    return passage;
}

Passage help_passage(const std::string& base_url) {
    return passages({report_passage(std::string(help_lines)),
                     base_url.empty() ? Passage{} : link_passage("The scenarios and their rules", base_url + "/")});
}

std::string mailto_link(const std::string& address, const std::string& subject) {
    return fmt::format("mailto:{}?subject={}", uri_escaped(address, "@"), uri_escaped(subject));
}

}  // namespace estafette
