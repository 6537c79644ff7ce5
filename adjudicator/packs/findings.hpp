#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "packs/limits.hpp"
#include "table/refusal.hpp"

namespace estafette::packs {

// A sentence may quote an owner's cell, whose line breaks and control characters must not reach a terminal.
inline std::string on_one_line(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    return text;
}

struct Finding {
    std::string place;  // Such as "counters.csv, row 7".
    std::string text;

    [[nodiscard]] std::string line() const { return place.empty() ? text : place + ": " + text; }
};

// A fault stops a pack from being used. A note tells its owner of something that they may not have meant.
struct Findings {
    std::vector<Finding> faults;
    std::vector<Finding> notes;

    [[nodiscard]] bool is_full() const { return faults.size() >= most_findings; }
    void fault(std::string place, std::string text) {
        if (is_full()) return;
        faults.push_back({on_one_line(std::move(place)), on_one_line(std::move(text))});
        if (is_full()) faults.push_back({"", "The check stops here. Mend these, and check again."});
    }
    void note(std::string place, std::string text) {
        if (notes.size() < most_findings)
            notes.push_back({on_one_line(std::move(place)), on_one_line(std::move(text))});
    }

    // Makes a fault of any Refusal that `work` throws, and returns whether there was none.
    template <class Work>
    bool attempt(const std::string& place, const Work& work) {
        if (is_full()) return false;
        try {
            work();
            return true;
        } catch (const Refusal& refusal) {
            fault(place, refusal.what());
            return false;
        }
    }
};

}  // namespace estafette::packs
