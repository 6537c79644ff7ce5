#include "referee/dice_pool.hpp"

#include "table/text.hpp"

namespace estafette {

int Pool::total() const {
    int total = 0;
    for (const Part& part : parts_) total += part.count;
    return total;
}

std::string Pool::reasons() const {
    Words reasons;
    for (const Part& part : parts_) {
        const std::string sign = part.with_sign && part.count > 0 ? "+" : "";
        reasons.push_back(sign + std::to_string(part.count) + " " + std::string(part.reason));
    }
    return joined(reasons, ", ");
}

}  // namespace estafette
