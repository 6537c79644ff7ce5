#include "games/war_and_peace/cards.hpp"

#include <algorithm>

#include "games/lists.hpp"
#include "games/war_and_peace/hands.hpp"
#include "table/sight.hpp"

namespace estafette::war_and_peace {
namespace {

// The leaders who limit a card in a battle or a siege.
struct Command {
    Piece own;
    int enemy_rating = 0;
    int played = 0;
};

// The siege outside a battle that a card is played on, if any.
Place siege_of(const Play& play) {
    const Moment& moment = play.moment;
    if (moment.when == When::CardPlayed) return siege_of(*moment.played);
    if (moment.when == When::Rolled) return moment.trial->occasion == &cue::siege ? moment.place : Place();
    return moment.when == When::Fighting && play.order.is(form::play_on_place) ? play.order.get<Place>(1) : Place();
}

std::optional<Command> command_for(const Board& board, const Play& play) {
    if (board.edition.pack[play.card].number("battle") == 0) return std::nullopt;
    if (const Battle* battle = play.moment.battle) {
        return Command{commander_of(board, *battle, play.seat), rating_of(board, *battle, enemy_of(play.seat)),
                       battle->of(play.seat).cards_played};
    }
    const Place city = siege_of(play);
    if (!city || !board.besieges(board.acting(), city)) return std::nullopt;
    const Battle siege = battle_for(board, board.acting(), city, city);
    return Command{commander_of(board, siege, play.seat), rating_of(board, siege, enemy_of(play.seat)),
                   board.marker(board.edition.siege_cards[play.seat], city)};
}

bool is_within_limit(const Board& board, const Play& play) {
    const Battle* battle = play.moment.battle;
    if (battle != nullptr && play.seat == battle->defender.seat &&
        board.marker(board.edition.humbugged, battle->field()) != 0)
        return false;
    const std::optional<Command> command = command_for(board, play);
    return !command || (command->own && command->played < std::max(board.rating(command->own), 1));
}

int bit_of(Card card) {
    return 1 << (card.index % 29);
}

void offer_card(const Board& board, Play play, Choices& choices) {
    const CardRule* rule = rule_of(board.edition.pack, play.card);
    if (rule == nullptr || (!rule->at_any_time && !includes(rule->moments, play.moment.when))) return;
    if ((board.track(board.edition.barred_cards) & bit_of(play.card)) != 0) return;
    if (rule->may != nullptr && !rule->may(board, play)) return;
    Choices ways;
    if (rule->targets == nullptr) ways.emplace_back(form::play, play.card);
    if (rule->targets != nullptr) rule->targets(board, play, ways);
    for (const Order& way : ways) {
        play.order = way;
        if (is_within_limit(board, play)) choices.push_back(way);
    }
}

bool is_worth_waking_for(const Board& board, const Play& play) {
    const CardRule* rule = rule_of(board.edition.pack, play.card);
    if (rule == nullptr || !includes(rule->moments, play.moment.when)) return false;
    Choices ways;
    offer_card(board, play, ways);
    return !ways.empty() && (rule->matters == nullptr || rule->matters(board, play));
}

// A leader rated 0 must beat the enemy's with a die.
bool wins_the_attempt(Game& game, const Play& play) {
    const std::optional<Command> command = command_for(game, play);
    if (!command) return true;
    if (play.moment.battle != nullptr) {
        ++play.own().cards_played;
    } else {
        game.referee.set(game.edition.siege_cards[play.seat], siege_of(play), command->played + 1);
    }
    if (game.rating(command->own) > 0) return true;
    const int die = roll(game, {.seat = play.seat,
                                .purpose = game.referee.say("{}'s attempt to play a card, needing more than {}",
                                                            command->own, command->enemy_rating),
                                .battle = play.moment.battle});
    if (die <= command->enemy_rating) game.referee.tell("The attempt fails, and {} is discarded.", play.card);
    return die > command->enemy_rating;
}

std::string moment_text(const Game& game, const Moment& moment) {
    const Referee& referee = game.referee;
    switch (moment.when) {
        case When::ForcedMarch:
            return referee.say("{} is about to roll for a forced march from {}.", moment.actor, moment.place);
        case When::Joining:
            return referee.say("The force in {} is about to roll to join the battle.", moment.place);
        case When::Testing:
            return referee.say("{} is about to roll against a leader's rating.", moment.actor);
        case When::Overwhelming:
            return referee.say("The odds at {} are overwhelming.", moment.place);
        case When::RoundBegins:
            return referee.say("Round {} of the battle at {} is about to be fought.", moment.battle->round,
                               moment.place);
        case When::Rolled:
            return referee.say("{}'s roll for {} stands at {}.", moment.actor, moment.trial->purpose,
                               moment.trial->total);
        case When::Results:
            return referee.say("Round {} of the battle at {} has been fought.", moment.battle->round, moment.place);
        case When::Withdrawal:
            return referee.say("{} withdraws from the battle at {}.", moment.actor, moment.place);
        default:
            return referee.say("{} has played {}.", moment.actor, moment.played->card);
    }
}

const Form& occasion_of(const Moment& moment) {
    if (moment.trial != nullptr) return *moment.trial->occasion;
    if (moment.when == When::Testing) return cue::any_roll;
    if (moment.when == When::Withdrawal) return cue::retreat;
    return moment.when == When::CardPlayed ? cue::card_play : cue::round;
}

Situation situation_at(const Game& game, const Moment& moment, Seat seat) {
    const Form& occasion = occasion_of(moment);
    Situation about = moment.battle != nullptr ? situation_in(game, *moment.battle, seat, occasion)
                                               : game.situation(occasion, moment.place);
    if (moment.when == When::Rolled) about.cues.push_back(&cue::any_roll);
    for (const Card card : game.edition.pack.cards.ids()) {
        const CardRule* rule = rule_of(game.edition.pack, card);
        if (rule != nullptr && rule->at_any_time && !includes(rule->moments, moment.when))
            about.can_wait.push_back(card);
    }
    if (moment.played == nullptr) return about;
    about.card = moment.played->card;
    if (moment.actor != seat) about.enemy_cards.push_back(about.card);
    return about;
}

// Calls `visit` with each card that the seat has in any hand, or might have. For the second, one is
// enough, so it stops once `visit` returns false.
template <class Visit>
void visit_cards(const Board& board, Seat seat, Holding holding, const Visit& visit) {
    const std::vector<Pile>& hands = board.edition.hands[seat];
    if (holding == Holding::Actual) {
        for (const Pile hand : hands) std::ranges::for_each(board.table.cards_in(hand), visit);
        return;
    }
    for (const Card card : board.edition.pack.cards.ids()) {
        const auto could_hold = [&](Pile hand) { return could_be_in(board.table, card, hand); };
        if (std::ranges::any_of(hands, could_hold) && !visit(card)) return;
    }
}

}  // namespace

const CardRule* rule_of(const Pack& pack, Card card) {
    static const std::vector<CardRule> rules = [] {
        std::vector<CardRule> all = battle_cards();
        for (const CardRule& rule : campaign_cards()) all.push_back(rule);
        return all;
    }();
    const auto found = std::ranges::find(rules, pack[card].printed_number, &CardRule::number);
    return found == rules.end() ? nullptr : &*found;
}

void bar_card(Game& game, Card card) {
    game.referee.set(game.edition.barred_cards, game.track(game.edition.barred_cards) | bit_of(card));
}

void offer_cards(const Board& board, Seat seat, When when, Choices& choices) {
    visit_cards(board, seat, Holding::Actual, [&](Card card) {
        offer_card(board, {seat, card, {.when = when, .actor = seat}}, choices);
        return true;
    });
}

bool is_card_play(const Order& order) {
    return order.form->pattern.starts_with("play ");
}

void play_card(Game& game, Seat seat, const Moment& moment, const Order& order) {
    Play play{seat, order.get<Card>(0), moment, order, game.table.pile_of(order.get<Card>(0))};
    game.referee.move(play.card, game.edition.discards);
    game.referee.tell(Topic::CardPlay, "{} plays {}.", seat, play.card);
    if (!wins_the_attempt(game, play)) return;
    if (moment.battle != nullptr) moment.battle->cards.emplace_back(seat, play.card);
    respond(game,
            {.when = When::CardPlayed, .actor = seat, .place = moment.place, .battle = moment.battle, .played = &play});
    if (play.cancelled) return;
    game.referee.took_effect(play.card);
    rule_of(game.edition.pack, play.card)->resolve(game, play);
}

void respond(Game& game, const Moment& moment) {
    if (!has_cards(game, french) && !has_cards(game, coalition)) return;
    const std::array seats{game.acting(), enemy_of(game.acting())};
    const auto offer = [&](Seat seat, Holding holding, Choices& choices) {
        visit_cards(game, seat, holding, [&](Card card) {
            offer_card(game, {seat, card, moment}, choices);
            return choices.empty();
        });
    };
    const auto wakers = [&](Seat seat, Holding holding) {
        std::vector<Card> cards;
        visit_cards(game, seat, holding, [&](Card card) {
            if (is_worth_waking_for(game, {seat, card, moment})) cards.push_back(card);
            return cards.empty();
        });
        return cards;
    };
    game.referee.open(
        {.text = [&] { return moment_text(game, moment) + " Do you play any cards? If several, send them together."; },
         .seats = seats,
         .offer = offer,
         .settle = [&](Seat seat, const Order& order) { play_card(game, seat, moment, order); },
         .wakers = wakers,
         .about = [&](Seat seat) { return situation_at(game, moment, seat); }});
}

int roll(Game& game, Trial& trial) {
    const std::string reasons = game.referee.records() ? trial.modifier.reasons() : "";
    const Faces faces = game.referee.roll(trial.seat, trial.dice,
                                          reasons.empty() ? trial.purpose : trial.purpose + " (" + reasons + ")");
    trial.total = faces.sum() + trial.modifier.total();
    respond(game,
            {.when = When::Rolled, .actor = trial.seat, .place = trial.place, .battle = trial.battle, .trial = &trial});
    return trial.total;
}

int roll(Game& game, Trial&& trial) {
    return roll(game, trial);
}

}  // namespace estafette::war_and_peace
