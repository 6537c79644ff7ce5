#include "mail/transport/check.hpp"

#include "dice/crypto.hpp"
#include "mail/envelope.hpp"
#include "mail/forgery.hpp"
#include "mail/transport/imap.hpp"

namespace estafette {
namespace {

class MailCheck {
public:
    MailCheck(const Settings& settings, const MailLog& say)
        : settings_(settings), envelopes_(settings.postmark), say_(say) {}

    bool run(std::chrono::seconds wait) {
        check_file();
        std::optional<std::int64_t> last_uid;
        attempt([&] { last_uid = check_mailbox(); });
        bool sent = false;
        attempt([&] { sent = send_probe(); });
        if (sent && last_uid) attempt([&] { await_probe(*last_uid, wait); });
        return well_;
    }

private:
    template <class Work>
    void attempt(const Work& work) {
        try {
            work();
        } catch (const Refusal& refusal) {
            well_ = false;
            say_(fmt::format("Wrong: {}", refusal.what()));
        }
    }

    void check_file() {
        say_(settings_.file.empty() ? "Note: There is no settings file."
                                    : fmt::format("Good: The settings in {} can be read.", settings_.file.string()));
        using std::filesystem::perms;
        std::error_code unknown;
        const bool is_open =
            (std::filesystem::status(settings_.file, unknown).permissions() & perms::others_read) != perms::none;
        if (!unknown && is_open && (settings_.smtp || settings_.imap))
            say_("Note: Other users can read that file. If it holds a password, run \"chmod 600\" on it.");
        if (settings_.postmark.base_url.empty())
            say_("Note: \"public_url\" is not set, so players on other computers get no link that works.");
    }

    std::optional<std::int64_t> check_mailbox() {
        if (!settings_.imap) {
            say_("Note: There is no [imap], so mail comes in only through \"estafette mail receive\".");
            return std::nullopt;
        }
        const Mailbox mailbox(*settings_.imap, settings_.mailbox);
        say_(fmt::format("Good: Signed in to {} at {}, which holds {}.", settings_.mailbox, settings_.imap->host,
                         counted(static_cast<int>(mailbox.messages()), "message")));
        return mailbox.last_uid();
    }

    // It goes where a player's reply would.
    bool send_probe() {
        if (!settings_.smtp) {
            say_(fmt::format("Note: There is no [smtp], so letters go to the folder {}.", settings_.maildir.string()));
            return false;
        }
        const Notice notice{.game = "check", .address = envelopes_.reply_address(mark_), .reply_key = mark_};
        const Letter letter{.subject = "Estafette " + mark_,
                            .body = prose_passage("This was sent by \"estafette mail check\". It can be deleted."),
                            .reference = mark_};
        try {
            postbox_for(settings_)(envelopes_.seal(notice, letter), notice.address);
        } catch (const LetterRefused& refused) {
            refuse("{}{}", refused.what(), plus_advice());
        }
        say_(fmt::format("Good: {} took a letter for {}.", settings_.smtp->host, notice.address));
        return true;
    }

    [[nodiscard]] std::string plus_advice() const {
        if (!settings_.postmark.plus_addressing) return {};
        return " If the provider does not deliver to addresses with a \"+\", set plus_addressing = false under [mail].";
    }

    void await_probe(std::int64_t last_uid, std::chrono::seconds wait) {
        const auto began = std::chrono::steady_clock::now();
        for (std::chrono::milliseconds pause(200);; pause = std::min(pause * 2, std::chrono::milliseconds(5000))) {
            Mailbox mailbox(*settings_.imap, settings_.mailbox);
            for (const std::int64_t uid : mailbox.search(last_uid, "ALL")) {
                // A bounce may name it in its subject too.
                const MailMessage message = parse_headers(mailbox.fetch(uid).value_or(""));
                if (message.header("subject") == "Estafette " + mark_) return report_on(message);
                last_uid = uid;
            }
            if (std::chrono::steady_clock::now() - began >= wait) break;
            std::this_thread::sleep_for(pause);
        }
        refuse(
            "The letter did not come to {} within {}. Check that \"from\" is this mailbox's address, and look in "
            "its spam folder.{}",
            settings_.mailbox, counted(static_cast<int>(wait.count()), "second"), plus_advice());
    }

    void report_on(const MailMessage& probe) {
        say_("Good: The letter came back, so players' replies will.");
        if (is_forged(probe, settings_.trusted_server))
            refuse("The provider says that our own letter is forged. Set up SPF and DKIM for the address in \"from\".");
        const std::string server = checking_server(probe);
        if (!probe.headers.contains("authentication-results")) {
            say_("Note: The provider did not say whether the sender was genuine. It may do so only for outside mail.");
        } else if (!server.empty() && server != in_lower_case(settings_.trusted_server)) {
            say_(fmt::format("Note: The provider checks senders under the name \"{}\". See \"trusted_server\".",
                             server));
        }
    }

    const Settings& settings_;
    Envelopes envelopes_;
    const MailLog& say_;
    std::string mark_ = "check" + random_hex(6);
    bool well_ = true;
};

}  // namespace

bool check_mail(const Settings& settings, std::chrono::seconds wait, const MailLog& say) {
    return MailCheck(settings, say).run(wait);
}

}  // namespace estafette
