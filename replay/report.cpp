// The parts of a report that are about the game and the player's messages, not the board.
#include "replay/report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace estafette {
namespace {

// It leaves room for a mail program's quotation marks.
constexpr std::ptrdiff_t report_width = 72;

std::ptrdiff_t columns_in(std::string_view text) {
    return std::ranges::count_if(text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; });
}

std::string players_text(const Outlook& outlook) {
    const Pack& pack = outlook.box->pack();
    Words players;
    for (const Player& player : outlook.founding.players) {
        const Words seats = pack.names_of(player.seats);
        const bool is_reader = outlook.player == std::ssize(players);
        players.push_back(fmt::format("{} {}.", is_reader ? "You play" : player.name + " plays", listed(seats)));
    }
    return folded(joined(players));
}

}  // namespace

std::string folded(std::string_view paragraph, std::string_view first, std::string_view later) {
    std::string text;
    std::string line(first);
    bool has_word = false;
    while (!paragraph.empty()) {
        const std::size_t end = std::min(paragraph.find_first_of(" \r\n"), paragraph.size());
        const std::string_view word = paragraph.substr(0, end);
        paragraph.remove_prefix(std::min(end + 1, paragraph.size()));
        if (word.empty()) continue;
        if (has_word && columns_in(line) + 1 + columns_in(word) > report_width) {
            text += line + '\n';
            line = later;
        } else if (has_word) {
            line += ' ';
        }
        line += word;
        has_word = true;
    }
    return has_word ? text + line + '\n' : text;
}

bool fits_a_line(std::string_view text) {
    return columns_in(text) <= report_width;
}

std::string paragraphs(const Words& parts) {
    Words kept = parts;
    std::erase(kept, "");
    return joined(kept, "\n");
}

std::string order_list(std::string_view heading, const Words& orders) {
    if (orders.empty()) return {};
    std::string text = folded(heading);
    for (const std::string& order : orders) text += fmt::format("  {}\n", order);
    return text;
}

std::string returned_list(std::string_view heading, const std::vector<Returned>& lines) {
    if (lines.empty()) return {};
    std::string text = folded(heading);
    for (Returned returned : lines) {
        const Words nearest = std::exchange(returned.nearest, {});
        if (!returned.text.empty()) text += fmt::format("  {}\n", returned.text);
        text += folded(sentence_of(returned) + (nearest.empty() ? "" : " Try:"), "    ", "    ");
        for (const std::string& order : nearest) text += fmt::format("      {}\n", order);
    }
    return text;
}

std::string outcome_text(const Outcome& outcome) {
    return paragraphs({order_list("Done:", outcome.done),
                       order_list("Waiting, to go on if nobody interferes:", outcome.queued),
                       order_list("Skipped, since the condition did not hold:", outcome.skipped),
                       returned_list("Refused:", outcome.refused)});
}

bool is_awaited(const Outlook& outlook) {
    return std::ranges::any_of(outlook.questions,
                               [](const OpenQuestion& question) { return question.kind != Asking::Free; });
}

std::string title_of(const Outlook& outlook) {
    return outlook.box->pack().scenario(outlook.founding.scenario).title;
}

std::string status_text(const Outlook& outlook) {
    if (outlook.result) return folded("The game is over. " + outlook.result->text);
    const Pack& pack = outlook.box->pack();
    Words sentences;
    for (const std::string& name : pack.names_of(outlook.resigned)) sentences.push_back(name + " has resigned.");
    Words asked;
    for (const OpenQuestion& question : outlook.questions) {
        if (question.kind != Asking::Free && question.kind != Asking::Ruling) asked.push_back(pack[question.seat].name);
    }
    sentences.push_back(asked.empty() ? outlook.waiting_for : fmt::format("Waiting for you, as {}.", listed(asked)));
    return folded(joined(sentences));
}

std::string heading_text(const Outlook& outlook) {
    return folded(fmt::format("{}, game {}, after entry {}", title_of(outlook), outlook.founding.game, outlook.seq)) +
           players_text(outlook);
}

std::string outlook_text(const Outlook& outlook) {
    return paragraphs({heading_text(outlook) + status_text(outlook), deeds_text(outlook), position_text(outlook),
                       hands_text(outlook), standing_text(outlook), questions_text(outlook)});
}

}  // namespace estafette
