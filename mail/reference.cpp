#include "mail/reference.hpp"

#include <fmt/core.h>

#include <charconv>
#include <map>

#include "mail/wording.hpp"
#include "table/text.hpp"

namespace estafette {
namespace {

constexpr std::string_view no_question = "none-";
constexpr std::string_view reference_letters = "abcdefghijklmnopqrstuvwxyz0123456789-_";

// A question's id holds a seat's, which a pack may spell with anything. Other bytes become "_" and two hex digits.
std::string escaped_question(std::string_view question) {
    std::string text;
    for (const char letter : question) {
        const bool plain = letter != '_' && holds(reference_letters, {&letter, 1});
        text += plain ? std::string(1, letter) : fmt::format("_{:02x}", static_cast<unsigned char>(letter));
    }
    return text;
}

std::string unescaped_question(std::string_view text) {
    std::string question;
    for (std::size_t i = 0; i < text.size(); ++i) {
        auto letter = static_cast<unsigned char>(text[i]);
        if (letter == '_' && i + 2 < text.size()) {
            std::from_chars(text.data() + i + 1, text.data() + i + 3, letter, 16);
            i += 2;
        }
        question += static_cast<char>(letter);
    }
    return question;
}

// An id is "SEAT-SEQ-ANSWERS".
struct QuestionId {
    std::string before;
    int seq = -1;
    std::string after;
};

QuestionId parts_of_id(const std::string& id) {
    const std::size_t last = id.rfind('-');
    if (last == std::string::npos || last == 0) return {};
    const std::size_t first = id.rfind('-', last - 1) + 1;
    QuestionId parts{.before = id.substr(0, first), .after = id.substr(last)};
    std::from_chars(id.data() + first, id.data() + last, parts.seq);
    return parts;
}

bool leaves_the_position(const Transcript& since, int seq) {
    std::map<int, bool> same{{seq, true}};
    for (const WrittenEntry& written : since.entries) {
        const Entry entry = read_entry(since.box->pack(), written);
        const bool idle =
            is_deliberation(entry.type) || entry.type == EntryType::Resigned || entry.type == EntryType::Replaced;
        same[entry.seq] = entry.type == EntryType::Undone ? same[entry.back_to] : idle && same[entry.seq - 1];
    }
    return same.rbegin()->second;
}

}  // namespace

std::string moment_of(const Outlook& outlook) {
    return outlook.questions.empty() ? fmt::format("{}{}", no_question, outlook.seq) : outlook.questions.front().id;
}

bool is_question(std::string_view moment) {
    return !moment.starts_with(no_question) || !std::ranges::all_of(moment.substr(no_question.size()), is_digit);
}

std::string reference_text(std::string_view key, std::string_view moment, std::string_view stamp) {
    return fmt::format("{}.{}.{}", key, escaped_question(moment), stamp);
}

std::optional<std::string> moment_referred_to(std::string_view text, std::string_view key) {
    const std::string lower = in_lower_case(text);
    const std::string start = std::string(key) + ".";
    std::optional<std::string> moment;
    for (std::size_t at = lower.find(start); at != std::string::npos; at = lower.find(start, at + 1)) {
        const std::size_t first = at + start.size();
        const std::size_t end = lower.find_first_not_of(reference_letters, first);
        if (end == std::string::npos || end == first || lower[end] != '.') continue;
        moment = unescaped_question(std::string_view(lower).substr(first, end - first));
    }
    return moment;
}

std::string question_now(Host& host, const Caller& caller, const Outlook& outlook, const std::string& asked) {
    constexpr int most_idle_entries = 100;
    const QuestionId then = parts_of_id(asked);
    if (then.seq < 0 || then.seq >= outlook.seq || outlook.seq - then.seq > most_idle_entries) return asked;
    const std::string now = fmt::format("{}{}{}", then.before, outlook.seq, then.after);
    const bool is_open = std::ranges::count(outlook.questions, now, &OpenQuestion::id) > 0;
    return is_open && leaves_the_position(host.transcript(caller, then.seq + 1, outlook.seq), then.seq) ? now : asked;
}

}  // namespace estafette
