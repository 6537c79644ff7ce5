#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "host/host.hpp"
#include "host/keys.hpp"

// The host's side of play by mail: reply keys, the inbox and the outbox. It knows nothing of how mail is written.
namespace estafette {

// A message for the inbox. Keys that stand in plain sight in any field are blanked before it is stored; the caller
// must blank those that an encoding hides.
struct Incoming {
    std::string identity;    // The same each time that this message is delivered, and for no other.
    std::string message_id;  // For the answer to refer to. It may be empty.
    std::string sender;
    std::string raw;
    std::vector<std::string> unread;  // Lines that were not read as orders, for the answer to echo.
};

struct Handling {
    enum class Fate {
        Taken,     // At least one line was.
        Refused,   // Nothing changed, and the player is told why.
        SetAside,  // Nothing changed, and nobody is answered.
        Repeated,  // It was in the inbox already, so nothing at all was done.
    };
    Fate fate = Fate::Repeated;
    std::optional<Outcome> outcome;  // If its lines were looked at,
    std::string reason;              // or else why they were not.
};

// Something that a player must be told. The letter is written when it is sent, from what they may see then.
struct Notice {
    enum class Kind {
        Invitation,
        Answer,      // To a message of theirs.
        Asked,       // They have a new question, or a fresh phrase is wanted.
        HandedBack,  // Lines that were waiting: see Outlook::handed_back. They may have a question too.
        Finished,
    };
    std::int64_t id = 0;  // Never show it: its gaps tell that others were asked.
    std::string stamp;    // Hex digits that are unique and tell nothing, as for a Message-ID.
    Kind kind = Kind::Asked;
    std::string at;  // When it was queued, in UTC.
    std::string game;
    int player = 0;
    std::string name;
    std::string address;
    std::string reply_key;
    int reported = 0;  // The last entry that a letter sent to this player has told of.

    std::string code;  // Invitation.
    Receipt receipt;   // Invitation: for entry 0.

    std::string in_reply_to;          // Answer, like the rest.
    std::optional<Outcome> outcome;   // If its lines were looked at,
    std::string refusal;              // or else why they were not.
    std::vector<std::string> unread;  // From Incoming.
};

// Like the host, which must outlive it, it may be used from several threads.
class Post {
public:
    explicit Post(Host& host) : state_(*host.state_) {}

    // Each throws a Refusal for a spectator. After a key is replaced the old one is unknown.
    std::string reply_key(const Caller& caller);
    std::string replace_reply_key(const Caller& caller);

    // Throws a Refusal: Unidentified for an unknown key, Forbidden if the sender's address is not that player's.
    Caller identify(const std::string& reply_key, const std::string& sender);

    // Each of these stores the message, with all that it causes, in one transaction, unless it is there already.
    // Runs the orders and queues the answer, also to a Refusal. A player who has not joined may send "phrase WORDS".
    Handling take(const Incoming& message, const Caller& caller, const Orders& orders);
    // Runs nothing, and queues an answer that gives the reason.
    Handling decline(const Incoming& message, const Caller& caller, const std::string& reason);
    // Runs nothing and answers nobody, as for a stranger or a machine.
    Handling set_aside(const Incoming& message, const std::string& reason);

    // The oldest first, from those whose id is above `after`.
    std::vector<Notice> unsent(int most = 1000, std::int64_t after = 0);
    // Through whose eyes the letter is to be written.
    static Caller addressee(const Notice& notice) { return {notice.game, notice.player}; }
    // `seq` is the last entry that the letter told of. Notices listed before this call keep their old `reported`.
    void mark_sent(const Notice& notice, int seq);

private:
    Host::State& state_;
};

}  // namespace estafette
