#include "games/napoleonic20/deployment.hpp"

#include <algorithm>

#include "games/lists.hpp"
#include "games/napoleonic20/arrivals.hpp"
#include "games/napoleonic20/fog.hpp"
#include "games/napoleonic20/forms.hpp"
#include "games/napoleonic20/navy.hpp"
#include "games/napoleonic20/reach.hpp"

namespace estafette::napoleonic20 {
namespace {

Units units_to_place(const Board& board, Seat seat) {
    return board.edition[seat].units.that([&](Piece unit) { return board.edition[board.place_of(unit)].within > 0; });
}

std::vector<Place> landing_sites(const Board& board, Seat seat) {
    std::vector<Place> sites = board.edition.invasion_ports;
    std::erase_if(sites, [&](Place port) { return board.marker_owner(port) != seat; });
    return sites;
}

void add_placings(const Board& board, Piece unit, const std::vector<Place>& centres, int range, Choices& choices) {
    for (const Place centre : centres) {
        for (const Place hex : board.pack.grid.within(centre, range)) {
            const Order order(form::place, unit, hex);
            if (!board.unit_at(hex)) add_once(choices, order);
        }
    }
}

std::string placing_text(const Board& board, Seat seat) {
    Words parts;
    for (const Piece unit : units_to_place(board, seat))
        parts.push_back(board.pack[unit].name + " " + set_up_limit(board, unit));
    return fmt::format("Set up in secret: {}. Your enemy sees where each goes, but not which it is.",
                       joined(parts, "; "));
}

// Returns false if the first landing site is chosen already.
bool choose_first_landing(Game& game, Seat seat) {
    if (seat != game.edition.invader || !landing_sites(game, seat).empty()) return false;
    Question question = turn_question(seat);
    add_new_landing_sites(game, true, question.choices);
    if (question.choices.empty()) return false;
    question.text = game.referee.say("Choose the port at which you land. Then place {} near it, in secret.",
                                     game.records() ? game.names(units_to_place(game, seat), seat) : "");
    make_landing_site(game, seat, game.ask(question));
    return true;
}

void open_play(Game& game) {
    const Edition& edition = game.edition;
    game.referee.clear(edition.done);
    game.referee.set(edition.moves, 0);
    game.go_to(Stage::TurnStart, edition.first);
    if (game.uses(edition.fog) || game.face_down().empty()) return;
    game.referee.tell("The deployment is over, and every unit is turned up.");
    for (const Piece unit : game.in_map_order(game.face_down() | game.on_map())) {
        game.on_map().has(unit) ? static_cast<void>(unmask(game, unit)) : game.reveal(unit);
    }
}

bool touches_enemy(const Board& board, Piece unit) {
    return std::ranges::any_of(board.edition[board.place_of(unit)].sides, [&](const Crossing& side) {
        return side.to && board.holds(board.enemy_of(board.seat_of(unit)), side.to);
    });
}

// Returns whether that has ended the deployment.
bool deploy_unit(Game& game, const Order& order) {
    const auto unit = order.get<Piece>(0);
    game.put(unit, order.get<Place>(1));
    return touches_enemy(game, unit);
}

// A unit with no room stays where it is.
bool ask_where_to_deploy(Game& game, Piece unit, const std::vector<Place>& centres, std::string_view where) {
    Question question = turn_question(game.seat_of(unit));
    add_placings(game, unit, centres, 1, question.choices);
    if (question.choices.empty()) return false;
    game.hide(unit);
    question.text = game.referee.say("Place {} on or beside {}.", game.pack[unit].name, where);
    return deploy_unit(game, game.ask(question));
}

Units units_on_turn_track(const Board& board, Seat seat) {
    return board.edition[seat].units.that([&](Piece unit) { return board.edition[board.place_of(unit)].turn > 1; });
}

bool can_reinforce(const Board& board, Seat seat) {
    if (!board.can_spend(seat, board.numbers.reinforce_cost)) return false;
    if (seat != board.edition.invader) return !units_on_turn_track(board, seat).empty();
    const Units pool = board.in_box(seat, board.edition.sea_pool);
    Choices room;
    if (!pool.empty()) add_placings(board, pool.front(), landing_sites(board, seat), 1, room);
    return !room.empty();
}

bool reinforce_before_play(Game& game, Seat seat) {
    game.shift_morale(seat, -game.numbers.reinforce_cost, "reinforcing");
    if (seat == game.edition.invader)
        return ask_where_to_deploy(game, draw_from_sea_pool(game), landing_sites(game, seat), "a LOC marker");
    game.referee.tell("Every unit of {} on the turn track will come a turn sooner.", seat);
    bool contact = false;
    for (const Piece unit : game.in_map_order(units_on_turn_track(game, seat))) {
        const Place sooner = game.edition.turn_box(game.edition[game.place_of(unit)].turn - 1);
        if (sooner) game.put(unit, sooner);
        if (sooner && game.edition[sooner].turn > 1) continue;
        std::vector<Place> area;
        for (const Crossing& way : ways_in(game, unit)) area.push_back(way.to);
        contact = ask_where_to_deploy(game, unit, area, entry_name(game, unit)) || contact;
    }
    return contact;
}

Question deployment_question(const Game& game, Seat seat) {
    const Numbers& numbers = game.numbers;
    const bool maneuvering = game.track(game.edition.moves) > 0;
    Question question = turn_question(seat);
    question.choices.emplace_back(maneuvering ? form::end : pass_form);
    Reach reach(game);
    for (const Piece unit : game.on_map(seat)) {
        if (!game.edition[unit].garrison && !game.marked(game.edition.done, unit) && !game.is_engaged(unit))
            reach.add_moves(unit, numbers.maneuver_points, question.choices);
    }
    if (game.records()) sort_destinations(game, question.choices);
    if (maneuvering) {
        question.text = game.referee.say("Move another unit in this maneuver, or end it.");
        return question;
    }
    if (can_reinforce(game, seat)) question.choices.emplace_back(form::reinforce);
    const bool invading = seat == game.edition.invader;
    if (invading && game.can_spend(seat, numbers.second_wave_cost)) {
        add_new_landing_sites(game, true, question.choices);
        add_improvements(game, question.choices);
    }
    question.text = game.referee.say(
        "Pre-game deployment: take one action. Pass, which begins the game; move up to {} units {} points each; "
        "{}reinforce, for {} morale{}.",
        numbers.maneuver_units, numbers.maneuver_points, invading ? "" : "or ", numbers.reinforce_cost,
        invading ? game.referee.say("; or land at a second port or improve one, for {}", numbers.second_wave_cost)
                 : "");
    return question;
}

}  // namespace

std::string set_up_limit(const Board& board, Piece unit) {
    const Ground& box = board.edition[board.place_of(unit)];
    return fmt::format("within {} of {}", counted(box.within, "hex", "hexes"),
                       box.near ? board.hex_name(box.near) : "your landing site");
}

void begin_game(Game& game) {
    const Edition& edition = game.edition;
    // The units of each box are shuffled apart, since everyone knows what each holds.
    Units secret = units_to_place(game, Seat(0)) | units_to_place(game, Seat(1));
    if (edition.invader) secret = secret | game.in_box(edition.invader, edition.sea_pool);
    if (!secret.empty() || game.uses(edition.fog)) game.referee.tell(Topic::Phase, "The set-up.");
    while (!secret.empty()) {
        const Piece first = game.in_map_order(secret).front();
        const Units box = game.in_box(game.seat_of(first), game.place_of(first));
        game.shuffle(box);
        secret = secret - box - Units(first);
    }
    game.go_to(Stage::Placing, game.enemy_of(edition.first));
}

// The second player sets up first.
void continue_placing(Game& game) {
    const Edition& edition = game.edition;
    const Seat seat = game.acting();
    if (choose_first_landing(game, seat)) return;
    Question question = turn_question(seat);
    for (const Piece unit : units_to_place(game, seat)) {
        const Ground& box = edition[game.place_of(unit)];
        add_placings(game, unit, box.near ? std::vector{box.near} : landing_sites(game, seat), box.within,
                     question.choices);
    }
    if (!question.choices.empty()) {
        if (game.records()) {
            question.text = placing_text(game, seat);
            sort_destinations(game, question.choices);
        }
        deploy_unit(game, game.ask(question));
    } else if (seat != edition.first) {
        game.go_to(Stage::Placing, edition.first);
    } else if (edition.invader && game.track(edition.deployment) != 0) {
        game.referee.tell(Topic::Phase, "The pre-game deployment.");
        game.go_to(Stage::Deployment, edition.first);
    } else {
        game.go_to(Stage::Screening, game.enemy_of(edition.first));
    }
}

void continue_deployment(Game& game) {
    const Edition& edition = game.edition;
    const Seat seat = game.acting();
    const Order order = game.ask(deployment_question(game, seat));
    if (order.is(pass_form)) return open_play(game);
    if (order.is(form::move) || order.is(form::move_via)) {
        game.referee.set(edition.done, order.get<Piece>(0), 1);
        game.referee.add(edition.moves, 1);
        if (deploy_unit(game, order)) return open_play(game);
        if (game.track(edition.moves) < game.numbers.maneuver_units) return;
    } else if (order.is(form::reinforce)) {
        if (reinforce_before_play(game, seat)) return open_play(game);
    } else if (!order.is(form::end)) {
        game.shift_morale(seat, -game.numbers.second_wave_cost, "the second wave");
        make_landing_site(game, seat, order);
    }
    game.referee.clear(edition.done);
    game.referee.set(edition.moves, 0);
    game.go_to(Stage::Deployment, game.enemy_of(seat));
}

// Where the set-up is printed, fog of war begins with each side placing its dummies.
void continue_screening(Game& game) {
    const Seat seat = game.acting();
    Question question = turn_question(seat);
    question.choices.emplace_back(form::end);
    add_screens(game, seat, question.choices);
    if (question.choices.size() > 1) {
        question.text =
            game.referee.say("Place your dummies: screen a unit, then place it or the dummy beside its hex.");
        if (const Order order = game.ask(question); order.is(form::screen))
            return screen_unit(game, order.get<Piece>(0));
    }
    hide_units(game, seat);
    seat == game.edition.first ? open_play(game) : game.go_to(Stage::Screening, game.edition.first);
}

}  // namespace estafette::napoleonic20
