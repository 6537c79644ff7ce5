#pragma once

#include <string>
#include <variant>
#include <vector>

#include "table/facts.hpp"

// All that can happen in a step. The record stores these, and a step is run again from them.
namespace estafette {

struct StepBegan {
    int n = 0;
    bool operator==(const StepBegan&) const = default;
};

// An order that everyone sees, in its canonical words.
struct Ordered {
    Seat seat;
    std::string text;
    bool operator==(const Ordered&) const = default;
};

// The whole of an order that has just been given, if the words that everyone sees leave something out.
struct Confided {
    Seat seat;
    std::string text;
    bool operator==(const Confided&) const = default;
};

// An answer to a window. It is secret; if it is not a pass, it is Ordered too when its turn comes.
// The whole words of an answer to an abridged question are kept so too, just after it is Ordered.
struct Answered {
    Seat seat;
    std::string text;
    bool at_once = false;  // A standing order gave it as the window opened, so nobody waited for it.
    bool operator==(const Answered&) const = default;
};

// A line put by until its moment, or a change to standing orders. It is secret.
struct Queued {
    std::string player;
    std::string text;
    bool standing = false;
    bool operator==(const Queued&) const = default;
};

struct Roll {
    int n = 0;
    std::string link;  // Empty if the dice were scripted.
    int sides = 6;
    std::vector<int> dice;
    Seat seat;
    std::string purpose;
    std::string reasons;  // Why there were this many dice, if that needs saying.
    bool operator==(const Roll&) const = default;
};

struct Draw {
    int m = 0;
    std::vector<int> from;
    int drew = 0;
    bool operator==(const Draw&) const = default;
};

// The rules turned on something hidden, so nothing before this can be undone.
struct Looked {
    bool operator==(const Looked&) const = default;
};

// A turn is made of phases; the others mark the moments worth finding in a replay. The moves that follow a
// sentence about a retreat, up to the next sentence, are that retreat.
enum class Topic { None, Turn, Phase, CardPlay, Combat, Retreat };

// A sentence of the umpire's.
struct Told {
    std::string text;
    Topic topic = Topic::None;
    Place place;  // Where a combat is fought.
    Seat only;    // The one seat that hears it, if it is not for everyone.
    bool operator==(const Told&) const = default;
};

using Event = std::variant<Fact, StepBegan, Ordered, Confided, Answered, Queued, Roll, Draw, Looked, Told>;

// Whether it makes no entry of its own, but is sealed into the next.
inline bool is_secret(const Event& event) {
    return std::holds_alternative<Answered>(event) || std::holds_alternative<Queued>(event);
}

// Whether it shows that a window waited for somebody.
inline bool is_awaited_answer(const Event& event) {
    return std::holds_alternative<Answered>(event) && !std::get<Answered>(event).at_once;
}

struct Result {
    Side winner;  // None in a draw.
    Seat first;   // The winning side's best seat, where the game ranks them.
    std::string text;
    bool operator==(const Result&) const = default;
};

}  // namespace estafette
