#include "referee/desk.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace estafette {
namespace {

constexpr std::string_view replaced_reason = "Your later message took its place.";

bool is_pass(const Language& language, const Line& line) {
    return !language.matches(line.words, {Order(pass_form)}).empty();
}

}  // namespace

void Tray::refuse_from(std::size_t position, Returned refusal) {
    const int number = refusal.line;
    const bool fresh = lines[position].fresh;
    add_returned(fresh ? refused : handed_back, std::move(refusal));
    if (fresh) hand_back(std::string(replaced_reason));
    for (std::size_t i = position + 1; i < lines.size(); ++i) {
        add_returned(fresh ? refused : handed_back, stopped_by(number, lines[i]));
    }
    lines.resize(position);
}

void Tray::hand_back(const std::string& reason) {
    for (const Line& line : lines) {
        if (!line.fresh) add_returned(handed_back, {line.number, line.text, reason});
    }
    std::erase_if(lines, [](const Line& line) { return !line.fresh; });
}

int Desk::begin_step() {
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
    if (!line.seats.has(question.seat) || !line.fault.empty()) return {};
    if (!line.fresh && question.kind != Asking::Window && is_pass(box_.language(), line)) return {};
    return box_.language().matches(line.words, question.choices);
}

std::optional<Order> Desk::take_line(const Question& question) {
    Tray& tray = tray_of(question.seat);
    const Choices matching = meanings(tray, question);
    if (matching.size() != 1) return std::nullopt;
    tray.passed = is_pass(box_.language(), tray.lines.front());
    if (tray.lines.front().fresh) {
        tray.done.push_back(box_.language().text_of(matching.front()));
        if (question.kind == Asking::Turn) tray.hand_back(std::string(replaced_reason));
    }
    tray.lines.pop_front();
    return matching.front();
}

// Passes that follow each other answer one window. One too many would decline something that its author has not seen.
void Desk::refuse_spare_passes() {
    for (Tray& tray : trays_) {
        if (!tray.passed || tray.lines.empty() || !is_pass(box_.language(), tray.lines.front())) continue;
        const Line& line = tray.lines.front();
        tray.refuse_from(0, {line.number, line.text, "There is nothing more to pass now."});
    }
}

void Desk::refuse_unaddressed(const Question& question, std::span<const Question> others) {
    Tray& tray = tray_of(question.seat);
    if (meanings(tray, question).size() != 1 || is_pass(box_.language(), tray.lines.front())) return;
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
    const bool begins = line.fresh && tray.done.empty();
    if (begins || question.kind == Asking::Turn || meanings(tray, question).size() > 1 ||
        box_.language().readings(line.words).empty()) {
        tray.refuse_from(0, refusal_of(box_, table_, line, question));
    }
}

void Desk::suspend(std::vector<Question> open) {
    for (const Question& question : open) refuse_if_due(question);
    for (Tray& tray : trays_) {
        if (!tray.lines.empty() && tray.lines.front().fresh) tray.hand_back(std::string(replaced_reason));
    }
    open_ = std::move(open);
    throw Suspended{};
}

Order Desk::answer(const Question& question) {
    in_window_ = false;
    const std::optional<Order> order = take_line(question);
    if (!order) suspend({question});
    refuse_spare_passes();
    return *order;
}

std::vector<Order> Desk::poll(std::span<const Question> questions) {
    in_window_ = true;
    const bool was_open = events_.empty();
    std::vector<Order> answers(questions.size());
    std::vector<Question> open(questions.begin(), questions.end());
    for (std::size_t i = 0; i < open.size();) {
        refuse_unaddressed(open[i], open);
        const Seat seat = open[i].seat;
        const std::optional<Order> order = take_line(open[i++]);
        if (!order) continue;
        answers[std::ranges::find(questions, seat, &Question::seat) - questions.begin()] = *order;
        events_.emplace_back(Answered{seat, box_.language().text_of(*order)});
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
    const std::string reason = fmt::format("{} acted before its moment came.", box_.pack()[seat].name);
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

bool Desk::blind_to(Seat seat) const {
    return previewer_ != nullptr && !previewer_->seats.has(seat);
}

}  // namespace estafette
