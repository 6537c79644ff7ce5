#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "record/outlook.hpp"
#include "record/transcript.hpp"

// The one way in to stored games, for the web, mail and the command line alike.
namespace estafette {

struct NewGame {
    struct Invitee {
        std::string name;
        std::vector<std::string> seats;
        std::string email;  // Optional.
        // Then it needs no name. The name "computer" means the same.
        bool computer = false;
    };
    std::string scenario;
    std::vector<Invitee> players;
    Options options;
    std::string pack;  // The id of an owner's upload, or empty for our own pack.

    [[nodiscard]] bool has_person() const;
};

struct CreatedGame {
    struct Invitation {
        std::string player;
        std::string code;
    };
    std::string game;
    Receipt receipt;                      // For entry 0.
    std::vector<Invitation> invitations;  // The computer has none.
};

struct Admission {
    std::string player;
    std::string token;
    Receipt receipt;
    std::string email;  // Where this player's reports go, if anywhere. Show it: the game's creator chose it.
};

// Who is asking. Only the host makes one, and only for someone who may see the game.
class Caller {
public:
    [[nodiscard]] const std::string& game() const { return game_; }
    [[nodiscard]] std::optional<int> player() const { return player_; }  // None for a spectator.

private:
    friend class Host;
    friend class Lobby;
    friend class Post;
    Caller(std::string game, std::optional<int> player) : game_(std::move(game)), player_(player) {}

    std::string game_;
    std::optional<int> player_;
};

struct Orders {
    std::string seat;  // If empty, each line goes to whichever of the caller's seats is asked.
    std::string text;
    std::string question;         // If not empty, it must be the id of an open question of that seat.
    std::string idempotency_key;  // If not empty, a repeat gets the first answer again.
    std::string objection;        // If not empty, no order is run, for this reason.
};

struct Answer {
    Receipt receipt;
    Outcome outcome;
};

// Something said at the table. Only players hear it, and it is not in the record.
struct Remark {
    int seq = 0;  // The entry that it came after.
    std::string at;
    std::string from;  // Empty for the host.
    std::string to;    // Empty for the whole table.
    std::string text;
};

// Its functions throw a Refusal for whatever the caller cannot have, and may be called from several threads.
// A change is on disk, with the notices that it causes, before the function that makes it returns.
class Host {
public:
    using Clock = std::function<std::chrono::system_clock::time_point()>;

    // Makes the database if there is none, and brings it up to date.
    explicit Host(const std::string& database, Clock clock = std::chrono::system_clock::now);
    ~Host();

    CreatedGame create(const NewGame& game);
    // Whose invitation it is, with the receipt for entry 0, without using it up.
    struct Invited {
        std::string player;
        Receipt receipt;
        Outlook outlook;
        std::string email;  // As in an Admission.
    };
    Invited invited(const std::string& game, const std::string& code);
    Admission join(const std::string& game, const std::string& code, const std::string& phrase);

    // An empty token is a spectator's.
    Caller identify(const std::string& game, const std::string& token);

    // A sign-in code comes by mail, works once and expires. The first gives its player's name without using it up.
    std::string signing_in(const std::string& game, const std::string& code);
    Admission sign_in(const std::string& game, const std::string& code);
    // Returns a fresh token. The caller's others, and their sign-in codes, no longer work.
    std::string replace_token(const Caller& caller);

    // The host's own word: invites somebody to take a player's place, and returns the code with which they join.
    std::string offer_seats(const std::string& game, const std::string& player, const std::string& name,
                            const std::string& email);
    // A player's own offer, within the limits on those.
    std::string offer_own_seats(const Caller& caller, const std::string& name, const std::string& email);
    // The host's own word again. It takes effect at once.
    void give_to_computer(const std::string& game, const std::string& player);

    // Throws a store::Failure if the database cannot be read, or the last attempt to write to it failed.
    void check_health();

    Outlook view(const Caller& caller);
    // `eyes` narrows it to what those seats saw. They must be the caller's own, unless the game is over.
    Outlook frame(const Caller& caller, int seq, std::optional<Seats> eyes = std::nullopt);
    // Entries `first` to `last`, with only the sentences, rolls and cards that `eyes` saw. Those are as for a frame.
    std::vector<Entry> retold(const Caller& caller, int first, int last, Seats eyes);
    // Entries `first` to `last`, or to the end.
    Transcript transcript(const Caller& caller, int first = 0, std::optional<int> last = std::nullopt);
    Receipt receipt_for(const Outlook& outlook);

    // A message of which no line could be taken is answered too: see Outcome::taken.
    Answer order(const Caller& caller, const Orders& orders);
    Preview preview(const Caller& caller, const std::string& seat, const std::string& text);

    // The oldest first. A spectator hears nothing.
    std::vector<Remark> talk(const Caller& caller);
    // To the table, or to the player whom `to` names.
    void say(const Caller& caller, const std::string& text, const std::string& to = {});
    std::string private_notes(const Caller& caller);
    void set_private_notes(const Caller& caller, const std::string& text);

    // Sends reminders, and acts on deadlines that have passed. If it was last called more than `usual_gap` ago, the
    // host was down and the clocks stood still meanwhile. Returns a sentence for each game that it could not deal with.
    // The first call also sees to the games whose rules this release has changed in mid-step.
    std::vector<std::string> keep_time(std::chrono::seconds usual_gap);

    struct State;

private:
    friend class Computer;
    friend class Imports;
    friend class Lobby;
    friend class Post;
    friend class Samples;
    friend class Upkeep;
    friend class Uploads;
    friend class Watch;
    std::unique_ptr<State> state_;
};

}  // namespace estafette
