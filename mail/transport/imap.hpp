#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "mail/transport/settings.hpp"

namespace estafette {

class MailConnection;

// One visit to an IMAP mailbox. It marks what it fetches as read, and deletes nothing.
// Its functions throw a Refusal that says what is wrong.
class Mailbox {
public:
    Mailbox(const MailServer& server, const std::string& name, const std::stop_token& stop = {});
    ~Mailbox();

    // As they were when the visit began.
    [[nodiscard]] std::int64_t validity() const { return validity_; }
    [[nodiscard]] std::int64_t last_uid() const { return last_uid_; }
    [[nodiscard]] std::int64_t messages() const { return messages_; }

    // The UIDs above `after`, up to the last, of the messages that fit IMAP's `criteria`. The oldest first.
    std::vector<std::int64_t> search(std::int64_t after, const std::string& criteria);
    // Up to one byte more than the largest message. None if the server answers, but will not give it.
    std::optional<std::string> fetch(std::int64_t uid);

private:
    std::string ask(const std::string& path, const std::string& command);

    std::unique_ptr<MailConnection> connection_;
    std::string path_;
    std::int64_t validity_ = 0;
    std::int64_t last_uid_ = 0;
    std::int64_t messages_ = 0;
};

}  // namespace estafette
