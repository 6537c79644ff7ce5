#include "mail/order_lines.hpp"

#include <set>

#include "host/requests.hpp"
#include "mail/wording.hpp"
#include "referee/commands.hpp"
#include "referee/message.hpp"
#include "referee/verbatim.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

// No mail program in use breaks lines at a smaller width.
constexpr std::size_t narrowest_wrap = 70;
constexpr std::size_t widest_wrap = 80;
constexpr std::size_t longest_gist = 600;  // More than any one order.
constexpr std::size_t most_sorted_lines = 500;
constexpr std::size_t most_sorted_bytes = 100'000;  // The longest message of orders, and talk around it.
constexpr std::size_t most_echoed_lines = 12;
constexpr std::size_t most_echoed_bytes = 200;

constexpr Phrases greetings(
    "|hi|hello|hey|dear|greetings|good morning|good afternoon|good evening|good day|morning|evening|bonjour|salut|"
    "hallo|hola|ciao|");
constexpr Phrases courtesy_openers(
    "|thanks|thank you|many thanks|cheers|regards|best|kind regards|warm regards|with regards|all the best|yours|"
    "sincerely|good luck|take care|bye|see you|have a|sorry|apologies|here|my orders|my move|my moves|my turn|orders|"
    "over to you|your move|your turn|ok|okay|merci|cordialement|amicalement|danke|gruss|grusse|viele grusse|"
    "mit freundlichen grussen|gracias|saludos|un saludo|grazie|saluti|");
// None of these can put a condition on an order, or take one back.
constexpr Phrases courtesy_words(
    "|a|again|all|and|are|best|day|delay|evening|everyone|for|friend|game|go|goes|good|great|here|is|late|lot|luck|"
    "move|moves|much|my|nice|now|orders|regards|reply|s|sincerely|slow|so|soon|thanks|the|there|this|truly|turn|very|"
    "we|"
    "week|weekend|wishes|you|");
constexpr Phrases acceptances("|accept|i accept|accepted|yes|yes please|");
constexpr Phrases key_words("|my|reply|key|is|reference|");

// The same but for one letter added, dropped or changed, or two that are swapped.
bool is_one_slip_from(std::string_view typed, std::string_view word) {
    while (!typed.empty() && !word.empty() && typed.front() == word.front()) {
        typed.remove_prefix(1);
        word.remove_prefix(1);
    }
    while (!typed.empty() && !word.empty() && typed.back() == word.back()) {
        typed.remove_suffix(1);
        word.remove_suffix(1);
    }
    return (typed.size() <= 1 && word.size() <= 1) ||
           (typed.size() == 2 && word.size() == 2 && typed[0] == word[1] && typed[1] == word[0]);
}

bool is_key_line(const Words& words) {
    const auto is_key = [](const std::string& word) { return holds(word, "xxxxxxxxxxxxxxxxxxxx"); };
    return std::ranges::any_of(words, is_key) &&
           std::ranges::all_of(words, [&](const std::string& word) { return is_key(word) || key_words.has(word); });
}

bool is_broken_before(const std::string& line, const std::string& next) {
    return !next.empty() && line.size() + 1 + std::min(next.find(' '), next.size()) > narrowest_wrap;
}

bool is_speech(const std::string& line) {
    const std::optional<Request::Kind> kind = request_in(line);
    return kind == Request::Kind::Say || kind == Request::Kind::Tell || kind == Request::Kind::Note;
}

class LineSorter {
public:
    enum class LineSort { Nothing, Courtesy, Talk, Order };

    explicit LineSorter(const Outlook& outlook)
        : box_(*outlook.box), own_(outlook.founding.players.at(outlook.player.value_or(0)).seats) {
        std::vector<const Form*> forms = box_.rules().forms();
        forms.push_back(&pass_form);
        for (const Form* policy : box_.rules().phrasebook().policies) forms.push_back(policy);
        for (const std::string& verb : command_verbs()) verbs_.insert(verb);
        for (const Form* form : forms) add_verbs(std::string(form->pattern) + "|" + std::string(form->also));
        const auto add_names = [&](const auto& things) {
            for (const Thing& thing : things) {
                for (const std::string& word : plain_words(thing.name + " " + joined(thing.aliases))) {
                    if (word.size() > 3) game_names_.insert(word);
                }
            }
        };
        const Pack& pack = box_.pack();
        add_names(pack.seats);
        add_names(pack.pieces);
        add_names(pack.places);
        add_names(pack.cards);
        for (const Player& player : outlook.founding.players) {
            for (const std::string& word : plain_words(player.name)) people_.insert(word);
        }
    }

