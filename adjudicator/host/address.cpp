#include "host/address.hpp"

#include <algorithm>

namespace estafette {
namespace {

// The limits and the marks are those of RFC 5321.
constexpr std::size_t longest_address = 254;
constexpr std::size_t longest_local_part = 64;
constexpr std::string_view local_marks = "!#$%&'*+-/=?^_`{|}~";

// One or more words of letters, digits and `marks`, with single dots between them.
bool is_dotted(std::string_view text, std::string_view marks) {
    const auto is_allowed = [&](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '.' ||
               marks.find(c) != std::string_view::npos;
    };
    return !text.empty() && std::ranges::all_of(text, is_allowed) && text.front() != '.' && text.back() != '.' &&
           text.find("..") == std::string_view::npos;
}

}  // namespace

bool is_address(std::string_view text) {
    const std::size_t at = text.find('@');
    if (at > longest_local_part || text.size() > longest_address) return false;
    const std::string_view domain = text.substr(at + 1);
    // A mail program would take a leading dash for an option. A domain without a dot is nearly always a slip.
    return is_dotted(text.substr(0, at), local_marks) && is_dotted(domain, "-") && !text.starts_with('-') &&
           !domain.starts_with('-') && (domain.find('.') != std::string_view::npos || domain == "localhost");
}

}  // namespace estafette
