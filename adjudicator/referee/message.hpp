#pragma once

#include <string>
#include <vector>

#include "referee/box.hpp"
#include "referee/driver.hpp"

// A player's message, line by line.
namespace estafette {

inline constexpr std::string_view otherwise = "otherwise";

struct Line {
    int number = 0;
    std::string text;  // As it was typed, or as it is read once it waits.
    Seats seats;       // Those of its author's seats that it may speak for.
    Words words;
    std::string fault;      // Why it can never be run, if that is plain already.
    bool fresh = true;      // False once it has waited from an earlier message.
    std::string condition;  // In canonical words, or `otherwise`. Once the line waits, its text begins with it.
    bool standing = false;  // It sets a standing order.
    std::string verbatim;   // A proposal or a free order as it was typed, with its block and without its heading.
    bool operator==(const Line&) const = default;
};

// The text of a line that waits, without its condition.
std::string order_in(const Line& line);

// A line that was not run, and why.
struct Returned {
    int line = 0;
    std::string text;
    std::string reason;
    std::vector<std::string> nearest;  // Legal orders like it.
    bool operator==(const Returned&) const = default;
};

// The legs of one line come back as that line.
void add_returned(std::vector<Returned>& list, Returned returned);

// A line that is not run because the one numbered `refused` was not.
Returned stopped_by(int refused, const Line& line);

// "Line 2: Wellington cannot reach Zamora from Almaraz. Try: ...".
std::string sentence_of(const Returned& returned);

// A line speaks for the `addressed` seats, unless it is headed by one of the author's `own` and a colon.
// A line that stands for several orders gives a Line for each. Throws a Refusal if the message is too long.
std::vector<Line> read_message(const Box& box, std::string_view text, Seats own, Seats addressed);

// The legal answers to the question that the words could mean, whether or not it lists them.
Choices answers_meant(const Box& box, const Table& table, const Words& words, const Question& question);

// Why a line does not answer a question, from nothing but what the asked seat knows.
Returned refusal_of(const Box& box, const Table& table, const Line& line, const Question& question);

}  // namespace estafette
