#pragma once

#include <curl/curl.h>

#include <memory>
#include <stop_token>
#include <string>

#include "mail/transport/settings.hpp"

namespace estafette {

// A conversation with a mail server, through libcurl. It connects when it is first used, and again if it must.
class MailConnection {
public:
    // `protocol` is "smtp" or "imap". A request that is under way fails soon after `stop` is asked for.
    MailConnection(std::string protocol, MailServer server, std::stop_token stop);
    MailConnection(const MailConnection&) = delete;
    MailConnection& operator=(const MailConnection&) = delete;

    template <class Value>
    void set(CURLoption option, Value value) {
        curl_easy_setopt(handle_.get(), option, value);
    }

    // `path` is escaped already. With no `command`, libcurl does what the path implies.
    [[nodiscard]] CURLcode perform(const std::string& path, const std::string& command = {});
    // What it gave, up to one byte more than the largest message.
    [[nodiscard]] const std::string& received() const { return received_; }
    // The server's last line that refused something, and the command that it refused.
    [[nodiscard]] const std::string& refusal() const { return refusal_; }
    [[nodiscard]] const std::string& refused_verb() const { return refused_verb_; }

    // What went wrong and what to try, for the host. It holds no password.
    [[nodiscard]] std::string trouble(CURLcode code) const;
    [[nodiscard]] std::string escaped(const std::string& text) const;

private:
    void overhear(curl_infotype type, std::string_view line);
    [[nodiscard]] std::string advice(CURLcode code) const;

    std::string protocol_;
    MailServer server_;
    std::stop_token stop_;
    std::string received_;
    std::string last_verb_;
    std::string refusal_;
    std::string refused_verb_;
    std::string error_;
    // Last, since it says goodbye to the server as it goes, and that is overheard.
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle_;
};

}  // namespace estafette
