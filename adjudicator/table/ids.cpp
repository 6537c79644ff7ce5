#include "table/ids.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace estafette {

void no_such_index(int index) {
    throw std::out_of_range(fmt::format("a list has no item {}", index));
}

}  // namespace estafette
