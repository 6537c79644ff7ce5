#include "record/deadline.hpp"

#include <fmt/chrono.h>

#include <ctime>
#include <iomanip>
#include <sstream>

namespace estafette {

std::string hours_after(const std::string& at, int hours) {
    std::tm time{};
    std::istringstream text(at);
    if (at.empty() || !(text >> std::get_time(&time, "%Y-%m-%dT%H:%M:%SZ"))) return {};
    time.tm_hour += hours;
    return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(timegm(&time)));
}

}  // namespace estafette
