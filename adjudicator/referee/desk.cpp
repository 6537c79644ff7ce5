#include "referee/desk.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "table/refusal.hpp"

namespace estafette {
namespace {

// Whether the next line belongs to a later phase, with no order for this one still to come after it.
bool has_gone_on(const Box& box, const Table& table, const Tray& tray, const Question& question) {
    if (question.later.empty() || tray.lines.empty()) return false;
    const Line& next = tray.lines.front();
    if (!next.seats.has(question.seat) || !next.fault.empty() || !next.condition.empty()) return false;
    const auto is_for_now = [&](const Line& line) {
        const Choices meant = answers_meant(box, table, line.words, question);
        return std::ranges::count(meant, question.choices.front()) < std::ssize(meant);
    };
    return !box.language().matches(next.words, question.later).empty() && std::ranges::none_of(tray.lines, is_for_now);
}

// A pass is told as the cards that it left unplayed, and not at all if there were none.
void note_deed(const Box& box, const Question& question, const Word& word, std::vector<Deed>& deeds) {
    const Pack& pack = box.pack();
    const std::string why =
        word.by == nullptr ? "by default"
                           : fmt::format("standing order {}, \"{}\"", word.by->standing.number, word.by->standing.text);
    if (question.kind != Asking::Window || !word.answer->is(pass_form)) {
        const std::string where = question.about.place ? fmt::format("At {}: ", pack[question.about.place].name) : "";
        return add_deed(deeds, {question.seat, where + box.language().text_of(*word.answer), why});
    }
    constexpr std::string_view heading = "Not woken for ";
    for (const Order& choice : question.choices) {
        const Card card = box.language().named_in(choice).card;
        if (!card) continue;
        const auto list = std::ranges::find_if(deeds, [&](const Deed& deed) {
            return deed.seat == question.seat && deed.why == why && deed.text.starts_with(heading);
        });
        if (list == deeds.end()) {
            add_deed(deeds, {question.seat, std::string(heading) + pack[card].name, why});
        } else if (list->text.find(pack[card].name) == std::string::npos) {
            list->text += "; " + pack[card].name;
        }
    }
}

}  // namespace

int Desk::begin_step() {
    if (pauses_) {
        stop_preview("The agreed ruling would take effect.");
        paused_ = true;
        throw Suspended{};
    }
    events_.emplace_back(StepBegan{++tally_.steps});
    return tally_.steps;
}

Tray& Desk::tray_of(Seat seat) {
    return *std::ranges::find_if(trays_, [&](const Tray& tray) { return tray.seats.has(seat); });
}

// What the tray's first line could mean as an answer. A pass that has waited lets only a window go by.
Choices Desk::meanings(const Tray& tray, const Question& question) const {
    if (tray.lines.empty()) return {};
    const Line& line = tray.lines.front();
    if (!line.seats.has(question.seat) || !line.fault.empty() || !line.condition.empty()) return {};
    if (!line.fresh && question.kind != Asking::Window && box_.language().means_pass(line.words)) return {};
    return answers_meant(box_, table_, line.words, question);
}

// A condition is tested when its seat has the move. Before that it is tested only if its order would answer the
// question, and a failure then is final only for a line that was sent in answer to it.
void Desk::test_conditions(const Question& question) {
    Tray& tray = tray_of(question.seat);
    while (!tray.lines.empty()) {
        const Line& line = tray.lines.front();
        if (line.condition.empty() || !line.seats.has(question.seat) || !line.fault.empty()) return;
        const std::optional<Conditions> conditions = box_.standing_language().conditions_in(words_of(line.condition));
        const bool held = conditions && all_hold(*conditions, table_, question, {});
        const bool answers = answers_meant(box_, table_, line.words, question).size() == 1;
        if (question.kind != Asking::Turn && !(answers && (held || (line.fresh && events_.empty())))) return;
        tray.settle_condition(held);
    }
}

std::optional<Order> Desk::take_line(const Question& question) {
    test_conditions(question);
    Tray& tray = tray_of(question.seat);
    const Choices fitting = meanings(tray, question);
    const bool implied = fitting.empty() && has_gone_on(box_, table_, tray, question);
    if (fitting.size() != 1 && !implied) return std::nullopt;
    const Order order = implied ? question.choices.front() : fitting.front();
    tray.passed = box_.language().means_pass(tray.lines.front().words);
    if (tray.lines.front().fresh) {
        tray.done.push_back(box_.language().text_of(order));
        if (question.kind == Asking::Turn) tray.give_way_to_fresh_lines();
    }
    if (!implied) tray.lines.pop_front();
    return order;
}

std::optional<Order> Desk::take_word(const Question& question, const Word& word, bool was_open) {
    Tray& tray = tray_of(question.seat);
    if (word.answer) note_deed(box_, question, word, tray.deeds);
    if (word.by == nullptr) return word.answer;
    word.by->used = word.answer || (word.by->instruction.kind == Instruction::Kind::Ask && !was_open);
    std::erase_if(tray.standing, [](const StandingOrder& order) { return order.used && order.instruction.once; });
    return word.answer;
}

// A line comes before a standing order. But a pass is kept for a question that its author would really be asked.
std::optional<Order> Desk::reply(const Question& question, bool was_open, bool& at_once) {
    Tray& tray = tray_of(question.seat);
    at_once = false;
    if (std::exchange(tray.overdue, false)) {
        add_deed(tray.deeds,
                 {question.seat, box_.language().text_of(question.choices.front()), "your time had run out"});
        return question.choices.front();
    }
    // A default has had its chance when a question is open.
    const Word word = tray.attended ? word_on(box_, table_, question, tray.standing, !was_open) : Word();
    const bool spares_pass = !was_open && word.answer == question.choices.front() && !tray.lines.empty() &&
                             box_.language().means_pass(tray.lines.front().words);
    // A move that a standing order makes comes after the player's own, and before their "end".
    const bool has_moves =
        question.kind == Asking::Turn && !tray.lines.empty() && tray.lines.front().seats.has(question.seat);
    const bool spares_end = has_moves && word.answer && word.answer != question.choices.front() &&
                            meanings(tray, question) == Choices{question.choices.front()};
    if (const std::optional<Order> order = spares_pass || spares_end ? std::nullopt : take_line(question)) return order;
    if (has_moves && !spares_end && !tray.lines.empty()) return std::nullopt;
    at_once = !was_open;
    return take_word(question, word, was_open);
}

// Passes that follow each other answer one window. One too many would decline something that its author has not seen.
void Desk::refuse_spare_passes() {
    for (Tray& tray : trays_) {
        if (!tray.passed || tray.lines.empty() || !box_.language().means_pass(tray.lines.front().words)) continue;
        const Line& line = tray.lines.front();
        tray.refuse_from(0, {line.number, line.text, "There is nothing more to pass now."});
    }
}

void Desk::refuse_unaddressed(const Question& question, std::span<const Question> others) {
    Tray& tray = tray_of(question.seat);
    if (meanings(tray, question).size() != 1 || box_.language().means_pass(tray.lines.front().words)) return;
    const Line& line = tray.lines.front();
    Words addressed;
    for (const Question& other : others) {
        if (meanings(tray, other).size() == 1) addressed.push_back(box_.pack()[other.seat].name + ": " + line.text);
    }
    if (addressed.size() > 1)
        tray.refuse_from(0, {line.number, line.text, "Say which of your seats does that.", addressed});
}

// A line that does not answer a passing question may be meant for after it, and waits. It is refused if it begins
// its message, if it is ambiguous or unreadable, or if its seat has the move.
void Desk::refuse_if_due(const Question& question) {
    Tray& tray = tray_of(question.seat);
    if (tray.lines.empty() || !tray.lines.front().seats.has(question.seat)) return;
    const Line& line = tray.lines.front();
    const bool begins = line.fresh && tray.done.empty() && events_.empty();
    if (begins || question.kind == Asking::Turn || meanings(tray, question).size() > 1 ||
        box_.language().readings(line.words).empty()) {
        tray.refuse_from(0, refusal_of(box_, table_, line, question));
    }
}

void Desk::suspend(std::vector<Question> open) {
    for (const Question& question : open) refuse_if_due(question);
    for (Tray& tray : trays_) {
        if (!tray.lines.empty() && tray.lines.front().fresh) tray.give_way_to_fresh_lines();
        // An order that has played its card has no more to say.
        std::erase_if(tray.standing, [&](const StandingOrder& order) {
            return order.used && order.instruction.kind == Instruction::Kind::Give &&
                   !why_void(box_, table_, order).empty() && box_.standing_language().named_in(order.instruction).card;
        });
        tray.switch_off([&](const StandingOrder& order) {
            const bool moves =
                !open.empty() && open.front().kind == Asking::Turn && order.standing.seats.has(open.front().seat);
            if (moves && order.instruction.end == &until_my_move && !events_.empty() && !order.standing.after)
                return std::string("It is your move.");
            // In the course of a step, a card may be only on loan and a leader may yet be saved.
            return open.empty() || open.front().kind != Asking::Turn ? "" : why_void(box_, table_, order);
        });
    }
    open_ = std::move(open);
    throw Suspended{};
}

Order Desk::answer(const Question& question) {
    in_window_ = false;
    for (Tray& tray : trays_) {
        for (StandingOrder& order : tray.standing) {
            if (question.kind == Asking::Turn && question.seat != order.standing.after) order.standing.after = {};
        }
    }
    bool at_once = false;
    const std::optional<Order> order = reply(question, events_.empty(), at_once);
    if (!order) suspend({question});
    refuse_spare_passes();
    return *order;
}

std::vector<Order> Desk::poll(std::span<const Question> questions) {
    in_window_ = true;
    const bool was_open = events_.empty();
    std::vector<Order> answers(questions.size());
    std::vector<Question> open(questions.begin(), questions.end());
    // A seat that a standing order has woken stays awake, though the order may be used up.
    Seats heard;
    for (std::size_t i = 0; i < open.size();) {
        refuse_unaddressed(open[i], open);
        const Seat seat = open[i].seat;
        bool at_once = false;
        const std::optional<Order> order = reply(open[i++], was_open || heard.has(seat), at_once);
        heard.add(seat);
        if (!order) continue;
        answers[std::ranges::find(questions, seat, &Question::seat) - questions.begin()] = *order;
        events_.emplace_back(Answered{seat, box_.language().text_of(*order), at_once});
        std::erase_if(open, [&](const Question& question) { return question.seat == seat; });
        i = 0;  // Its author's next line may be for an earlier seat.
    }
    refuse_spare_passes();
    if (previewer_ != nullptr && was_open) {
        // To go on would show whether anyone else has yet to answer.
        obstacle_ = "Others may respond here.";
        suspend(std::move(open));
    }
    if (!open.empty()) suspend(std::move(open));
    return answers;
}

// A line of a player with several seats goes to the first of them that can give it.
std::optional<Spoken> Desk::take_free_line(Tray& tray, std::span<const Question> floor) {
    const Line& line = tray.lines.front();
    std::string reason = line.condition.empty() ? line.fault : "An order in this game cannot have a condition.";
    const bool readable = reason.empty();
    for (const Question& question : floor) {
        if (!readable || !line.seats.has(question.seat)) continue;
        try {
            const std::string typed = line.verbatim.empty() ? joined(line.words) : line.verbatim;
            const FreeOrders& orders = *box_.rules().free_orders();
            const std::string text = orders.read(table_, question.seat, typed).text;
            // The record keeps only these words, and the step is run again from them.
            if (orders.read(table_, question.seat, text).text != text)
                refuse("That could be read in two ways. Put each name in quotation marks.");
            tray.done.push_back(text);
            tray.lines.pop_front();
            return Spoken{question.seat, tray.done.back()};
        } catch (const Refusal& refusal) {
            if (reason.empty()) reason = refusal.what();
        }
    }
    tray.refuse_from(0, {line.number, line.text, reason});
    return std::nullopt;
}

Spoken Desk::hear(std::span<const Question> floor) {
    in_window_ = false;
    for (const Question& question : floor) {
        Tray& tray = tray_of(question.seat);
        if (question.kind == Asking::Free || !std::exchange(tray.overdue, false)) continue;
        const std::string text = box_.language().text_of(question.choices.front());
        add_deed(tray.deeds, {question.seat, text, "your time had run out"});
        return {question.seat, text};
    }
    for (Tray& tray : trays_) {
        tray.hand_back("What it was waiting for did not come.");
        if (tray.lines.empty()) continue;
        if (const std::optional<Spoken> spoken = take_free_line(tray, floor)) return *spoken;
    }
    suspend({floor.begin(), floor.end()});
}

Wax Desk::wax(const std::string& text) {
    stop_preview("It would be sealed.");
    return chance_.wax(tally_.steps, text);
}

void Desk::stop_preview(std::string obstacle) {
    if (previewer_ == nullptr) return;
    obstacle_ = std::move(obstacle);
    throw Suspended{};
}

std::vector<int> Desk::roll(const Throw& handful) {
    stop_preview(fmt::format("{} would be rolled: {}{}.", counted(handful.count, "die", "dice"), handful.purpose,
                             handful.reasons.empty() ? "" : " (" + handful.reasons + ")"));
    Roll roll{.n = ++tally_.rolls,
              .sides = handful.sides,
              .seat = handful.seat,
              .purpose = handful.purpose,
              .reasons = handful.reasons};
    chance_.roll(roll, handful.count);
    events_.emplace_back(roll);
    return roll.dice;
}

int Desk::draw(const std::vector<int>& candidates) {
    stop_preview("A draw would be made.");
    Draw draw{++tally_.draws, candidates};
    std::ranges::sort(draw.from);
    draw.drew = chance_.draw(draw.m, draw.from);
    events_.emplace_back(draw);
    return draw.drew;
}

void Desk::note(const Event& event) {
    // The look that follows a response at once only makes it final.
    const bool responded = in_window_ && !events_.empty() && std::holds_alternative<Ordered>(events_.back());
    if (std::holds_alternative<Looked>(event) && !responded) stop_preview("Something hidden would come into play.");
    events_.push_back(event);
}

void Desk::acted(Seat seat) {
    const std::string reason =
        fmt::format("{} acted first, so the position may not be what you expected.", box_.pack()[seat].name);
    for (Tray& tray : trays_) {
        if (tray.seats.has(seat)) continue;
        for (const Line& line : tray.lines) {
            add_returned(line.fresh ? tray.refused : tray.handed_back, {line.number, line.text, reason});
        }
        tray.lines.clear();
    }
}

void Desk::forestalled(Seat seat, const Order& order) {
    tray_of(seat).handed_back.push_back(
        {.text = box_.language().text_of(order), .reason = "An earlier response left it nothing to act on."});
}

void Desk::reached(const Form& end) {
    for (Tray& tray : trays_) {
        tray.switch_off([&](const StandingOrder& order) {
            return order.instruction.end == &end && !order.standing.after
                       ? fmt::format("Play has come to {}.", end.pattern)
                       : "";
        });
    }
}

bool Desk::blind_to(Seat seat) const {
    return previewer_ != nullptr && !previewer_->seats.has(seat);
}

}  // namespace estafette
