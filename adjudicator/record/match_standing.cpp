// How a match keeps a player's standing orders.
#include <algorithm>

#include "record/match.hpp"
#include "referee/commands.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

constexpr std::size_t most_standing_orders = 50;
// Each change is sealed into the next entry, and waits for it meanwhile.
constexpr std::ptrdiff_t most_unsealed_changes = 500;

// That a place of one's own falls means that it becomes the enemy's.
void read_as_defender(const Table& table, Seats seats, Conditions& conditions) {
    const Pack& pack = table.pack();
    for (Condition& condition : conditions) {
        const bool falls = condition.test.is(test::falls);
        if (!falls && !condition.test.is(test::holds_out)) continue;
        const auto place = condition.test.get<Place>(0);
        bool own = true;
        for (const Seat seat : pack.seats.ids())
            own = own && (!seats.has(seat) || is_held_by(table, pack[seat].side, place));
        if (own) condition.test = Order(falls ? test::theirs : test::ours, place);
    }
}

bool ends_move(const Order& reading) {
    return reading.form->pattern == "end";
}

bool is_about_standing_orders(const Line& line) {
    const Command command = line.fault.empty() ? command_in(line.words) : Command::None;
    return line.standing || command == Command::ListStanding || command == Command::CancelStanding;
}

}  // namespace

// One that a later release can no longer read is switched off.
std::vector<StandingOrder> Match::standing_orders_of(int player, std::vector<Deed>& deeds) const {
    Tray tray{.deeds = std::move(deeds)};
    for (const Standing& standing : pending_.players[player].standing) {
        const std::optional<Instruction> instruction =
            box_->standing_language().parse(words_of(standing.text)).standing;
        tray.standing.push_back({standing, instruction.value_or(Instruction())});
    }
    tray.switch_off([](const StandingOrder& order) {
        const bool unread = order.instruction.kind == Instruction::Kind::Give && order.instruction.readings.empty();
        return unread ? "This release cannot read it." : "";
    });
    deeds = std::move(tray.deeds);
    return tray.standing;
}

// They are taken before the message's other lines, so that they hold for those too, unless they follow "end". Returns
// what is refused: one such line, and all that follows it.
std::vector<Returned> Match::take_standing_lines(int player, std::vector<Line>& lines, Outcome& outcome) {
    if (std::ranges::none_of(lines, is_about_standing_orders)) return {};
    std::vector<Line> others;
    std::vector<Returned> refused;
    bool garbled = false;  // A line that cannot be read stops these too.
    Seat ending;
    for (const Line& line : lines) {
        if (!refused.empty()) {
            add_returned(refused, stopped_by(refused.front().line, line));
        } else if (garbled || !is_about_standing_orders(line)) {
            others.push_back(line);
            const std::vector<Order> readings = box_->language().readings(line.words);
            garbled = garbled || !line.fault.empty() ||
                      (command_in(line.words) == Command::None && readings.empty() && line.verbatim.empty());
            const auto asked =
                std::ranges::find_if(open_questions(), [&](const Question& open) { return line.seats.has(open.seat); });
            if (asked != open_questions().end() && std::ranges::any_of(readings, ends_move)) ending = asked->seat;
        } else {
            try {
                outcome.done.push_back(change_standing_orders(player, line, ending));
            } catch (const Refusal& refusal) {
                refused.push_back({line.number, line.text, refusal.what()});
            }
        }
    }
    lines = std::move(others);
    return refused;
}

// Returns the line in its canonical words.
std::string Match::change_standing_orders(int player, const Line& line, Seat after) {
    if (now().status() == Status::Finished) refuse("The game is over.");
    if (!line.condition.empty()) refuse("A standing order cannot follow a condition. Write its own after it.");
    if (!line.standing && command_in(line.words) == Command::ListStanding) return "list standing orders";
    const std::string& name = founding().players[player].name;
    const auto is_own = [&](const Event& event) {
        return std::holds_alternative<Queued>(event) && std::get<Queued>(event).player == name;
    };
    if (std::ranges::count_if(pending_.unsealed, is_own) >= most_unsealed_changes)
        refuse("You have changed your orders {} times since the game last moved on, which is the limit.",
               most_unsealed_changes);
    const std::string text =
        line.standing ? set_standing_order(player, line, after) : cancel_standing_orders(player, line);
    pending_.unsealed.emplace_back(Queued{name, text, true});
    return text;
}

std::string Match::set_standing_order(int player, const Line& line, Seat after) {
    const Pack& pack = box_->pack();
    const StandingLanguage& language = box_->standing_language();
    Pending::Papers& papers = pending_.players[player];
    StandingOrder order{{.seats = line.seats, .after = after}, *language.parse(line.words).standing};
    if (const std::string reason = why_void(*box_, now().table, order); !reason.empty()) throw Refusal(reason);
    if (const Card card = language.named_in(order.instruction).card)
        order.standing.seats = {pack[now().table.pile_of(card)].owner};
    read_as_defender(now().table, order.standing.seats, order.instruction.conditions);
    order.standing.text = language.text_of(order.instruction);

    std::erase_if(papers.standing, [&](const Standing& old) {
        return old.text == order.standing.text && old.seats == order.standing.seats;
    });
    if (papers.standing.size() == most_standing_orders)
        refuse("You have {} standing orders, which is the limit. Cancel some first.", most_standing_orders);
    order.standing.number = ++papers.standing_numbered;
    papers.standing.push_back(order.standing);
    return order.standing.text;
}

// "cancel standing orders", "cancel standing order 2", "cancel 2", or "cancel" and the order's own words.
std::string Match::cancel_standing_orders(int player, const Line& line) {
    std::vector<Standing>& standing = pending_.players[player].standing;
    if (standing.empty()) refuse("You have no standing orders.");
    Words said = significant(line.words);
    said.erase(said.begin());
    std::optional<Instruction> named = box_->standing_language().parse(said).standing;
    if (named) read_as_defender(now().table, line.seats, named->conditions);
    const bool all = std::ranges::count(said, "standing") > 0 && std::ranges::count(said, "orders") > 0;
    std::erase_if(said, [](const std::string& word) {
        return word == "all" || word == "my" || word == "standing" || word == "order" || word == "orders" ||
               word == "and";
    });
    Words numbers;
    const auto is_meant = [&](const Standing& order) {
        if (named) return order.text == box_->standing_language().text_of(*named) && order.seats.is_within(line.seats);
        return said.empty() ? all && order.seats.is_within(line.seats)
                            : std::ranges::count(said, std::to_string(order.number)) > 0;
    };
    for (const Standing& order : standing) {
        if (is_meant(order)) numbers.push_back(std::to_string(order.number));
    }
    if (numbers.empty() || (!named && numbers.size() < said.size())) {
        refuse(
            "You have no such standing order. Say \"cancel standing order {}\", or \"cancel standing orders\" for them "
            "all.",
            standing.front().number);
    }
    std::erase_if(standing, is_meant);
    return fmt::format("cancel standing order{} {}", numbers.size() > 1 ? "s" : "", listed(numbers));
}

// A new standing order may answer a question that is open.
void Match::follow_standing_orders(const std::string& at) {
    if (open_questions().empty()) return;
    Run played = run(step(), trays());
    if (!played.events.empty()) commit(std::move(played), {}, at);
}

}  // namespace estafette
