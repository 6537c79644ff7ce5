#include "games/war_and_peace/hands.hpp"

#include <algorithm>

#include "games/decks.hpp"
#include "games/war_and_peace/cards.hpp"

namespace estafette::war_and_peace {
namespace {

std::vector<Nation> powers_at_war(const Board& board, Seat seat) {
    std::vector<Nation> powers;
    for (const Nation nation : board.terms.nations.ids()) {
        if (board.edition.nation_seats[nation] == seat && board.terms[nation].hand && board.is_at_war(nation))
            powers.push_back(nation);
    }
    return powers;
}

int room_in_hand(const Board& board, Nation power) {
    return board.terms[power].cards - board.table.count(board.terms[power].hand);
}

// Of the seat's leaders in play, or of those who serve one Power.
int best_rating(const Board& board, Seat seat, Nation power = {}) {
    int best = 0;
    for (const Piece leader : board.edition.leaders[seat]) {
        const bool serves = !power || board.terms[board.edition[leader].nation].power == power;
        if (serves && board.is_in_play(board.table.place_of(leader))) best = std::max(best, board.rating(leader));
    }
    return best;
}

void discard_excess(Game& game, Seat seat, Nation power) {
    const Pile hand = game.terms[power].hand;
    while (room_in_hand(game, power) < 0) {
        Question question{.seat = seat,
                          .kind = Asking::Duty,
                          .text = game.referee.say("{} may hold only {}. Discard one, or play one if you can.", hand,
                                                   counted(game.terms[power].cards, "card")),
                          .secret_choices = true};
        offer_cards(game, seat, When::Overdrawn, question.choices);
        std::erase_if(question.choices,
                      [&](const Order& play) { return game.table.pile_of(play.get<Card>(0)) != hand; });
        Choices discards;
        for (const Card card : game.table.cards_in(hand)) discards.emplace_back(form::discard, card);
        question.choices.insert(question.choices.begin(), discards.begin(), discards.end());
        const Order order = game.referee.ask(question);
        if (is_card_play(order)) {
            play_card(game, seat, {.when = When::Overdrawn, .actor = seat}, order);
        } else {
            game.referee.move(order.get<Card>(0), game.edition.discards);
            game.referee.tell("{} discards {}.", seat, order.get<Card>(0));
        }
    }
}

void deal_among(Game& game, Seat seat, const std::vector<Nation>& powers) {
    const Edition& edition = game.edition;
    if (powers.empty()) return;
    if (!restock(game.referee, edition.deck, edition.discards, "The discards are shuffled to make a new deck.")) return;
    const Nation power = std::ranges::max(powers, {}, [&](Nation each) { return room_in_hand(game, each); });
    game.referee.tell("A card is drawn for {}.", game.terms[power].hand);
    const std::vector<Card> deck = game.table.cards_in(edition.deck);
    game.referee.draw(deck, game.terms[power].hand);
    discard_excess(game, seat, power);
}

}  // namespace

int hand_limit(const Board& board, Seat seat) {
    int limit = 0;
    for (const Nation power : powers_at_war(board, seat)) limit += board.terms[power].cards;
    return limit;
}

bool has_cards(const Board& board, Seat seat) {
    return std::ranges::any_of(board.edition.hands[seat], [&](Pile hand) { return board.table.count(hand) > 0; });
}

void deal_card(Game& game, Seat seat) {
    deal_among(game, seat, powers_at_war(game, seat));
}

// The card goes to a Power whose own leader earned it. One earned by a minor country's goes to any.
void roll_for_a_card(Game& game, Seat seat) {
    if (game.track(game.edition.common_cards) == 0) return;
    if (best_rating(game, seat) > 0) respond(game, {.when = When::Testing, .actor = seat});
    const int best = best_rating(game, seat);
    if (best == 0) return;
    const int die = roll(game, {.seat = seat, .purpose = game.referee.say("a card, needing {} or less", best)});
    if (die > best) return;
    std::vector<Nation> powers = powers_at_war(game, seat);
    const auto earned = [&](Nation power) { return best_rating(game, seat, power) >= die; };
    if (std::ranges::any_of(powers, earned)) std::erase_if(powers, std::not_fn(earned));
    deal_among(game, seat, powers);
}

}  // namespace estafette::war_and_peace
