#pragma once

#include <string>
#include <vector>

#include "referee/free_orders.hpp"
#include "referee/question.hpp"
#include "table/table.hpp"
#include "table/text.hpp"

namespace estafette {

class Judgement;
class Referee;

// The words that a game adds to standing orders. Those that every game has are in referee/conditions.hpp.
struct Phrasebook {
    std::vector<const Form*> moves;      // Orders that only a seat with the move gives, so that none can stand.
    std::vector<const Form*> policies;   // Ways of answering that are not themselves orders: "retreat toward {place}".
    std::vector<const Form*> occasions;  // Kinds of question, as in "ask me at every siege".
    std::vector<const Form*> states;     // How a seat stands in one, as in "if routed".
    std::vector<const Form*> ends;       // What may follow "until". The rules pass each to Referee::reach.
};

// When a player's private words reach another: once the track has come to that number.
struct Delivery {
    Track clock;
    int due = 0;
};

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

    // The odds of the fight that a legal order would bring on, in a few words such as "11 dice against 6", or nothing
    // if it brings on none. The table is the one that the seat knows.
    [[nodiscard]] virtual std::string odds(const Table& /*known*/, Seat /*seat*/, const Order& /*order*/) const {
        return {};
    }

    // For an abridged question: whether an order, whose slots are all filled, is legal; every legal order about one
    // piece; and what other seats hear in place of an order's words, if not those. Like the question's choices, the
    // first two must go by nothing that its seat cannot see.
    [[nodiscard]] virtual bool allows(const Table& /*table*/, const Question& /*question*/,
                                      const Order& /*order*/) const {
        return false;
    }
    [[nodiscard]] virtual Choices orders_about(const Table& /*table*/, const Question& /*question*/,
                                               Piece /*piece*/) const {
        return {};
    }
    [[nodiscard]] virtual std::string_view veil(const Order& /*order*/) const { return {}; }

    // None if one seat's private words reach the other at once.
    [[nodiscard]] virtual std::optional<Delivery> courier(const Table& /*table*/, Seat /*from*/, Seat /*to*/) const {
        return std::nullopt;
    }

    [[nodiscard]] virtual Phrasebook phrasebook() const { return {}; }

    // The answer that one of the phrasebook's policies gives, if it has one. Like `prefer` and `lapse`, it must go by
    // nothing that the seat cannot see.
    [[nodiscard]] virtual std::optional<Order> follow(const Table& /*table*/, const Question& /*question*/,
                                                      const Order& /*policy*/) const {
        return std::nullopt;
    }
    // The best of several choices that a standing order could mean, if the player need not be asked.
    [[nodiscard]] virtual std::optional<Order> prefer(const Table& /*table*/, const Question& /*question*/,
                                                      const Choices& /*meant*/) const {
        return std::nullopt;
    }
    // Why a standing order of the seat's to give this order or follow this policy makes no sense, or nothing.
    [[nodiscard]] virtual std::string lapse(const Table& /*table*/, Seat /*seat*/, const Order& /*order*/) const {
        return {};
    }

    // One of the pack's scenarios, set up anew from an owner's sheet of a kind that only this game knows. None for any
    // other sheet. Throws a Refusal that says what is wrong with it.
    [[nodiscard]] virtual std::optional<Scenario> scenario_from(std::string_view /*sheet*/) const {
        return std::nullopt;
    }

    [[nodiscard]] virtual bool has_event(Card /*card*/) const { return false; }

    // What the computer goes by. A game without one has no computer player.
    [[nodiscard]] virtual const Judgement* judgement() const { return nullptr; }

    // What Referee::hear listens for, in a game that calls it.
    [[nodiscard]] virtual const FreeOrders* free_orders() const { return nullptr; }

    // The players have changed the table between two steps, by a ruling. It may have moved any piece, strength point or
    // card to anywhere, and set any track or marker that is shown. This brings the rules' own book-keeping into line,
    // or throws a Refusal that says why the game could not go on. A table that `fault_in` then faults is refused too.
    virtual void amend(const Table& /*before*/, Table& /*ruled*/) const {}

    // What is impossible about a table between two steps, or nothing. Self-play checks it.
    [[nodiscard]] virtual std::string fault_in(const Table& /*table*/) const { return {}; }
};

}  // namespace estafette
