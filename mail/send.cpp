// From the outbox to letters: as few as will tell each player everything.
#include <algorithm>
#include <map>
#include <utility>

#include "mail/door.hpp"
#include "mail/envelope.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

std::string checked_base_url(std::string url) {
    while (url.ends_with('/')) url.pop_back();
    const bool is_web = url.starts_with("https://") || url.starts_with("http://");
    if (!url.empty() && (!is_web || !is_one_line(url) || url.find_first_of(" ?#") != std::string::npos)) {
        refuse("The base of links must be a web address, such as https://games.example.org.");
    }
    return url;
}

// The notices of each player of each game, in the order of their first.
std::vector<std::vector<Notice>> unsent_by_player(Post& post) {
    constexpr int batch = 1000;
    std::vector<std::vector<Notice>> bundles;
    std::map<std::pair<std::string, int>, std::size_t> positions;
    for (std::vector<Notice> notices = post.unsent(batch); !notices.empty();
         notices = post.unsent(batch, notices.back().id)) {
        for (const Notice& notice : notices) {
            const auto [position, is_new] = positions.try_emplace({notice.game, notice.player}, bundles.size());
            (is_new ? bundles.emplace_back() : bundles[position->second]).push_back(notice);
        }
    }
    return bundles;
}

class Postman {
public:
    Postman(Host& host, const Postmark& postmark, const Postbox& postbox)
        : host_(host),
          post_(host),
          envelopes_(postmark.from),
          base_url_(checked_base_url(postmark.base_url)),
          postbox_(postbox) {}

    int go_round() {
        Words troubles;
        for (const std::vector<Notice>& bundle : unsent_by_player(post_)) {
            try {
                serve(bundle);
            } catch (const std::exception& error) {
                // One game that cannot be loaded must not hold up the letters of the rest.
                troubles.push_back(
                    fmt::format("A letter for game {} is still queued. {}", bundle.front().game, error.what()));
            }
        }
        if (!troubles.empty()) refuse("{} ({} sent.)", troubles.front(), counted(posted_, "letter"));
        return posted_;
    }

private:
    // A report says how things stand now. So one of them serves for all the notices that are not answers, and none is
    // needed if the player has dealt with the matter in the meantime, as on the web.
    void serve(const std::vector<Notice>& bundle) {
        const Caller reader = Post::addressee(bundle.front());
        const Outlook outlook = host_.view(reader);
        const auto is_answer = [](const Notice& notice) { return notice.kind == Notice::Kind::Answer; };
        bool report_due = needs_letter(outlook) && std::ranges::none_of(bundle, is_answer);
        int reported = bundle.front().reported;
        std::vector<Notice> covered;
        for (const Notice& notice : bundle) {
            if (notice.kind == Notice::Kind::Invitation) {
                post(notice, write_invitation(notice, outlook, base_url_), reported);
            } else if (is_answer(notice) || std::exchange(report_due, false)) {
                const Letter letter = write_report(notice, outlook, news_for(reader, outlook, reported), base_url_);
                reported = outlook.seq;
                post(notice, letter, reported);
            } else {
                covered.push_back(notice);
            }
        }
        for (const Notice& notice : covered) post_.mark_sent(notice, reported);
    }

    // The game may go on while the letter is written, so the story and the receipt are held to the outlook's entry.
    Transcript news_for(const Caller& reader, const Outlook& outlook, int reported) {
        Transcript news{outlook.box, outlook.founding};
        if (reported < outlook.seq) news = host_.transcript(reader, reported + 1, outlook.seq);
        news.receipt = host_.receipt_for(outlook);
        return news;
    }

    void post(const Notice& notice, const Letter& letter, int reported) {
        postbox_(envelopes_.seal(notice, letter));
        ++posted_;
        post_.mark_sent(notice, reported);
    }

    Host& host_;
    Post post_;
    Envelopes envelopes_;
    std::string base_url_;
    const Postbox& postbox_;
    int posted_ = 0;
};

}  // namespace

int send_mail(Host& host, const Postmark& postmark, const Postbox& postbox) {
    return Postman(host, postmark, postbox).go_round();
}

}  // namespace estafette
