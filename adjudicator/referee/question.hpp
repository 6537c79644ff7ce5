#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "referee/order.hpp"

namespace estafette {

enum class Asking {
    Turn,    // The seat has the move.
    Option,  // It may step in. The first choice declines.
    Duty,    // It must settle a detail, such as where to retreat.
    Window,  // It may respond, and nobody else knows that it is asked. The first choice passes.
    Free,    // It may give an order at any time, and nothing waits for it.
    Ruling,  // Its player is asked to agree to a ruling. The rules never ask this.
};

// What a question is about, as the asked seat stands in it. Standing orders go by this, and all of it is public.
struct Situation {
    std::vector<const Form*> cues;  // Those of the game's occasions and states that apply.
    Place place;
    std::vector<Piece> pieces;      // Of either side.
    std::vector<Card> enemy_cards;  // What the enemy has played in it.
    Card card;                      // One that anyone has just played.
    std::vector<Card> can_wait;  // For a better moment. A standing order plays one now only if it names the occasion.
    bool falls = false;          // Whether the place is being taken.

    // The odds, in whatever the game fights with. They are unknown while `enemy` is 0.
    int own = 0;
    int enemy = 0;
    std::vector<std::pair<Order, int>> own_after;  // For the choices that would change `own`.
};

struct Question {
    Seat seat;
    Asking kind = Asking::Turn;
    std::string text;
    Choices choices;
    // The choices depend on something hidden, so the question is put even if there is only one.
    bool secret_choices = false;
    Situation about;
    // The default standing order: what is answered for a seat that has not said otherwise. It never spends a card.
    std::optional<Order> usual;
    // The cards for whose sake a window wakes the seat, if it is for nothing else.
    std::vector<Card> wakers;
    // Its first choice leaves the matter to another seat, so it has the deadline of a response.
    bool timed = false;
    // Orders of the phases after this one. A line that gives one stands for the first choice too, which ends this
    // phase, so that a whole turn can be written with one "end".
    Choices later;
    // Where any seat may speak, a question outlasts other orders. It is the same one for as long as this number is.
    std::optional<int> lasting;
    // There are too many legal answers to list, so the choices are a selection and Rules::allows judges any other. The
    // answer's words are sealed in the record, and what others hear of it is up to Rules::veil.
    bool abridged = false;
    // Self-play keeps no record, and seldom needs every move of every piece. There the rules may leave out the orders
    // of these pieces, of which at least one has some. `list_orders` adds a piece's, while the question is open.
    std::vector<Piece> unlisted;
    std::function<void(Piece, Choices&)> list_orders;

    [[nodiscard]] bool has_one_answer() const { return choices.size() == 1 && unlisted.empty(); }
};

}  // namespace estafette
