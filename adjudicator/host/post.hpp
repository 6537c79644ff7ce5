#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "host/host.hpp"
#include "host/keys.hpp"
#include "host/requests.hpp"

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
        Offer,       // Of this player's seats, to somebody else.
        SignIn,      // A link that signs them in.
        Answer,      // To a message of theirs.
        Asked,       // They have a new question, or a fresh phrase is wanted.
        HandedBack,  // Lines that were waiting: see Outlook::handed_back. They may have a question too.
        Finished,
        Reminder,  // Their time is running out.
        Late,      // It has run out for a move.
        Talk,
        News,      // Nothing is needed of them, but they have asked to be told, or have just taken over.
        Farewell,  // To one whose seats the computer has taken. `refusal` says why.
    };
    std::int64_t id = 0;  // Never show it: its gaps tell that others were asked.
    std::string stamp;    // Hex digits that are unique and tell nothing, as for a Message-ID.
    Kind kind = Kind::Asked;
    std::string at;  // When it was queued, in UTC.
    std::string game;
    int player = 0;
    int failures = 0;              // How often it could not be sent.
    int age = 0;                   // Seconds since it was queued.
    bool due = true;               // Whether the time has come to try again.
    bool awaits_computer = false;  // Its move is to come, and one letter can tell of that too.
    std::string name;
    std::string address;
    bool stopped = false;   // The address wants no mail but answers.
    std::string reply_key;  // For an Offer, the code.
    int reported = 0;       // The last entry that a letter sent to this player has told of.

    std::string code;  // Invitation, Offer.
    Receipt receipt;   // Invitation, Offer: for entry 0.

    std::string in_reply_to;          // Answer, like the rest.
    std::optional<Outcome> outcome;   // If its lines were looked at,
    std::string refusal;              // or else why they were not.
    std::vector<std::string> unread;  // From Incoming.
    std::vector<Request::Kind> heeded;
    bool is_last_answer = false;  // The next message that changes nothing will get none.

    std::string damage;  // If it is not empty, why the notice cannot be read. Only its id, game and player are known.

    // Whether its reader is not the one who has the player's seats.
    [[nodiscard]] bool is_for_outsider() const { return kind == Kind::Offer || kind == Kind::Farewell; }
};

// What a player's letters have yet to tell them of the talk.
struct UntoldTalk {
    std::vector<Remark> remarks;
    std::int64_t last = 0;  // For `mark_sent`.
};

// A message as it came, kept until it has been acted on.
struct Arrival {
    std::string bytes;
    int attempts = 0;  // Before this one.
};

// How far an IMAP mailbox has been read.
struct Bookmark {
    std::string mailbox;
    std::int64_t validity = 0;  // Its UIDVALIDITY; 0 if it has never been read.
    std::int64_t last = 0;      // A UID.
};

inline constexpr int sign_in_hours = 24;

// Like the host, which must outlive it, it may be used from several threads.
class Post {
public:
    explicit Post(Host& host) : state_(*host.state_) {}

    // Throws a Refusal for a spectator.
    std::string reply_key(const Caller& caller);

    // Throws a Refusal: Unidentified for an unknown key, Forbidden if the sender's address is not that player's.
    Caller identify(const std::string& reply_key, const std::string& sender);
    // Whoever sent it. It is for telling the owner about a message, never for obeying one.
    std::optional<Caller> owner_of(const std::string& reply_key);
    // Whether the code offers a player's seats to that address.
    bool is_offer(const std::string& code, const std::string& sender);

    // Each of these stores the message, with all that it causes, in one transaction, unless it is there already.
    // Runs the orders and queues the answer, also to a Refusal. A player who has not joined may send "phrase WORDS".
    Handling take(const Incoming& message, const Caller& caller, const Orders& orders);
    // Runs nothing, and queues an answer that gives the reason.
    Handling decline(const Incoming& message, const Caller& caller, const std::string& reason);
    // Runs nothing and answers nobody, as for a stranger or a machine.
    Handling set_aside(const Incoming& message, const std::string& reason);
    // The same for a bounce of a letter to this player, of which the table is told.
    Handling bounced(const Incoming& message, const Caller& caller, const std::string& reason);
    // Throws a Refusal, and stores nothing, if the sender cannot take over.
    Handling accept_offer(const Incoming& message, const std::string& code, const std::string& phrase);
    // For a reply that does not accept it: the offer is sent again, since it says how to.
    Handling repeat_offer(const Incoming& message, const std::string& code, const std::string& reason);

    // Stores a message, and the place in its mailbox if it has one. Returns an id for the two after this.
    std::int64_t keep_arrival(std::string_view bytes, const std::optional<Bookmark>& place = std::nullopt);
    // Counts the attempt first, so that one which kills the program is not made for ever. None if it has been dealt
    // with.
    std::optional<Arrival> take_up(std::int64_t arrival);
    void dismiss(std::int64_t arrival);
    // Those whose time has come for an attempt, the oldest first.
    std::vector<std::int64_t> arrivals();
    Bookmark bookmark_in(const std::string& mailbox);
    void keep_bookmark(const Bookmark& place);
    // No mail from before this time, in UTC, can be about a game.
    std::string first_game_at();
    // A line for each of the latest messages that were set aside: when, from whom and why.
    std::vector<std::string> lately_set_aside(int most);

    // The oldest first, from those whose id is above `after`.
    std::vector<Notice> unsent(int most = 1000, std::int64_t after = 0);
    // Through whose eyes the letter is to be written. One who has only been offered the seats is still a spectator.
    static Caller addressee(const Notice& notice) {
        return {notice.game, notice.is_for_outsider() ? std::nullopt : std::optional(notice.player)};
    }
    // `seq` is the last entry that the letter told of. Notices listed before this call keep their old `reported`.
    void mark_sent(const Notice& notice, int seq, std::int64_t talk = 0);
    // It needed no letter of its own.
    void mark_covered(const Notice& notice);
    // They are due again after a wait that doubles with each failure.
    void mark_failed(const std::vector<Notice>& notices);
    // The mail server will never take it. The table is told.
    void mark_bounced(const Notice& notice);
    int letters_in_the_last_hour(const std::string& address);
    UntoldTalk untold_talk(const Notice& notice);
    // For a SignIn notice. It works once, for `sign_in_hours` from now.
    std::string sign_in_code(const Notice& notice);

private:
    Host::State& state_;
};

}  // namespace estafette
