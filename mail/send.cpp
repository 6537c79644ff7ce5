// From the outbox to letters: as few as will tell each player everything.
#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "mail/door.hpp"
#include "mail/envelope.hpp"
#include "mail/picture.hpp"
#include "replay/export.hpp"
#include "replay/report.hpp"

namespace estafette {
namespace {

using NoticeKind = Notice::Kind;
using Bundle = std::vector<Notice>;

// At the longest wait between tries, this is about three days.
constexpr int most_refusals = 140;
constexpr int most_seconds_for_computer = 60;
constexpr std::size_t largest_attachment = std::size_t{12} * 1024 * 1024;

std::string checked_base_url(std::string url) {
    while (url.ends_with('/')) url.pop_back();
    const bool is_web = url.starts_with("https://") || url.starts_with("http://");
    if (!url.empty() && (!is_web || !is_one_line(url) || url.find_first_of(" ?#") != std::string::npos)) {
        refuse("The base of links must be a web address, such as https://games.example.org.");
    }
    return url;
}

// The notices for each reader in each game, in the order of their first. Damaged ones are kept apart.
std::vector<Bundle> unsent_by_reader(Post& post) {
    constexpr int batch = 1000;
    std::vector<Bundle> bundles;
    std::map<std::tuple<std::string, int, bool, bool>, std::size_t> positions;
    for (Bundle notices = post.unsent(batch); !notices.empty(); notices = post.unsent(batch, notices.back().id)) {
        for (const Notice& notice : notices) {
            const auto [position, is_new] = positions.try_emplace(
                {notice.game, notice.player, notice.is_for_outsider(), notice.damage.empty()}, bundles.size());
            (is_new ? bundles.emplace_back() : bundles[position->second]).push_back(notice);
        }
    }
    return bundles;
}

bool was_asked_for(const Notice& notice) {
    return notice.kind == NoticeKind::Answer || notice.kind == NoticeKind::SignIn;
}

bool has_own_letter(const Notice& notice) {
    return was_asked_for(notice) || notice.kind == NoticeKind::Invitation || notice.is_for_outsider();
}

// A report says how things stand now, so one serves for all the notices that have no letter of their own. This is the
// one that gives it its subject. There is none if the player has dealt with the matter meanwhile, as on the web.
const Notice* occasion_for_report(const Bundle& bundle, const Outlook& outlook, bool has_talk) {
    for (const NoticeKind kind : {NoticeKind::Finished, NoticeKind::Late, NoticeKind::Reminder, NoticeKind::Asked,
                                  NoticeKind::HandedBack, NoticeKind::News, NoticeKind::Talk}) {
        const auto notice = std::ranges::find(bundle, kind, &Notice::kind);
        const bool stands = kind == NoticeKind::Talk
                                ? has_talk
                                : kind == NoticeKind::Late || kind == NoticeKind::News || needs_letter(outlook);
        if (notice != bundle.end() && stands) return &*notice;
    }
    return nullptr;
}

// The postbox can take nothing just now.
class PostboxDown : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class Postman {
public:
    Postman(Host& host, const Postmark& postmark, const Postbox& postbox)
        : host_(host),
          post_(host),
          postmark_(postmark),
          envelopes_(postmark),
          base_url_(checked_base_url(postmark.base_url)),
          postbox_(postbox) {}

    Posting go_round(bool at_once) {
        bool is_down = false;
        Bundle failed;
        for (const Bundle& bundle : unsent_by_reader(post_)) {
            if (!at_once && !is_due(bundle)) continue;
            try {
                if (!is_down) {
                    serve(bundle);
                    continue;
                }
            } catch (const PostboxDown& down) {
                is_down = true;
                posting_.troubles.push_back(fmt::format("Letters are still queued. {}", down.what()));
            } catch (const std::exception& error) {
                // One game that cannot be loaded, or one address that is refused, must not hold up the rest.
                posting_.troubles.push_back(
                    fmt::format("A letter for game {} is still queued. {}", bundle.front().game, error.what()));
            }
            failed.insert(failed.end(), bundle.begin(), bundle.end());
        }
        if (!failed.empty()) post_.mark_failed(failed);
        return posting_;
    }

private:
    [[nodiscard]] bool is_due(const Bundle& bundle) const {
        return std::ranges::any_of(bundle, [&](const Notice& notice) {
            if (notice.awaits_computer && notice.age < most_seconds_for_computer) return false;
            return notice.due && (has_own_letter(notice) || notice.age >= postmark_.delay_seconds);
        });
    }

    bool has_room(const Notice& notice) {
        return post_.letters_in_the_last_hour(notice.address) < postmark_.letters_per_hour;
    }

