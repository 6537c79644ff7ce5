#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

#include "host/host.hpp"

// Playing by e-mail: all that the `mail` commands need. docs/mail.md is the manual.
namespace estafette {

// A longer message is set aside unread, so a caller need keep only one byte more than this.
inline constexpr std::size_t largest_mail = std::size_t{10} * 1024 * 1024;

// `mail read`: {"kind": "human", "auto-reply" or "bounce", "text": the sender's new text}.
// Throws a Refusal if the message is too large or is not mail.
Json read_mail(std::string_view message);

struct Reception {
    enum class Result {
        Answered,  // It came from a player, and the answer is queued, whether or not its orders were legal.
        Repeated,  // It had been delivered before.
        Ignored,   // Automatic mail, or a stranger's. Nobody is answered.
        SetAside,  // Too large or unreadable.
        TryLater,  // Nothing was stored: the mail server should keep the message. The others are all successes.
    };
    Result result = Result::Ignored;
    std::string reason;  // One line for the host's log. It holds no key and no order.
};

// `mail receive`. It does not throw.
Reception receive_mail(Host& host, std::string_view message);

struct Postmark {
    std::string from;      // "games@example.org" or "Estafette <games@example.org>". Replies go to games+KEY@.
    std::string base_url;  // Where the pages are served, such as "https://games.example.org". Optional.
};

// Takes one whole message. When it returns the letter counts as sent, so it throws if it cannot keep it.
using Postbox = std::function<void(const std::string& letter)>;

// Puts letters in FOLDER/new, making the Maildir if there is none.
Postbox maildir_postbox(const std::filesystem::path& folder);
// Writes letters one after another, as an mbox. The stream must outlive the postbox.
Postbox stream_postbox(std::ostream& out);

// `mail send`: turns the queued notices into letters, marks them sent and says how many letters there were.
// Throws a Refusal if the postmark will not do or a letter cannot be posted; what was not posted stays queued.
int send_mail(Host& host, const Postmark& postmark, const Postbox& postbox);

}  // namespace estafette
