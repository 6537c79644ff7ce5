#include "games/war_and_peace/cards.hpp"

#include <algorithm>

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
    if (rule == nullptr || std::ranges::count(rule->moments, play.moment.when) == 0) return;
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
    if (moment.when == When::Withdrawal) return cue::retreat;
    return moment.when == When::CardPlayed ? cue::card_play : cue::round;
}

Situation situation_at(const Game& game, const Moment& moment, Seat seat) {
    const Form& occasion = occasion_of(moment);
    Situation about = moment.battle != nullptr ? situation_in(game, *moment.battle, seat, occasion)
                                               : game.situation(occasion, moment.place);
    if (moment.when == When::Rolled) about.cues.push_back(&cue::any_roll);
    if (moment.played == nullptr) return about;
    about.card = moment.played->card;
    if (moment.actor != seat) about.enemy_cards.push_back(about.card);
    return about;
}

void discard_excess(Game& game, Seat seat) {
    while (game.table.count(game.hand(seat)) > hand_limit(game, seat)) {
        Question question{.seat = seat,
                          .kind = Asking::Duty,
                          .text = game.referee.say("You may hold only {}. Discard one, or play one if you can.",
                                                   counted(hand_limit(game, seat), "card")),
                          .secret_choices = true};
        for (const Card card : game.table.cards_in(game.hand(seat))) question.choices.emplace_back(form::discard, card);
        offer_cards(game, seat, When::Overdrawn, question.choices);
        const Order order = game.referee.ask(question);
        if (is_card_play(order)) {
            play_card(game, seat, {.when = When::Overdrawn, .actor = seat}, order);
        } else {
            game.referee.move(order.get<Card>(0), game.edition.discards);
            game.referee.tell("{} discards {}.", seat, order.get<Card>(0));
        }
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

int hand_limit(const Board& board, Seat seat) {
    int limit = 0;
    for (const Nation nation : board.terms.nations.ids()) {
        if (board.edition.nation_seats[nation] == seat && board.is_at_war(nation)) limit += board.terms[nation].cards;
    }
    return limit;
}

bool has_cards(const Board& board, Seat seat) {
    return board.table.count(board.hand(seat)) > 0;
}

void deal_card(Game& game, Seat seat) {
    const Edition& edition = game.edition;
    if (game.table.count(edition.deck) == 0) {
        if (game.table.count(edition.discards) == 0) return;
        game.referee.move_all(edition.discards, edition.deck);
        game.referee.tell("The discards are shuffled to make a new deck.");
    }
    const std::vector<Card> deck = game.table.cards_in(edition.deck);
    game.referee.draw(deck, game.hand(seat));
}

void roll_for_a_card(Game& game, Seat seat) {
    if (game.track(game.edition.common_cards) == 0) return;
    int best = 0;
    for (const Piece leader : game.edition.leaders[seat]) {
        if (game.is_in_play(game.table.place_of(leader))) best = std::max(best, game.rating(leader));
    }
    if (best > 0 &&
        roll(game, {.seat = seat, .purpose = game.referee.say("a card, needing {} or less", best)}) <= best) {
        game.referee.tell("{} draws a card.", seat);
        deal_card(game, seat);
    }
    discard_excess(game, seat);
}

void bar_card(Game& game, Card card) {
    game.referee.set(game.edition.barred_cards, game.track(game.edition.barred_cards) | bit_of(card));
}

void offer_cards(const Board& board, Seat seat, When when, Choices& choices) {
    for (const Card card : board.table.cards_in(board.hand(seat)))
        offer_card(board, {seat, card, {.when = when, .actor = seat}}, choices);
}

bool is_card_play(const Order& order) {
    return order.form->pattern.starts_with("play ");
}

void play_card(Game& game, Seat seat, const Moment& moment, const Order& order) {
    Play play{seat, order.get<Card>(0), moment, order};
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
        for (const Card card : game.edition.pack.cards.ids()) {
            if (holding == Holding::Possible && !choices.empty()) return;
            if (game.referee.holds(seat, card, holding)) offer_card(game, {seat, card, moment}, choices);
        }
    };
    const auto wakers = [&](Seat seat, Holding holding) {
        std::vector<Card> cards;
        for (const Card card : game.edition.pack.cards.ids()) {
            Choices ways;
            if (game.referee.holds(seat, card, holding)) offer_card(game, {seat, card, moment}, ways);
            if (ways.empty()) continue;
            const CardRule& rule = *rule_of(game.edition.pack, card);
            if (rule.matters == nullptr || rule.matters(game, {seat, card, moment})) cards.push_back(card);
        }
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
