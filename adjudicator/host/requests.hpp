#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "record/outlook.hpp"

// The lines of a message that are for the host rather than the referee. docs/playing.md lists them.
namespace estafette {

class Match;

struct Request {
    enum class Kind {
        Say,
        Tell,
        Note,
        Vacation,
        Successor,
        Computer,
        // From here on they come only by mail.
        NewKey,
        EveryMove,
        WhenNeeded,
        AddAddress,
        RemoveAddress,
        MailHere,
        StartMail,
        // From here on they change nothing in the game, and are heeded whatever becomes of the other lines.
        StopMail,
        Status,
        Hand,
        Map,
        Help,
        History,
        Record,
        Notes,
        WebLink,
    };
    Kind kind = Kind::Say;
    int line = 0;
    std::string typed;
    std::string text;        // What follows the words that make it a request, as it was typed.
    std::string address;     // Successor, AddAddress, RemoveAddress.
    int listener = 0;        // Tell.
    int subject = 0;         // Computer: whose seats it is to have.
    std::int64_t days = 0;   // Vacation: how long it is, or 0 to end it,
    std::int64_t until = 0;  // or else when it ends.

    [[nodiscard]] bool is_always_heeded() const { return kind >= Kind::StopMail; }
};

// What kind of request a line is, going by its first words.
std::optional<Request::Kind> request_in(const std::string& line);
// The usual words for one.
std::string name_of(Request::Kind kind);

struct SortedMessage {
    std::vector<Request> requests;
    std::string orders;  // The other lines, each in its own place.
    bool has_orders = false;
    std::vector<Returned> refused;  // A request that cannot be read, and the lines that it stops.
};
SortedMessage sort_message(const Match& match, int player, const std::string& text, bool by_mail);

// By their name or one of their seats'. Throws a Refusal if there is none.
int player_called(const Match& match, const std::string& name);

}  // namespace estafette
