#include "referee/standing.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "table/sight.hpp"

namespace estafette {
namespace {

constexpr std::size_t most_deeds = 200;

// Goes through a seat's standing orders for one question, from the latest.
class Deputy {
public:
    Deputy(const Box& box, const Table& table, const Question& question)
        : box_(box), table_(table), question_(question), allowed_(question) {}

    // None if the order leaves the question to earlier ones.
    std::optional<Word> hear(StandingOrder& order) {
        const Instruction& instruction = order.instruction;
        switch (instruction.kind) {
            case Instruction::Kind::Ask:
                return applies(instruction, {}) ? std::optional(Word{.by = &order}) : std::nullopt;
            case Instruction::Kind::Pass:
                if (passer_ == nullptr && question_.kind == Asking::Window && applies(instruction, {}))
                    passer_ = &order;
                return std::nullopt;
            case Instruction::Kind::Never:
                return strike(order);
            case Instruction::Kind::Give:
                return give(order);
            case Instruction::Kind::Follow:
                break;
        }
        const std::optional<Order> answer = box_.rules().follow(table_, allowed_, instruction.readings.front());
        const bool sound = answer && is_allowed(*answer) && applies(instruction, *answer);
        return sound ? std::optional(Word{answer, &order}) : std::nullopt;
    }

    [[nodiscard]] Word otherwise(bool defaults) const {
        if (defaults && question_.usual && is_allowed(*question_.usual)) return {question_.usual};
        if (passer_ != nullptr) return {Order(pass_form), passer_};
        const auto wakes = [&](const Order& choice) {
            return std::ranges::count(question_.wakers, box_.language().named_in(choice).card) > 0;
        };
        if (question_.wakers.empty() || std::ranges::any_of(allowed_.choices, wakes)) return {};
        return {Order(pass_form), striker_};
    }

private:
    [[nodiscard]] bool applies(const Instruction& instruction, const Order& choice) const {
        return all_hold(instruction.conditions, table_, question_, choice);
    }
    [[nodiscard]] bool is_allowed(const Order& choice) const {
        return std::ranges::count(allowed_.choices, choice) > 0;
    }

    // "never intercept with Hill" bars every way of intercepting with him.
    [[nodiscard]] bool is_barred(const Instruction& instruction, const Order& choice) const {
        const OrderParts parts = box_.language().named_in(choice);
        return std::ranges::any_of(instruction.readings, [&](const Order& reading) {
            if (reading.form == choice.form) return covers(reading, choice);
            const OrderParts said = box_.language().named_in(reading);
            return said.verb == parts.verb && (!said.piece || said.piece == parts.piece) &&
                   (!said.card || said.card == parts.card) && (!said.place || said.place == parts.place) &&
                   (!said.other_card || said.other_card == parts.other_card);
        });
    }

    std::optional<Word> strike(StandingOrder& order) {
        if (question_.kind == Asking::Turn) return std::nullopt;
        const auto struck = std::erase_if(allowed_.choices, [&](const Order& choice) {
            return is_barred(order.instruction, choice) && applies(order.instruction, choice);
        });
        if (struck == 0) return std::nullopt;
        striker_ = &order;
        // A window may be waking the seat for no card at all, and to pass then would give the hand away.
        if (question_.kind == Asking::Window || allowed_.choices.size() != 1) return std::nullopt;
        return Word{allowed_.choices.front(), &order};
    }

    // Whether all that the order names besides its card is caught up in what is being asked.
    [[nodiscard]] bool is_to_the_point(const Order& order) const {
        const Situation& about = question_.about;
        const OrderParts parts = box_.language().named_in(order);
        if (parts.piece) return std::ranges::count(about.pieces, parts.piece) > 0;
        if (parts.place) return parts.place == about.place || (parts.from && parts.from == about.place);
        if (parts.other_card)
            return parts.other_card == about.card || std::ranges::count(about.enemy_cards, parts.other_card) > 0;
        return order.slots[1] == Order::open_slot;
    }