    // Whether it means the same whatever is being asked, as a standing order does, and any command but "undo".
    [[nodiscard]] bool is_timeless(const std::string& line) const {
        if (request_in(line)) return true;
        const std::vector<Line> orders = orders_in(line);
        return !orders.empty() && std::ranges::all_of(orders, [](const Line& order) {
            const Command command = command_in(order.words);
            return is_command(order) && command != Command::Undo && command != Command::UndoAll;
        });
    }

    [[nodiscard]] bool opens_with_command(const std::string& line) const {
        const std::vector<Line> orders = orders_in(line);
        return !orders.empty() && is_command(orders.front());
    }

    [[nodiscard]] bool is_readable(const std::string& line) const {
        if (request_in(line)) return true;
        return std::ranges::any_of(orders_in(line), [&](const Line& order) {
            return is_command(order) || !box_.language().readings(order.words).empty();
        });
    }

    // Whether it ends in a proposal or a free order, which could go on with any words.
    [[nodiscard]] bool has_own_words(const std::string& line) const {
        const std::vector<Line> orders = orders_in(line);
        return !orders.empty() && !orders.back().verbatim.empty();
    }
    [[nodiscard]] bool has_text_after_colon(const std::string& line) const {
        return has_own_words(line) && orders_in(line).back().verbatim.find(':') != std::string::npos;
    }

    [[nodiscard]] LineSort sort_of(const std::string& line) const {
        const Words words = plain_words(line);
        if (words.empty() || line.starts_with("# ") || is_key_line(words)) return LineSort::Nothing;
        // "Take care" begins like a free order.
        if (is_readable(line) && !(has_own_words(line) && is_courtesy(words))) return LineSort::Order;
        if (is_courtesy(words)) return LineSort::Courtesy;
        return resembles_order(words) ? LineSort::Order : LineSort::Talk;
    }

    // Half of a long order may be a different order, so the halves that a mail program made are put together again.
    [[nodiscard]] bool was_wrapped(const std::string& line, const std::string& next) const {
        if (!is_broken_before(line, next)) return false;
        if (has_own_words(line)) return !is_readable(next) && sort_of(next) != LineSort::Courtesy;
        const auto is_order = [&](const Line& order) {
            return order.fault.empty() && (order.standing || !box_.language().readings(order.words).empty());
        };
        const std::vector<Line> whole = orders_in(line + " " + next);
        return !whole.empty() && std::ranges::all_of(whole, is_order) && !line.ends_with(';');
    }

private:
    // A free order needs no question either.
    static bool is_command(const Line& order) {
        return order.standing || !order.verbatim.empty() || command_in(order.words) != Command::None;
    }

    void add_verbs(std::string_view wordings) {
        while (!wordings.empty()) {
            const std::string_view first = wordings.substr(0, wordings.find_first_of(" |"));
            if (!first.starts_with('{')) {
                for (const std::string& verb : plain_words(first)) verbs_.insert(verb);
            }
            wordings.remove_prefix(std::min(wordings.find('|'), wordings.size() - 1) + 1);
        }
    }

    [[nodiscard]] std::vector<Line> orders_in(const std::string& line) const {
        try {
            return read_message(box_, line, own_, own_);
        } catch (const Refusal&) {
            // It is too long for an order. If it looks like one, the referee will say so.
            return {};
        }
    }

    [[nodiscard]] bool is_like_verb(const std::string& word) const {
        return std::ranges::any_of(verbs_, [&](const std::string& verb) {
            return verb == word || (word.size() > 2 && (is_one_slip_from(word, verb) || verb.starts_with(word)));
        });
    }

    [[nodiscard]] bool is_courtesy(const Words& words) const {
        const auto is_person = [&](const std::string& word) { return people_.contains(word); };
        const std::size_t greeting = greetings.opening(words);
        const std::size_t opening = std::max(greeting, courtesy_openers.opening(words));
        if (opening == 0) return std::ranges::all_of(words, is_person);
        Words rest(words.begin() + static_cast<std::ptrdiff_t>(opening), words.end());
        std::erase_if(rest, [&](const std::string& word) { return is_person(word) || courtesy_words.has(word); });
        // One more word is whatever the player calls the umpire.
        return rest.empty() || (greeting > 0 && rest.size() == 1 && !resembles_order(rest));
    }

    [[nodiscard]] bool resembles_order(const Words& words) const {
        const bool is_short = words.size() <= 3;
        const auto tells = [&](const std::string& word) {
            const bool small_number = word.size() <= 4 && std::ranges::all_of(word, is_digit);
            return (word.size() > 2 && verbs_.contains(word)) || game_names_.contains(word) ||
                   (is_short && (small_number || is_like_verb(word)));
        };
        const std::size_t opening = std::max(greetings.opening(words), courtesy_openers.opening(words));
        return std::ranges::any_of(words, tells) || (opening < words.size() && is_like_verb(words[opening]));
    }

