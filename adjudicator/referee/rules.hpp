#pragma once

#include <string>
#include <vector>

#include "referee/order.hpp"
#include "table/table.hpp"
#include "table/text.hpp"

namespace estafette {

class Referee;

// A rule set, made for one pack. It keeps nothing between steps: all that must last is on the table.
class Rules {
public:
    virtual ~Rules() = default;

    // Raised whenever the same orders and dice would give other facts.
    [[nodiscard]] virtual std::string version() const = 0;

    // One action and all that it sets off.
    virtual void step(Referee& referee) const = 0;

    // Every form that a choice can have, apart from `pass`.
    [[nodiscard]] virtual std::vector<const Form*> forms() const = 0;

    // A line that stands for several orders, such as a march by way of other places, as those orders.
    [[nodiscard]] virtual std::vector<Words> expand(const Words& line) const { return {line}; }

    // Why a seat that has the move may not give this order, or nothing if there is no particular reason.
    // The table is the one that the seat knows. Slots that a wording may leave unsaid can be open.
    [[nodiscard]] virtual std::string objection(const Table& /*known*/, Seat /*seat*/, const Order& /*order*/) const {
        return {};
    }

    [[nodiscard]] virtual bool has_event(Card /*card*/) const { return false; }

    // What is impossible about a table between two steps, or nothing. Self-play checks it.
    [[nodiscard]] virtual std::string fault_in(const Table& /*table*/) const { return {}; }
};

}  // namespace estafette
