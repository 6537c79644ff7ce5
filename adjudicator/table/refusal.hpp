#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>

namespace estafette {

// Something that a person asked for and cannot have. Its text is written for them.
class Refusal : public std::runtime_error {
public:
    enum class Kind { Invalid, Unidentified, Forbidden, NotFound, Conflict };

    explicit Refusal(const std::string& reason, Kind kind = Kind::Invalid) : std::runtime_error(reason), kind_(kind) {}
    [[nodiscard]] Kind kind() const { return kind_; }

private:
    Kind kind_;
};

template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> reason, Args&&... args) {
    throw Refusal(fmt::format(reason, std::forward<Args>(args)...));
}

template <class... Args>
[[noreturn]] void refuse(Refusal::Kind kind, fmt::format_string<Args...> reason, Args&&... args) {
    throw Refusal(fmt::format(reason, std::forward<Args>(args)...), kind);
}

}  // namespace estafette