    // A card with no target stated is played only on what the question is about. One that takes no target, and is
    // given one all the same, is played when the question is about that.
    [[nodiscard]] Choices card_plays(const Instruction& instruction, Card card) const {
        const auto names_occasion = [&](const Condition& condition) {
            return box_.standing_language().is_occasion(condition) && !condition.denied;
        };
        if (std::ranges::count(question_.about.can_wait, card) > 0 &&
            std::ranges::none_of(instruction.conditions, names_occasion))
            return {};
        const std::vector<Order>& readings = instruction.readings;
        Choices meant = matching(readings, allowed_.choices);
        std::erase_if(meant, [&](const Order& choice) {
            return std::ranges::count(readings, choice) == 0 && !is_to_the_point(choice);
        });
        const OrderParts said = box_.standing_language().named_in(instruction);
        if (!meant.empty() || (!said.piece && !said.place) || !is_to_the_point(readings.front())) return meant;
        for (const Order& choice : allowed_.choices) {
            if (box_.language().named_in(choice).card == card && choice.slots[1] == Order::open_slot)
                meant.push_back(choice);
        }
        return meant;
    }

    std::optional<Word> give(StandingOrder& order) const {
        const Instruction& instruction = order.instruction;
        const Card card = box_.standing_language().named_in(instruction).card;
        if (question_.kind == Asking::Turn || (card && question_.kind != Asking::Window)) return std::nullopt;
        Choices meant = card ? card_plays(instruction, card) : matching(instruction.readings, allowed_.choices);
        std::erase_if(meant, [&](const Order& choice) { return !applies(instruction, choice); });
        if (meant.empty()) return std::nullopt;
        // If it could mean several things and the game has no view, the player is asked.
        return Word{meant.size() == 1 ? meant.front() : box_.rules().prefer(table_, question_, meant), &order};
    }

    const Box& box_;
    const Table& table_;
    const Question& question_;
    Question allowed_;  // Without the choices that later orders have barred.
    StandingOrder* passer_ = nullptr;
    StandingOrder* striker_ = nullptr;
};

}  // namespace

void add_deed(std::vector<Deed>& deeds, Deed deed) {
    const auto same = std::ranges::find_if(deeds, [&](const Deed& other) {
        return other.seat == deed.seat && other.text == deed.text && other.why == deed.why;
    });
    if (same != deeds.end()) {
        ++same->times;
        return;
    }
    if (deeds.size() == most_deeds) deeds.erase(deeds.begin());
    deeds.push_back(std::move(deed));
}

Word word_on(const Box& box, const Table& table, const Question& question, std::vector<StandingOrder>& orders,
             bool defaults) {
    Deputy deputy(box, table, question);
    for (StandingOrder& order : std::views::reverse(orders)) {
        if (!order.standing.seats.has(question.seat) || order.standing.after) continue;
        if (const std::optional<Word> word = deputy.hear(order)) return *word;
    }
    return deputy.otherwise(defaults);
}

std::string why_void(const Box& box, const Table& table, const StandingOrder& order) {
    const Pack& pack = box.pack();
    const Seats seats = order.standing.seats;
    const OrderParts named = box.standing_language().named_in(order.instruction);
    if (named.card && !seats.has(pack[table.pile_of(named.card)].owner))
        return fmt::format("{} is not in your hand.", pack[named.card].name);
    if (named.piece && sees(table, seats, named.piece) && table.place_of(named.piece) == pack.pool)
        return fmt::format("{} is not in play.", pack[named.piece].name);
    std::string reason;
    for (const Seat seat : pack.seats.ids()) {
        if (!seats.has(seat) || order.instruction.readings.empty()) continue;
        std::string own = box.rules().lapse(table, seat, order.instruction.readings.front());
        if (own.empty()) return {};
        if (reason.empty()) reason = std::move(own);
    }
    return reason;
}

std::string lifetime_of(const Box& box, const StandingOrder& order) {
    const Instruction& instruction = order.instruction;
    Words ends;
    if (instruction.end != nullptr)
        ends.emplace_back(instruction.end == &until_my_move ? "your move" : instruction.end->pattern);
    if (instruction.once) ends.emplace_back("it has been used");
    if (box.standing_language().named_in(instruction).card) ends.emplace_back("the card leaves your hand");
    return (order.standing.after ? "from the end of this move until " : "until ") +
           (ends.empty() ? "you cancel it" : listed(ends, "or"));
}

}  // namespace estafette
