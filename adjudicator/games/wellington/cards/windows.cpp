#include "games/wellington/cards/windows.hpp"

#include "games/wellington/cards/moments.hpp"
#include "games/wellington/cues.hpp"
#include "games/wellington/forms.hpp"

namespace estafette::wellington {
namespace {

void discard_unless_lasting(Game& game, Card card) {
    if (game.events.of(card).upkeep == nullptr && game.table.pile_of(card) == game.edition.in_play) game.discard(card);
}

void take_effect(Game& game, const Play& play) {
    game.referee.took_effect(play.card);
    game.events.of(play.card).resolve(game, play);
}

// The attacker's side has just had its say, so only a card of the defender's gives it a reason to speak again.
bool has_had_its_say(const Board& board, const Moment& moment, Seat power) {
    if (moment.when != When::CombatOpening) return false;
    Combat& combat = *moment.combat;
    return &combat.of(board, power) == &combat.attacker &&
           std::ranges::none_of(combat.cards, [&](const CombatCard& played) {
               return played.round == combat.round && board.side_of(played.power) != board.side_of(power);
           });
}

std::vector<Card> wakers_at(const Game& game, const Moment& moment, Seat power, Holding holding) {
    std::vector<Card> wakers;
    if (has_had_its_say(game, moment, power)) return wakers;
    const bool actual = holding == Holding::Actual;
    for (const Card card : actual ? game.table.cards_in(game.edition[power].hand) : game.events.at(moment.when)) {
        if (actual ? !game.events.fits(card, moment.when) : !game.referee.holds(power, card, holding)) continue;
        const CardEvent& event = game.events.of(card);
        const Play play{power, card, moment};
        if (event.may != nullptr && !event.may(game, play)) continue;
        if (event.matters != nullptr && !event.matters(game, play)) continue;
        Choices choices;
        offer_event(game, game.events, play, choices);
        if (!choices.empty()) wakers.push_back(card);
        // A decoy needs only one.
        if (!actual && !wakers.empty()) break;
    }
    return wakers;
}

void settle_response(Game& game, const Moment& moment, Seat power, const Order& order) {
    ++game.responses_in_progress;
    play_card(game, {power, order.get<Card>(0), moment, order});
    --game.responses_in_progress;
    if (moment.movement != nullptr) game.muster(moment.movement->formation);
    if (moment.combat != nullptr) moment.combat->muster(game);
}

// Null if there is none.
CombatCard* next_declared(const Game& game, Combat& combat) {
    CombatCard* next = nullptr;
    const auto sequence = [&](const CombatCard& played) { return game.events.of(played.card).sequence; };
    for (CombatCard& played : combat.cards) {
        if (played.pending && (next == nullptr || sequence(played) < sequence(*next))) next = &played;
    }
    return next;
}

}  // namespace

void play_card(Game& game, const Play& play) {
    const Edition& edition = game.edition;
    const int cp = game.is_gift(play.power, play.card) ? edition.pack.value("gift-cp") : edition[play.card].cp;
    Played played{play.power, play.card, play.order.is(form::play_for_cp), game.events.of(play.card).harms};
    Combat* combat = play.moment.combat;
    game.referee.move(play.card, edition.in_play);
    game.referee.tell(Topic::CardPlay, played.for_cp ? "{} plays {} for {} CP." : "{} plays {}.", play.power, play.card,
                      cp);
    respond(game, {.when = When::CardPlayed, .first = edition.after(play.power), .combat = combat, .played = &played});
    if (played.cancelled || played.for_cp) {
        game.discard(play.card);
        return played.cancelled ? game.referee.tell("{} is cancelled.", play.card) : game.referee.add(edition.cp, cp);
    }
    if (combat == nullptr) {
        take_effect(game, play);
        return discard_unless_lasting(game, play.card);
    }
    const bool declared = edition[play.card].battle;
    const std::size_t index = combat->cards.size();
    combat->cards.push_back({play.power, play.card, play.order, combat->round, declared, declared});
    if (!declared) take_effect(game, play);
    if (!combat->cards[index].stays) discard_unless_lasting(game, play.card);
}

void respond(Game& game, Moment moment) {
    moment.nested = game.responses_in_progress > 0;
    std::array<Seat, power_count> seats = game.edition.order_of_play;
    std::ranges::rotate(seats, std::ranges::find(seats, moment.first));
    std::span<const Seat> asked = seats;
    if (moment.when == When::AttackersCards) {
        seats[1] = game.edition[moment.first].partner;
        asked = asked.first(2);
    }
    const auto offer = [&](Seat power, Holding holding, Choices& choices) {
        for (const Card card : game.events.at(moment.when)) {
            if (holding == Holding::Possible && !choices.empty()) return;
            if (game.referee.holds(power, card, holding))
                offer_event(game, game.events, {power, card, moment}, choices);
        }
    };
    game.referee.open(
        {.text = [&] { return moment_text(game, moment) + " Do you play any cards? If several, send them together."; },
         .seats = asked,
         .offer = offer,
         .settle = [&](Seat power, const Order& order) { settle_response(game, moment, power, order); },
         .wakers = [&](Seat power, Holding holding) { return wakers_at(game, moment, power, holding); },
         .about = [&](Seat power) { return situation_at(game, moment, power); }});
}

void offer_combat_cards(Game& game, Combat& combat) {
    const Moment opening{.when = When::CombatOpening, .first = combat.defender.force.power, .combat = &combat};
    respond(game, {.when = When::AttackersCards, .first = combat.attacker.force.power, .combat = &combat});
    respond(game, opening);
    while (!combat.called_off && !combat.is_one_sided()) {
        CombatCard* next = next_declared(game, combat);
        if (next == nullptr) return;
        next->pending = false;
        if (combat.is_void(combat.of(game, next->power), 0, next->card)) continue;
        take_effect(game, {next->power, next->card, opening, next->order, next->turned});
        combat.muster(game);
    }
}

// A Battle card that was declared for dice that were never rolled goes back to its player.
void close_combat(Game& game, Combat& combat) {
    tend_combat(game, combat, Juncture::Ends);
    for (const CombatCard& played : combat.cards) {
        if (!played.stays || game.table.pile_of(played.card) != game.edition.in_play) continue;
        const bool struck = combat.is_void(combat.of(game, played.power), 0, played.card);
        if (played.pending && !played.turned && !struck) {
            game.referee.move(played.card, game.edition[played.power].hand);
            game.referee.tell("{} takes back {}, which was not needed.", played.power, played.card);
        }
        discard_unless_lasting(game, played.card);
    }
    if (game.responses_in_progress == 0) game.referee.reach(cue::end_of_combat);
}

}  // namespace estafette::wellington
