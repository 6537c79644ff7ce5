#pragma once

#include <map>
#include <string>
#include <string_view>

namespace estafette {

// A message with all of its encodings undone. Everything in it is valid UTF-8.
struct MailMessage {
    std::multimap<std::string, std::string, std::less<>> headers;  // By name, in lower case.
    std::string sender;                                            // The one address in From, or empty.
    std::string text;  // What a reader would see of the body. Quoted HTML has become lines that begin with ">".

    // Every header of that name, a line each. Empty if there is none.
    [[nodiscard]] std::string header(std::string_view name) const;
};

// Throws a Refusal if it is too large, or cannot be read as mail.
MailMessage parse_message(std::string_view bytes);

// As much of its headers as can be read, whatever its size or state.
MailMessage parse_headers(std::string_view bytes);

}  // namespace estafette
