#pragma once

#include <optional>
#include <string>
#include <vector>

#include "record/options.hpp"
#include "record/proposal.hpp"
#include "referee/driver.hpp"
#include "table/json.hpp"
#include "table/table.hpp"

// The entries of a game's record. docs/record.md describes the lines that they are written as.
namespace estafette {

inline constexpr int record_format = 1;

struct Player {
    std::string name;
    Seats seats;
    bool computer = false;
    bool operator==(const Player&) const = default;
};

struct Commitments {
    std::string dice;
    std::string cards;
    bool operator==(const Commitments&) const = default;
};

// What entry 0 says.
struct Founding {
    std::string game;
    std::string scenario;
    Options options;
    std::string rules;
    std::string pack;  // H of its text.
    std::vector<Player> players;
    Commitments commitments;
    std::string host_key;
    bool scripted = false;

    // Positions in `players`. Each throws a Refusal if there is no such player.
    [[nodiscard]] int player_named(std::string_view name) const;
    [[nodiscard]] int player_of(Seat seat) const;
    // How many of the players are not the computer.
    [[nodiscard]] int people() const;
};

enum class EntryType {
    Created,
    Joined,
    Ordered,    // An order and what followed from it.
    Continued,  // What followed when the last player joined, or a window closed with no response.
    Undone,
    TakenBack,
    TakenUp,  // New rules go on with the step in progress, from its orders and dice.
    Resigned,
    Replaced,  // Somebody else plays a player's seats from here on.
    Rekeyed,
    Finished,
    Proposed,
    Agreed,
    Dropped,  // The proposal comes to nothing.
    Ruled,    // It takes effect, and play goes on.
};
std::string_view name_of(EntryType type);
// Whether it is only talk of a ruling, which leaves the game as it was.
bool is_deliberation(EntryType type);

// Which fields it uses depends on its type.
struct Entry {
    int seq = 0;
    std::string prev;
    EntryType type = EntryType::Continued;
    std::string at;
    std::string rules;
    std::string player;                     // Joined, Undone, Replaced, Agreed, Dropped: as entry 0 names them.
    std::string successor;                  // Replaced.
    std::string phrase;                     // Joined.
    Seat seat;                              // Ordered, Resigned.
    std::string order;                      // Ordered.
    bool forfeit = false;                   // Resigned: because time ran out.
    int back_to = 0;                        // Undone: play goes on as it stood after this entry.
    std::string why;                        // TakenBack, TakenUp, Rekeyed, Replaced; Dropped, if by no player.
    Commitments commitments;                // Rekeyed.
    Result result;                          // Finished.
    std::vector<std::string> card_secrets;  // Finished: one for each key that the game has had, the first first.
    std::vector<Event> events;              // All but the order itself, as far as the notes at hand tell.
    bool whole = true;                      // Whether all of its notes were at hand.
    std::string hash;
    Proposal ruling;        // Proposed, Ruled. Agreed and Dropped have only its number.
    bool restarts = false;  // Ruled: the step in progress, in which nobody had acted, begins again.
    bool computer = false;  // Replaced: the successor is the computer.
};

struct Note {
    Seat seat;  // Who may open it during the game. The umpire's note is nobody's.
    std::string text;
};

// An entry as it is stored and published.
struct WrittenEntry {
    int seq = 0;
    std::string line;
    std::vector<Note> notes;
};

WrittenEntry write_founding(const Pack& pack, const Founding& founding, const std::string& at);
// `before` is the table that its facts start from.
WrittenEntry write_entry(const Entry& entry, Table before);

// These throw a Refusal if a line or note is not what it should be.
Founding read_founding(const Pack& pack, std::string_view line);
Entry read_entry(const Pack& pack, const WrittenEntry& written);

Json result_json(const Pack& pack, const Result& result);
Result read_result(const Pack& pack, const Json& json);
Json seats_json(const Pack& pack, Seats seats);
Seats read_seats(const Pack& pack, const Json& object, std::string_view key);

}  // namespace estafette
