#include "games/napoleonic20/movement.hpp"

#include "games/napoleonic20/arrivals.hpp"
#include "games/napoleonic20/baggage.hpp"
#include "games/napoleonic20/cadres.hpp"
#include "games/napoleonic20/events.hpp"
#include "games/napoleonic20/forms.hpp"
#include "games/napoleonic20/front.hpp"
#include "games/napoleonic20/navy.hpp"
#include "games/napoleonic20/night.hpp"
#include "games/napoleonic20/reach.hpp"

namespace estafette::napoleonic20 {
namespace {

constexpr std::size_t usual_number_of_orders = 8;
constexpr std::size_t usual_number_of_moves = 48;

bool is_held(const Board& board, Piece unit) {
    return board.on_map().has(unit) && !may_set_out(board, unit);
}

void add_moves_of(const Board& board, Piece unit, Choices& choices) {
    if (is_held(board, unit)) return;
    if (choices.empty()) choices.reserve(usual_number_of_moves);
    Reach(board).add_moves(unit, allowance_of(board, unit), choices);
}

// Those that must enter the map before the phase ends.
Units units_bound_to_enter(const Board& board, Units arriving) {
    return arriving.that([&](Piece unit) {
        if (!must_enter(board, unit)) return false;
        if (single_steps_of(board, unit) > 0) return true;
        Choices moves;
        add_moves_of(board, unit, moves);
        return !moves.empty();
    });
}

// Whether it is plain at a glance that there is a choice among the units' moves.
bool have_several_moves(const Board& board, Units units) {
    auto unit = units.begin();
    while (unit != Units::end() && (is_held(board, *unit) || single_steps_of(board, *unit) < 2)) ++unit;
    return unit != Units::end();
}

void add_unit_moves(const Game& game, Units arriving, Question& question) {
    const Units unmoved =
        game.on_map(question.seat).that([&](Piece unit) { return !game.marked(game.edition.done, unit); });
    if (game.records() || !(have_several_moves(game, unmoved) || have_several_moves(game, arriving))) {
        for (const Units units : {arriving, unmoved}) {
            for (const Piece unit : units) add_moves_of(game, unit, question.choices);
        }
        return;
    }
    question.unlisted.reserve((arriving | unmoved).size());
    for (const Piece unit : arriving | unmoved) question.unlisted.push_back(unit);
    question.list_orders = [&game](Piece unit, Choices& choices) { add_moves_of(game, unit, choices); };
}

void add_opening_orders(const Board& board, Seat seat, Choices& choices) {
    if (board.track(board.edition.moves) > 0) return;
    if (!board.is_night() && board.track(board.edition.forced) == 0 && board.can_spend(seat, board.numbers.march_cost))
        choices.emplace_back(form::force_march);
    add_calls(board, seat, choices);
}

// The orders that end the movement phase, other than "end".
void add_closing_orders(const Game& game, Question& question) {
    if (game.is_night()) return add_night_orders(game, question.seat, question.choices);
    // Only beside routed enemies, or from a fort, is there a choice of whether to attack.
    if (!game.records() && game.table.count(game.edition.routed) == 0 && !game.edition.has_forts) return;
    const Front front(game, question.seat);
    if (!front.has_contact()) return;
    if (front.outstanding().empty()) question.choices.emplace_back(form::begin_combat);
    if (!game.records()) return;
    question.later.emplace_back(form::attack_as_required);
    front.add_contacts(question.later);
}

std::string movement_text(const Board& board, Seat seat, Units bound) {
    const Edition& edition = board.edition;
    std::string text = fmt::format("Your move on turn {} of {}, {}.", board.turn(), edition.last_turn(),
                                   edition.game_turn(board.turn()).name);
    if (board.track(edition.forced) != 0) text += " You are making a forced march.";
    for (Units left = board.in_box(seat, edition.arriving); !left.empty();) {
        const std::string entry = entry_name(board, left.front());
        const bool must = bound.has(left.front());
        const Units alike =
            left.that([&](Piece unit) { return entry_name(board, unit) == entry && bound.has(unit) == must; });
        text += fmt::format(" {} {} enter at {}.", board.names(alike, seat), must ? "must" : "can", entry);
        if (!must && edition[left.front()].late_area && !must_enter(board, left.front()))
            text += fmt::format(" Or the whole column can wait a turn, for {}.",
                                board.pack[edition[left.front()].late_area].name);
        left = left - alike;
    }
    if (board.is_night()) return text + " No unit may enter an enemy zone of control. Move, then rally, then end.";
    const Units engaged = Front(board, seat).outstanding() & board.on_map(seat);
    if (!engaged.empty()) text += fmt::format(" {} must attack.", board.names(engaged, seat));
    return text +
           " Write your moves, then any attacks (\"attack HEX with UNIT and UNIT\"), reserves and advances, then "
           "\"end\".";
}

Question movement_question(const Game& game, Seat seat) {
    const Edition& edition = game.edition;
    Question question = turn_question(seat);
    Choices& choices = question.choices;
    choices.reserve(usual_number_of_orders);
    const Units arriving = game.in_box(seat, edition.arriving);
    const Units bound = units_bound_to_enter(game, arriving);
    if (bound.empty()) choices.emplace_back(form::end);
    add_unit_moves(game, arriving, question);
    add_opening_orders(game, seat, choices);
    add_naval_actions(game, seat, choices);
    add_cadre_orders(game, seat, choices);
    if (const Piece unit = unit_on_london_road(game, seat); unit && game.track(edition.exiting) == 0)
        choices.emplace_back(form::exit, unit);
    if (!game.is_night() && game.event_with(seat, &EventCard::rally)) add_rallies(game, seat, choices);
    if (bound.empty()) add_closing_orders(game, question);
    if (!game.records()) return question;
    question.text = movement_text(game, seat, bound);
    sort_destinations(game, choices);
    return question;
}

void move_unit(Game& game, const Order& order) {
    const auto unit = order.get<Piece>(0);
    if (!game.on_map().has(unit)) note_entry(game, unit);
    game.referee.set(game.edition.done, unit, 1);
    Journey journey(game, unit);
    if (order.is(form::move_via) && !journey.enter(order.get<Place>(2))) return;
    journey.enter(order.get<Place>(1));
}

void end_movement(Game& game, Seat seat) {
    game.referee.clear(game.edition.done);
    if (seat == game.edition.invader) recall_unlanded_corps(game);
    if (!game.is_night()) return game.go_to(Stage::Reaction);
    march_on_london(game, seat);
    smash_landing_sites(game, seat);
    recover_from_rout(game, seat);
    game.go_to(Stage::TurnEnd);
}

void obey_movement_order(Game& game, Seat seat, const Order& order) {
    const Edition& edition = game.edition;
    if (order.is(form::force_march)) {
        game.referee.set(edition.forced, 1);
        return game.shift_morale(seat, -game.numbers.march_cost, "the forced march");
    }
    if (order.is(form::call)) return call_early(game, order.get<Piece>(0));
    if (order.is(form::land) || order.is(form::improve)) return take_naval_action(game, seat, order);
    if (order.is(form::exit)) return game.referee.set(edition.exiting, 1);
    if (order.is(form::rally) || order.is(form::rally_hard)) {
        game.discard(game.event_with(seat, &EventCard::rally));
        return attempt_rally(game, order);
    }
    game.referee.add(edition.moves, 1);
    if (order.is(form::split)) return split_unit(game, order.get<Piece>(0), order.get<Place>(1));
    if (order.is(form::reform)) return reform_unit(game, order.get<Piece>(0), order.get<Place>(1));
    move_unit(game, order);
}

}  // namespace

bool may_set_out(const Board& board, Piece unit) {
    return !board.marked(board.edition.done, unit) && (board.is_night() || !board.is_engaged(unit));
}

void continue_movement(Game& game) {
    const Seat seat = game.acting();
    const Order order = game.ask(movement_question(game, seat));
    if (order.is(form::begin_combat)) game.referee.set(game.edition.eager, 1);
    if (order.is(form::end) || order.is(form::begin_combat)) return end_movement(game, seat);
    if (!game.is_night() || !is_night_order(order)) return obey_movement_order(game, seat, order);
    end_movement(game, seat);
    game.go_to(Stage::Night);
    // The unit to be screened may just have left for London.
    if (!order.is(form::screen) || game.on_map().has(order.get<Piece>(0))) obey_night_order(game, order);
}

}  // namespace estafette::napoleonic20
