// Feeds the fuzz targets seeded mutations of their seeds, with any compiler. Usage: mutate SEED TARGET=COUNT...
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <span>

#include "fuzz/targets.hpp"
#include "referee/selfplay.hpp"
#include "table/json.hpp"

namespace estafette::fuzz {
namespace {

constexpr std::array awkward{"0",  "-1", "1",  "99", "32768", "999999999", "4294967296",  "1e99", "null", "[]", "{}",
                             "\"", ",",  ":",  ";",  "\n",    "\r\n",      " and ",       " if ", "--",   ">",  "<",
                             "\\", "%",  "\t", " ",  "\xFF",  "\xE2\x80",  "\xEF\xBB\xBF"};

struct Stretch {
    std::size_t start;
    std::size_t size;
};

// A word or number if it falls on one, so that a mutant often still parses.
Stretch stretch_of(const std::string& text, Random& random) {
    const auto is_wordy = [&](std::size_t at) { return std::isalnum(static_cast<unsigned char>(text[at])) != 0; };
    std::size_t start = random.below(text.size() + 1);
    if (random.below(5) == 0) return {start, static_cast<std::size_t>(random.below(40))};
    while (start < text.size() && !is_wordy(start)) ++start;
    std::size_t end = start;
    while (start > 0 && is_wordy(start - 1)) --start;
    while (end < text.size() && is_wordy(end)) ++end;
    return {start, end - start};
}

std::string mutant_among(const Words& seeds, Random& random) {
    std::string text = seeds[random.below(seeds.size())];
    for (int changes = 1 + random.below(3); changes > 0; --changes) {
        const std::string donor = random.below(2) == 0 ? text : seeds[random.below(seeds.size())];
        const Stretch from = stretch_of(donor, random);
        const Stretch to = stretch_of(text, random);
        const int how = random.below(6);
        std::string put = how < 2 ? awkward.at(random.below(awkward.size())) : donor.substr(from.start, from.size);
        if (how == 2) put.clear();
        if (how == 3) put += " " + text.substr(to.start, to.size);
        text.replace(to.start, to.size, put);
    }
    return text;
}

bool survives(const Target& target, int count, int seed) {
    const Words seeds = target.seeds();
    Random random(seed);
    int taken = 0;
    int faults = 0;
    for (int number = 0; number < count; ++number) {
        // Some go as they are, so that a target that refuses everything cannot pass.
        const std::string input = number % 8 == 0 ? seeds[random.below(seeds.size())] : mutant_among(seeds, random);
        try {
            taken += feed(target, input) ? 1 : 0;
        } catch (const std::exception& fault) {
            ++faults;
            fmt::print("{}, input {}: {}\n  {}\n", target.name, number, fault.what(), dump_json(input.substr(0, 2000)));
        }
    }
    fmt::print("{}: {} taken, {} refused, {} faults\n", target.name, taken, count - taken - faults, faults);
    return faults == 0 && taken > 0 && taken < count;
}

}  // namespace
}  // namespace estafette::fuzz

int main(int count, char** values) try {
    if (count < 3) throw std::invalid_argument("Usage: mutate SEED TARGET=COUNT...");
    bool passed = true;
    for (const std::string_view run : std::span(values + 2, count - 2)) {
        const std::size_t equals = run.find('=');
        passed = estafette::fuzz::survives(estafette::fuzz::target_called(run.substr(0, equals)),
                                           std::stoi(std::string(run.substr(equals + 1))), std::stoi(values[1])) &&
                 passed;
    }
    return passed ? 0 : 1;
} catch (const std::exception& fault) {
    std::ignore = std::fputs(fault.what(), stderr);
    return 2;
}
