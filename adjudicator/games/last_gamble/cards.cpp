#include "games/last_gamble/cards.hpp"

#include <algorithm>

#include "games/decks.hpp"
#include "games/last_gamble/arrivals.hpp"
#include "games/last_gamble/command.hpp"
#include "games/last_gamble/fog.hpp"
#include "games/last_gamble/supply.hpp"
#include "games/lists.hpp"

namespace estafette::last_gamble {
namespace {

// What a card does at once. The other effects are read from the cards in play.
void take_effect(Game& game, Card card) {
    const Edition& edition = game.edition;
    const CardRule& rule = edition[card];
    game.referee.took_effect(card);
    game.score(rule.side, rule.points);
    if (rule.effect == Effect::MarchOrders) game.referee.add(edition[rule.side].march_orders, rule.amount);
    if (rule.effect == Effect::Rally) recover(game, rule.side);
    if (rule.effect == Effect::Reconnaissance) reconnoitre(game, rule.side, rule.amount);
    if (rule.effect == Effect::Weather) game.referee.set(edition.weather, rule.amount);
}

// Drawn by night, it takes effect at dawn.
void begin_drawn_late_start(Game& game, Side side) {
    const int from = game.is_dark() ? dawn_from(game.turn()) : game.turn();
    begin_late_start(game, game.edition[side].seats.back(), from, from + 1, game.numbers.wakes_on);
}

void draw_card(Game& game, Side side) {
    const Edition& edition = game.edition;
    const Camp& camp = edition[side];
    if (!restock(game.referee, camp.deck, camp.discards)) return;
    const auto held = [&](Seat seat) { return game.table.count(edition.pack[seat].hand); };
    game.referee.draw(game.table.cards_in(camp.deck), edition.pack[std::ranges::min(camp.seats, {}, held)].hand);
}

bool is_past_leaders(const Board& board) {
    return board.uses(board.edition.campaign) && board.turn() >= board.numbers.leaders_until;
}

void call_leader(Game& game, Card card) {
    const Edition& edition = game.edition;
    const Piece leader = edition[card].leader;
    if (is_past_leaders(game))
        return game.referee.tell("It is too late in the campaign for him to come, so the card does nothing.");
    if (game.at(leader) != edition.pack.pool) return game.referee.tell("He has come already.");
    take_effect(game, card);
    game.referee.move(card, edition.removed);
    bring_by_card(game, {leader});
}

std::vector<Piece> still_at_hal(const Board& board) {
    std::vector<Piece> pieces;
    if (!includes(board.numbers.hal_days, day_of(board.turn()))) return pieces;
    for (const Piece piece : board.edition[board.edition.anglo].counters) {
        if (board.edition[piece].at_hal && !board.edition.pack[piece].spare &&
            board.at(piece) == board.edition.pack.pool)
            pieces.push_back(piece);
    }
    return pieces;
}

bool is_past_alternates(const Board& board) {
    return board.alternates() == Alternates::Campaign && board.turn() > board.numbers.alternates_until;
}

void call_alternates(Game& game, Seat seat, Card card) {
    const Edition& edition = game.edition;
    const std::vector<Piece> pieces = called_by(game, card);
    // Only the Anglo-Allied player may call the forces at Hal, and the allies share one deck.
    if (seat == edition.prussian && is_past_alternates(game) && !pieces.empty()) {
        game.referee.move(card, edition.pack[edition.anglo].hand);
        return game.referee.tell("It is handed to the Anglo-Allied player, who may call the forces at Hal with it.");
    }
    game.referee.move(card, edition.removed);
    if (!is_past_alternates(game)) game.referee.add(edition[edition[card].side].alternates_played, 1);
    if (pieces.empty()) return game.referee.tell("It is inapplicable: nothing comes, and no points are scored.");
    take_effect(game, card);
    bring_by_card(game, pieces);
}

}  // namespace

std::vector<Piece> called_by(const Board& board, Card card) {
    const Edition& edition = board.edition;
    const CardRule& rule = edition[card];
    if (rule.effect == Effect::Leader && !is_past_leaders(board) && board.at(rule.leader) == edition.pack.pool)
        return {rule.leader};
    if (rule.effect != Effect::Alternate) return {};
    if (!is_past_alternates(board))
        return alternates_of(board, rule.side, std::max(board.track(edition[rule.side].alternates_played), 0) + 1);
    return rule.side == edition[edition.anglo].side ? still_at_hal(board) : std::vector<Piece>();
}

void draw_modes(Game& game, Side side, bool late) {
    const Edition& edition = game.edition;
    const Camp& camp = edition[side];
    if (!game.uses(edition.uses_cards)) return;
    for (int drawn = 0; drawn < game.track(camp.mode_cards) && game.table.count(camp.modes) > 0; ++drawn) {
        const std::vector<Card>& pile = game.table.cards_in(camp.modes);
        const auto forced = std::ranges::find(pile, Effect::LateStart, [&](Card card) { return edition[card].effect; });
        const bool takes_late = late && forced != pile.end();
        const Card card = takes_late ? *forced : game.referee.draw(pile, camp.in_play);
        game.referee.move(card, camp.in_play);
        game.referee.tell(Topic::CardPlay, "{} Mode card: {}. {}", side, card, edition.pack[card].text);
        take_effect(game, card);
        if (edition[card].effect == Effect::LateStart && !late) begin_drawn_late_start(game, side);
    }
}

void end_modes(Game& game, Side side) {
    const std::vector<Card> cards = game.table.cards_in(game.edition[side].in_play);
    for (const Card card : cards) {
        if (game.edition[card].mode) game.referee.move(card, game.edition.pack[card].deck);
    }
}

void renew_cards(Game& game, Side side) {
    const Edition& edition = game.edition;
    const std::vector<Card> played = game.table.cards_in(edition[side].in_play);
    for (const Card card : played) {
        if (!edition[card].mode) game.referee.move(card, edition[edition[card].side].discards);
    }
    const int since = game.turn() - game.track(edition.first_turn);
    if (!game.uses(edition.uses_cards) || since < 1) return;
    int held = 0;
    for (const Seat seat : edition[side].seats) held += game.table.count(edition.pack[seat].hand);
    int due = held < game.numbers.hand_limit && !game.is_dark() ? 1 : 0;
    if (since == 1) due = std::min(game.track(edition[side].bonus_cards), edition.pack.cards.size());
    for (; due > 0; --due) draw_card(game, side);
}

void restore_cards(Game& game) {
    const std::vector<Card> cards = game.table.cards_in(game.edition.set_aside);
    for (const Card card : cards) {
        if (!game.edition[card].mode) game.referee.move(card, game.edition.pack[card].deck);
    }
}

Why why_not_discard(const Board& board, Seat seat, Card card) {
    const Edition& edition = board.edition;
    if (board.table.pile_of(card) != edition.pack[seat].hand) return "You do not hold that card.";
    if (board.uses(edition.card_played)) return "You have played or discarded your card for this turn.";
    const auto has_moved = [&](Piece piece) { return board.on_map(piece) && board.stride(piece).spent > 0; };
    return std::ranges::any_of(edition[seat].counters, has_moved) ? "A card is played before anything moves." : "";
}

Why why_not_play(const Board& board, Seat seat, Card card) {
    if (const Why why = why_not_discard(board, seat, card); !why.empty()) return why;
    const CardRule& rule = board.edition[card];
    return rule.mode || rule.side != board.edition[seat].side ? "That card is not one that you can play." : "";
}

Why why_not_declare_inapplicable(const Board& board, Seat seat, Card card) {
    if (const Why why = why_not_play(board, seat, card); !why.empty()) return why;
    const bool may = board.edition[card].effect == Effect::Alternate && board.alternates() == Alternates::Sambre;
    return may ? "" : "Only Alternate Reinforcements, in Crossing the Sambre, can be declared inapplicable.";
}

void discard_card(Game& game, Card card) {
    const CardRule& rule = game.edition[card];
    game.referee.set(game.edition.card_played, 1);
    game.referee.move(card, rule.mode ? game.edition[rule.side].modes : game.edition[rule.side].discards);
}

void play_card(Game& game, Seat seat, Card card) {
    const CardRule& rule = game.edition[card];
    game.referee.set(game.edition.card_played, 1);
    game.referee.move(card, game.edition[rule.side].in_play);
    game.referee.tell(Topic::CardPlay, "{}: {}", card, game.edition.pack[card].text);
    if (rule.effect == Effect::Leader) return call_leader(game, card);
    if (rule.effect == Effect::Alternate) return call_alternates(game, seat, card);
    take_effect(game, card);
}

void declare_inapplicable(Game& game, Card card) {
    game.referee.set(game.edition.card_played, 1);
    game.referee.move(card, game.edition.removed);
    game.referee.add(game.edition[game.edition[card].side].alternates_played, 1);
    game.referee.tell(Topic::CardPlay, "{} is inapplicable, and its group of reinforcements is passed over.", card);
}

}  // namespace estafette::last_gamble
