#pragma once

#include <gmock/gmock.h>

#include <iterator>
#include <map>

#include "host/post.hpp"
#include "host/scratch.hpp"
#include "mail/door.hpp"
#include "mail/message.hpp"

namespace estafette {

// A reply as a mail program would make it, for a test to alter.
struct Reply {
    std::map<std::string, std::string> headers;
    std::string body;

    Reply(const MailMessage& letter, const std::string& text) {
        const std::string to = letter.header("to");
        headers = {{"From", to},
                   {"To", letter.header("reply-to")},
                   {"Subject", "Re: " + letter.header("subject")},
                   {"Message-ID", "<" + random_hex(8) + "@example.org>"},
                   {"In-Reply-To", letter.header("message-id")},
                   {"References", letter.header("references") + " " + letter.header("message-id")},
                   {"Content-Type", "text/plain; charset=utf-8"}};
        body = text + "\n\nOn Fri, 3 Jul 2026 at 09:12, Estafette <games@example.org> wrote:\n";
        for (const std::string& line : lines_of(letter.text)) body += "> " + line + "\n";
    }

    [[nodiscard]] std::string bytes() const {
        std::string text;
        for (const auto& [name, value] : headers) text.append(name).append(": ").append(value).append("\r\n");
        return text + "\r\n" + body;
    }
};

// The choices that a letter writes out in full.
inline Words lines_to_copy(const MailMessage& letter) {
    Words choices;
    bool asked = false;
    for (const std::string& line :
         lines_of(letter.text.substr(std::min(letter.text.find("OVER TO YOU"), letter.text.size())))) {
        if (asked && line.empty()) break;
        asked = asked || line.starts_with("To ");
        if (asked && line.starts_with("  ") && !line.starts_with("   ")) choices.push_back(trimmed(line));
    }
    return choices;
}

// Ann and Bob, who play Wellington by mail.
class MailClub : public testing::Test {
protected:
    static constexpr int ann = 0;
    static constexpr int bob = 1;
    static constexpr int cat = 2;  // Who may take over.

    void invite(const std::string& anns_name = "Ann") {
        created = host.create(
            {"wellington-1812",
             {{anns_name, {"britain", "spain"}, "ann@example.org"}, {"Bob", {"nord", "sud"}, "bob@example.org"}},
             options});
        host.keep_time({});
        collect();
    }

    // Leaves `mover` with a question.
    void begin() {
        invite();
        send(ann, "phrase up guards");
        send(bob, "phrase vive l'empereur");
        mover = view(ann).questions.empty() ? bob : ann;
    }

    int collect() {
        const Posting posting = send_mail(host, postmark, [&](const std::string& bytes, const std::string& to) {
            const std::map<char, int> readers{{'a', ann}, {'b', bob}, {'c', cat}};
            letters[readers.at(to.front())].push_back(parse_message(bytes));
            sealed = bytes;
        });
        EXPECT_EQ(posting.troubles, Words{});
        return posting.letters;
    }

    // With the host running all the while.
    void wait(std::chrono::seconds time) {
        now += time;
        EXPECT_EQ(host.keep_time(time), Words{});
        collect();
    }

    bool is_asked(int player) { return latest(player).header("subject").find("Your ") != std::string::npos; }

    // Declines whatever is asked until Ann has Britain's move.
    void reach_britains_move() {
        for (int i = 0; i < 30 && !latest(ann).header("subject").starts_with("Your move as Britain"); ++i) {
            mover = is_asked(ann) ? ann : bob;
            send(mover, first_choice());
        }
        mover = ann;
        ASSERT_THAT(latest(ann).header("subject"), testing::StartsWith("Your move as Britain"));
    }

    // The latest letter's words, whatever the line breaks.
    std::string words(int player) {
        std::istringstream text(latest(player).text);
        return joined({std::istream_iterator<std::string>(text), {}});
    }
    std::string subject(int player) { return latest(player).header("subject"); }

    Reception::Result deliver(const Reply& reply) {
        const Reception reception = receive_mail(host, reply.bytes());
        collect();
        return reception.result;
    }

    // Replies to the player's latest letter, and gives the answer.
    MailMessage send(int player, const std::string& text) {
        EXPECT_EQ(deliver({latest(player), text}), Reception::Result::Answered) << text;
        return latest(player);
    }

    MailMessage latest(int player) { return letters.at(player).back(); }
    std::string key(int player) { return keys_in(latest(player).header("message-id"), KeyKind::Reply).at(0); }
    Caller caller(int player) { return Post(host).owner_of(key(player)).value(); }
    Outlook view(int player) { return host.view(caller(player)); }
    std::string first_choice() { return lines_to_copy(latest(mover)).at(0); }
    std::string question() {
        const Outlook outlook = view(mover);
        return outlook.questions.empty() ? "" : outlook.questions.front().id;
    }
    std::string database() { return folder.read("games.db") + folder.read("games.db-wal"); }

    ScratchFolder folder;
    bool failing = false;
    // Friday 1 January 2027, at noon.
    std::chrono::system_clock::time_point now =
        std::chrono::sys_days(std::chrono::year(2027) / 1 / 1) + std::chrono::hours(12);
    Options options;
    Postmark postmark{"games@example.org", "https://games.example.org/", true, false, false, 1000};
    std::string sealed;  // The last letter, whole.
    Host host{folder.file("games.db"), [this] {
                  if (failing) throw std::runtime_error("The host is failing.");
                  return now;
              }};
    CreatedGame created;
    std::map<int, std::vector<MailMessage>> letters;
    int mover = ann;
};

}  // namespace estafette
