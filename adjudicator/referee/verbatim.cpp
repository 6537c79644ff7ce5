#include "referee/verbatim.hpp"

#include <algorithm>

#include "referee/commands.hpp"

namespace estafette {
namespace {

// Enough of a line to tell what kind it is.
constexpr std::size_t telling_length = 400;

// Without a bullet, a list number or "please".
std::string from_first_word(std::string_view typed) {
    const std::size_t letter = in_lower_case(typed).find_first_of("abcdefghijklmnopqrstuvwxyz");
    if (letter == std::string::npos || words_of(typed.substr(0, letter)).size() > 1) return trimmed(typed);
    typed.remove_prefix(letter);
    return in_lower_case(typed).starts_with("please ") ? from_first_word(typed.substr(7)) : trimmed(typed);
}

enum class Verbatim { No, Proposal, FreeOrder };

Verbatim verbatim_kind(const Box& box, std::string_view text) {
    const Words words = words_of(text);
    const Command command = command_in(words);
    if (command == Command::Propose) return Verbatim::Proposal;
    const FreeOrders* free = box.rules().free_orders();
    return command == Command::None && free != nullptr && free->opens_order(words) ? Verbatim::FreeOrder : Verbatim::No;
}

bool opens_block(const Box& box, std::string_view typed) {
    for (std::size_t start = 0, length = 0; start < typed.size(); start += length + 1) {
        const std::string_view rest = typed.substr(start);
        length = std::min(rest.find(';'), rest.size());
        const std::optional<Line> line = verbatim_order(box, rest, {}, length);
        if (line && length == rest.size()) return box.rules().free_orders()->opens_block(line->verbatim);
    }
    return false;
}

// "end of list" or "end note".
bool names_what_it_ends(const Words& words) {
    const Words blocks{"list", "note", "deck", "cup", "text"};
    return words.size() > 1 && words.front() == "end" && std::ranges::count(blocks, words.back()) > 0 &&
           (words.size() == 2 || (words.size() == 3 && words[1] == "of"));
}

}  // namespace

// A semicolon ends a free order, unless it comes after a colon.
std::optional<Line> verbatim_order(const Box& box, std::string_view typed, Seats addressed, std::size_t& length) {
    std::size_t start = 0;
    const std::size_t semicolon = std::min(typed.find(';'), typed.size());
    // A line may hold thousands of orders, and all that follows must not be read again for each.
    const std::string_view opening = typed.substr(0, std::min(semicolon, telling_length));
    Verbatim kind = verbatim_kind(box, from_first_word(opening));
    if (const std::size_t colon = opening.find(':'); kind == Verbatim::No && colon != std::string_view::npos) {
        const Seat seat = box.language().seat_named(words_of(from_first_word(opening.substr(0, colon))));
        start = colon + 1;
        addressed = seat ? Seats{seat} : addressed;
        if (seat) kind = verbatim_kind(box, from_first_word(opening.substr(start)));
    }
    if (kind == Verbatim::No) return std::nullopt;
    length = kind == Verbatim::Proposal || typed.find(':', start) < semicolon ? typed.size() : semicolon;
    const std::string verbatim = from_first_word(typed.substr(start, length - start));
    return Line{.text = trimmed(typed.substr(0, length)),
                .seats = addressed,
                .words = words_of(verbatim.substr(0, telling_length)),
                .verbatim = verbatim};
}

// A bare "end" closes it, unless "end of list" or the like does before the next block. So a chit can be called End.
std::optional<Block> block_opened_by(const Box& box, std::span<const std::string> lines) {
    if (box.rules().free_orders() == nullptr || lines.empty() || trimmed(lines.front()).starts_with("# ") ||
        !opens_block(box, lines.front()))
        return std::nullopt;
    Block block{lines.size() - 1};
    for (std::size_t i = 1; i < lines.size() && !(block.closed && opens_block(box, lines[i])); ++i) {
        const Words words = significant(words_of(lines[i].substr(0, telling_length)));
        if (names_what_it_ends(words)) return Block{i, true};
        if (!block.closed && words == Words{"end"}) block = {i, true};
    }
    return block;
}

std::vector<bool> lines_in_blocks(const Box& box, std::span<const std::string> lines) {
    std::vector<bool> enclosed;
    while (enclosed.size() < lines.size()) {
        const std::optional<Block> block = block_opened_by(box, lines.subspan(enclosed.size()));
        enclosed.push_back(false);
        if (block) enclosed.insert(enclosed.end(), block->length, true);
    }
    return enclosed;
}

}  // namespace estafette
