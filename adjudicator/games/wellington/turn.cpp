#include "games/wellington/turn.hpp"

#include "games/wellington/cards/windows.hpp"
#include "games/wellington/cues.hpp"
#include "games/wellington/forms.hpp"
#include "games/wellington/orders/action.hpp"
#include "games/wellington/victory.hpp"

namespace estafette::wellington {
namespace {

void deal(Game& game) {
    const Edition& edition = game.edition;
    game.referee.tell(Topic::Turn, "The campaign of {}.", game.track(edition.year));
    game.referee.tell("The cards are dealt.");
    for (const Seat seat : edition.order_of_play) {
        const Power& power = edition[seat];
        for (int i = 0; i < power.home_cards && game.table.count(power.reserve) > 0; ++i) {
            game.referee.draw(game.table.cards_in(power.reserve), power.hand);
        }
        for (int i = 0; i < edition.pack.value("deal"); ++i) game.draw(power.hand);
    }
}

// Home cards and Must Play cards are kept. The rest go, for one card fewer.
void take_mulligan(Game& game, Seat power) {
    std::vector<Card> rejected = game.common_cards(power);
    std::erase_if(rejected, [&](Card card) { return game.edition[card].must_play; });
    for (const Card card : rejected) game.discard(card);
    const int drawn = std::max(0, static_cast<int>(rejected.size()) - 1);
    game.referee.tell("{} takes a mulligan: it discards {} and draws {}.", power,
                      counted(static_cast<int>(rejected.size()), "card"), drawn);
    for (int i = 0; i < drawn; ++i) game.draw(game.edition[power].hand);
}

// A Must Play card cannot be sat on. It takes effect now, without its extra draw.
void force_must_play_cards(Game& game) {
    const Moment moment{.when = When::TurnEnd};
    for (const Seat power : game.edition.order_of_play) {
        while (game.hand_size(power) > 0) {
            game.referee.look();
            const std::vector<Card> cards = game.common_cards(power);
            const auto due = std::ranges::find_if(cards, [&](Card card) { return game.edition[card].must_play; });
            if (due == cards.end()) break;
            play_card(game, {power, *due, moment, Order(form::play, *due)});
        }
    }
}

// Madrid pays whoever holds it. Lisbon and Gibraltar pay only the French.
void settle_resources(Game& game) {
    const Edition& edition = game.edition;
    for (const Place place : {edition.madrid, edition.lisbon, edition.gibraltar}) {
        if (!game.controller(place) || (place != edition.madrid && !game.controls(edition.french, place))) continue;
        game.referee.tell("{} pays its holder.", place);
        game.gain_resources(game.controller(place), edition.pack.value("capital-resources"));
    }
    const int cap = edition.pack.value("resource-cap");
    for (const Seat power : edition.order_of_play) {
        if (game.track(edition[power].resources) <= cap) continue;
        game.referee.set(edition[power].resources, cap);
        game.referee.tell("{} may keep only {} Resources.", power, cap);
    }
}

void gather_cards(Game& game) {
    for (const Power& power : game.edition.powers) {
        const std::vector<Card> hand = game.table.cards_in(power.hand);
        for (const Card card : hand) {
            if (game.edition[card].home) game.referee.move(card, game.edition.pack[card].deck);
        }
        game.referee.move_all(power.played, power.reserve);
    }
    game.reshuffle();
}

// The first card over the limit is exchanged for a Resource, and any others for reinforcement CP.
void enforce_hand_limit(Game& game, Seat power) {
    const int limit = game.edition.pack.value("hand-limit");
    for (bool first = true; std::ssize(game.common_cards(power)) > limit; first = false) {
        const Card card = game.referee.draw(game.common_cards(power), game.edition.discards);
        game.referee.tell("{} has more than {} cards, and discards {}.", power, limit, card);
        if (first) game.gain_resources(power, 1);
        if (!first) game.referee.add(game.edition[power].reinforcements, game.edition[card].cp);
    }
}

int roll_for_reinforcements(Game& game, Seat power) {
    const Edition& edition = game.edition;
    if (game.side_of(power) == edition.allies) {
        Pool dice;
        dice.add(edition.pack.value("allied-reinforcement-dice"), "as usual");
        dice.adjust(game.track(edition[power].reinforcement_dice), "The Other Wellesley");
        if (game.track(edition[power].reinforcement_dice) == 0)
            return game.referee.roll(power, dice.total(), "reinforcements").sum();
        return game.referee.roll(power, dice, "reinforcements").sum();
    }
    const std::vector<int>& table = edition.pack.row("appeal-table");
    const int modifier = game.track(edition.appeal);
    const int roll =
        modifier +
        game.referee.roll(power, 1, game.referee.say("an appeal to the Emperor, adding {}; low is good", modifier))
            .sum();
    return table[std::clamp(roll, 1, static_cast<int>(table.size())) - 1];
}

void begin_reinforcing(Game& game, Seat power) {
    const Edition& edition = game.edition;
    game.set_seat(edition.acting, power);
    game.referee.set(edition.cp, game.track(edition[power].reinforcements));
    game.referee.set(edition[power].reinforcements, 0);
    game.referee.set(edition.deployments, edition.pack.value("deployments"));
    game.referee.tell(Topic::Phase, "{}: {} reinforces and redeploys.", game.track(edition.year), power);
}

}  // namespace

void set_up(Game& game) {
    deal(game);
    game.set_stage(Stage::Mulligans);
}

void offer_mulligans(Game& game) {
    game.referee.open({.text =
                           [] {
                               return "Do you keep your hand? A mulligan exchanges all but its Home and Must Play "
                                      "cards for one card fewer.";
                           },
                       .seats = game.edition.order_of_play,
                       .offer = [](Seat, Holding, Choices& choices) { choices.emplace_back(form::mulligan); },
                       .settle = [&](Seat power, const Order&) { take_mulligan(game, power); },
                       .once = true});
    game.set_stage(Stage::BetweenImpulses);
}

void end_turn(Game& game) {
    const Edition& edition = game.edition;
    force_must_play_cards(game);
    guerrillas_rise(game);
    settle_resources(game);
    check_end_of_war(game);
    tend_cards(game, Upkeep::TurnEnds, {});
    for (const Form* end : {&cue::end_of_round, &cue::end_of_turn}) game.referee.reach(*end);
    for (const Track track :
         {edition.round, edition.scheduled, edition.preempted, edition.may_preempt, edition.last_impulse}) {
        game.referee.set(track, 0);
    }
    game.set_stage(Stage::NewTurn);
}

void begin_turn(Game& game) {
    const Edition& edition = game.edition;
    game.referee.add(edition.year, 1);
    gather_cards(game);
    deal(game);
    for (const Seat power : edition.order_of_play) {
        enforce_hand_limit(game, power);
        game.referee.add(edition[power].reinforcements, roll_for_reinforcements(game, power));
        game.referee.tell("{} has {} CP of reinforcements.", power, game.track(edition[power].reinforcements));
    }
    game.set_stage(Stage::Reinforcing);
    begin_reinforcing(game, edition.order_of_play.front());
}

void continue_reinforcing(Game& game) {
    const Edition& edition = game.edition;
    const Seat power = game.seat_on(edition.acting);
    const std::string prompt = game.referee.say(
        "{}'s reinforcements. You have {} CP to build with in one Home key, and {}; more cost 1 CP each.", power,
        game.cp(), counted(game.track(edition.deployments), "free deployment"));
    if (take_order(game, prompt, {.cues = {&cue::reinforcements}})) return;
    for (const Track track : {edition.cp, edition.muster, edition.deployments}) game.referee.set(track, 0);
    game.rest_everyone();
    if (power != edition.order_of_play.back())
        return begin_reinforcing(game, *(std::ranges::find(edition.order_of_play, power) + 1));
    tend_cards(game, Upkeep::InterphaseEnds, {});
    game.set_seat(edition.acting, {});
    game.set_stage(Stage::BetweenImpulses);
}

}  // namespace estafette::wellington
