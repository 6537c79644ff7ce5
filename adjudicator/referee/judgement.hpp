#pragma once

#include <vector>

#include "referee/question.hpp"
#include "table/table.hpp"

namespace estafette {

// A legal answer, and what it seems at a glance to gain, in the units of Judgement::worth.
struct Idea {
    Order order;
    double promise = 0;
};
using Ideas = std::vector<Idea>;

// How hard the computer thinks about one question.
struct Thought {
    int work = 0;      // Steps and answers, in all its trials together. With none, the most promising idea is taken.
    int breadth = 4;   // The most ideas that are tried.
    double doubt = 1;  // An idea whose promise is further than this below the best is not tried.
    double trust = 0;  // How much of its promise is added to what an idea proves to be worth.
    int steps = 1;     // The most that one trial plays, counting the step in progress.
};

// All that the computer knows about one rule set. See computer/search.hpp for what it does with it.
// It is never shown the real table, only samples that look the same to the thinking seat.
class Judgement {
public:
    virtual ~Judgement() = default;

    // How well a side stands between two steps. The enemy's gain is its loss.
    [[nodiscard]] virtual double worth(const Table& table, Side side) const = 0;
    // What a won game is worth.
    [[nodiscard]] virtual double victory() const = 0;

    // Adds the answers that deserve a thought. If it adds none, the first choice is taken. Within a trial every seat
    // gives its most promising answer, so this must be quick.
    virtual void suggest(const Table& table, const Question& question, Ideas& ideas) const = 0;

    [[nodiscard]] virtual Thought thought_for(const Table& table, const Question& question) const = 0;

    // Whether a trial may stop short of its steps, because the seat's order has played itself out.
    [[nodiscard]] virtual bool is_settled(const Table& /*table*/, Seat /*seat*/) const { return false; }
};

}  // namespace estafette
