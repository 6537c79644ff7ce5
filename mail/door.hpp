#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string>
#include <string_view>

#include "host/host.hpp"
#include "table/refusal.hpp"

// Playing by e-mail: from a message to the game, and from the game to letters. docs/playing.md is the manual.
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
        Ignored,   // Automatic mail, or a stranger's. The sender is not answered.
        SetAside,  // Too large or unreadable.
        TryLater,  // It was not acted on: the mail server should keep the message. The others are all successes.
    };
    Result result = Result::Ignored;
    std::string reason;  // One line for the host's log. It holds no key and no order.
};

// Stores a message and then acts on it. Neither of these throws. `trusted_server` is as in `is_forged`.
Reception receive_mail(Host& host, std::string_view message, const std::string& trusted_server = {});
// Acts on one that is stored already.
Reception act_on_arrival(Host& host, std::int64_t arrival, const std::string& trusted_server);

struct Postmark {
    std::string from;             // "games@example.org" or "Estafette <games@example.org>".
    std::string base_url;         // Where the pages are served, such as "https://games.example.org". Optional.
    bool plus_addressing = true;  // Whether replies go to games+KEY@.
    bool pictures = true;
    bool seven_bit = false;     // As SMTP needs. Eight bits keep a letter in a Maildir readable as it lies.
    int letters_per_hour = 60;  // To one address. The rest wait.
    int delay_seconds = 0;      // How long news waits, in case the player deals with it on the web.
};

// From a postbox that is working, but will not take this letter.
class LetterRefused : public Refusal {
public:
    LetterRefused(const std::string& reason, bool for_good) : Refusal(reason), for_good_(for_good) {}
    [[nodiscard]] bool is_for_good() const { return for_good_; }

private:
    bool for_good_;
};

// Takes one whole message. When it returns the letter counts as sent, so it throws if it cannot keep it.
using Postbox = std::function<void(const std::string& letter, const std::string& to)>;

// Puts letters in FOLDER/new, making the Maildir with the first of them if there is none.
Postbox maildir_postbox(const std::filesystem::path& folder);
// Writes letters one after another, as an mbox. The stream must outlive the postbox.
Postbox stream_postbox(std::ostream& out);

struct Posting {
    int letters = 0;
    Words troubles;  // A sentence for each letter that could not be posted.
};

// Turns the queued notices into letters and marks them sent. One that cannot be posted stays queued, and is not due
// again for a while, unless `at_once`. Throws a Refusal if the postmark will not do.
Posting send_mail(Host& host, const Postmark& postmark, const Postbox& postbox, bool at_once = false);
void check_postmark(const Postmark& postmark);

}  // namespace estafette
