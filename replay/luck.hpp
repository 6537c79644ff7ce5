#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

// How some dice of one size fell, against what fair dice would do. docs/dice.md gives the method.
namespace estafette {

struct Luck {
    // One face, or a run of them on a die with many.
    struct Band {
        int low = 0;
        int high = 0;
        int count = 0;
        double expected = 0;
    };
    int sides = 6;
    int dice = 0;
    std::int64_t total = 0;
    std::vector<Band> bands;
    // The chances that as many fair dice would come to at most, and at least, this total.
    double at_most = 1;
    double at_least = 1;
    bool exact = true;  // Otherwise those two are the normal approximation's.
    // The chance of bands at least this uneven, by Pearson's chi-square test. None if there are too few dice for it.
    std::optional<double> evenness;
};

// `faces` holds how often each face came up. Each must be one that the die has.
Luck luck_of(int sides, const std::map<int, int>& faces);

// A few words, such as "About average" or "Unusually high".
std::string luck_verdict(const Luck& luck);
// The figures, in sentences.
std::string luck_text(const Luck& luck);

}  // namespace estafette
