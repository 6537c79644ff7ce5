#include "games/wellington/impulse.hpp"

#include "games/wellington/cards/windows.hpp"
#include "games/wellington/cues.hpp"
#include "games/wellington/forms.hpp"
#include "games/wellington/orders/action.hpp"
#include "games/wellington/victory.hpp"

namespace estafette::wellington {
namespace {

// The Power with more cards than any other, except during the war's first round.
Seat preemptor(const Board& board, int round) {
    const Edition& edition = board.edition;
    if (round <= 1 && board.track(edition.year) == edition.first_year) return {};
    std::array<Seat, power_count> powers = edition.order_of_play;
    std::ranges::sort(powers, std::greater(), [&](Seat power) { return board.hand_size(power); });
    return board.hand_size(powers[0]) > board.hand_size(powers[1]) ? powers[0] : Seat();
}

void begin_impulse(Game& game, Seat power, std::string_view heading) {
    const Edition& edition = game.edition;
    game.set_stage(Stage::Impulse);
    game.set_seat(edition.acting, power);
    game.set_seat(edition.may_preempt, preemptor(game, game.track(edition.round)));
    if (game.is_scheduled_impulse_of(power)) game.referee.add(edition[power].impulses, 1);
    // A card can give an impulse before the first round has been counted.
    game.referee.tell(Topic::Phase, heading, game.track(edition.year), std::max(1, game.track(edition.round)), power);
    tend_cards(game, Upkeep::ImpulseBegins, power);
}

// An extra impulse between two others, once in a round, and never next to the Power's own.
bool offer_preemption(Game& game, Seat next, int next_round) {
    const Edition& edition = game.edition;
    const Seat power = preemptor(game, next_round);
    const Seat last = game.seat_on(edition.scheduled);
    if (!power || !last || power == game.acting() || power == next || game.track(edition.preempted) != 0) return false;
    Question question{power,
                      Asking::Option,
                      game.referee.say("You hold the most cards. Do you take an extra impulse before {}'s?", next),
                      {Order(pass_form), Order(form::preempt)}};
    question.about.cues = {&cue::preemption};
    if (game.referee.ask(question).is(pass_form)) {
        game.referee.tell("{} does not preempt.", power);
        return false;
    }
    game.referee.set(edition.preempted, 1);
    begin_extra_impulse(game, power, "{}, round {}: {} preempts.");
    game.set_seat(edition.may_preempt, power);
    return true;
}

// Returns whether a card has given somebody an impulse first.
bool is_forestalled(Game& game, Seat next) {
    respond(game, {.when = When::BeforeImpulse, .first = next});
    return game.stage() != Stage::BetweenImpulses;
}

void end_impulse(Game& game) {
    const Edition& edition = game.edition;
    respond(game, {.when = When::ImpulseEnding, .first = game.acting()});
    tend_cards(game, Upkeep::ImpulseEnds, game.acting());
    game.referee.set(edition.cp, 0);
    for (const Track track : edition.passing_tracks) game.referee.set(track, 0);
    for (const Marker marker : edition.passing_markers) game.referee.clear(marker);
    game.rest_everyone();
    game.referee.reach(cue::end_of_impulse);
    check_sudden_death(game);
    game.set_stage(Stage::BetweenImpulses);
}

// What the Power has to move with, besides its CP.
void add_allowances(const Board& board, Seat power, Words& means) {
    const Edition& edition = board.edition;
    for (const Piece leader : edition[power].leaders) {
        const auto has = [&](Marker marker) { return board.table.marker(marker, leader) > 0; };
        if (has(edition.free_cp)) means.push_back(fmt::format("a free CP for {}", board.name(leader)));
        if (has(edition.damnation) && !board.is_halted(leader))
            means.push_back(fmt::format("free moves through friendly duchies for {}", board.name(leader)));
        if (has(edition.turning) && !board.is_halted(leader)) {
            means.push_back(fmt::format("{} for {}", counted(board.table.marker(edition.turning, leader), "free move"),
                                        board.name(leader)));
        }
    }
    if (const int convoys = board.track(edition.free_convoys)) means.push_back(counted(convoys, "free convoy"));
    if (board.track(edition.assaults) > 0) means.emplace_back("an amphibious assault");
}

std::string impulse_prompt(const Game& game) {
    const Edition& edition = game.edition;
    if (!game.referee.records()) return {};
    const Seat power = game.seat_on(edition.acting);
    Words means;
    if (game.cp() > 0) means.push_back(fmt::format("{} CP", game.cp()));
    add_allowances(game, power, means);
    if (game.stage() == Stage::Interlude) {
        return fmt::format("{} may move or build in {}'s impulse. You have {}.", game.name(power),
                           game.name(game.seat_on(edition.interrupted)), means.empty() ? "no CP" : listed(means));
    }
    Words cards;
    if (game.track(edition.ordinary_played) == 0) cards.emplace_back("an ordinary card");
    if (game.track(edition.plus_played) == 0) cards.emplace_back("a Plus card or Resource");
    return fmt::format("{}'s impulse{}. You have {}, and {}.", game.name(power),
                       game.track(edition.last_impulse) != 0 ? ", the last of the turn" : "",
                       means.empty() ? "no CP" : listed(means),
                       cards.empty() ? "have played your cards" : "may play " + listed(cards));
}

}  // namespace

// Rounds go on until only one Power has cards. That Power has one more impulse, and the turn ends.
void choose_impulse(Game& game) {
    const Edition& edition = game.edition;
    const auto& powers = edition.order_of_play;
    const auto has_cards = [&](Seat power) { return game.hand_size(power) > 0; };
    const auto holders = std::ranges::count_if(powers, has_cards);
    if (holders == 0 || game.track(edition.last_impulse) != 0) return game.set_stage(Stage::TurnEnd);
    if (holders == 1) {
        const Seat last = *std::ranges::find_if(powers, has_cards);
        if (is_forestalled(game, last)) return;
        game.referee.set(edition.last_impulse, 1);
        game.set_seat(edition.scheduled, last);
        return begin_impulse(game, last, "{}, round {}: only {} has cards, and takes the last impulse.");
    }
    const auto* last = std::ranges::find(powers, game.seat_on(edition.scheduled));
    const bool new_round = last >= powers.end() - 1;
    const Seat next = new_round ? powers.front() : *(last + 1);
    const int round = game.track(edition.round) + (new_round ? 1 : 0);
    if (is_forestalled(game, next) || offer_preemption(game, next, round)) return;
    if (new_round) game.referee.set(edition.preempted, 0);
    if (new_round && round > 1) game.referee.reach(cue::end_of_round);
    game.referee.set(edition.round, round);
    game.set_seat(edition.scheduled, next);
    begin_impulse(game, next, "{}, round {}: {}'s impulse.");
    if (new_round) tell_score(game);
}

void begin_extra_impulse(Game& game, Seat power, std::string_view heading) {
    game.referee.set(game.edition.extra_impulse, 1);
    begin_impulse(game, power, heading);
}

void continue_impulse(Game& game) {
    if (!take_order(game, impulse_prompt(game))) end_impulse(game);
}

void continue_interlude(Game& game) {
    const Edition& edition = game.edition;
    if (take_order(game, impulse_prompt(game))) return;
    game.set_seat(edition.acting, game.seat_on(edition.interrupted));
    game.referee.set(edition.cp, game.track(edition.held_cp));
    for (const Track track : {edition.interrupted, edition.held_cp}) game.referee.set(track, 0);
    game.set_stage(Stage::Impulse);
}

}  // namespace estafette::wellington
