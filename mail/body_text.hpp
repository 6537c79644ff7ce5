#pragma once

#include <string>
#include <string_view>

// A body as the lines that its writer saw. Both take and give UTF-8.
namespace estafette {

// The processor time that this thread may spend on one message's HTML.
class ReadingTime {
public:
    static constexpr int most_seconds = 2;
    [[nodiscard]] bool is_up() const { return seconds_used() > began_ + most_seconds; }

private:
    static double seconds_used();
    double began_ = seconds_used();
};

// Joins the lines that a mail program broke under format=flowed (RFC 3676).
std::string unflowed(std::string_view text, bool delete_space);

// Quotations become lines that begin with ">". Throws a Refusal if the HTML is too large or too deeply nested.
std::string html_as_text(std::string_view html, const ReadingTime& time = {});

}  // namespace estafette
