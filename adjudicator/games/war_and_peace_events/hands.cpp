#include "games/war_and_peace_events/hands.hpp"

#include "games/decks.hpp"
#include "games/war_and_peace_events/battles.hpp"
#include "games/war_and_peace_events/empire_cards.hpp"

namespace estafette::war_and_peace_events {
namespace {

void show_card(Campaign& game, Seat power, Card card) {
    game.referee.move(card, game.edition.in_play);
    const CardInfo& info = game.edition.pack[card];
    game.referee.tell(Topic::CardPlay, "{} plays {} ({}).", power, card, info.caption);
}

void discard_card(Campaign& game, Seat power, Card card) {
    const bool empire = game.edition.is_empire(card);
    game.referee.move(card, empire ? game.edition.empire : game.edition.discards);
    if (empire) return game.referee.tell("{} shuffles an Empire card back into its deck, unseen.", power);
    game.referee.tell("{} discards {}.", power, card);
}

// A joker is a card like any other, and the other joker can cancel it.
bool is_cancelled(Campaign& game, Seat player, Card card) {
    const Edition& edition = game.edition;
    Referee& referee = game.referee;
    const std::vector<Seat> opponents = game.opponents_of(player);
    std::optional<std::pair<Seat, Card>> response;
    const auto jokers_of = [&](Seat seat, Holding holding) {
        std::vector<Card> jokers = response ? std::vector<Card>() : edition.jokers;
        std::erase_if(jokers, [&](Card joker) {
            return !referee.holds(seat, joker, holding) || !bar_in_the_field(game, seat, joker).empty();
        });
        return jokers;
    };
    referee.open({.text = [&] { return referee.say("{} has played {}. A joker would cancel it.", player, card); },
                  .seats = opponents,
                  .offer =
                      [&](Seat seat, Holding holding, Choices& choices) {
                          for (const Card joker : jokers_of(seat, holding)) choices.emplace_back(form::play, joker);
                      },
                  .settle =
                      [&](Seat seat, const Order& order) {
                          response = {seat, order.get<Card>(0)};
                          show_card(game, seat, response->second);
                      },
                  .wakers =
                      [&](Seat seat, Holding holding) {
                          const bool welcome = !edition.is_joker(card) && game.favours(card, seat);
                          return welcome ? std::vector<Card>() : jokers_of(seat, holding);
                      },
                  .once = true});
    if (!response) return false;
    if (!gets_to_play(game, response->first, response->second)) {
        discard_card(game, response->first, response->second);
        return false;
    }
    if (is_cancelled(game, response->first, response->second)) return false;
    referee.took_effect(response->second);
    referee.tell("{} is cancelled.", card);
    game.shuffle_back(card);
    game.shuffle_back(response->second);
    return true;
}

// A joker is played for a Power's production, and any other card for itself.
void add_plays(const Europe& europe, Card card, Choices& choices) {
    if (!europe.edition.is_joker(card)) {
        choices.emplace_back(form::play, card);
        return;
    }
    for (const Seat power : europe.edition.pack.seats.ids()) choices.emplace_back(form::double_production, card, power);
}

// Skirmishers, Front! answers the enemy's last card, if that modifies the combat dice.
bool may_send_back(const Europe& europe, Seat power) {
    const Edition& edition = europe.edition;
    const Card last(europe.table.track(edition.last_card) - 1);
    return last && edition.pack[last].number("dice") != 0 && europe.table.pile_of(last) == edition.discards &&
           !europe.are_allies(Seat(europe.table.track(edition.last_player) - 1), power);
}

void resolve_common_card(Campaign& game, Seat power, Card card) {
    const Edition& edition = game.edition;
    const CardInfo& info = edition.pack[card];
    Referee& referee = game.referee;
    referee.took_effect(card);
    referee.move(card, edition.discards);
    for (const Marker effect : edition.effects) {
        if (edition.pack[effect].number("card") == info.printed_number)
            game.begin_effect(effect, power, edition.pack[effect].number("months"));
    }
    if (info.number("returns") != 0) {
        const Card last(game.table.track(edition.last_card) - 1);
        const Seat owner(game.table.track(edition.last_player) - 1);
        referee.move(last, edition.pack[owner].hand);
        referee.set(edition.barred, last.index + 1);
        referee.tell("{} goes back to {}, who may not play it again this month.", last, owner);
    }
    referee.set(edition.last_card, card.index + 1);
    referee.set(edition.last_player, power.index + 1);
}

// The answer is confided, since an Empire card that is discarded is not shown.
void keep_to_the_limit(Campaign& game, Seat power) {
    while (game.room_in_hand(power) < 0) {
        Choices choices;
        for (const Card card : game.hand(power)) choices.emplace_back(form::discard, card);
        for (const Order& play : plays_at_any_time(game, power)) choices.push_back(play);
        const std::string text = fmt::format("You may hold only {}. Discard one, or play one whose moment this is.",
                                             counted(game.edition.pack[power].number("hand_limit"), "card"));
        const Order order = game.referee.confide({power, Asking::Duty, text, choices});
        if (order.is(form::discard)) {
            discard_card(game, power, order.get<Card>(0));
        } else {
            play_card(game, power, order);
        }
    }
}

// None if there is no neutral Power.
Seat drawer_for(Campaign& game, int die) {
    const Edition& edition = game.edition;
    if (die == 3) {
        const std::vector<Seat> neutrals = game.powers_in(edition.neutral);
        return neutrals.empty() ? Seat() : game.roll_off(neutrals, "the neutral Powers' card");
    }
    const Seat leader = die == 1 ? edition.france : edition.england;
    Choices members{Order(form::designate, leader)};
    for (const Seat power : game.powers_in(game.allegiance(leader))) {
        if (power != leader) members.emplace_back(form::designate, power);
    }
    return game
        .ask(leader,
             "Which Power of your side draws the Empire card? One that holds an Empire card may play that instead.",
             members)
        .get<Seat>(0);
}

bool plays_instead_of_drawing(Campaign& game, Seat power) {
    Choices choices{Order(form::draw)};
    for (const Card card : game.hand(power)) {
        if (game.edition.is_empire(card)) add_plays(game, card, choices);
    }
    const Order order = game.ask(power, "Do you draw an Empire card, or play one that you hold instead?", choices);
    if (!order.is(form::draw)) play_card(game, power, order);
    return !order.is(form::draw);
}

void draw_empire_card(Campaign& game, Seat power) {
    const Edition& edition = game.edition;
    Referee& referee = game.referee;
    if (game.table.count(edition.empire) == 0) return referee.tell("The Empire deck is empty.");
    const Card card = referee.draw(game.table.cards_in(edition.empire), edition.pack[power].hand);
    referee.tell("{} draws an Empire card.", power);
    if (edition.pack[card].number("at_once") != 0 || !game.favours(card, power)) {
        referee.tell("It must be played at once.");
        return play_card(game, power, Order(form::play, card));
    }
    Choices choices{Order(form::retain)};
    add_plays(game, card, choices);
    const std::string text =
        referee.say("You have drawn {}. Do you play it, or retain it unseen to play in place of a later draw?", card);
    const Order order = referee.ask({power, Asking::Duty, text, choices, true});
    if (!order.is(form::retain)) play_card(game, power, order);
}

}  // namespace

void roll_for_an_empire_card(Campaign& game) {
    const int die = game.referee.roll(game.edition.france, 1, "an Empire card").sum();
    const Seat drawer = die <= 3 ? drawer_for(game, die) : Seat();
    if (!drawer)
        return game.referee.tell(die == 3 ? "No Power is neutral, so no Empire card is drawn."
                                          : "No Empire card is drawn.");
    if (!plays_instead_of_drawing(game, drawer)) draw_empire_card(game, drawer);
    keep_to_the_limit(game, drawer);
}

Choices plays_at_any_time(const Europe& europe, Seat power) {
    const Edition& edition = europe.edition;
    Choices choices;
    for (const Card card : europe.hand(power)) {
        if ((edition.is_empire(card) && !edition.is_joker(card)) ||
            europe.table.track(edition.barred) == card.index + 1)
            continue;
        if (!edition.is_joker(card) && !bar_in_the_field(europe, power, card).empty()) continue;
        if (edition.pack[card].number("returns") == 0 || may_send_back(europe, power)) add_plays(europe, card, choices);
    }
    return choices;
}

void play_card(Campaign& game, Seat power, const Order& order) {
    const auto card = order.get<Card>(0);
    const bool doubles = order.is(form::double_production);
    if (!doubles && !gets_to_play(game, power, card)) return discard_card(game, power, card);
    show_card(game, power, card);
    if (!doubles) game.referee.tell("{}", game.edition.pack[card].text);
    if (is_cancelled(game, power, card)) return;
    if (doubles) {
        game.referee.took_effect(card);
        game.referee.tell("{}'s production is doubled this month.", order.get<Seat>(1));
        game.begin_effect(game.edition.doubled, order.get<Seat>(1), 1);
        game.shuffle_back(card);
    } else if (game.edition.is_empire(card)) {
        resolve_empire_card(game, power, card);
    } else {
        resolve_common_card(game, power, card);
    }
}

void roll_for_a_common_card(Campaign& game, Seat power, int rating) {
    game.referee.set(game.edition.has_rolled, game.edition.counters[power], 1);
    if (game.referee.roll(power, 1, fmt::format("a Common card, needing {} or less", rating)).sum() > rating)
        return game.referee.tell("{} draws no card.", power);
    draw_common_card(game, power);
}

void draw_common_card(Campaign& game, Seat power) {
    const Edition& edition = game.edition;
    if (!restock(game.referee, edition.common, edition.discards,
                 "The Common discards are shuffled to make a new deck."))
        return game.referee.tell("There is no Common card to draw.");
    game.referee.draw(game.table.cards_in(edition.common), edition.pack[power].hand);
    game.referee.tell("{} draws a Common card.", power);
    keep_to_the_limit(game, power);
}

}  // namespace estafette::war_and_peace_events
