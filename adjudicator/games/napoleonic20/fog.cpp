#include "games/napoleonic20/fog.hpp"

#include "games/napoleonic20/forms.hpp"

namespace estafette::napoleonic20 {
namespace {

Units spare_dummies(const Board& board, Seat seat) {
    return board.in_box(seat, board.pack.pool).that([&](Piece unit) { return board.is(Arm::Dummy, unit); });
}

// The free step must win nothing.
std::vector<Place> steps_aside(const Board& board, Piece unit) {
    std::vector<Place> hexes = board.safe_steps(board.seat_of(unit), board.place_of(unit));
    std::erase_if(hexes, [&](Place hex) {
        const Ground& ground = board.edition[hex];
        return ground.baggage || ground.loc || ground.objective || board.marker_owner(hex);
    });
    return hexes;
}

}  // namespace

bool unmask(Game& game, Piece unit) {
    const bool hidden = game.face_down().has(unit);
    const Place hex = game.place_of(unit);
    game.reveal(unit);
    if (!game.is(Arm::Dummy, unit)) {
        if (hidden) game.referee.tell("The unit in {} is {}.", hex, unit);
        return true;
    }
    game.referee.tell("The unit in {} is a dummy, and is removed.", hex);
    game.take_off(unit, game.pack.pool);
    return false;
}

void unmask_units_in_contact(Game& game) {
    const Units touching = (game.on_map() & (game.face_down() | game.edition.dummies)).that([&](Piece unit) {
        return !game.enemies_beside(unit).empty();
    });
    for (const Piece unit : game.in_map_order(touching)) unmask(game, unit);
}

void hide_units(Game& game, Seat seat) {
    if (!game.uses(game.edition.fog)) return;
    for (const Piece unit : game.in_map_order(game.on_map(seat))) {
        if (game.enemies_beside(unit).empty()) game.hide(unit);
    }
}

void add_screens(const Board& board, Seat seat, Choices& choices) {
    if (!board.uses(board.edition.fog) || spare_dummies(board, seat).empty()) return;
    for (const Piece unit : board.on_map(seat)) {
        if (!board.edition[unit].garrison && board.enemies_beside(unit).empty() && !steps_aside(board, unit).empty())
            choices.emplace_back(form::screen, unit);
    }
}

void screen_unit(Game& game, Piece unit) {
    const Seat seat = game.seat_of(unit);
    const Piece dummy = spare_dummies(game, seat).front();
    const Place hex = game.place_of(unit);
    const std::vector<Place> hexes = steps_aside(game, unit);
    // A marker would show which is which.
    for (const Piece each : {unit, dummy}) game.take_off(each, game.place_of(each));
    game.put(dummy, hex);
    game.referee.tell("A dummy joins the unit in {}, and the two are shuffled.", hex);
    game.shuffle(Units(unit) | Units(dummy));

    Question question = turn_question(seat);
    question.text = game.referee.say("{} and {} are face down in {}. Place either of them beside it.",
                                     game.pack[unit].name, game.pack[dummy].name, hex);
    for (const Piece each : {dummy, unit}) {
        for (const Place aside : hexes) question.choices.emplace_back(form::place, each, aside);
    }
    const Order order = game.ask(question);
    game.put(order.get<Piece>(0), order.get<Place>(1));
}

}  // namespace estafette::napoleonic20
