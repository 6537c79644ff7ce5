#include "games/napoleonic20/judgement/combat.hpp"

#include "games/choosing.hpp"
#include "games/napoleonic20/forms.hpp"
#include "games/napoleonic20/front.hpp"
#include "games/napoleonic20/judgement/melee.hpp"

namespace estafette::napoleonic20 {
namespace {

// An attack that begins the battle, or adds to what has been declared of it.
std::optional<Order> next_attack(const Board& board, const Front& front, const Question& question, Units battle) {
    const Units declared = battle.that([&](Piece unit) { return front.is_declared(unit); });
    for (const Order& choice : question.choices) {
        if (!choice.is(form::attack)) continue;
        const Units pair = Units(choice.get<Piece>(1)) | Units(board.unit_at(choice.get<Place>(0)));
        if (battle.has_all(pair) && (declared.empty() || !(pair & declared).empty())) return choice;
    }
    return std::nullopt;
}

double advance_gain(const Sketch& sketch, const Prospects& prospects, const Order& order, Units beaten) {
    const auto unit = order.get<Piece>(0);
    const auto hex = order.get<Place>(1);
    return prospects.station(unit, hex, beaten) + prospects.plunder(unit, hex) -
           prospects.station(unit, sketch.at(unit), beaten);
}

}  // namespace

void suggest_declarations(const Sketch& sketch, const Prospects& prospects, const Question& question, Ideas& ideas) {
    const Board& board = sketch.board;
    const Front front(board, sketch.seat);
    // The best battle goes first, while the units that cut off its defenders are still in place.
    if (is_offered(question.choices, form::attack)) {
        for (const Units members : melees_on(sketch)) {
            Melee melee(sketch, prospects, members, front.battles());
            for (const Units battle : melee.battles()) {
                if (const std::optional<Order> attack = next_attack(board, front, question, battle))
                    ideas.push_back({*attack, melee.worth_of(battle)});
            }
        }
    }
    if (!ideas.empty()) return;
    ideas.push_back({question.choices.front(), 0});
    if (!question.choices.front().is(form::end)) return;
    for (const Order& choice : question.choices) {
        if (!choice.is(form::commit) && !choice.is(form::advance)) continue;
        const Piece defender = board.unit_at(choice.get<Place>(choice.is(form::commit) ? 0 : 1));
        const Units battle = front.battles()[front.battle_for({defender, defender})];
        if (choice.is(form::advance)) {
            ideas.push_back({choice, advance_gain(sketch, prospects, choice, battle - sketch.own) / 2});
            continue;
        }
        const Melee melee(sketch, prospects, battle);
        ideas.push_back({choice, melee.worth_of(battle, board.numbers.reserve_bonus) - melee.worth_of(battle) -
                                     board.numbers.reserve_cost * sketch.price(sketch.seat)});
    }
}

void suggest_responses(const Sketch& sketch, const Prospects& prospects, const Question& question, Ideas& ideas) {
    const Order usual = question.usual.value_or(question.choices.front());
    for (const Order& choice : question.choices) {
        double promise = choice == usual ? 0.01 : 0;
        if (choice.is(form::advance)) promise += advance_gain(sketch, prospects, choice, {});
        if (choice.is(form::exit)) promise += prospects.exit_gain(choice.get<Piece>(0));
        if (choice.is(form::commit)) promise -= sketch.price(sketch.seat) / 4;
        if (choice.is(form::retreat)) {
            const auto hex = choice.get<Place>(1);
            promise += prospects.station(choice.get<Piece>(0), hex) - (sketch.board.edition[hex].baggage ? 1 : 0);
        }
        ideas.push_back({choice, promise});
    }
}

}  // namespace estafette::napoleonic20