    const Box& box_;
    Seats own_;
    std::set<std::string> verbs_;
    std::set<std::string> game_names_;
    std::set<std::string> people_{"estafette"};
};

void echo_unread(const std::string& line, Words& unread) {
    if (unread.size() == most_echoed_lines) unread.emplace_back("...");
    if (unread.size() > most_echoed_lines) return;
    std::size_t end = std::min(line.size(), most_echoed_bytes);
    while (end < line.size() && (static_cast<unsigned char>(line[end]) & 0xC0U) == 0x80) --end;
    unread.push_back(line.substr(0, end) + (end < line.size() ? "..." : ""));
}

// A player may have meant "--" only to divide their orders.
void echo_orders_in(const Words& signature, const LineSorter& sorter, Words& unread) {
    for (std::size_t i = 0; i < std::min(signature.size(), most_sorted_lines); ++i) {
        if (signature[i].size() <= most_echoed_bytes && sorter.is_readable(signature[i]))
            echo_unread(signature[i], unread);
    }
}

void check_own_text_size(const Words& lines) {
    if (lines.size() > most_sorted_lines) refuse("A message holds at most {} lines of your own.", most_sorted_lines);
    if (joined(lines).size() > most_sorted_bytes)
        refuse("A message holds at most {} bytes of your own.", most_sorted_bytes);
}

// Enough of a line to tell whether the next goes on with it. To read it all again for each piece would take too long.
std::string gist_of(const std::string& line, const LineSorter& sorter) {
    if (line.size() <= longest_gist) return line;
    std::string opening = line.substr(0, longest_gist);
    if (is_speech(opening) || sorter.has_own_words(opening)) return opening;
    const std::string ending = line.substr(line.size() - longest_gist);
    return ending.substr(ending.find(';') + 1);
}

Words unwrapped(const Words& lines, const Box& box, const LineSorter& sorter) {
    const std::vector<bool> enclosed = lines_in_blocks(box, lines);
    Words whole;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (enclosed[i] || (i > 0 && enclosed[i - 1])) {
            whole.push_back(lines[i]);
            continue;
        }
        const std::string above = i > 0 ? gist_of(whole.back(), sorter) : "";
        const bool goes_on = i > 0 && is_broken_before(lines[i - 1], lines[i]) && lines[i - 1].size() <= widest_wrap &&
                             (is_speech(above) || sorter.has_text_after_colon(above));
        // "... and then I shall" may be followed by "resign".
        if (goes_on && sorter.is_readable(lines[i])) {
            refuse(
                "I cannot tell whether \"{}\" is an order or the end of what you were saying on the line above. Leave "
                "a blank line before an order, or say it in other words.",
                lines[i]);
        }
        if (goes_on || (i > 0 && sorter.was_wrapped(above, lines[i]))) {
            whole.back() += " " + lines[i];
        } else {
            whole.push_back(lines[i]);
        }
    }
    return whole;
}

}  // namespace

bool is_acceptance(const std::string& line) {
    return acceptances.has(joined(plain_words(line)));
}

OrderLines order_lines_of(const NewText& text, const Outlook& outlook) {
    check_own_text_size(text.lines);
    const LineSorter sorter(outlook);
    OrderLines sorted{.lines = unwrapped(text.lines, *outlook.box, sorter)};
    const std::vector<bool> enclosed = lines_in_blocks(*outlook.box, sorted.lines);
    using LineSort = LineSorter::LineSort;
    std::vector<LineSort> sorts;
    std::size_t end_of_orders = 0;
    for (const std::string& line : sorted.lines) {
        const bool accepts = outlook.status == Status::Joining && is_acceptance(line);
        const LineSort sort = accepts ? LineSort::Courtesy : sorter.sort_of(line);
        sorts.push_back(enclosed[sorts.size()] ? LineSort::Order : sort);
        if (sorts.back() == LineSort::Order && !request_in(line)) end_of_orders = sorts.size();
    }
    // Joining gives nothing away, so talk need not stop it.
    if (outlook.status == Status::Joining) end_of_orders = 0;
    sorted.timeless = true;
    bool has_order = false;
    for (std::size_t i = 0; i < sorts.size(); ++i) {
        std::string& line = sorted.lines[i];
        if (enclosed[i]) continue;
        if (sorts[i] == LineSort::Order || (sorts[i] == LineSort::Talk && i < end_of_orders)) {
            if (!has_order && !request_in(line)) {
                has_order = true;
                sorted.opens_with_command = sorter.opens_with_command(line);
            }
            sorted.any = true;
            sorted.timeless = sorted.timeless && sorter.is_timeless(line);
            continue;
        }
        if (sorts[i] != LineSort::Nothing) echo_unread(line, sorted.unread);
        line.clear();
    }
    echo_orders_in(text.signature, sorter, sorted.unread);
    return sorted;
}

}  // namespace estafette
