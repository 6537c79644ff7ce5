#include "games/napoleonic20/turn.hpp"

#include <algorithm>

#include "games/napoleonic20/arrivals.hpp"
#include "games/napoleonic20/declaration.hpp"
#include "games/napoleonic20/deployment.hpp"
#include "games/napoleonic20/events.hpp"
#include "games/napoleonic20/forms.hpp"
#include "games/napoleonic20/movement.hpp"
#include "games/napoleonic20/night.hpp"
#include "games/napoleonic20/reaction.hpp"

namespace estafette::napoleonic20 {
namespace {

void start_player_turn(Game& game) {
    const Edition& edition = game.edition;
    const Seat seat = game.acting();
    if (seat == edition.first) {
        game.referee.tell(Topic::Turn, "Turn {}: {}.", game.turn(),
                          std::string_view(edition.game_turn(game.turn()).name));
        if (game.is_night()) game.referee.reach(cue::nightfall);
    }
    game.referee.tell(Topic::Phase, "Turn {}: {} moves.", game.turn(), seat);
    if (game.turn() > 1 || seat != edition.first) draw_event(game, seat);
    if (!game.is_night() && game.event_with(seat, &EventCard::free_march)) game.referee.set(edition.forced, 1);
    bring_arrivals(game, seat);
    game.go_to(Stage::Movement);
}

void end_game_turn(Game& game) {
    const Edition& edition = game.edition;
    game.referee.reach(cue::end_of_turn);
    if (game.turn() >= edition.last_turn()) game.finish_on_morale();
    if (const int limit = edition.game_turn(game.turn()).ends_on; limit > 0) {
        if (game.roll(game.acting(), game.referee.say("sudden death, which comes on {} or less", limit)) <= limit)
            game.finish_on_morale();
        game.referee.tell("The battle goes on.");
    }
    if (game.is_night()) {
        game.referee.move_all(edition.discards, edition.deck);
        game.referee.tell("The events are shuffled.");
    }
    game.referee.add(edition.turn, 1);
}

void end_player_turn(Game& game) {
    const Edition& edition = game.edition;
    const Seat seat = game.acting();
    game.is_night() ? finish_night(game, seat) : game.shift_morale(seat, lull_recovery(game, seat), "a lull");
    game.referee.move_all(edition[seat].events, edition.discards);
    game.referee.clear(edition.done);
    for (const Track track : {edition.moves, edition.forced, edition.fought, edition.called, edition.eager})
        game.referee.set(track, 0);
    if (seat != edition.first) end_game_turn(game);
    game.go_to(Stage::TurnStart, game.enemy_of(seat));
}

void run_stage(Game& game) {
    switch (game.stage()) {
        case Stage::Begin:
            return begin_game(game);
        case Stage::Placing:
            return continue_placing(game);
        case Stage::Deployment:
            return continue_deployment(game);
        case Stage::Screening:
            return continue_screening(game);
        case Stage::TurnStart:
            return start_player_turn(game);
        case Stage::Movement:
            return continue_movement(game);
        case Stage::Reaction:
            return continue_reaction(game);
        case Stage::Contact:
            return begin_combat_phase(game);
        case Stage::Declaration:
            return continue_declaration(game);
        case Stage::Battles:
            return fight_next_battle(game);
        case Stage::Night:
            return continue_night(game);
        case Stage::TurnEnd:
            return end_player_turn(game);
    }
    throw std::logic_error("the game is at no known stage");
}

bool follows_at_once(const Board& board) {
    const Stage stage = board.stage();
    return stage == Stage::TurnStart || stage == Stage::Contact || stage == Stage::TurnEnd ||
           (stage == Stage::Reaction && !next_to_react(board));
}

}  // namespace

int lull_recovery(const Board& board, Seat seat) {
    const Edition& edition = board.edition;
    if (board.is_night() || board.track(edition.fought) != 0 || board.track(edition.forced) != 0 ||
        board.track(edition.moves) > board.numbers.lull_moves)
        return 0;
    return std::clamp(board.numbers.lull_ceiling - board.morale(seat), 0, board.numbers.lull);
}

void play_step(Game& game) {
    // A ruling may have taken the last point.
    game.check_morale();
    do {
        run_stage(game);
    } while (follows_at_once(game));
}

}  // namespace estafette::napoleonic20
