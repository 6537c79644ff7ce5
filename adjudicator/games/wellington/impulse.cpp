#include "games/wellington/impulse.hpp"

#include "games/wellington/forms.hpp"
#include "games/wellington/orders/action.hpp"
#include "games/wellington/victory.hpp"

namespace estafette::wellington {
namespace {

// The Power with more cards than any other, except during the war's first round.
Seat preemptor(const Board& board, int round) {
    const Edition& edition = board.edition;
    if (round <= 1 && board.track(edition.year) == edition.pack.value("first-year")) return {};
    std::array<Seat, power_count> powers = edition.order_of_play;
    std::ranges::sort(powers, std::greater(), [&](Seat power) { return board.hand_size(power); });
    return board.hand_size(powers[0]) > board.hand_size(powers[1]) ? powers[0] : Seat();
}

void begin_impulse(Game& game, Seat power, std::string_view heading) {
    const Edition& edition = game.edition;
    game.set_stage(Stage::Impulse);
    game.set_seat(edition.acting, power);
    game.set_seat(edition.may_preempt, preemptor(game, game.track(edition.round)));
    game.referee.tell(Topic::Phase, heading, game.track(edition.year), game.track(edition.round), power);
    tend_cards(game, Upkeep::ImpulseBegins, power);
}

// An extra impulse between two others, once in a round, and never next to the Power's own.
bool offer_preemption(Game& game, Seat next, int next_round) {
    const Edition& edition = game.edition;
    const Seat power = preemptor(game, next_round);
    const Seat last = game.seat_on(edition.scheduled);
    if (!power || !last || power == last || power == next || game.track(edition.preempted) != 0) return false;
    const Question question{
        power,
        Asking::Option,
        game.referee.say("You hold the most cards. Do you take an extra impulse before {}'s?", next),
        {Order(pass_form), Order(form::preempt)}};
    if (game.referee.ask(question).is(pass_form)) return false;
    game.referee.set(edition.preempted, 1);
    begin_impulse(game, power, "{}, round {}: {} preempts.");
    game.set_seat(edition.may_preempt, power);
    return true;
}

void end_impulse(Game& game) {
    const Edition& edition = game.edition;
    tend_cards(game, Upkeep::ImpulseEnds, game.seat_on(edition.acting));
    for (const Track track :
         {edition.cp, edition.opened, edition.plus_played, edition.ordinary_played, edition.convoyed}) {
        game.referee.set(track, 0);
    }
    game.referee.clear(edition.free_cp);
    game.rest_everyone();
    check_sudden_death(game);
    game.set_stage(Stage::BetweenImpulses);
}

std::string impulse_prompt(const Game& game) {
    const Edition& edition = game.edition;
    if (!game.referee.records()) return {};
    const Seat power = game.seat_on(edition.acting);
    Words means;
    if (game.cp() > 0) means.push_back(fmt::format("{} CP", game.cp()));
    for (const Piece leader : edition[power].leaders) {
        if (game.table.marker(edition.free_cp, leader) > 0)
            means.push_back(fmt::format("a free CP for {}", game.name(leader)));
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
        game.referee.set(edition.last_impulse, 1);
        game.set_seat(edition.scheduled, last);
        return begin_impulse(game, last, "{}, round {}: only {} has cards, and takes the last impulse.");
    }
    const auto* last = std::ranges::find(powers, game.seat_on(edition.scheduled));
    const bool new_round = last >= powers.end() - 1;
    const Seat next = new_round ? powers.front() : *(last + 1);
    const int round = game.track(edition.round) + (new_round ? 1 : 0);
    if (offer_preemption(game, next, round)) return;
    if (new_round) game.referee.set(edition.preempted, 0);
    game.referee.set(edition.round, round);
    game.set_seat(edition.scheduled, next);
    begin_impulse(game, next, "{}, round {}: {}'s impulse.");
    if (new_round) tell_score(game);
}

void continue_impulse(Game& game) {
    if (!take_order(game, impulse_prompt(game))) end_impulse(game);
}

}  // namespace estafette::wellington
