#pragma once

#include <span>
#include <string>

#include "referee/events.hpp"
#include "referee/free_orders.hpp"
#include "referee/question.hpp"

namespace estafette {

// Brisk: a window waits for the seats with a response that could matter, and now and then for one that only might have.
// Strict: it waits for every seat that might, going by what everyone knows.
enum class Pace { Brisk, Strict };

// At brisk pace, a seat that only might respond is asked one time in this many.
inline constexpr int decoy_odds = 20;
// Decoy test k of step n is number 1000 n + k, so that running a step again gives the same decoys.
inline constexpr long long decoys_per_step = 1000;

// A handful of dice to be rolled.
struct Throw {
    Seat seat;
    int count = 1;
    int sides = 6;
    std::string purpose;
    std::string reasons;
};

// What proves later that a text is the one that was sealed. See SealedText.
struct Wax {
    std::string key;
    std::string digest;
};

// Thrown by a driver that has no answer yet. It unwinds the step, which is run again when the answer comes.
struct Suspended {};

// Where a referee gets its answers and its luck: a stored record, players' messages or self-play.
class Driver {
public:
    virtual ~Driver() = default;

    // Returns the step's number.
    virtual int begin_step() = 0;
    // Each answer must be one of its question's choices.
    virtual Order answer(const Question& question) = 0;
    virtual std::vector<Order> poll(std::span<const Question> questions) = 0;
    virtual std::vector<int> roll(const Throw& handful) = 0;
    virtual int draw(const std::vector<int>& candidates) = 0;
    virtual bool decoy(long long test) = 0;
    // A free order from any of the seats that are asked.
    virtual Spoken hear(std::span<const Question> /*floor*/) { throw Suspended{}; }
    virtual Wax wax(const std::string& /*text*/) { return {}; }

    // Whether to compose sentences and call `note`. Self-play is quicker without.
    [[nodiscard]] virtual bool records() const { return false; }
    virtual void note(const Event& /*event*/) {}
    // The seat did something that others' waiting orders did not reckon with.
    virtual void acted(Seat /*seat*/) {}
    // Its response was not heard, because an earlier one had left it nothing to act on.
    virtual void forestalled(Seat /*seat*/, const Order& /*order*/) {}
    virtual void took_effect(Card /*card*/) {}
    // Play has come to one of the phrasebook's ends.
    virtual void reached(const Form& /*end*/) {}
    // Whether windows must treat the seat's hand as unknown, as in a preview.
    [[nodiscard]] virtual bool blind_to(Seat /*seat*/) const { return false; }
    // How often the hidden things have been dealt afresh, as in a fork.
    [[nodiscard]] virtual int redeals() const { return 0; }
};

}  // namespace estafette
