#include "games/last_gamble/turn.hpp"

#include "games/last_gamble/arrivals.hpp"
#include "games/last_gamble/briefing.hpp"
#include "games/last_gamble/cards.hpp"
#include "games/last_gamble/combat.hpp"
#include "games/last_gamble/fog.hpp"
#include "games/last_gamble/forms.hpp"
#include "games/last_gamble/prior_losses.hpp"
#include "games/last_gamble/set_up.hpp"
#include "games/last_gamble/supply.hpp"
#include "games/last_gamble/victory.hpp"
#include "games/lists.hpp"

namespace estafette::last_gamble {
namespace {

void begin_game(Game& game) {
    game.referee.set(game.edition.first_turn, game.turn());
    begin_set_up(game);
    for (const Seat seat : game.edition.pack.seats.ids()) conceal_spares(game, seat);
}

// The French Mode cards for the coming dawn, or for today if the game begins after it.
void draw_french_modes(Game& game) {
    const Edition& edition = game.edition;
    const int morning = dawn_from(game.turn());
    const bool late = (game.is_dark() || morning == game.turn()) && includes(game.numbers.late_days, day_of(morning));
    // Outside the campaign they are late for that one turn, and need no roll.
    if (late)
        begin_late_start(game, edition.french, morning, morning + 1,
                         game.uses(edition.campaign) ? game.numbers.wakes_on : 6);
    if (late) game.referee.tell("The French leaders will be late to start at dawn.");
    draw_modes(game, edition[edition.french].side, late);
}

void open_game(Game& game) {
    const Edition& edition = game.edition;
    game.referee.look();
    draw_french_modes(game);
    const bool asleep = game.uses(edition.wellington_asleep);
    if (asleep)
        begin_late_start(game, edition.anglo, game.turn(), game.numbers.wellington_rolls_from, game.numbers.wakes_on);
    draw_modes(game, edition[edition.anglo].side, asleep);
    for (const Side side : edition.pack.sides.ids()) conceal(game, side);
    game.go_to(Stage::Command, edition.french);
}

void roll_weather(Game& game) {
    const PrintedTable& table = game.edition.weather_table;
    const int die = game.roll(game.edition.french, "the weather");
    const std::string& weather = table.at(table.row_for(die), table.column_for(day_of(game.turn()))).text;
    const Weather wet = weather == "rain" ? Weather::Rain : Weather::Mud;
    game.referee.set(game.edition.weather, static_cast<int>(weather == "fair" ? Weather::Fair : wet));
    game.referee.tell("The weather is {}.", weather);
}

void fall_night(Game& game) {
    const Edition& edition = game.edition;
    const bool campaign = game.uses(edition.campaign);
    game.referee.reach(cue::dusk);
    if (campaign) score_day(game);
    for (const Side side : edition.pack.sides.ids()) {
        end_modes(game, side);
        game.referee.set(edition[side].march_orders, game.numbers.march_orders_a_night);
    }
    if (!campaign) return;
    restore_cards(game);
    draw_french_modes(game);
}

void begin_turn(Game& game) {
    const int hour = hour_of(game.turn());
    const bool first = game.turn() == game.track(game.edition.first_turn);
    game.referee.tell(Topic::Turn, "{}", game.referee.records() ? time_text(game.turn()) : "");
    if (hour == dawn) game.referee.reach(cue::daybreak);
    if (hour == nightfall && !first) fall_night(game);
    if (hour == 0 && !first && !game.uses(game.edition.campaign)) draw_french_modes(game);
    if (first || includes(game.numbers.weather_hours, hour)) roll_weather(game);
}

void begin_movement(Game& game, Seat seat) {
    game.referee.set(game.edition.orders_before_move, game.track(game.edition.orders_given));
    game.referee.set(game.edition.move_begun, 0);
    game.referee.set(game.edition.card_played, 0);
    game.referee.set(game.edition.combat_step, 0);
    game.referee.tell(Topic::Phase, "The {} army's turn", seat);
    game.go_to(Stage::Movement, seat);
}

// Both allies' dice are rolled here, so that one player can write both their moves in one message.
void command_phase(Game& game) {
    const Edition& edition = game.edition;
    const Side side = edition[game.acting()].side;
    const int hour = hour_of(game.turn());
    game.referee.look();
    game.referee.set(edition.clock, clock_at(edition, game.turn(), side));
    if (game.acting() == edition.french) begin_turn(game);
    renew_cards(game, side);
    if (includes(game.numbers.recovery_hours, hour)) recover(game, side);
    for (const Seat seat : edition[side].seats) {
        roll_to_wake(game, seat);
        conceal_spares(game, seat);
        // So that an army that rests the night through does not miss its chance.
        for (const Piece formation : edition[seat].formations) {
            if (hour == 0 && why_not_reorganise(game, formation).empty()) reorganise(game, formation);
        }
    }
    conceal(game, side);
    bring_scheduled(game, side);
    for (const Seat seat : edition[side].seats) roll_initiative(game, seat);
    begin_movement(game, edition[side].seats.front());
}

void continue_movement(Game& game) {
    const Mover mover(game, game.acting());
    Question question{.seat = mover.seat, .about = {.cues = {&cue::turn}}, .abridged = true};
    // A player who has begun a move is left to end it.
    if (!game.uses(game.edition.move_begun) && is_quiet(game, mover.seat)) question.usual = Order(form::end);
    // With no record there are no standing orders, so the usual answer is sure to be given.
    question.choices = question.usual && !game.referee.records() ? Choices{*question.usual} : sample_orders(mover);
    if (game.referee.records()) {
        question.text = briefing(mover);
        question.later = foreseeable_combat_orders(game, mover.seat);
    }
    const Order order = game.ask(question);
    // A player who has been woken, and has not said "rest" again, is asked next turn too.
    if (!question.usual) game.wake(mover.seat);
    obey(game, mover, order);
    if (game.stage() == Stage::Movement) game.referee.set(game.edition.move_begun, 1);
}

void make_contact(Game& game) {
    settle_contacts(game);
    game.go_to(game.is_dark() ? Stage::Closing : Stage::Combat, game.acting());
}

void close_player_turn(Game& game) {
    const Edition& edition = game.edition;
    if (game.acting() == edition.french) return game.go_to(Stage::Command, edition.prussian);
    if (game.acting() == edition.prussian) {
        // What the next seat is asked, or whether it is, depends on its hidden pieces.
        game.referee.look();
        return begin_movement(game, edition.anglo);
    }
    score_delay(game);
    if (game.turn() >= game.last_turn()) finish_game(game);
    const int next = game.turn() + 1;
    game.referee.set(edition.day, day_of(next));
    game.referee.set(edition.hour, hour_of(next));
    game.go_to(Stage::Command, edition.french);
}

}  // namespace

int clock_at(const Edition& edition, int turn, Side side) {
    return 2 * turn + (side == edition[edition.french].side ? 0 : 1);
}

void run_stage(Game& game) {
    switch (game.stage()) {
        case Stage::Begin:
            return begin_game(game);
        case Stage::SettingUp:
            return continue_set_up(game);
        case Stage::Losses:
            return continue_prior_losses(game);
        case Stage::Opening:
            return open_game(game);
        case Stage::Command:
            return command_phase(game);
        case Stage::Movement:
            return continue_movement(game);
        case Stage::Contact:
            return make_contact(game);
        case Stage::Combat:
            return continue_combat(game);
        case Stage::ForcedAttacks:
            return force_attack(game);
        case Stage::Closing:
            return close_player_turn(game);
    }
    throw std::logic_error("the game is at no known stage");
}

}  // namespace estafette::last_gamble