    void serve(const Bundle& bundle) {
        if (!bundle.front().damage.empty()) throw std::runtime_error(bundle.front().damage);
        if (!has_room(bundle.front())) return;
        const Outlook outlook = host_.view(Post::addressee(bundle.front()));
        const bool answers = std::ranges::count(bundle, NoticeKind::Answer, &Notice::kind) > 0;
        const bool has_talk = !post_.untold_talk(bundle.front()).remarks.empty();
        const Notice* occasion = answers ? nullptr : occasion_for_report(bundle, outlook, has_talk);
        int reported = bundle.front().reported;
        Bundle covered;
        for (const Notice& notice : bundle) {
            if ((notice.stopped && !was_asked_for(notice)) || (!has_own_letter(notice) && &notice != occasion)) {
                covered.push_back(notice);
            } else if (has_room(notice)) {
                write_to(notice, outlook, reported);
            } else {
                return;
            }
        }
        for (const Notice& notice : covered) post_.mark_covered(notice);
    }

    void write_to(const Notice& notice, const Outlook& outlook, int& reported) {
        Dossier dossier{notice, outlook, base_url_, envelopes_.reply_address(notice.reply_key)};
        if (notice.kind == NoticeKind::Invitation) return post(notice, write_invitation(dossier));
        if (notice.kind == NoticeKind::Offer) return post(notice, write_offer(dossier));
        if (notice.kind == NoticeKind::Farewell) return post(notice, write_farewell(dossier));
        if (notice.kind == NoticeKind::SignIn) return post(notice, write_sign_in(dossier, post_.sign_in_code(notice)));

        const Caller reader = Post::addressee(notice);
        const UntoldTalk talk = post_.untold_talk(notice);
        // The game may go on while the letter is written, so the story and the receipt are held to the outlook's entry.
        dossier.news = {outlook.box, outlook.founding};
        if (reported < outlook.seq) dossier.news = host_.transcript(reader, reported + 1, outlook.seq);
        dossier.news.receipt = host_.receipt_for(outlook);
        dossier.talk = talk.remarks;
        if (asks_for(notice, Request::Kind::Notes)) dossier.private_notes = host_.private_notes(reader);
        dossier.picture = picture_for(dossier);
        Letter letter = write_report(dossier);
        attach(notice, letter);
        reported = outlook.seq;
        post(notice, letter, reported, talk.last);
    }

    std::string picture_for(const Dossier& dossier) {
        const bool whole = asks_for(dossier.notice, Request::Kind::Map);
        const bool has_nothing_new = dossier.notice.kind == NoticeKind::Talk && dossier.news.entries.empty();
        if (!whole && (!postmark_.pictures || has_nothing_new || dossier.outlook.status == Status::Joining)) return {};
        try {
            return map_picture(dossier.outlook, dossier.news, whole);
        } catch (const Refusal& refusal) {
            posting_.troubles.push_back(
                fmt::format("A letter for game {} has no picture. {}", dossier.notice.game, refusal.what()));
            return {};
        }
    }

    void attach(const Notice& notice, Letter& letter) {
        const bool history = asks_for(notice, Request::Kind::History);
        const bool record = asks_for(notice, Request::Kind::Record);
        if (!history && !record) return;
        const Transcript whole = host_.transcript(Post::addressee(notice));
        const auto add = [&](const std::string& name, const std::string& type, std::string bytes) {
            // A letter that no server will take would be lost, with the report in it.
            if (bytes.size() > largest_attachment) {
                letter.attachments.push_back(
                    {name + ".txt", "text/plain", "This is too large for mail. It is on the game's replay page.\n"});
            } else {
                letter.attachments.push_back({name, type, std::move(bytes)});
            }
        };
        if (history) add(notice.game + "-history.txt", "text/plain", story_text(story_of(whole)));
        if (record) add(notice.game + ".jsonl", "application/octet-stream", export_record(whole));
    }

    void post(const Notice& notice, const Letter& letter, int reported = 0, std::int64_t talk = 0) {
        const std::string sealed = envelopes_.seal(notice, letter);
        try {
            postbox_(sealed, notice.address);
        } catch (const LetterRefused& refused) {
            if (!refused.is_for_good() && notice.failures < most_refusals) throw;
            posting_.troubles.push_back(fmt::format("A letter for game {} bounced. {}", notice.game, refused.what()));
            return post_.mark_bounced(notice);
        } catch (const std::exception& error) {
            throw PostboxDown(error.what());
        }
        ++posting_.letters;
        post_.mark_sent(notice, reported, talk);
    }

    Host& host_;
    Post post_;
    const Postmark& postmark_;
    Envelopes envelopes_;
    std::string base_url_;
    const Postbox& postbox_;
    Posting posting_;
};

}  // namespace

void check_postmark(const Postmark& postmark) {
    std::ignore = Envelopes(postmark);
    std::ignore = checked_base_url(postmark.base_url);
}

Posting send_mail(Host& host, const Postmark& postmark, const Postbox& postbox, bool at_once) {
    return Postman(host, postmark, postbox).go_round(at_once);
}

}  // namespace estafette
