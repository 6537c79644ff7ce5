// Playing cards and spending Resources in one's own impulse.
#include "games/wellington/cards/windows.hpp"
#include "games/wellington/forms.hpp"
#include "games/wellington/orders/action.hpp"

namespace estafette::wellington {
namespace {

// An impulse has room for one Plus card and one other. A Resource counts as the Plus card.
Track slot_for(const Board& board, Seat power, Card card) {
    return board.is_plus(power, card) ? board.edition.plus_played : board.edition.ordinary_played;
}

bool is_response(const Edition& edition, const Order& order) {
    return !order.is(form::play_for_cp) && edition[order.get<Card>(0)].response;
}

Objection object_to_card(const Turn& turn, const Order& order) {
    const Board& board = turn.board;
    const Edition& edition = board.edition;
    const auto card = order.get<Card>(0);
    const bool for_cp = order.is(form::play_for_cp);
    if (for_cp && edition[card].must_play) return {"{0} must be played for its event.", {board.name(card)}};
    if (!for_cp && board.is_gift(turn.power, card))
        return {"{1} can play {0} only for CP.", {board.name(card), board.name(turn.power)}};
    if (!for_cp && edition[card].battle)
        return {"{0} is a Battle card. You will be asked for it when the dice are about to be rolled.",
                {board.name(card)}};
    if (is_response(edition, order) || board.track(slot_for(board, turn.power, card)) == 0) return {};
    if (board.is_plus(turn.power, card))
        return "An impulse has only one Plus card or Resource, and this one has had it.";
    return "This impulse has had its card. Only a Plus card or a Resource can go with it.";
}

void propose_cards(const Turn& turn, Choices& choices) {
    const Moment now;
    for (const Card card : turn.board.table.cards_in(turn.board.edition[turn.power].hand)) {
        propose(turn, object_to_card, Order(form::play_for_cp, card), choices);
        if (!object_to_card(turn, Order(form::play, card)))
            offer_event(turn.board, turn.events, {turn.power, card, now}, choices);
    }
}

// A Response is extra to the impulse's cards.
void play_from_hand(Game& game, Seat power, const Order& order) {
    const Edition& edition = game.edition;
    const auto card = order.get<Card>(0);
    if (!is_response(edition, order)) {
        game.referee.set(slot_for(game, power, card), 1);
        game.referee.set(edition.opened, 1);
    }
    const Moment now;
    play_card(game, {power, card, now, order});
}

Objection object_to_purchase(const Turn& turn, const Order& /*order*/) {
    const Board& board = turn.board;
    if (board.track(board.edition[turn.power].resources) == 0)
        return {"{0} has no Resource.", {board.name(turn.power)}};
    if (board.track(board.edition.plus_played) == 0) return {};
    return "A Resource counts as a Plus card, and this impulse has had one.";
}

void propose_purchase(const Turn& turn, Choices& choices) {
    propose(turn, object_to_purchase, Order(form::buy_card), choices);
}

void buy_card(Game& game, Seat power, const Order& /*order*/) {
    game.referee.add(game.edition[power].resources, -1);
    game.referee.set(game.edition.resource_spent, 1);
    game.referee.set(game.edition.plus_played, 1);
    game.referee.set(game.edition.opened, 1);
    game.referee.tell("{} spends a Resource and draws a card.", power);
    game.draw(game.edition[power].hand);
}

}  // namespace

Action card_action() {
    return {form::plays(), {Stage::Impulse}, propose_cards, object_to_card, play_from_hand};
}

Action resource_action() {
    return {{&form::buy_card}, {Stage::Impulse}, propose_purchase, object_to_purchase, buy_card};
}

}  // namespace estafette::wellington
