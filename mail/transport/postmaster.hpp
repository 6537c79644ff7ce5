#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <thread>

#include "host/watch.hpp"
#include "mail/transport/settings.hpp"

namespace estafette {

// Takes one line for the host. None holds a key, a password or an order.
using MailLog = std::function<void(const std::string&)>;

// Stores what is new in the IMAP mailbox, if there is one. Throws if it cannot be read.
void collect_mail(Host& host, const Settings& settings, const MailLog& log, const std::stop_token& stop = {});
// Acts on the stored messages that are due. Returns whether none is left waiting for another try.
bool act_on_mail(Host& host, const Settings& settings, const MailLog& log);

// Through SMTP, or else into the Maildir.
Postbox postbox_for(const Settings& settings, const std::stop_token& stop = {});
// Sends what is queued, one process at a time. See `send_mail`.
Posting send_queued(Host& host, const Settings& settings, const Postbox& postbox, bool at_once);

// While one exists, mail is collected, deadlines are kept and letters are sent, on threads of its own.
class Postmaster {
public:
    Postmaster(Host& host, Settings settings, MailLog log);

private:
    void keep_collecting(const std::stop_token& stop);
    void keep_sending(const std::stop_token& stop);
    // A fault that lasts is logged once an hour.
    void complain(const std::string& line);

    Host& host_;
    Settings settings_;
    MailLog log_;
    std::mutex mutex_;
    std::map<std::string, std::chrono::steady_clock::time_point> complaints_;
    Watch watch_;
    // Apart, so that a dead server on one side holds nothing up on the other.
    std::jthread collector_;
    std::jthread sender_;
};

}  // namespace estafette
