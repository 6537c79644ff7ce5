#include "referee/tray.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace estafette {

void Tray::refuse_from(std::size_t position, Returned refusal) {
    const int number = refusal.line;
    const bool fresh = lines[position].fresh;
    add_returned(fresh ? refused : handed_back, std::move(refusal));
    if (fresh) give_way_to_fresh_lines();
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

void Tray::give_way_to_fresh_lines() {
    hand_back("Your later message took its place.");
}

void Tray::settle_condition(bool held) {
    const Line first = lines.front();
    for (auto line = lines.begin(); line != lines.end() && line->fresh == first.fresh;) {
        const bool same = line->number == first.number && line->condition == first.condition;
        if ((!same && line->condition != otherwise) || !line->fault.empty()) return;
        if (same == held) {
            if (!line->fresh) line->text = order_in(*line);
            (line++)->condition.clear();
            continue;
        }
        if (!line->fresh)
            add_deed(deeds, {{}, fmt::format("Skipped \"{}\"", line->text), "its condition did not hold"});
        if (line->fresh && (skipped.empty() || skipped.back() != line->text)) skipped.push_back(line->text);
        line = lines.erase(line);
    }
}

void Tray::switch_off(const std::function<std::string(const StandingOrder&)>& reason) {
    std::erase_if(standing, [&](const StandingOrder& order) {
        const std::string why = reason(order);
        if (!why.empty())
            add_deed(deeds,
                     {{},
                      fmt::format("Switched off standing order {}, \"{}\"", order.standing.number, order.standing.text),
                      why});
        return !why.empty();
    });
}

}  // namespace estafette
