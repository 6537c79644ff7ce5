// Cards that bring Resources and more cards.
#include "games/wellington/cards/events.hpp"
#include "games/wellington/forms.hpp"
#include "games/wellington/losses.hpp"

namespace estafette::wellington {
namespace {

constexpr int rothschild_cards = 2;

void offer_pillage(const Board& board, const Play& play, Choices& choices) {
    if (board.side_of(play.moment.formation->power) == board.side_of(play.power)) offer_plainly(board, play, choices);
}

void loot_and_pillage(Game& game, const Play& play, const Order& /*order*/) {
    Formation& victor = *play.moment.formation;
    if (game.draw(game.edition[victor.power].hand)) game.referee.tell("{} draws a card.", victor.power);
    take_loot(game, victor, 1);
}

void offer_rothschild(const Board& board, const Play& play, Choices& choices) {
    if (board.seat_on(board.edition.may_preempt) != play.power) offer_plainly(board, play, choices);
}

// The two cards wait in a pile of their own, so that which they are stays a matter of the table.
void house_of_rothschild(Game& game, const Play& play, const Order& /*order*/) {
    const Power& power = game.edition[play.power];
    for (int i = 0; i < rothschild_cards; ++i) game.draw(power.drawn);
    game.referee.tell("{} draws {}, and must play one.", play.power, counted(game.table.count(power.drawn), "card"));
    Question question{play.power, Asking::Duty, "Which of the cards that you have just drawn do you play?", {}, true};
    // A second Plus card is played only if both are such.
    std::vector<Card> playable = game.table.cards_in(power.drawn);
    const auto is_plus = [&](Card card) { return game.edition[card].plus; };
    if (game.track(game.edition.plus_played) != 0 && !std::ranges::all_of(playable, is_plus))
        std::erase_if(playable, is_plus);
    for (const Card card : playable) {
        if (!game.edition[card].must_play) question.choices.emplace_back(form::play_for_cp, card);
        offer_event(game, game.events, {play.power, card, play.moment}, question.choices);
    }
    if (!question.choices.empty()) {
        const Order order = game.referee.ask(question);
        const auto card = order.get<Card>(0);
        game.referee.move_all(power.drawn, power.hand);
        if (is_plus(card)) game.referee.set(game.edition.plus_played, 1);
        if (order.is(form::play_for_cp)) {
            play_for_cp(game, play.power, card);
        } else {
            play_event(game, {play.power, card, play.moment}, order);
        }
    }
    game.discard(play.card);
    game.reshuffle();
}

}  // namespace

std::vector<CardEvent> treasury_events() {
    return {{7, {When::Spoils}, offer_pillage, loot_and_pillage},
            {57, {When::OwnImpulse}, offer_rothschild, house_of_rothschild}};
}

}  // namespace estafette::wellington
