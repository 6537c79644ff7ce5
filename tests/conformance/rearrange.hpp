#pragma once

#include "record/match.hpp"
#include "table/sight.hpp"

namespace estafette {

// The match, made again from nothing but a step and what waits in it. Other secrets give other dice to come.
inline Match match_from(const Match& original, const Step& step, const Secrets& secrets) {
    Position base = original.now();
    base.eras.back().commitments = secrets.back().commitments();
    base.table = step.start;
    --base.seq;
    for (const Event& event : step.past) {
        base.tally.steps -= std::holds_alternative<StepBegan>(event) ? 1 : 0;
        base.tally.rolls -= std::holds_alternative<Roll>(event) ? 1 : 0;
        base.tally.draws -= std::holds_alternative<Draw>(event) ? 1 : 0;
    }
    History history(original.founding(), base);
    history.add({.seq = base.seq + 1, .prev = base.head, .events = step.past, .hash = base.head});
    return {original.box(), history, secrets, original.pending()};
}

// Whether the step so far has moved the card or answered with it.
inline bool has_touched(const std::vector<Event>& events, const Pack& pack, Card card) {
    return std::ranges::any_of(events, [&](const Event& event) {
        const auto* answered = std::get_if<Answered>(&event);
        const auto* moved = std::get_if<CardMoved>(std::get_if<Fact>(&event));
        return (moved != nullptr && moved->card == card) ||
               (answered != nullptr && answered->text.find(pack[card].name) != std::string::npos);
    });
}

// Exchanges pairs of hidden cards with the same back, from the start of the step, and in its draws to match.
inline void exchange_cards(const Match& match, Seat seat, Random& random, Step& step) {
    const Pack& pack = match.box()->pack();
    const auto is_free = [&](Card card) {
        return !sees(pack, {seat}, step.start.pile_of(card)) && !has_touched(step.past, pack, card) &&
               !has_touched(match.pending().unsealed, pack, card);
    };
    for (const Card one : pack.cards.ids()) {
        const Card other(random.below(pack.cards.size()));
        if (pack[one].deck != pack[other].deck || !is_free(one) || !is_free(other)) continue;
        const Pile ones = step.start.pile_of(one);
        const Pile others = step.start.pile_of(other);
        if (ones == others) continue;
        step.start.apply(CardMoved{one, ones, others});
        step.start.apply(CardMoved{other, others, ones});
        for (Event& event : step.past) {
            auto* draw = std::get_if<Draw>(&event);
            if (draw == nullptr) continue;
            for (int& number : draw->from) {
                const bool is_one = number == pack[one].printed_number;
                if (is_one || number == pack[other].printed_number) number = pack[is_one ? other : one].printed_number;
            }
        }
    }
}

// Two copies of a match, of which the second differs only in what the seat may not see.
inline std::pair<Match, Match> with_rearranged_twin(const Match& match, Seat seat, Random& random) {
    const Step step = match.history().step();
    Step other = step;
    if (step.past.size() == 1 && match.pending().unsealed.empty()) {
        other.start = redealt(step.start, {seat}, [&](int count) { return random.below(count); });
    } else {
        exchange_cards(match, seat, random, other);
    }
    return {match_from(match, step, match.secrets()), match_from(match, other, match.secrets())};
}

}  // namespace estafette
