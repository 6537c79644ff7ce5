#include "games/napoleonic20/reaction.hpp"

#include "games/napoleonic20/baggage.hpp"
#include "games/napoleonic20/battle.hpp"
#include "games/napoleonic20/fog.hpp"
#include "games/napoleonic20/forms.hpp"

namespace estafette::napoleonic20 {
namespace {

// By default a unit slips away from an attack on this column or a worse one.
constexpr int alarming_differential = 2;
// Odds are scaled by this, so that a countercharge's can be stated against the same enemy total.
constexpr int odds_scale = 840;

bool is_nimble(const Board& board, Piece unit) {
    return board.is(Arm::Cavalry, unit) || board.is(Arm::Dummy, unit) ||
           (board.edition[unit].light && board.uses(board.edition.light_infantry));
}

// Only cavalry that is face up pins, or the choices would show what a face-down unit is.
bool is_pinned(const Board& board, Piece unit) {
    const auto pins = [&](Piece enemy) { return board.is(Arm::Cavalry, enemy) && !board.is_routed(enemy); };
    return board.numbers.cavalry_pins != 0 && !(board.enemies_beside(unit) - board.face_down()).that(pins).empty();
}

Choices reactions_of(const Board& board, Piece unit) {
    Choices choices{Order(form::stand)};
    if (is_nimble(board, unit) && board.is_engaged(unit) && !is_pinned(board, unit)) {
        for (const Place hex : board.safe_steps(board.seat_of(unit), board.place_of(unit)))
            choices.emplace_back(form::disengage, unit, hex);
    }
    if (board.is(Arm::Cavalry, unit) && !board.is_routed(unit)) {
        for (const Piece enemy : board.in_map_order(board.enemies_beside(unit)))
            choices.emplace_back(form::charge, board.place_of(enemy), unit);
    }
    return choices;
}

// As if every enemy beside the unit attacked it.
Battle threat_to(const Board& board, Piece unit) {
    return {board.acting(), board.enemies_beside(unit), Units(unit)};
}

bool is_unknown(const Board& board, const Battle& threat) {
    return !(threat.attackers & board.face_down()).empty();
}

void describe_reaction(const Board& board, Piece unit, Question& question) {
    const Battle threat = threat_to(board, unit);
    Situation& about = question.about = situation_in(
        board, {threat.attacker, threat.attackers - board.face_down(), threat.defenders}, question.seat, cue::reaction);
    if (board.is_routed(unit)) about.cues.push_back(&cue::routed);
    question.text = fmt::format("{} in {} faces {}", board.name(unit, question.seat), board.hex_name(about.place),
                                board.names(threat.attackers));
    question.text +=
        is_unknown(board, threat) ? "." : fmt::format(", which can attack at {}.", odds_text(board, threat));
    question.text += question.choices.size() > 1 ? " Does it react?"
                                                 : " It cannot react, and you are asked so that nobody can tell.";
    if (is_unknown(board, threat)) return;
    about.own = odds_scale * defence_of(board, threat).total();
    about.enemy = odds_scale * attack_of(board, threat).total();
    for (const Order& choice : question.choices) {
        if (!choice.is(form::charge)) continue;
        const Battle charge{question.seat, Units(unit), Units(board.unit_at(choice.get<Place>(0))), true};
        about.own_after.emplace_back(
            choice, about.enemy / std::max(defence_of(board, charge).total(), 1) * attack_of(board, charge).total());
    }
}

// A face-down unit stands, since to do otherwise would say what it is. So does one that holds something.
Order usual_reaction(const Board& board, Piece unit, const Choices& choices) {
    const Battle threat = threat_to(board, unit);
    const Place hex = board.place_of(unit);
    const Ground& ground = board.edition[hex];
    Order best = choices.front();
    if (board.face_down().has(unit) || is_unknown(board, threat) || ground.objective || ground.loc ||
        board.marker_owner(hex) ||
        attack_of(board, threat).total() - defence_of(board, threat).total() < alarming_differential)
        return best;
    for (const Order& choice : choices) {
        if (!choice.is(form::disengage) || board.edition[choice.get<Place>(1)].baggage) continue;
        if (best.is(form::stand) ||
            board.edition[choice.get<Place>(1)].defence > board.edition[best.get<Place>(1)].defence)
            best = choice;
    }
    return best;
}

void countercharge(Game& game, Piece unit, Place hex) {
    const Piece target = game.unit_at(hex);
    if (unmask(game, unit) && unmask(game, target)) fight(game, {game.seat_of(unit), Units(unit), Units(target), true});
}

}  // namespace

Piece next_to_react(const Board& board) {
    const Units waiting = board.on_map(board.enemy_of(board.acting()));
    const Units might = (waiting & (board.face_down() | board.edition.nimble)).that([&](Piece unit) {
        const bool hidden = board.face_down().has(unit);
        return (hidden || is_nimble(board, unit)) && !board.marked(board.edition.done, unit) &&
               !board.enemies_beside(unit).empty() && (hidden || reactions_of(board, unit).size() > 1);
    });
    return might.empty() ? Piece() : board.in_map_order(might).front();
}

void continue_reaction(Game& game) {
    const Piece unit = next_to_react(game);
    if (!unit) {
        game.referee.clear(game.edition.done);
        return game.go_to(Stage::Contact);
    }
    Question question{game.seat_of(unit), Asking::Option, {}, reactions_of(game, unit), game.face_down().has(unit)};
    question.timed = true;
    if (game.records()) describe_reaction(game, unit, question);
    const Order order = game.ask(question, usual_reaction(game, unit, question.choices));
    game.referee.set(game.edition.done, unit, 1);
    if (order.is(form::disengage)) Journey(game, unit).enter(order.get<Place>(1));
    if (order.is(form::charge)) countercharge(game, unit, order.get<Place>(0));
}

}  // namespace estafette::napoleonic20
