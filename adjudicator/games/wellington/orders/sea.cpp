// Convoys between friendly ports, and landings in the enemy's.
#include "games/wellington/battle.hpp"
#include "games/wellington/cards/windows.hpp"
#include "games/wellington/forms.hpp"
#include "games/wellington/orders/passage.hpp"

namespace estafette::wellington {
namespace {

// The side's safe ports, or else all the others.
std::vector<Place> ports_of(const Board& board, Seat power, bool safe) {
    std::vector<Place> ports;
    for (const Place place : board.edition.ports) {
        if (board.is_safe(board.side_of(power), place) == safe) ports.push_back(place);
    }
    return ports;
}

Objection object_to_port(const Turn& turn, Place port) {
    const Board& board = turn.board;
    if (!board.edition[port].port) return {"{0} is not a port.", {board.name(port)}};
    if (board.is_safe(board.side_of(turn.power), port)) return {};
    return {"{0} must be friendly, and free of the enemy.", {board.name(port)}};
}

// Returns whether it sails: the enemy's ships may turn it back.
bool put_to_sea(Game& game, Movement& voyage) {
    respond(game, {.when = When::Sailing, .first = voyage.formation.power, .movement = &voyage});
    if (voyage.stopped) game.referee.tell("The ships are turned back.");
    if (!voyage.stopped) carry(game, voyage.formation, voyage.to, "sails", "sail");
    return !voyage.stopped;
}

bool is_convoy_free(const Board& board) {
    return board.track(board.edition.free_convoys) > 0 && board.stage() == Stage::Impulse;
}

// Between turns, one reinforcement CP buys a whole convoy.
int cost_of_convoy(const Board& board, const Passage& passage) {
    if (is_convoy_free(board)) return 0;
    return board.stage() == Stage::Reinforcing ? 1 : passage.pieces();
}

Objection object_to_convoying(const Turn& turn) {
    const Board& board = turn.board;
    if (is_convoy_free(board)) return {};
    if (turn.power != board.edition.britain) return "Only Britain may convoy without a card.";
    return board.track(board.edition.convoyed) != 0 ? "Britain has had its one convoy." : Objection();
}

Objection object_to_convoy(const Turn& turn, const Order& order) {
    const Board& board = turn.board;
    if (const Objection objection = object_to_convoying(turn)) return objection;
    const Passage passage = passage_of(board, order);
    if (const Objection objection = object_to_passengers(turn, passage)) return objection;
    for (const Place end : {passage.from, passage.to}) {
        if (const Objection objection = object_to_port(turn, end)) return objection;
    }
    if (passage.pieces() > board.edition.convoy_limit)
        return {"A convoy carries at most {3} SP and leaders.", {}, board.edition.convoy_limit};
    return object_to_cost(turn, cost_of_convoy(board, passage));
}

void propose_convoys(const Turn& turn, Choices& choices) {
    const Board& board = turn.board;
    if (object_to_convoying(turn) || (board.cp() == 0 && !is_convoy_free(board))) return;
    const std::vector<Place> ports = ports_of(board, turn.power, true);
    for (const Place from : ports) {
        if (!board.has_pieces(turn.power, from)) continue;
        propose_passages(turn, object_to_convoy, from, ports, {&form::convoy, &form::convoy_leader, &form::convoy_with},
                         choices);
    }
}

void convoy(Game& game, Seat power, const Order& order) {
    const Passage passage = passage_of(game, order);
    Movement voyage{.errand = Errand::Convoy,
                    .formation = passengers_of(power, passage),
                    .to = passage.to,
                    .by_event = is_convoy_free(game)};
    game.spend(cost_of_convoy(game, passage));
    if (game.stage() == Stage::Reinforcing) return carry(game, voyage.formation, voyage.to, "sails", "sail");
    game.referee.add(voyage.by_event ? game.edition.free_convoys : game.edition.convoyed, voyage.by_event ? -1 : 1);
    if (put_to_sea(game, voyage)) arrive(game, voyage);
}

Objection object_to_landing(const Turn& turn, const Order& order) {
    const Board& board = turn.board;
    if (board.track(board.edition.assaults) == 0) return "An amphibious assault needs the Admiralty card.";
    const Passage passage = passage_of(board, order);
    if (const Objection objection = object_to_passengers(turn, passage)) return objection;
    if (const Objection objection = object_to_port(turn, passage.from)) return objection;
    if (!board.edition[passage.to].port) return object_to_port(turn, passage.to);
    if (board.is_safe(board.side_of(turn.power), passage.to))
        return {"{0} is friendly, so go there by convoy.", {board.name(passage.to)}};
    if (!passage.leader && passage.soldiers > board.edition.convoy_limit)
        return {"Without a leader, at most {3} SP can land.", {}, board.edition.convoy_limit};
    return {};
}

void propose_landings(const Turn& turn, Choices& choices) {
    const Board& board = turn.board;
    if (board.track(board.edition.assaults) == 0) return;
    const std::vector<Place> beaches = ports_of(board, turn.power, false);
    for (const Place from : ports_of(board, turn.power, true)) {
        if (!board.has_pieces(turn.power, from)) continue;
        propose_passages(turn, object_to_landing, from, beaches, {&form::land, &form::land_leader, &form::land_with},
                         choices);
    }
}

// A 6 kills and a 5 disrupts, and both count in any battle that follows.
Faces brave_batteries(Game& game, Formation& force) {
    if (game.controls(game.side_of(force), force.at)) return {};
    const int dice = game.edition.pack.row("shore-batteries")[game.fortress(force.at) > 0 ? 1 : 0];
    Faces fire =
        game.referee.roll(game.controller(force.at), dice, game.referee.say("the shore batteries of {}", force.at));
    game.referee.tell("They score {} and {}.", counted(fire.count(6), "kill"), counted(fire.count(5), "disruption"));
    take_losses(game, force, fire.count(6), Sharing::Equal);
    return fire;
}

void land(Game& game, Seat power, const Order& order) {
    const Passage passage = passage_of(game, order);
    const Side side = game.side_of(power);
    Movement voyage{
        .errand = Errand::Landing, .formation = passengers_of(power, passage), .to = passage.to, .by_event = true};
    game.referee.add(game.edition.assaults, -1);
    if (!put_to_sea(game, voyage)) return;
    const Faces fire = brave_batteries(game, voyage.formation);
    arrive(game, voyage);
    if (voyage.formation.empty()) return;
    const Ending ending =
        meet_enemy(game, {.side = side, .place = passage.to, .kills = fire.count(6), .disrupts = fire.count(5)});
    if (ending == Ending::Unopposed && game.is_enemy_fortress(side, passage.to)) game.halt(voyage.formation);
}

std::string odds_of_landing(const Turn& turn, const Order& order) {
    const Passage passage = passage_of(turn.board, order);
    return battle_odds(turn.board, turn.events, passengers_of(turn.power, passage), {}, passage.to);
}

}  // namespace

Action convoy_action() {
    return {{&form::convoy, &form::convoy_leader, &form::convoy_with},
            {Stage::Impulse, Stage::Interlude, Stage::Reinforcing},
            propose_convoys,
            object_to_convoy,
            convoy};
}

Action landing_action() {
    return {{&form::land, &form::land_leader, &form::land_with},
            {Stage::Impulse},
            propose_landings,
            object_to_landing,
            land,
            odds_of_landing};
}

}  // namespace estafette::wellington
