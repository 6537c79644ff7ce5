#pragma once

#include "referee/box.hpp"

// Standing orders: what a player has left word to answer while they are away.
namespace estafette {

// As it is stored and listed.
struct Standing {
    int number = 0;
    Seats seats;
    std::string text;
    Seat after;  // It was written after this seat's "end", and sleeps until another seat has the move.
    bool operator==(const Standing&) const = default;
};

struct StandingOrder {
    Standing standing;
    Instruction instruction;
    bool used = false;  // In this run of the rules.
};

// Something done in a player's name, for their next report.
struct Deed {
    Seat seat;  // None if it is about a standing order or a line rather than a seat.
    std::string text;
    std::string why;
    int times = 1;
    bool operator==(const Deed&) const = default;
};

// One that is there already is counted again, and the oldest give way when there are very many.
void add_deed(std::vector<Deed>& deeds, Deed deed);

// What a seat's standing orders make of a question.
struct Word {
    std::optional<Order> answer;  // None if the player is to be asked.
    StandingOrder* by = nullptr;  // Null for the default.
};

// A later order overrules an earlier, and any other overrules one to pass. Without `defaults` only orders count.
Word word_on(const Box& box, const Table& table, const Question& question, std::vector<StandingOrder>& orders,
             bool defaults);

// Why the order makes no sense as the table stands, or nothing. It goes by what its seats can see.
std::string why_void(const Box& box, const Table& table, const StandingOrder& order);

// "Until you cancel it", or whatever else will end it.
std::string lifetime_of(const Box& box, const StandingOrder& order);

}  // namespace estafette
