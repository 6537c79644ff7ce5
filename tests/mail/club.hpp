#pragma once

#include <gmock/gmock.h>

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

    void invite(const std::string& anns_name = "Ann") {
        created = host.create(
            {"wellington-1812",
             {{anns_name, {"britain", "spain"}, "ann@example.org"}, {"Bob", {"nord", "sud"}, "bob@example.org"}}});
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
        return send_mail(host, {"games@example.org", "https://games.example.org/"}, [&](const std::string& bytes) {
            MailMessage letter = parse_message(bytes);
            letters[letter.header("to").find("ann@example.org") == std::string::npos ? bob : ann].push_back(letter);
        });
    }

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
    std::string key(int player) { return keys_in(latest(player).header("reply-to"), KeyKind::Reply).at(0); }
    Caller caller(int player) {
        return Post(host).identify(key(player), player == ann ? "ann@example.org" : "bob@example.org");
    }
    Outlook view(int player) { return host.view(caller(player)); }
    std::string first_choice() { return lines_to_copy(latest(mover)).at(0); }
    std::string question() {
        const Outlook outlook = view(mover);
        return outlook.questions.empty() ? "" : outlook.questions.front().id;
    }
    std::string database() { return folder.read("games.db") + folder.read("games.db-wal"); }

    ScratchFolder folder;
    bool failing = false;
    Host host{folder.file("games.db"), [this] {
                  if (failing) throw std::runtime_error("The host is failing.");
                  return std::chrono::system_clock::now();
              }};
    CreatedGame created;
    std::map<int, std::vector<MailMessage>> letters;
    int mover = ann;
};

}  // namespace estafette
