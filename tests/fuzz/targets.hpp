#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "table/text.hpp"

// Each of our parsers as one function of bytes, for libFuzzer (fuzzer.cpp) and for seeded mutation (mutate.cpp).
namespace estafette::fuzz {

struct Target {
    std::string_view name;
    // Sound inputs to start from.
    Words (*seeds)();
    // It may throw a Refusal. Anything else that it throws is a fault, as is a crash or a hang.
    void (*run)(std::string_view bytes);
};

// Throws a Refusal that lists them.
const Target& target_called(std::string_view name);

// Returns whether the input was taken, and not refused.
bool feed(const Target& target, std::string_view bytes);

inline void require(bool holds, const std::string& property) {
    if (!holds) throw std::logic_error("it is not true that " + property);
}

// An input's first byte says which game it is for, so that one corpus covers them all.
inline std::string for_game(std::size_t game, std::string_view input) {
    return static_cast<char>(game) + std::string(input);
}
inline std::size_t take_game(std::string_view& bytes, std::size_t games) {
    if (bytes.empty()) return 0;
    const auto game = static_cast<unsigned char>(bytes.front());
    bytes.remove_prefix(1);
    return game % games;
}

extern const Target orders_target;
extern const Target standing_target;
extern const Target reply_target;
extern const Target record_target;
extern const Target pack_target;
extern const Target changes_target;
extern const Target csv_target;
extern const Target multipart_target;

}  // namespace estafette::fuzz
