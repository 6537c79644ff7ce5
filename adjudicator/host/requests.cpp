#include "host/requests.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <map>

#include "host/address.hpp"
#include "record/match.hpp"
#include "referee/verbatim.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

using RequestKind = Request::Kind;

constexpr std::size_t longest_sorted_message = 65'536;
constexpr std::size_t longest_opening = 200;

struct RequestWords {
    RequestKind kind;
    std::string_view wordings;  // With "|" between them, the usual one first.
    bool goes_on = false;       // Whether more follows them.
};

constexpr std::array<RequestWords, 22> request_words{{
    {RequestKind::Say, "say|tell all|tell everyone|tell everybody|tell the table", true},
    {RequestKind::Tell, "tell", true},
    {RequestKind::Note, "note|note to self", true},
    {RequestKind::Vacation, "vacation|holiday|on vacation|on holiday", true},
    {RequestKind::Successor, "replace me with|replace me by|replace me", true},
    {RequestKind::Computer, "replace with the computer"},
    {RequestKind::NewKey, "new key|new reply key|replace my key|replace key|replace my reply key"},
    {RequestKind::EveryMove, "mail every move|mail me every move|mail at once|mail me at once"},
    {RequestKind::WhenNeeded, "mail when needed|mail only when needed|mail me when needed|mail me only when needed"},
    {RequestKind::AddAddress, "add address", true},
    {RequestKind::RemoveAddress, "remove address", true},
    {RequestKind::MailHere, "mail me here"},
    {RequestKind::StartMail, "start mail|start all mail|resume mail"},
    {RequestKind::StopMail,
     "stop all mail|stop mail|stop all email|stop all e mail|stop all emails|stop email|unsubscribe"},
    {RequestKind::Status, "status|report"},
    {RequestKind::Hand, "hand|cards"},
    {RequestKind::Map, "map"},
    {RequestKind::Help, "help"},
    {RequestKind::History, "history"},
    {RequestKind::Record, "record"},
    {RequestKind::Notes, "notes"},
    {RequestKind::WebLink, "link|web link|new link|new web link|fresh link|fresh web link|sign in link"},
}};

// "Please send me the map" is "map".
std::string gist_of(Words words) {
    for (const std::string_view filler : {"please", "send", "show", "me", "my", "the", "a"}) {
        if (words.size() > 1 && words.front() == filler) words.erase(words.begin());
    }
    if (words.size() > 1 && words.back() == "please") words.pop_back();
    return joined(words);
}

// Each way to cut the start of a line between two words, the longest first: its words, and the rest as it was typed.
std::vector<std::pair<std::string, std::string>> openings_of(const std::string& line) {
    std::vector<std::pair<std::string, std::string>> openings;
    for (std::size_t end = 1; end <= std::min(line.size(), longest_opening) && openings.size() < 12; ++end) {
        if (end < line.size() && line[end] != ' ' && line[end] != ':' && line[end] != ',') continue;
        std::string words = joined(plain_words(line.substr(0, end)));
        if (words.empty() || (!openings.empty() && openings.back().first == words)) continue;
        openings.emplace_back(std::move(words),
                              trimmed(line.substr(std::min(line.find_first_not_of(" :,", end), line.size()))));
    }
    std::ranges::reverse(openings);
    return openings;
}

const RequestWords* worded(const std::string& words, bool goes_on) {
    static const auto by_wording = [] {
        std::map<std::string_view, const RequestWords*> all;
        for (const RequestWords& known : request_words) {
            for (std::size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
                end = known.wordings.find('|', start);
                all.emplace(known.wordings.substr(start, end - start), &known);
            }
        }
        return all;
    }();
    const auto found = by_wording.find(words);
    return found != by_wording.end() && found->second->goes_on == goes_on ? found->second : nullptr;
}

// Most lines are orders, and this spares them the search for an opening.
bool may_go_on_from(const std::string& first_word) {
    return std::ranges::any_of(request_words, [&](const RequestWords& known) {
        return known.goes_on && known.wordings.find(first_word) != std::string_view::npos;
    });
}

