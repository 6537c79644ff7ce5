#include "referee/message.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "referee/commands.hpp"
#include "referee/verbatim.hpp"
#include "table/refusal.hpp"
#include "table/sight.hpp"

namespace estafette {
namespace {

constexpr std::size_t longest_message = 65'536;
constexpr std::size_t most_lines = 500;
constexpr std::size_t longest_line = 400;
constexpr std::size_t most_suggestions = 6;

bool is_list_number(const std::string& word) {
    return word.size() == 1 || word.find_first_not_of("0123456789") == std::string::npos;
}

bool begins_with_name(const Box& box, const Words& words) {
    return std::ranges::any_of(box.language().readings(words), [&](const Order& reading) {
        return static_cast<bool>(box.language().named_in(reading).piece);
    });
}

Line read_line(const Box& box, Line line, Seats own) {
    if (line.text.size() > longest_line) {
        line.text = as_utf8(line.text.substr(0, 60)) + "...";
        line.fault = fmt::format("An order is at most {} characters long.", longest_line);
        return line;
    }
    Words& words = line.words = words_of(line.text);
    // "I Corps march to Ligny" is not an item of a list.
    if (words.size() > 1 && is_list_number(words.front()) && !begins_with_name(box, words)) words.erase(words.begin());
    const auto colon = std::ranges::find(words, ":");
    if (colon == words.end()) return line;
    if (const Seat seat = box.language().seat_named({words.begin(), colon})) {
        if (!own.has(seat)) line.fault = fmt::format("You do not play {}.", box.pack()[seat].name);
        line.seats = {seat};
        words.erase(words.begin(), colon + 1);
    }
    return line;
}

bool opens_with_otherwise(const Words& words) {
    return !words.empty() && (words.front() == otherwise || words.front() == "else");
}

// `before` is the order that it follows, if there is one.
void read_otherwise(Line& line, const Line* before) {
    Words& words = line.words;
    const auto is_word = [](const std::string& word) { return word != ":" && word != ","; };
    words.erase(words.begin(), std::find_if(words.begin() + 1, words.end(), is_word));
    line.condition = otherwise;
    if (before != nullptr && before->standing) {
        line.fault = "The line before is a standing order, which has no \"otherwise\". Write another with \"unless\".";
    } else if (before == nullptr || before->condition.empty() || before->condition == otherwise) {
        line.fault = "\"otherwise\" must come straight after a line that begins with \"if\".";
    } else if (words.empty()) {
        line.fault = "Write the order after \"otherwise\", on the same line.";
    }
}

// Sorts out a standing order, and takes any condition off an order. `governor` is an earlier order of the same line
// that began with a condition, which holds for this one too.
void read_conditions(const Box& box, Line& line, const Line* before, const std::optional<Line>& governor) {
    if (!line.fault.empty() || line.words.empty()) return;
    if (opens_with_otherwise(line.words)) {
        read_otherwise(line, before);
    } else if (governor) {
        line.condition = governor->condition;
        if (line.condition.empty())
            line.fault = "A standing order's condition is for it alone. Put this on a line of its own.";
    }
    if (!line.fault.empty() || command_in(line.words) != Command::None) return;
    StandingLanguage::Parsed parsed = box.standing_language().parse(line.words);
    line.fault = std::move(parsed.fault);
    line.standing = parsed.standing.has_value();
    if (parsed.conditions.empty()) return;
    if (!line.condition.empty())
        line.fault = "A line has one condition. Join its parts with \"and\", or begin a new line.";
    line.condition = box.standing_language().text_of(parsed.conditions);
    line.words = std::move(parsed.order);
}

// A line of several orders is taken only if each of them can be read.
void add_expanded(const Box& box, Line line, std::vector<Line>& lines) {
    if (command_in(line.words) != Command::None && !line.condition.empty())
        line.fault = "Only an order can have a condition.";
    const bool is_order = !line.standing && command_in(line.words) == Command::None;
    const std::vector<Words> legs = is_order ? box.rules().expand(line.words) : std::vector<Words>{line.words};
    for (const Words& leg : legs) {
        // Nor may a slip go unseen because its line is skipped.
        const bool checked = legs.size() > 1 || (is_order && !line.condition.empty());
        if (checked && line.fault.empty() && box.language().readings(leg).empty()) {
            line.words = leg;
            line.fault = box.language().complaint(leg);
        }
    }
    if (!line.fault.empty()) {
        lines.push_back(line);
        return;
    }
    for (const Words& leg : legs) {
        line.words = leg;
        lines.push_back(line);
    }
}

// `whole` is a line as it was typed, which may hold several orders.
void add_orders(const Box& box, const Line& whole, Seats own, Seats& addressed, std::vector<Line>& lines) {
    Seats seats = addressed;
    std::optional<Line> governor;
    for (std::size_t start = 0, length = 0; start < whole.text.size() && lines.size() <= most_lines;
         start += length + 1) {
        const std::string_view rest = std::string_view(whole.text).substr(start);
        length = std::min(rest.find(';'), rest.size());
        if (std::optional<Line> line = verbatim_order(box, rest, seats, length)) {
            line->number = whole.number;
            seats = line->seats;
            if (!seats.is_within(own))
                line->fault = fmt::format("You do not play {}.", listed(box.pack().names_of(seats)));
            if (governor) line->fault = "That cannot have a condition.";
            lines.push_back(std::move(*line));
            continue;
        }
        Line line = read_line(box, {whole.number, trimmed(rest.substr(0, length)), seats}, own);
        const bool governs = opens_with_condition(line.words) || opens_with_otherwise(line.words);
        read_conditions(box, line, lines.empty() ? nullptr : &lines.back(), governor);
        if (governs) governor = line;
        seats = line.seats;
        // A seat and a colon by themselves head the lines that follow.
        if (line.words.empty() && line.fault.empty() && line.text.find(':') != std::string::npos) addressed = seats;
        if (!significant(line.words).empty() || !line.fault.empty()) add_expanded(box, line, lines);
    }
    if (lines.size() > most_lines) refuse("A message holds at most {} orders.", most_lines);
}

std::size_t edit_distance(const std::string& one, const std::string& other) {
    std::vector<std::size_t> row(other.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : one) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t changed = diagonal + (letter == other[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({changed, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

// Each typed word scores for the most similar word of the choice, and each word of the choice costs a little.
double likeness(const Words& typed, const Words& choice) {
    double score = -0.1 * static_cast<double>(choice.size());
    for (const std::string& word : typed) {
        double best = 0;
        for (const std::string& other : choice) {
            const auto longer = static_cast<double>(std::max(word.size(), other.size()));
            best = std::max(best, 1 - static_cast<double>(edit_distance(word, other)) / longer);
        }
        if (best >= 0.6) score += best;
    }
    return score;
}

// A choice about the same piece or card is nearer than one that merely shares words.
double kinship(const OrderParts& choice, const std::vector<OrderParts>& meant) {
    double best = 0;
    for (const OrderParts& reading : meant) {
        const bool same =
            (choice.piece && choice.piece == reading.piece) || (choice.card && choice.card == reading.card);
        best = std::max(best, (same ? 2.0 : 0.0) + (choice.verb == reading.verb ? 1.0 : 0.0));
    }
    return best;
}

Words nearest_to(const Language& language, const Words& words, const std::vector<Order>& meant,
                 const Choices& choices) {
    std::vector<OrderParts> meant_parts;
    meant_parts.reserve(meant.size());
    for (const Order& reading : meant) meant_parts.push_back(language.parts_of(reading));
    const Words typed = significant(words);
    std::vector<std::pair<double, OrderParts>> ranked;
    for (const Order& choice : choices) {
        const OrderParts parts = language.parts_of(choice);
        const double score = likeness(typed, significant(words_of(parts.text))) + kinship(parts, meant_parts);
        ranked.emplace_back(-score, parts);
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& item) { return item.first; });
    // In a long list, orders that differ only in a number would crowd out the others.
    const auto gist = [](const OrderParts& parts) {
        return std::tie(parts.verb, parts.piece, parts.card, parts.from, parts.place);
    };
    std::vector<OrderParts> kept;
    Words nearest;
    for (const auto& [score, parts] : ranked) {
        if (nearest.size() == most_suggestions) break;
        if (choices.size() > most_suggestions && std::ranges::count(kept, gist(parts), gist) > 0) continue;
        kept.push_back(parts);
        nearest.push_back(parts.text);
    }
    return nearest;
}

// To an abridged question's choices it adds the few for the same piece that come nearest to the place that was named.
Choices choices_near(const Box& box, const Table& table, const std::vector<Order>& meant, const Question& question) {
    const Pack& pack = box.pack();
    const auto is_own = [&](const Order& reading) {
        const OrderParts parts = box.language().named_in(reading);
        return parts.piece && pack[parts.piece].seat == question.seat && pack.grid.has(parts.place);
    };
    const auto own = std::ranges::find_if(meant, is_own);
    if (!question.abridged || own == meant.end()) return question.choices;
    const OrderParts said = box.language().named_in(*own);
    Choices near = box.rules().orders_about(table, question, said.piece);
    const auto place_in = [&](const Order& order) { return box.language().named_in(order).place; };
    std::erase_if(near, [&](const Order& order) { return order.form != own->form || !pack.grid.has(place_in(order)); });
    std::ranges::stable_sort(near, {},
                             [&](const Order& order) { return pack.grid.distance(place_in(order), said.place); });
    near.resize(std::min(near.size(), most_suggestions / 2));
    near.insert(near.end(), question.choices.begin(), question.choices.end());
    return near;
}

std::string objection_to(const Box& box, const Table& known, std::vector<Order> meant, const Question& question) {
    const Pack& pack = box.pack();
    const auto card_of = [&](const Order& reading) { return box.language().parts_of(reading).card; };
    const Card named = meant.empty() ? Card() : card_of(meant.front());
    std::erase_if(meant, [&](const Order& reading) {
        return card_of(reading) && pack[known.pile_of(card_of(reading))].owner != question.seat;
    });
    if (meant.empty() && named) return fmt::format("{} does not hold {}.", pack[question.seat].name, pack[named].name);
    // Two armies may each have a II Corps.
    std::ranges::stable_partition(meant, [&](const Order& reading) {
        const Piece piece = box.language().named_in(reading).piece;
        return !piece || pack[piece].seat == question.seat;
    });
    if (question.kind != Asking::Turn) return "That does not answer what you are asked. " + question.text;
    for (const Order& reading : meant) {
        if (std::string reason = box.rules().objection(known, question.seat, reading); !reason.empty()) return reason;
    }
    return "That cannot be done now.";
}

}  // namespace

std::string order_in(const Line& line) {
    return line.condition.empty() ? line.text : line.text.substr(std::min(line.condition.size() + 2, line.text.size()));
}

void add_returned(std::vector<Returned>& list, Returned returned) {
    const bool again = !list.empty() && list.back().line == returned.line && list.back().text == returned.text;
    if (!again) list.push_back(std::move(returned));
}

Returned stopped_by(int refused, const Line& line) {
    return {line.number, line.text, fmt::format("Not run, because line {} was not.", refused)};
}

std::string sentence_of(const Returned& returned) {
    const std::string where = returned.line > 0 ? fmt::format("Line {}: ", returned.line) : "";
    return where + returned.reason + (returned.nearest.empty() ? "" : " Try: " + joined(returned.nearest, "; "));
}

std::vector<Line> read_message(const Box& box, std::string_view text, Seats own, Seats addressed) {
    if (text.size() > longest_message) refuse("A message is at most {} bytes long.", longest_message);
    std::vector<Line> lines;
    const Words typed = lines_of(as_utf8(text));
    for (std::size_t i = 0; i < typed.size(); ++i) {
        if (trimmed(typed[i]).starts_with("# ")) continue;
        add_orders(box, {static_cast<int>(i) + 1, typed[i]}, own, addressed, lines);
        const std::optional<Block> block = block_opened_by(box, std::span(typed).subspan(i));
        if (!block) continue;
        if (!block->closed) lines.back().fault = "Close its list or text with a line that says \"end\".";
        for (std::size_t k = 1; k < block->length; ++k) lines.back().verbatim += "\n" + typed[i + k];
        // If it is refused, all of it goes back to its author.
        for (std::size_t k = 1; k <= block->length; ++k) lines.back().text += "\n" + typed[i + k];
        i += block->length;
    }
    return lines;
}

Choices answers_meant(const Box& box, const Table& table, const Words& words, const Question& question) {
    const std::vector<Order> readings = box.language().readings(words);
    Choices meant = matching(readings, question.choices);
    if (question.abridged) {
        for (const Order& reading : readings) {
            if (std::ranges::count(meant, reading) == 0 && box.language().is_complete(reading) &&
                box.rules().allows(table, question, reading))
                meant.push_back(reading);
        }
        meant = matching(readings, meant);
    }
    if (meant.size() < 2) return meant;
    // An order in its own words is never ambiguous, even if a piece's name is also short for a place's.
    Choices verbatim = meant;
    std::erase_if(verbatim, [&](const Order& order) {
        return significant(words_of(box.language().text_of(order))) != significant(words);
    });
    return verbatim.size() == 1 ? verbatim : meant;
}

Returned refusal_of(const Box& box, const Table& table, const Line& line, const Question& question) {
    const Language& language = box.language();
    std::vector<Order> meant = language.readings(line.words);
    std::ranges::stable_partition(meant, [&](const Order& reading) { return language.is_complete(reading); });
    const Choices fitting = answers_meant(box, table, line.words, question);

    Returned returned{line.number, line.text, line.fault};
    returned.nearest = nearest_to(language, line.words, meant,
                                  fitting.size() > 1 ? fitting : choices_near(box, table, meant, question));
    if (!line.fault.empty()) return returned;
    if (meant.empty() && !line.verbatim.empty()) {
        returned.reason = "First answer what you are asked. " + question.text;
    } else if (meant.empty()) {
        returned.reason = language.complaint(line.words);
    } else if (fitting.size() > 1) {
        returned.reason = fmt::format("That could mean {} different orders.", fitting.size());
    } else {
        returned.reason = objection_to(box, as_known_to(table, {question.seat}), meant, question);
    }
    return returned;
}

}  // namespace estafette
