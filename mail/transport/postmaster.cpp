#include "mail/transport/postmaster.hpp"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <sys/file.h>
#include <unistd.h>

#include "host/post.hpp"
#include "host/state.hpp"
#include "host/watch.hpp"
#include "mail/envelope.hpp"
#include "mail/transport/imap.hpp"
#include "mail/transport/smtp.hpp"

namespace estafette {
namespace {

constexpr int tries_to_fetch = 3;
constexpr std::chrono::milliseconds sending_gap{250};

// Not on the database itself: closing any descriptor of that would drop SQLite's own locks.
class SendingLock {
public:
    explicit SendingLock(const std::filesystem::path& file)
        : descriptor_(::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR)) {
        if (descriptor_ < 0) refuse("Cannot write to {}: {}.", file.string(), std::generic_category().message(errno));
    }
    SendingLock(const SendingLock&) = delete;
    SendingLock& operator=(const SendingLock&) = delete;
    ~SendingLock() { ::close(descriptor_); }

    [[nodiscard]] bool take(bool wait) const { return ::flock(descriptor_, wait ? LOCK_EX : LOCK_EX | LOCK_NB) == 0; }

private:
    int descriptor_;
};

// A mailbox may hold years of other mail. IMAP goes by the day, in a time zone of its own.
std::string since_first_game(Post& post) {
    return fmt::format("SINCE {:%d-%b-%Y}", fmt::gmtime(seconds_at(post.first_game_at()) - 2 * seconds_in_a_day));
}

std::optional<std::string> fetch_again(const Settings& settings, std::int64_t validity, std::int64_t uid,
                                       const std::stop_token& stop) {
    for (int tries = 1; tries < tries_to_fetch; ++tries) {
        Mailbox mailbox(*settings.imap, settings.mailbox, stop);
        if (mailbox.validity() != validity) refuse("The mailbox has been renumbered, and will be read again.");
        if (std::optional<std::string> message = mailbox.fetch(uid)) return message;
    }
    return std::nullopt;
}

}  // namespace

void collect_mail(Host& host, const Settings& settings, const MailLog& log, const std::stop_token& stop) {
    if (!settings.imap) return;
    Post post(host);
    Mailbox mailbox(*settings.imap, settings.mailbox, stop);
    const std::string name = fmt::format("{}@{}/{}", settings.imap->user, settings.imap->host, settings.mailbox);
    Bookmark place = post.bookmark_in(name);
    // A mailbox that was restored may keep its validity. What is read a second time is known for a repeat.
    if (place.validity != mailbox.validity() || place.last > mailbox.last_uid()) place = {name, mailbox.validity(), 0};
    for (const std::int64_t uid : mailbox.search(place.last, since_first_game(post))) {
        std::optional<std::string> message = mailbox.fetch(uid);
        if (!message) message = fetch_again(settings, place.validity, uid, stop);
        place.last = uid;
        if (message) {
            post.keep_arrival(*message, place);
            continue;
        }
        const std::string reason = fmt::format("The IMAP server would not give the message with UID {}.", uid);
        post.set_aside({.identity = fmt::format("{} {} {}", name, place.validity, uid)}, reason);
        post.keep_bookmark(place);
        log(reason);
    }
    if (place.last < mailbox.last_uid()) post.keep_bookmark({name, place.validity, mailbox.last_uid()});
}

bool act_on_mail(Host& host, const Settings& settings, const MailLog& log) {
    bool all_done = true;
    for (const std::int64_t arrival : Post(host).arrivals()) {
        const Reception reception = act_on_arrival(host, arrival, settings.trusted_server);
        const bool failed = reception.result == Reception::Result::TryLater;
        all_done = all_done && !failed;
        log((failed ? "A message is kept for another try. " : "A message came. ") + reception.reason);
    }
    return all_done;
}

Postbox postbox_for(const Settings& settings, const std::stop_token& stop) {
    if (!settings.smtp) return maildir_postbox(settings.maildir);
    return smtp_postbox(*settings.smtp, Envelopes(settings.postmark).address(), stop);
}

Posting send_queued(Host& host, const Settings& settings, const Postbox& postbox, bool at_once) {
    if (Post(host).unsent(1).empty()) return {};
    const SendingLock lock(settings.lock);
    return lock.take(at_once) ? send_mail(host, settings.postmark, postbox, at_once) : Posting{};
}

Postmaster::Postmaster(Host& host, Settings settings, MailLog log)
    : host_(host),
      settings_(std::move(settings)),
      log_(std::move(log)),
      watch_(host, sending_gap),
      collector_([this](const std::stop_token& stop) { keep_collecting(stop); }),
      sender_([this](const std::stop_token& stop) { keep_sending(stop); }) {}

// A deadline is acted on only just after the mailbox has been emptied, since the move might be lying in it.
void Postmaster::keep_collecting(const std::stop_token& stop) {
    const std::chrono::seconds pause(settings_.poll_seconds);
    bool was_working = false;
    do {
        const auto attempt = [&](const auto& work) {
            try {
                return work();
            } catch (const std::exception& failure) {
                if (!stop.stop_requested()) complain(failure.what());
                return false;
            }
        };
        const bool collected = attempt([&] {
            collect_mail(host_, settings_, log_, stop);
            return true;
        });
        const bool acted = attempt([&] { return act_on_mail(host_, settings_, log_); });
        const std::chrono::seconds usual_gap = was_working ? pause + std::chrono::minutes(5) : std::chrono::seconds(0);
        was_working = collected && acted && attempt([&] {
                          for (const std::string& trouble : host_.keep_time(usual_gap)) complain(trouble);
                          return true;
                      });
    } while (pause_for(pause, stop));
}

void Postmaster::keep_sending(const std::stop_token& stop) {
    // A letter that is held back comes due with no commit to tell of it.
    bool any_left = true;
    do {
        try {
            any_left = true;
            for (const std::string& trouble :
                 send_queued(host_, settings_, postbox_for(settings_, stop), false).troubles)
                complain(trouble);
            any_left = !Post(host_).unsent(1).empty();
        } catch (const std::exception& failure) {
            complain(failure.what());
        }
    } while (watch_.wait(stop, any_left ? std::chrono::seconds(1) : std::chrono::hours(1)));
}

void Postmaster::complain(const std::string& line) {
    const auto now = std::chrono::steady_clock::now();
    const std::scoped_lock lock(mutex_);
    std::erase_if(complaints_, [&](const auto& made) { return now - made.second > std::chrono::hours(1); });
    // The details in brackets differ from one try to the next.
    if (complaints_.try_emplace(line.substr(0, line.find(" (")), now).second) log_(line);
}

}  // namespace estafette