// The NAME of "replace NAME with the computer", as words.
std::optional<std::string> replaced_by_computer(const std::string& line) {
    if (in_lower_case(line).find("computer") == std::string::npos) return std::nullopt;
    Words words = words_of(gist_of(plain_words(line.substr(0, longest_opening))));
    const auto drop_last = [&](std::string_view word) {
        const bool found = !words.empty() && words.back() == word;
        if (found) words.pop_back();
        return found;
    };
    if (words.empty() || words.front() != "replace" || !drop_last("computer")) return std::nullopt;
    if (!drop_last("the")) drop_last("a");
    if (!drop_last("with") && !drop_last("by")) return std::nullopt;
    return joined({words.begin() + 1, words.end()});
}

std::optional<Request> recognised(const std::string& line) {
    // "Note that ..." is said to the umpire, and may be a condition on the orders after it.
    if (line.starts_with("# ") || in_lower_case(line.substr(0, 10)) == "note that ") return std::nullopt;
    if (const std::optional<std::string> name = replaced_by_computer(line))
        return Request{.kind = RequestKind::Computer, .typed = line, .text = *name};
    const Words opening = plain_words(line.substr(0, longest_opening));
    if (const RequestWords* whole = worded(gist_of(opening), false)) return Request{.kind = whole->kind, .typed = line};
    if (opening.empty() || !may_go_on_from(opening.front())) return std::nullopt;
    for (const auto& [words, rest] : openings_of(line)) {
        if (const RequestWords* known = worded(words, true))
            return Request{.kind = known->kind, .typed = line, .text = rest};
    }
    return std::nullopt;
}

std::optional<int> player_with(const Match& match, const std::string& words) {
    const Words& names = match.now().names;
    const auto is_called = [&](const std::string& name) { return joined(plain_words(name)) == words; };
    // Two names may differ only in case or accents, and what is said to one must not go to the other.
    const auto count = std::ranges::count_if(names, is_called);
    if (count > 0)
        return count > 1 ? std::nullopt : std::optional<int>(std::ranges::find_if(names, is_called) - names.begin());
    const Seat seat = match.box()->language().seat_named(words_of(words));
    const std::vector<Player>& players = match.founding().players;
    const auto sitter =
        std::ranges::find_if(players, [&](const Player& player) { return seat && player.seats.has(seat); });
    return sitter == players.end() ? std::nullopt : std::optional<int>(sitter - players.begin());
}

void read_listener(const Match& match, int speaker, Request& request) {
    for (const auto& [words, rest] : openings_of(request.text)) {
        const std::optional<int> listener = player_with(match, words);
        if (!listener) continue;
        if (*listener == speaker) refuse("That is you. To keep something for yourself, begin with \"note\".");
        request.listener = *listener;
        request.text = rest;
        return;
    }
    refuse("Name a player or a seat, as in \"tell NAME: your words\". The players are {}.", listed(match.now().names));
}

int number_from(const std::string& word) {
    int number = 0;
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
    return error == std::errc() && end == word.data() + word.size() && number <= 9999 ? number : 0;
}

void read_vacation(Request& request) {
    namespace calendar = std::chrono;
    Words words = plain_words(request.text);
    if (!words.empty() && words.front() == "for") words.erase(words.begin());
    if (words == Words{"over"} || words == Words{"ended"}) return;
    if (words.size() == 2 && (words[1] == "days" || words[1] == "day" || words[1] == "weeks" || words[1] == "week")) {
        request.days = std::int64_t{number_from(words[0])} * (words[1].starts_with('w') ? 7 : 1);
        if (request.days > 0) return;
    }
    if (words.size() == 4 && words[0] == "until" && words[1].size() == 4 && words[2].size() <= 2 &&
        words[3].size() <= 2) {
        const calendar::year_month_day last =
            calendar::year(number_from(words[1])) / number_from(words[2]) / number_from(words[3]);
        request.until = calendar::sys_seconds(calendar::sys_days(last) + calendar::days(1)).time_since_epoch().count();
        if (last.ok() && request.until > 0) return;
    }
    refuse("Write \"vacation 10 days\", \"vacation until 2027-01-31\" or \"vacation over\".");
}

