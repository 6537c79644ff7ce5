// Cards that let a Power move when, or as far as, it otherwise could not.
#include "games/wellington/cards/kit.hpp"
#include "games/wellington/impulse.hpp"

namespace estafette::wellington {
namespace {

constexpr int staff_cp = 2;
constexpr int initiative_cp = 3;
constexpr int turning_duchies = 2;

void offer_staff(const Board& board, const Play& play, Choices& choices) {
    choices.emplace_back(form::play, play.card);
    choices.emplace_back(form::play_on_power, play.card, board.edition[play.power].partner);
}

void general_staff(Game& game, const Play& play) {
    const Seat power = play.order.is(form::play) ? play.power : play.order.get<Seat>(1);
    game.gain_resources(power, 1);
    game.referee.tell("{} has {} CP to move or build with.", power, staff_cp);
    if (power != play.power) return game.begin_interlude(power, staff_cp);
    game.referee.add(game.edition.cp, staff_cp);
    game.referee.add(game.edition.staff_cp, staff_cp);
}

// The Power that is heard first is the one whose impulse is next.
bool could_seize(const Board& board, const Play& play, Seat power) {
    return board.stage() == Stage::BetweenImpulses && power != board.acting() && power != play.moment.first;
}

void offer_initiative(const Board& board, const Play& play, Choices& choices) {
    for (const Seat power : board.edition.order_of_play) {
        if (could_seize(board, play, power)) choices.emplace_back(form::play_on_power, play.card, power);
    }
}

// That comes once in a round.
bool could_forestall_enemy(const Board& board, const Play& play) {
    return could_seize(board, play, play.power) && board.side_of(play.moment.first) != board.side_of(play.power);
}

void seize_the_initiative(Game& game, const Play& play) {
    const auto power = play.order.get<Seat>(1);
    game.referee.set(game.edition.cp, initiative_cp);
    game.referee.set(game.edition.opened, 1);
    game.referee.set(game.edition.plus_played, 1);
    begin_extra_impulse(game, power, "{}, round {}: {} seizes the initiative.");
    game.set_seat(game.edition.may_preempt, power);
}

bool is_free_to_march(const Board& board, Piece leader) {
    return board.is_on_map(leader) && !board.is_halted(leader) &&
           !board.is_mired(board.side_of(leader), board.place_of(leader));
}

void offer_turning(const Board& board, const Play& play, Choices& choices) {
    for (const Piece leader : board.edition[play.power].leaders) {
        if (is_free_to_march(board, leader)) choices.emplace_back(form::play_on_leader, play.card, leader);
    }
}

void turning_movement(Game& game, const Play& play) {
    const auto leader = play.order.get<Piece>(1);
    game.referee.set(game.edition.turning, leader, turning_duchies);
    game.referee.tell("{}'s next {} moves are free, and meet no attrition, interception or evasion.", leader,
                      turning_duchies);
}

bool can_soult_march(const Board& board, const Play& /*play*/) {
    return is_free_to_march(board, board.edition.soult);
}

void duke_of_damnation(Game& game, const Play& play) {
    const Piece soult = game.edition.soult;
    game.referee.set(game.edition.damnation, soult, 1);
    game.referee.tell(
        "{} moves free through friendly duchies in which he cannot be intercepted, so long as he leaves nobody behind "
        "on the way.",
        soult);
    if (play.power != game.edition[soult].power) game.begin_interlude(game.edition[soult].power, 0);
}

}  // namespace

std::vector<CardEvent> command_events() {
    return {{.number = 25, .offer = offer_staff, .resolve = general_staff},
            {34, {When::BeforeImpulse}, nullptr, offer_initiative, could_forestall_enemy, seize_the_initiative},
            {.number = 44, .offer = offer_turning, .resolve = turning_movement},
            {.number = 109, .may = can_soult_march, .resolve = duke_of_damnation}};
}

}  // namespace estafette::wellington
