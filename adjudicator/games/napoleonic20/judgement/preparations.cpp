#include "games/napoleonic20/judgement/preparations.hpp"

#include <algorithm>

#include "games/napoleonic20/forms.hpp"

namespace estafette::napoleonic20 {
namespace {

// From 0 to 1. It goes by how the seat's own counters were shuffled, so that its secret set-up is not always the same.
double whim(const Sketch& sketch, const Order& order) {
    std::uint64_t mixed = 0;
    const auto stir = [&](int number) {
        mixed = (mixed + static_cast<std::uint64_t>(number) + 1) * 0x9e3779b97f4a7c15;
        mixed ^= mixed >> 29U;
    };
    for (const Piece unit : sketch.own) stir(sketch.board.table.cover_of(unit));
    for (const int slot : order.slots) stir(slot);
    return static_cast<double>(mixed % 1000) / 1000;
}

int nearest_of(const Sketch& sketch, Seat seat, Place hex) {
    int nearest = Atlas::far;
    for (const Piece unit : sketch.board.on_map(seat))
        nearest = std::min(nearest, sketch.atlas.march(sketch.at(unit), hex));
    return nearest;
}

// A marker that the enemy can reach first is a gift to him.
double landing_gain(const Sketch& sketch, const Order& order) {
    const Board& board = sketch.board;
    const auto hex = order.get<Place>(0);
    const int enemy = nearest_of(sketch, sketch.enemy, hex);
    const double risk = sketch.atlas.nearness(enemy) * (nearest_of(sketch, sketch.seat, hex) < enemy ? 1 : 4) *
                        board.numbers.smash * (sketch.price(sketch.seat) + sketch.price(sketch.enemy));
    if (sketch.seat != board.edition.invader)
        return board.event_total(sketch.seat, &EventCard::counter_invasion) * sketch.price(sketch.enemy) - risk;
    const double ease = (7 - board.edition[hex].invasion) / 6.0;
    if (board.stage() == Stage::Placing) return 100 + ease - risk / 4 + whim(sketch, order);
    const int waiting = board.in_box(sketch.seat, board.edition.sea_pool).size();
    return order.is(form::improve) ? 0.2 + waiting * 0.2 : ease * waiting * 0.5 - risk;
}

// Before play the enemy cannot be told from his dummies, so a unit keeps out of his zones.
double placing_gain(const Sketch& sketch, const Prospects& prospects, const Order& order) {
    const auto unit = order.get<Piece>(0);
    const auto hex = order.get<Place>(1);
    const bool contact = !(sketch.beside(hex) - sketch.own).empty();
    return 100 + prospects.station(unit, hex) - (contact ? 5 : 0) + whim(sketch, order) * 0.15;
}

// The invader buys corps before play while he has morale to spare. His enemy has no wish to give him the time.
double reinforcing_gain(const Sketch& sketch) {
    const Board& board = sketch.board;
    const bool spare = board.morale(sketch.seat) - board.numbers.reinforce_cost >= board.numbers.lull_ceiling;
    return sketch.seat == board.edition.invader && spare ? 1 : 0;
}

double preparation_gain(const Sketch& sketch, const Prospects& prospects, const Order& order) {
    const Board& board = sketch.board;
    if (order.is(form::place)) return placing_gain(sketch, prospects, order);
    if (order.is(form::reinforce)) return reinforcing_gain(sketch);
    if (order.is(form::land) || order.is(form::improve))
        return board.stage() == Stage::Deployment ? 0 : landing_gain(sketch, order);
    if (order.is(form::exit)) return prospects.exit_gain(order.get<Piece>(0));
    if (order.is(form::reform)) return 1;
    // At night these would end the movement phase, and ending it rallies every unit anyway.
    if (order.is(form::rally) && !board.is_night()) {
        const auto unit = order.get<Piece>(0);
        return 100 + sketch[unit].worth + prospects.station(unit, order.get<Place>(1));
    }
    if (order.is(form::screen) && board.stage() != Stage::Movement) return 1 + whim(sketch, order);
    return 0;
}

}  // namespace

void suggest_preparations(const Sketch& sketch, const Prospects& prospects, const Question& question, Ideas& ideas) {
    for (const Order& choice : question.choices) {
        if (choice.is(form::move)) continue;
        if (const double gain = preparation_gain(sketch, prospects, choice); gain > 0) ideas.push_back({choice, gain});
    }
}

}  // namespace estafette::napoleonic20
