// Cards that bring Resources and more cards.
#include "games/wellington/cards/kit.hpp"

namespace estafette::wellington {
namespace {

constexpr int cards_drawn = 2;

void draw_and_play(Game& game, const Play& play, bool must) {
    const Pile drawn = game.edition[play.power].drawn;
    for (int i = 0; i < cards_drawn; ++i) game.draw(drawn);
    game.referee.tell("{} draws {}, and {} play one.", play.power, counted(game.table.count(drawn), "card"),
                      must ? "must" : "may");
    play_one_drawn(game, play, must);
}

void draw_two(Game& game, const Play& play) {
    draw_and_play(game, play, false);
}

// The Power looks through its Home deck, and perhaps the played cards too. Nobody else learns what it takes from the
// deck.
void take_home_card(Game& game, const Play& play, bool played_too) {
    const Power& power = game.edition[play.power];
    game.gain_resources(play.power, 1);
    game.referee.move_all(power.reserve, power.drawn);
    Question question{play.power, Asking::Duty, "Which Home card do you take?"};
    for (const Card card : game.table.cards_in(power.drawn)) question.choices.emplace_back(form::take_card, card);
    for (const Card card : played_too ? game.table.cards_in(power.played) : std::vector<Card>())
        question.choices.emplace_back(form::take_card, card);
    if (question.choices.empty()) return;
    const auto card = game.referee.confide(question).get<Card>(0);
    if (game.table.pile_of(card) == power.played) {
        game.referee.tell("{} takes back {}.", play.power, card);
    } else {
        game.referee.tell("{} takes a card from {}.", play.power, power.reserve);
    }
    game.referee.move(card, power.hand);
    game.referee.move_all(power.drawn, power.reserve);
}

void royal_intervention(Game& game, const Play& play) {
    take_home_card(game, play, false);
}

bool is_last_card(const Board& board, const Play& play) {
    return board.hand_size(play.power) + board.table.count(board.edition[play.power].drawn) == 1;
}

bool lacks_preemption(const Board& board, const Play& play) {
    return board.seat_on(board.edition.may_preempt) != play.power;
}

void house_of_rothschild(Game& game, const Play& play) {
    draw_and_play(game, play, true);
    game.discard(play.card);
    game.reshuffle();
}

void cavalry_of_st_george(Game& game, const Play& play) {
    game.referee.move(play.card, game.edition[game.edition.spain].hand);
    game.referee.tell("It goes to Spain, which may play it for {} CP in this turn.",
                      game.edition.pack.value("gift-cp"));
    if (play.moment.when == When::OwnImpulse) game.referee.set(game.edition.opened, 1);
}

void offer_favor(const Board& /*board*/, const Play& play, Choices& choices) {
    choices.emplace_back(form::play_to_draw, play.card);
    choices.emplace_back(form::play_for_home_card, play.card);
}

void imperial_favor(Game& game, const Play& play) {
    if (play.order.is(form::play_to_draw)) return draw_two(game, play);
    take_home_card(game, play, true);
}

}  // namespace

std::vector<CardEvent> treasury_events() {
    return {{.number = 18, .resolve = royal_intervention},
            {.number = 50, .may = is_last_card, .resolve = draw_two},
            {.number = 57, .may = lacks_preemption, .resolve = house_of_rothschild},
            {.number = 89, .resolve = draw_two},
            {94, {When::OwnImpulse, When::ImpulseEnding}, is_free, nullptr, never, cavalry_of_st_george},
            {.number = 104, .offer = offer_favor, .resolve = imperial_favor}};
}

}  // namespace estafette::wellington
