#pragma once

#include <span>

#include "games/wellington/cards/events.hpp"

// The orders that a Power gives when it has the move.
namespace estafette::wellington {

// Why an order is illegal. It is put into words only if somebody asks, since most are made to filter choices.
class Objection {
public:
    Objection() = default;
    // In the sentence, {0}, {1} and {2} are the names, and {3} and {4} the numbers.
    Objection(const char* sentence, std::array<std::string_view, 3> names = {}, int number = 0, int other = 0)
        : sentence_(sentence), names_(names), number_(number), other_(other) {}

    explicit operator bool() const { return sentence_ != nullptr; }
    [[nodiscard]] std::string text() const;

private:
    const char* sentence_ = nullptr;
    std::array<std::string_view, 3> names_;
    int number_ = 0;
    int other_ = 0;
};

// What an action needs in order to judge an order.
struct Turn {
    const Board& board;
    const Events& events;
    Seat power;
};

using Objector = Objection (*)(const Turn&, const Order&);

// Adds the order unless there is an objection to it, and returns whether it did.
inline bool propose(const Turn& turn, Objector object, const Order& order, Choices& choices) {
    if (object(turn, order)) return false;
    choices.push_back(order);
    return true;
}

// One kind of order. Its rule is written once, as an objection, which both filters the choices and explains a refusal.
struct Action {
    std::vector<const Form*> forms;
    std::vector<Stage> stages;
    // Adds every legal order, and no other. Most orders come in families that differ only in a count or a destination,
    // so it need put only one of each to the objection.
    void (*propose)(const Turn&, Choices&);
    Objector object;
    void (*perform)(Game&, Seat, const Order&);
    // Of the fight that it would bring on, if it can bring one on.
    std::string (*odds)(const Turn&, const Order&) = nullptr;
};

Action card_action();
Action resource_action();
Action march_action();
Action flag_action();
Action siege_action();
Action convoy_action();
Action landing_action();
Action build_action();
Action deploy_action();
Action transfer_action();

// Objections that several actions share.
Objection object_to_leader(const Turn& turn, Piece leader);
Objection object_to_following(const Turn& turn, Piece leader, int count);
Objection object_to_soldiers(const Turn& turn, int count, Place from);
// Whether mud, a storm or dissent at home keeps a Power's pieces from moving out.
Objection object_to_leaving(const Turn& turn, Place from);
Objection object_to_cost(const Turn& turn, int cost);

// Asks the acting Power for one order and carries it out. Returns false if it was `end`.
bool take_order(Game& game, const std::string& prompt, Situation about = {});

// The reason why an order is not among the choices, if there is a particular one.
std::string explain(const Turn& turn, const Order& order);

// Empty unless the order brings on a battle or a siege.
std::string odds_after(const Turn& turn, const Order& order);

}  // namespace estafette::wellington