// It is the last thing on the line. Mail programs add brackets, and some a link to the same address.
void read_address(Request& request) {
    request.text = request.text.substr(0, request.text.find("<mailto:"));
    const std::size_t at = request.text.find('@');
    const std::size_t before = request.text.find_last_of(" <([,:", at);
    const std::size_t start = before == std::string::npos ? 0 : before + 1;
    request.address = request.text.substr(start, request.text.find_first_of(" <>)],", start) - start);
    if (request.address.ends_with('.')) request.address.pop_back();
    if (at == std::string::npos || !is_address(request.address)) {
        refuse("Write \"{} {}ann@example.org\", with their own address.", name_of(request.kind),
               request.kind == RequestKind::Successor ? "NAME " : "");
    }
    request.text.erase(start);
    request.text.erase(request.text.find_last_not_of(" <([,:") + 1);
    if (request.text.ends_with(" at")) request.text.resize(request.text.size() - 3);
}

void read_particulars(const Match& match, int player, Request& request) {
    const auto is = [&](auto... kinds) { return ((request.kind == kinds) || ...); };
    if (is(RequestKind::Tell)) read_listener(match, player, request);
    if (is(RequestKind::Computer)) request.subject = request.text == "me" ? player : player_called(match, request.text);
    if (is(RequestKind::Vacation)) read_vacation(request);
    if (is(RequestKind::Successor, RequestKind::AddAddress, RequestKind::RemoveAddress)) read_address(request);
    if (is(RequestKind::Say, RequestKind::Tell, RequestKind::Note) && request.text.empty())
        refuse("Put your words on the same line.");
}

}  // namespace

std::optional<Request::Kind> request_in(const std::string& line) {
    const std::optional<Request> request = recognised(trimmed(line));
    return request ? std::optional(request->kind) : std::nullopt;
}

std::string name_of(Request::Kind kind) {
    const std::string_view wordings = std::ranges::find(request_words, kind, &RequestWords::kind)->wordings;
    return std::string(wordings.substr(0, wordings.find('|')));
}

SortedMessage sort_message(const Match& match, int player, const std::string& text, bool by_mail) {
    // The referee refuses it.
    if (text.size() > longest_sorted_message) return {.orders = text, .has_orders = true};
    SortedMessage sorted;
    int number = 0;
    const Words lines = lines_of(as_utf8(text));
    const std::vector<bool> enclosed = lines_in_blocks(*match.box(), lines);
    for (const std::string& typed : lines) {
        const std::string line = trimmed(typed);
        std::optional<Request> request = enclosed[number++] ? std::nullopt : recognised(line);
        if (!sorted.refused.empty() && !(by_mail && request && request->is_always_heeded())) {
            if (!line.empty()) sorted.refused.push_back(stopped_by(sorted.refused.front().line, {number, line}));
            continue;
        }
        sorted.orders += request ? "\n" : typed + '\n';
        sorted.has_orders = sorted.has_orders || (!request && !line.empty() && !line.starts_with("# "));
        if (!request) continue;
        request->line = number;
        try {
            if (!by_mail && request->kind >= RequestKind::NewKey)
                refuse("That is for e-mail. Send it in reply to a letter.");
            read_particulars(match, player, *request);
            sorted.requests.push_back(std::move(*request));
        } catch (const Refusal& refusal) {
            sorted.refused.push_back({number, line, refusal.what()});
        }
    }
    return sorted;
}

int player_called(const Match& match, const std::string& name) {
    const Words& names = match.now().names;
    if (const auto exact = std::ranges::find(names, name); exact != names.end())
        return static_cast<int>(exact - names.begin());
    const std::optional<int> player = player_with(match, joined(plain_words(name)));
    if (!player) refuse("There is no player \"{}\". The players are {}.", name, listed(names));
    return *player;
}

}  // namespace estafette
