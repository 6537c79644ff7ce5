// The cards of supply, marches, sieges and reinforcements, and the jokers.
#include <algorithm>

#include "games/war_and_peace/arrivals.hpp"
#include "games/war_and_peace/attrition.hpp"
#include "games/war_and_peace/cards.hpp"

namespace estafette::war_and_peace {
namespace {

Place target_of(const Play& play) {
    return play.order.get<Place>(1);
}

bool is_own_moment(const Board& /*board*/, const Play& play) {
    return play.seat == play.moment.actor && !play.moment.trial->foiled;
}

bool is_own_attrition(const Board& /*board*/, const Play& play) {
    return play.moment.trial->occasion == &cue::attrition && play.seat == play.moment.actor;
}

void own_sieges(const Board& board, const Play& play, Choices& choices) {
    for (const Place city : board.stacks(play.seat)) {
        if (board.besieges(play.seat, city) && board.marker(board.edition.siege, city) < board.edition.longest_siege)
            choices.emplace_back(form::play_on_place, play.card, city);
    }
}

void bring_up_siege_guns(Game& game, const Play& play) {
    const int value = std::min(game.marker(game.edition.siege, target_of(play)) + 2, game.edition.longest_siege);
    game.referee.set(game.edition.siege, target_of(play), value);
    game.referee.tell("The siege of {} now has a value of {}.", target_of(play), value);
}

bool lacks_supply(const Board& board, Seat seat, Place place) {
    return std::ranges::any_of(board.edition.troops[seat], [&](Troop troop) {
        return board.table.troops(troop, place) > 0 && !board.is_supplied(troop, place);
    });
}

void hexes_to_supply(const Board& board, const Play& play, Choices& choices) {
    const Moment& moment = play.moment;
    if (moment.when == When::Rolled && !is_own_attrition(board, play)) return;
    for (const Place place : moment.battle != nullptr ? play.own().places() : board.stacks(play.seat)) {
        bool helps = moment.when == When::Overdrawn;
        if (moment.when == When::Rolled) {
            helps = (!moment.place || moment.place == place) &&
                    attrition_loss(board, play.seat, place, moment.trial->total) > 0;
        } else if (!helps) {
            helps = !board.is_besieged(play.seat, place) && lacks_supply(board, play.seat, place);
        }
        if (helps) choices.emplace_back(form::play_on_place, play.card, place);
    }
}

void rivers_to_bridge(const Board& board, const Play& play, Choices& choices) {
    for (const Place place : board.edition.river_hexes) {
        if (!board.is_neutral(place)) choices.emplace_back(form::play_on_place, play.card, place);
    }
}

// The most cavalry in a force of the seat's next to the hex, or none if it has no force there.
std::optional<int> raiders_of(const Board& board, Seat seat, Place target) {
    std::optional<int> most;
    for (const Place next : board.neighbours(target)) {
        if (board.field_sp(seat, next) > 0 && !board.is_besieged(seat, next))
            most = std::max(most.value_or(0), board.cavalry_in(seat, board.field_troops(seat, next)));
    }
    return most;
}

void forces_to_raid(const Board& board, const Play& play, Choices& choices) {
    // The phase that has not yet been reached has not begun either.
    const bool due = board.stage() == (play.moment.when == When::Moving ? Stage::Moving : Stage::Fighting);
    if ((due && board.track(board.edition.begun) != 0) || board.in_truce(play.seat)) return;
    for (const Place place : board.stacks(enemy_of(play.seat))) {
        if (raiders_of(board, play.seat, place)) choices.emplace_back(form::play_on_place, play.card, place);
    }
}

void raid(Game& game, const Play& play) {
    const Seat victim = enemy_of(play.seat);
    const Place place = target_of(play);
    const bool outridden =
        game.cavalry_in(victim, game.field_troops(victim, place)) < raiders_of(game, play.seat, place);
    suffer_raid(game, victim, place, outridden ? 1 : 0);
}

void hexes_to_humbug(const Board& board, const Play& play, Choices& choices) {
    for (const Place place : board.stacks(enemy_of(play.seat))) {
        if (board.is_contested(place) || raiders_of(board, play.seat, place))
            choices.emplace_back(form::play_on_place, play.card, place);
    }
}

// The Power whose capital is the card's target.
Nation power_at(const Board& board, const Play& play) {
    for (const Nation nation : board.terms.nations.ids()) {
        if (board.edition.nation_seats[nation] == play.seat && capital_of(board, nation) == target_of(play))
            return nation;
    }
    return {};
}

template <class Test>
void add_capitals(const Board& board, const Play& play, Choices& choices, const Test& suits) {
    for (const Nation nation : board.terms.nations.ids()) {
        const Place capital = board.edition.nation_seats[nation] == play.seat ? capital_of(board, nation) : Place();
        Play trial = play;
        trial.order = Order(form::play_on_place, play.card, capital);
        if (capital && power_at(board, trial) == nation && suits(nation)) choices.push_back(trial.order);
    }
}

template <bool Horse>
void capitals_to_reinforce(const Board& board, const Play& play, Choices& choices) {
    if (is_in_revolt(board, play.seat)) return;
    add_capitals(board, play, choices,
                 [&](Nation nation) { return static_cast<bool>(line_troops(board, nation, Horse)); });
}

void promise(Game& game, const Play& play, const Draft& draft, int months) {
    game.referee.set(draft.nation, power_at(game, play).index);
    game.referee.add(draft.months, months);
    honour_draft(game, play.seat, draft);
}

void ways_of_a_joker(const Board& board, const Play& play, Choices& choices) {
    if (play.moment.when == When::CardPlayed) {
        if (play.moment.actor != play.seat && !play.moment.played->cancelled)
            choices.emplace_back(form::play, play.card);
    } else if (board.track(board.edition.doubled) == 0) {
        add_capitals(board, play, choices, [&](Nation nation) { return awaits_replacements(board, nation); });
    }
}

void play_joker(Game& game, const Play& play) {
    game.referee.move(play.card, game.edition.deck);
    if (play.moment.when == When::Reinforcing) {
        game.referee.set(game.edition.doubled, power_at(game, play).index + 1);
        return game.referee.tell("The replacements of the Power at {} are doubled this month.", target_of(play));
    }
    Play& played = *play.moment.played;
    played.cancelled = true;
    game.referee.move(played.card, game.edition.deck);
    game.referee.tell("{} is cancelled, and both cards are shuffled into the deck.", played.card);
}

CardRule joker(int number) {
    return {.number = number,
            .moments = {When::Reinforcing, When::CardPlayed},
            .targets = ways_of_a_joker,
            .resolve = play_joker};
}

}  // namespace

std::vector<CardRule> campaign_cards() {
    return {
        {.number = 1, .moments = {When::Fighting}, .targets = own_sieges, .resolve = bring_up_siege_guns},
        {.number = 3,  // Supply Trains
         .moments = {When::Overdrawn, When::Rolled, When::Moving, When::Fighting, When::Overwhelming,
                     When::RoundBegins},
         .targets = hexes_to_supply,
         .matters =
             [](const Board& /*board*/, const Play& play) {
                 return play.moment.when != When::RoundBegins || play.moment.battle->round == 1;
             },
         .resolve =
             [](Game& game, const Play& play) {
                 game.referee.set(game.edition.supply_trains, target_of(play), play.seat.index + 1);
                 game.referee.tell("The force in {} is supplied, and safe from attrition, this month.",
                                   target_of(play));
             }},
        {.number = 4,  // Depots
         .moments = {When::Rolled},
         .may = is_own_attrition,
         .matters =
             [](const Board& /*board*/, const Play& play) {
                 const Trial& trial = *play.moment.trial;
                 return trial.worth(trial.total - 1) > trial.worth(trial.total);
             },
         .resolve =
             [](Game& game, const Play& play) {
                 game.referee.tell("The roll now stands at {}.", --play.moment.trial->total);
             }},
        {.number = 5,
         .moments = {When::ForcedMarch},
         .may = is_own_moment,
         .resolve = [](Game& /*game*/,
                       const Play& play) { play.moment.trial->modifier.adjust(-1, "Wagon Transport"); }},
        {.number = 6,
         .moments = {When::Joining},
         .may =
             [](const Board& board, const Play& play) {
                 return is_own_moment(board, play) && board.has_leader(play.seat, play.moment.place);
             },
         .resolve = [](Game& /*game*/,
                       const Play& play) { play.moment.trial->modifier.adjust(2, "the Sound of the Guns"); }},
        {.number = 7,  // Pontoon Trains
         .moments = {When::Moving, When::Fighting},
         .targets = rivers_to_bridge,
         .resolve =
             [](Game& game, const Play& play) {
                 game.referee.set(game.edition.pontoons, target_of(play), 1);
                 game.referee.tell("The river at {} is bridged for this turn.", target_of(play));
             }},
        {.number = 8, .moments = {When::Moving, When::Fighting}, .targets = forces_to_raid, .resolve = raid},
        {.number = 9,  // Broken Bridges
         .moments = {When::ForcedMarch, When::Joining},
         .may = [](const Board& /*board*/,
                   const Play& play) { return play.seat != play.moment.actor && !play.moment.trial->foiled; },
         .resolve = [](Game& /*game*/, const Play& play) { play.moment.trial->foiled = true; }},
        {.number = 19,
         .moments = {When::Fighting},
         .targets = hexes_to_humbug,
         .resolve =
             [](Game& game, const Play& play) {
                 game.referee.set(game.edition.humbugged, target_of(play), 1);
                 game.referee.tell("The defender of {} may play no cards there in this turn.", target_of(play));
             }},
        {.number = 25,  // Cavalry Remounts
         .moments = {When::Reinforcing},
         .targets = capitals_to_reinforce<true>,
         .resolve = [](Game& game, const Play& play) { promise(game, play, game.edition.remounts[play.seat], 2); }},
        {.number = 26,  // Call Up the Next Class
         .moments = {When::Reinforcing},
         .targets = capitals_to_reinforce<false>,
         .resolve = [](Game& game, const Play& play) { promise(game, play, game.edition.call_up[play.seat], 3); }},
        joker(27),
        joker(28),
    };
}

}  // namespace estafette::war_and_peace
