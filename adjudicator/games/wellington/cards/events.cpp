#include "games/wellington/cards/events.hpp"

#include "games/wellington/forms.hpp"

namespace estafette::wellington {

Events::Events(const Pack& pack) : index_(pack.cards.size(), -1) {
    for (const auto family :
         {must_play_events, leader_events, siege_events, battle_events, country_events, treasury_events}) {
        for (CardEvent& event : family()) {
            const Card card = pack.card(event.number);
            index_[card] = static_cast<int>(events_.size());
            for (const When when : event.moments) by_moment_[static_cast<std::size_t>(when)].push_back(card);
            events_.push_back(std::move(event));
        }
    }
}

void offer_event(const Board& board, const Events& events, const Play& play, Choices& choices) {
    const CardEvent* event = events.of(play.card);
    if (event != nullptr && std::ranges::count(event->moments, play.moment.when) > 0)
        event->offer(board, play, choices);
}

void play_event(Game& game, const Play& play, const Order& order) {
    const CardEvent& event = *game.events.of(play.card);
    game.referee.move(play.card, game.edition.in_play);
    game.referee.tell(Topic::CardPlay, "{} plays {}.", play.power, play.card);
    game.referee.took_effect(play.card);
    event.resolve(game, play, order);
    if (event.upkeep == nullptr && game.table.pile_of(play.card) == game.edition.in_play) game.discard(play.card);
}

void play_for_cp(Game& game, Seat power, Card card) {
    game.discard(card);
    game.referee.add(game.edition.cp, game.edition[card].cp);
    game.referee.tell(Topic::CardPlay, "{} plays {} for {} CP.", power, card, game.edition[card].cp);
}

void respond(Game& game, const Moment& moment, const std::string& text) {
    std::array<Seat, power_count> seats = game.edition.order_of_play;
    std::ranges::rotate(seats, std::ranges::find(seats, moment.first));
    const auto offer = [&](Seat power, Holding holding, Choices& choices) {
        for (const Card card : game.events.at(moment.when)) {
            if (holding == Holding::Possible && !choices.empty()) return;
            if (game.referee.holds(power, card, holding))
                game.events.of(card)->offer(game, {power, card, moment}, choices);
        }
    };
    const auto settle = [&](Seat power, const Order& order) {
        play_event(game, {power, order.get<Card>(0), moment}, order);
    };
    game.referee.open({game.referee.say("{} Do you play a card?", text), seats, offer, settle});
}

void tend_cards(Game& game, Upkeep upkeep, Seat power) {
    const std::vector<Card> in_play = game.table.cards_in(game.edition.in_play);
    for (const Card card : in_play) {
        const CardEvent* event = game.events.of(card);
        if (event != nullptr && event->upkeep != nullptr) event->upkeep(game, card, upkeep, power);
    }
}

void offer_plainly(const Board& /*board*/, const Play& play, Choices& choices) {
    choices.emplace_back(form::play, play.card);
}

bool may_declare(const Board& board, const Play& play) {
    Combat& combat = *play.moment.combat;
    const bool attacking = &combat.of(board, play.power) == &combat.attacker;
    return combat.involves(board, play.power) && attacking == (play.moment.when == When::AttackersCards);
}

}  // namespace estafette::wellington
