#pragma once

#include <algorithm>
#include <functional>
#include <optional>

#include "referee/order.hpp"

// Looking through a question's choices, as a standing policy or a Judgement does.
namespace estafette {

inline bool is_offered(const Choices& choices, const Form& shape) {
    return std::ranges::find(choices, &shape, &Order::form) != choices.end();
}

// The first of the choices whose score no other beats. Those with no score are passed over.
template <class Score, class Beats>
std::optional<Order> first_best(const Choices& choices, const Score& score_of, Beats beats) {
    std::optional<Order> best;
    int to_beat = 0;
    for (const Order& choice : choices) {
        const std::optional<int> score = score_of(choice);
        if (!score || (best && !beats(*score, to_beat))) continue;
        best = choice;
        to_beat = *score;
    }
    return best;
}

template <class Score>
std::optional<Order> highest_scoring(const Choices& choices, const Score& score_of) {
    return first_best(choices, score_of, std::greater());
}

template <class Cost>
std::optional<Order> cheapest(const Choices& choices, const Cost& cost_of) {
    return first_best(choices, cost_of, std::less());
}

}  // namespace estafette
