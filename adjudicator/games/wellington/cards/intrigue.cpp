// Cards that reach into another Power's hand, or into the deck.
#include "games/wellington/cards/kit.hpp"

namespace estafette::wellington {
namespace {

constexpr int cards_spied = 3;

void offer_on_hands(const Board& board, const Play& play, Choices& choices) {
    offer_on_other_powers(board, play, choices, has_common_card);
}

void palace_intrigue(Game& game, const Play& play) {
    const auto victim = play.order.get<Seat>(1);
    if (!take_at_random(game, victim, play.power, game.edition[play.power].drawn)) return;
    game.referee.move(play.card, game.edition[victim].hand);
    game.set_seat(game.edition.intrigue, victim);
    game.referee.tell("{} must play {} for CP in its next impulse.", victim, play.card);
    play_one_drawn(game, play, false);
}

// It waits if another card has been forced on this impulse already.
void intrigue_falls_due(Game& game, Card card, Seat power) {
    if (game.seat_on(game.edition.intrigue) != power || game.track(game.edition.ordinary_played) != 0) return;
    game.set_seat(game.edition.intrigue, {});
    game.referee.look();
    if (game.table.pile_of(card) != game.edition[power].hand) return;
    game.discard(card);
    force_as_card(game, power, card);
}

void offer_spies(const Board& board, const Play& play, Choices& choices) {
    offer_on_hands(board, play, choices);
    choices.emplace_back(form::play_on_deck, play.card);
}

Question about_drawn(const Game& game, Seat power, const Form& form, std::string text) {
    Question question{power, Asking::Duty, std::move(text), {}, true};
    for (const Card card : game.table.cards_in(game.edition[power].drawn)) question.choices.emplace_back(form, card);
    return question;
}

void spy_on_hand(Game& game, Seat spy, Seat victim) {
    const Pile drawn = game.edition[spy].drawn;
    for (int i = 0; i < cards_spied && has_common_card(game, victim); ++i)
        game.referee.draw(game.common_cards(victim), drawn);
    game.referee.tell("{} looks at {} of {}'s cards.", spy, game.table.count(drawn), victim);
    if (game.table.count(drawn) == 0) return;
    const auto card =
        game.referee.ask(about_drawn(game, spy, form::discard, "Which of these is discarded?")).get<Card>(0);
    game.discard(card);
    game.referee.tell("{} loses {}, and has the rest back.", victim, card);
    game.referee.move_all(drawn, game.edition[victim].hand);
}

void spy_on_deck(Game& game, Seat spy) {
    const Power& power = game.edition[spy];
    for (int i = 0; i < cards_spied; ++i) game.draw(power.drawn);
    game.referee.tell("{} looks at the top {} of the deck.", spy, counted(game.table.count(power.drawn), "card"));
    if (game.track(power.resources) > 0 && game.track(game.edition.resource_spent) == 0 &&
        game.table.count(power.drawn) > 0) {
        Question question = about_drawn(game, spy, form::take_card, "Do you spend a Resource to take one of these?");
        question.choices.insert(question.choices.begin(), Order(form::take_none));
        if (const Order order = game.referee.confide(question); order.is(form::take_card)) {
            game.referee.add(power.resources, -1);
            game.referee.move(order.get<Card>(0), power.hand);
            game.referee.tell("{} spends a Resource to keep one.", spy);
        }
    }
    for (const Pile top : game.edition.deck_top) {
        if (game.table.count(power.drawn) <= 1) return game.referee.move_all(power.drawn, top);
        const Question question =
            about_drawn(game, spy, form::put_back, "They go back on the deck. Which of these is to be drawn soonest?");
        game.referee.move(game.referee.confide(question).get<Card>(0), top);
    }
}

void exploring_officers(Game& game, const Play& play) {
    if (play.order.is(form::play_on_deck)) return spy_on_deck(game, play.power);
    spy_on_hand(game, play.power, play.order.get<Seat>(1));
}

void offer_on_any_power(const Board& board, const Play& play, Choices& choices) {
    for (const Seat power : board.edition.order_of_play) choices.emplace_back(form::play_on_power, play.card, power);
}

void change_of_plans(Game& game, const Play& play) {
    const auto power = play.order.get<Seat>(1);
    for (const bool home : {true, false}) {
        std::vector<Card> cards = game.table.cards_in(game.edition[power].hand);
        std::erase_if(cards, [&](Card card) { return game.edition[card].home != home; });
        if (cards.empty()) continue;
        const Card card = game.referee.draw(cards, game.edition.discards);
        game.discard(card);
        game.referee.tell("{} discards {}.", power, card);
    }
    game.draw_into_hand(power);
}

}  // namespace

std::vector<CardEvent> intrigue_events() {
    return {{.number = 65, .offer = offer_on_hands, .resolve = palace_intrigue, .from_hand = intrigue_falls_due},
            {.number = 76, .offer = offer_spies, .resolve = exploring_officers},
            {.number = 83, .offer = offer_on_any_power, .resolve = change_of_plans}};
}

}  // namespace estafette::wellington
