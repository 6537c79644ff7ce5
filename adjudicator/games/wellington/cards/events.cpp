#include "games/wellington/cards/events.hpp"

#include "games/wellington/forms.hpp"
#include "table/refusal.hpp"

namespace estafette::wellington {
namespace {

// Battle cards are for a Power that is in the combat, when it is its side's turn to declare them.
bool may_declare(const Board& board, const Play& play) {
    Combat& combat = *play.moment.combat;
    const bool attacking = &combat.of(board, play.power) == &combat.attacker;
    return combat.involves(board, play.power) && attacking == (play.moment.when == When::AttackersCards);
}

}  // namespace

Events::Events(const Pack& pack) : events_(pack.cards.size()), moments_(pack.cards.size()) {
    for (const auto family :
         {battle_events, cancelling_events, cavalry_events, command_events, country_events, intrigue_events,
          leader_events, levy_events, march_events, morale_events, must_play_events, politics_events, raid_events,
          reserve_events, sea_events, siege_events, spoils_events, treasury_events, weather_events}) {
        for (CardEvent& event : family()) events_[pack.card(event.number)] = event;
    }
    for (const Card card : pack.cards.ids()) {
        if (events_[card].resolve == nullptr) refuse("Wellington has no event for card {}.", pack[card].printed_number);
        for (const When when : events_[card].moments) {
            by_moment_[static_cast<std::size_t>(when)].push_back(card);
            moments_[card] |= 1U << static_cast<unsigned>(when);
        }
        if (events_[card].from_hand != nullptr) from_hand_.push_back(card);
    }
}

void offer_event(const Board& board, const Events& events, const Play& play, Choices& choices) {
    const CardEvent& event = events.of(play.card);
    if (!events.fits(play.card, play.moment.when) || board.is_gift(play.power, play.card)) return;
    if (board.edition[play.card].battle && (play.moment.combat == nullptr || !may_declare(board, play))) return;
    if (event.may != nullptr && !event.may(board, play)) return;
    if (event.offer != nullptr) return event.offer(board, play, choices);
    choices.emplace_back(form::play, play.card);
}

void tend_cards(Game& game, Upkeep upkeep, Seat power) {
    const std::vector<Card> in_play = game.table.cards_in(game.edition.in_play);
    for (const Card card : in_play) {
        if (const auto tend = game.events.of(card).upkeep) tend(game, card, upkeep, power);
    }
    if (upkeep != Upkeep::ImpulseBegins) return;
    for (const Card card : game.events.acting_from_hand()) game.events.of(card).from_hand(game, card, power);
}

void tend_combat(Game& game, Combat& combat, Juncture juncture) {
    const std::vector<Card> in_play = game.table.cards_in(game.edition.in_play);
    for (const Card card : in_play) {
        if (const auto tend = game.events.of(card).in_combat) tend(game, card, juncture, combat);
    }
}

}  // namespace estafette::wellington
