#include "referee/desk.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace estafette {
namespace {

constexpr std::string_view replaced_reason = "Your later message took its place.";

void add_returned(std::vector<Returned>& list, Returned returned) {
    // The legs of one line come back as that line.
    const bool again = !list.empty() && list.back().line == returned.line && list.back().text == returned.text;
    if (!again) list.push_back(std::move(returned));
}

}  // namespace

void Tray::refuse_from(std::size_t position, Returned refusal) {
    const std::string following = fmt::format("Not run, because line {} was not.", refusal.line);
    const bool fresh = lines[position].fresh;
    add_returned(fresh ? refused : handed_back, std::move(refusal));
    if (fresh) hand_back(std::string(replaced_reason));
    for (std::size_t i = position + 1; i < lines.size(); ++i) {
        add_returned(fresh ? refused : handed_back, {lines[i].number, lines[i].text, following});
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

std::optional<Order> Desk::take_line(const Question& question) {
    Tray& tray = tray_of(question.seat);
    if (tray.lines.empty() || !tray.lines.front().seats.has(question.seat) || !tray.lines.front().fault.empty()) {
        return std::nullopt;
    }
    const Choices matching = box_.language().matches(tray.lines.front().words, question.choices);
    if (matching.size() != 1) return std::nullopt;
    if (tray.lines.front().fresh) {
        tray.done.push_back(box_.language().text_of(matching.front()));
        if (question.kind == Asking::Turn) tray.hand_back(std::string(replaced_reason));
    }
    tray.lines.pop_front();
    return matching.front();
}

// A line that does not answer a passing question may be meant for after it, and waits. It is refused if it begins
// its message, if it tries to answer and fails, or if its seat has the move.
void Desk::refuse_if_due(const Question& question) {
    Tray& tray = tray_of(question.seat);
    if (tray.lines.empty() || !tray.lines.front().seats.has(question.seat)) return;
    const Line& line = tray.lines.front();
    const std::vector<Order> meant = box_.language().readings(line.words);
    const auto is_offered = [&](const Order& reading) {
        return std::ranges::count(question.choices, reading.form, &Order::form) > 0;
    };
    const bool tried = question.kind == Asking::Window
                           ? box_.language().matches(line.words, question.choices).size() > 1
                           : std::ranges::any_of(meant, is_offered);
    const bool begins = line.fresh && tray.done.empty();
    if (begins || tried || meant.empty() || question.kind == Asking::Turn) {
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
    if (const std::optional<Order> order = take_line(question)) return *order;
    suspend({question});
}

std::vector<Order> Desk::poll(std::span<const Question> questions) {
    const bool was_open = events_.empty();
    std::vector<Order> answers(questions.size());
    for (bool taken = true; taken;) {
        taken = false;
        for (std::size_t i = 0; i < questions.size(); ++i) {
            const std::optional<Order> order = answers[i].form == nullptr ? take_line(questions[i]) : std::nullopt;
            if (!order) continue;
            answers[i] = *order;
            events_.emplace_back(Answered{questions[i].seat, box_.language().text_of(*order)});
            taken = true;
        }
    }
    std::vector<Question> open;
    for (std::size_t i = 0; i < questions.size(); ++i) {
        if (answers[i].form == nullptr) open.push_back(questions[i]);
    }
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
    if (std::holds_alternative<Looked>(event)) stop_preview("Something hidden would come into play.");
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

bool Desk::blind_to(Seat seat) const {
    return previewer_ != nullptr && !previewer_->seats.has(seat);
}

}  // namespace estafette
