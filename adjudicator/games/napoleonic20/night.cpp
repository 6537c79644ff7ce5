#include "games/napoleonic20/night.hpp"

#include <algorithm>

#include "games/lists.hpp"
#include "games/napoleonic20/fog.hpp"
#include "games/napoleonic20/forms.hpp"

namespace estafette::napoleonic20 {
namespace {

Units units_yet_to_rally(const Board& board, Seat seat) {
    return board.in_box(seat, board.edition.broken).that([&](Piece unit) {
        return !board.marked(board.edition.done, unit);
    });
}

// On or beside a line of communication that the enemy does not hold, and clear of his zones.
std::vector<Place> rallying_points(const Board& board, Seat seat) {
    std::vector<Place> points;
    for (const Place line : board.lines_of_communication(seat)) {
        if (board.holds(board.enemy_of(seat), line)) continue;
        std::vector<Place> hexes = board.safe_steps(seat, line);
        if (!board.unit_at(line) && !board.in_enemy_zone(seat, line)) hexes.push_back(line);
        for (const Place hex : hexes) {
            if (!board.edition[hex].baggage) add_once(points, hex);
        }
    }
    return points;
}

// The hex nearest to the rest of the army.
Place usual_rallying_point(const Board& board, Seat seat, const std::vector<Place>& points) {
    return std::ranges::min(points, {}, [&](Place hex) {
        int total = 0;
        for (const Piece unit : board.on_map(seat)) total += board.pack.grid.distance(hex, board.place_of(unit));
        return total;
    });
}

void rally_the_rest(Game& game, Seat seat) {
    for (const Piece unit : game.in_map_order(units_yet_to_rally(game, seat))) {
        const std::vector<Place> points = rallying_points(game, seat);
        if (points.empty()) return game.referee.tell("{} has nowhere to rally its broken units.", seat);
        attempt_rally(game, Order(form::rally, unit, usual_rallying_point(game, seat, points)));
    }
}

void count_night_morale(Game& game, Seat seat) {
    for (const Place hex : game.edition.valued) {
        const Ground& ground = game.edition[hex];
        if ((ground.loc != seat && ground.objective != seat) || !game.holds(game.enemy_of(seat), hex)) continue;
        game.shift_morale(seat, -game.numbers.occupation, "the enemy in " + game.hex_name(hex));
    }
    game.check_morale();
    game.shift_morale(seat, game.numbers.rest, "a night's rest");
    if (const Place post = game.edition[seat].post; post && game.holds(seat, post))
        game.shift_morale(seat, game.numbers.post, "holding " + game.hex_name(post));
    if (game.channel_holder() == seat) game.shift_morale(seat, game.numbers.navy, "control of the Channel");
}

}  // namespace

void add_rallies(const Board& board, Seat seat, Choices& choices) {
    const Units broken = units_yet_to_rally(board, seat);
    if (broken.empty()) return;
    const std::vector<Place> points = rallying_points(board, seat);
    for (const Piece unit : broken) {
        for (const Place hex : points) {
            choices.emplace_back(form::rally, unit, hex);
            if (board.can_spend(seat, board.numbers.rally_cost)) choices.emplace_back(form::rally_hard, unit, hex);
        }
    }
}

void attempt_rally(Game& game, const Order& order) {
    const auto unit = order.get<Piece>(0);
    const Seat seat = game.seat_of(unit);
    game.reveal(unit);
    Sum modifier(game.records());
    if (game.edition[unit].elite) modifier.add(game.numbers.elite_rally, "elite");
    if (order.is(form::rally_hard)) {
        game.shift_morale(seat, -game.numbers.rally_cost, "the rally");
        modifier.add(game.numbers.rally_bonus, "morale");
    }
    const int die = game.roll(seat, game.referee.say("rallying {}{}", unit, modifier.aside()));
    const Rally result = game.edition.rally(die + modifier.total());
    if (result == Rally::Lost) {
        game.referee.tell("{} has melted away, and is eliminated.", unit);
        return game.take_off(unit, game.edition.eliminated);
    }
    game.referee.set(game.edition.done, unit, 1);
    if (result == Rally::Stays) return game.referee.tell("{} stays broken.", unit);
    game.referee.tell("{} rallies in {}.", unit, order.get<Place>(1));
    game.put(unit, order.get<Place>(1));
}

void add_night_orders(const Board& board, Seat seat, Choices& choices) {
    add_rallies(board, seat, choices);
    for (const Piece unit : units_yet_to_rally(board, seat)) choices.emplace_back(form::leave, unit);
    add_screens(board, seat, choices);
}

bool is_night_order(const Order& order) {
    return order.is(form::rally) || order.is(form::rally_hard) || order.is(form::leave) || order.is(form::screen);
}

void obey_night_order(Game& game, const Order& order) {
    if (order.is(form::screen)) return screen_unit(game, order.get<Piece>(0));
    if (order.is(form::leave)) return game.referee.set(game.edition.done, order.get<Piece>(0), 1);
    attempt_rally(game, order);
}

void continue_night(Game& game) {
    Question question = turn_question(game.acting());
    question.choices.emplace_back(form::end);
    add_night_orders(game, question.seat, question.choices);
    if (game.records())
        question.text =
            "Your night operations. When you end them, each broken unit that has not tried to rally does so.";
    const Order order = game.ask(question);
    order.is(form::end) ? game.go_to(Stage::TurnEnd) : obey_night_order(game, order);
}

void finish_night(Game& game, Seat seat) {
    rally_the_rest(game, seat);
    count_night_morale(game, seat);
    hide_units(game, seat);
}

}  // namespace estafette::napoleonic20
