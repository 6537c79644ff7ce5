#include "games/wellington/orders/action.hpp"

#include "games/lists.hpp"
#include "games/wellington/forms.hpp"

namespace estafette::wellington {
namespace {

constexpr std::size_t usual_choices = 512;

const std::vector<Action>& actions() {
    static const std::vector<Action> all{card_action(),   resource_action(), siege_action(),  march_action(),
                                         flag_action(),   build_action(),    convoy_action(), landing_action(),
                                         deploy_action(), transfer_action()};
    return all;
}

const Action* action_of(const Order& order) {
    const auto found =
        std::ranges::find_if(actions(), [&](const Action& action) { return includes(action.forms, order.form); });
    return found == actions().end() ? nullptr : &*found;
}

// The last Power with cards need not use the impulse that it is left.
Objection object_to_ending(const Turn& turn) {
    const Board& board = turn.board;
    const bool owes_card = board.stage() == Stage::Impulse && board.track(board.edition.opened) == 0 &&
                           board.track(board.edition.last_impulse) == 0 && board.hand_size(turn.power) > 0;
    return owes_card ? "An impulse needs a card played, or a Resource spent, before it can end." : Objection();
}

}  // namespace

std::string Objection::text() const {
    if (sentence_ == nullptr) return {};
    return fmt::format(fmt::runtime(sentence_), names_[0], names_[1], names_[2], number_, other_);
}

Objection object_to_leader(const Turn& turn, Piece leader) {
    const Board& board = turn.board;
    const std::string_view name = board.name(leader);
    if (board.edition[leader].power != turn.power)
        return {"{0} is not one of {1}'s leaders.", {name, board.name(turn.power)}};
    if (!board.is_on_map(leader)) return {"{0} is in the {1}.", {name, board.name(board.place_of(leader))}};
    if (board.is_halted(leader) && board.stage() == Stage::Reinforcing) return {"{0} has deployed already.", {name}};
    if (board.is_halted(leader))
        return {"{0} has fought or been stopped, and can move no further in this impulse.", {name}};
    return {};
}

Objection object_to_following(const Turn& turn, Piece leader, int count) {
    const Board& board = turn.board;
    if (count <= board.following_of(leader)) return {};
    return {"{0} can take at most {3} SP from {1}.",
            {board.name(leader), board.name(board.place_of(leader))},
            board.following_of(leader)};
}

Objection object_to_soldiers(const Turn& turn, int count, Place from) {
    const Board& board = turn.board;
    const int ready = board.edition[from].home ? board.ready_soldiers(turn.power, from) : 0;
    if (count < 1) return "That would move nobody.";
    if (count <= ready) return {};
    return {"{0} has {3} SP free to move in {1}.", {board.name(turn.power), board.name(from)}, ready};
}

Objection object_to_leaving(const Turn& turn, Place from) {
    const Board& board = turn.board;
    if (board.stage() == Stage::Reinforcing) return {};
    const Edition& edition = board.edition;
    const Side side = board.side_of(turn.power);
    if (board.is_mired(side, from))
        return {"The weather keeps them in {0} until their side's next impulse.", {board.name(from)}};
    const bool dissent = board.track(edition[edition.sud].dissent) + board.track(edition[edition.nord].dissent) > 0;
    if (dissent && side == edition.french && edition[from].home && board.side_of(edition[from].home) == side)
        return {"Royalist dissent keeps them in {0}.", {board.name(from)}};
    return {};
}

Objection object_to_cost(const Turn& turn, int cost) {
    if (cost <= turn.board.cp()) return {};
    return {"That costs {3} CP, and {0} has {4}.", {turn.board.name(turn.power)}, cost, turn.board.cp()};
}

bool take_order(Game& game, const std::string& prompt, Situation about) {
    const Turn turn{game, game.events, game.seat_on(game.edition.acting)};
    Question question{turn.power, Asking::Turn, prompt};
    const Stage stage = game.stage();
    question.secret_choices = stage == Stage::Impulse && game.hand_size(turn.power) > 0;
    question.about = std::move(about);
    Choices& choices = question.choices;
    choices.reserve(usual_choices);
    if (!object_to_ending(turn)) choices.emplace_back(form::end);
    for (const Action& action : actions()) {
        if (includes(action.stages, stage)) action.propose(turn, choices);
    }
    const Order order = game.referee.ask(question);
    if (order.is(form::end)) return false;
    action_of(order)->perform(game, turn.power, order);
    return true;
}

std::string odds_after(const Turn& turn, const Order& order) {
    const Action* action = action_of(order);
    return action != nullptr && action->odds != nullptr ? action->odds(turn, order) : "";
}

std::string explain(const Turn& turn, const Order& order) {
    if (order.is(form::end)) return object_to_ending(turn).text();
    if (order.is(pass_form)) return "There is nothing to pass. To finish, say \"end\".";
    const Action* action = action_of(order);
    if (action == nullptr) return "That answers a question which has not been asked.";
    if (!includes(action->stages, turn.board.stage())) {
        if (turn.board.stage() == Stage::Interlude) return "You may only move or build now.";
        return turn.board.stage() == Stage::Impulse ? "That is done only between turns."
                                                    : "That is done only in an impulse.";
    }
    if (const Objection objection = action->object(turn, order)) return objection.text();
    // Of legal-looking orders, only events and deployments are left out of the choices.
    return action->forms.front() == &form::play_for_cp
               ? "That event cannot be played now, or not in that way."
               : "There is no such route through friendly duchies within range.";
}

}  // namespace estafette::wellington
