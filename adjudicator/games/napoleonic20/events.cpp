#include "games/napoleonic20/events.hpp"

#include <algorithm>

#include "games/decks.hpp"
#include "games/napoleonic20/arrivals.hpp"
#include "games/napoleonic20/navy.hpp"

namespace estafette::napoleonic20 {
namespace {

bool lasts_a_turn(const EventCard& event) {
    return std::ranges::any_of(std::array{event.move, event.cavalry, event.free_march, event.attack, event.rally,
                                          event.sealift, event.second_roll, event.landing, event.counter_invasion},
                               [](int amount) { return amount != 0; });
}

// Empty if it takes effect.
std::string_view hindrance_to(const Board& board, const EventCard& event, Seat seat) {
    if (event.needs_whole_army && !board.in_box(seat, board.edition.broken).empty()) return "a unit is broken";
    if (event.needs_open_channel && board.channel_holder() == board.enemy_of(seat))
        return "the enemy controls the Channel";
    if (event.brings && board.place_of(event.brings) != board.edition.set_aside) return "the unit has come already";
    return {};
}

}  // namespace

void recover_from_rout(Game& game, Seat seat) {
    for (const Piece unit : game.in_map_order(game.on_map(seat))) {
        if (!game.is_routed(unit)) continue;
        game.set_routed(unit, false);
        game.referee.tell("The unit in {} is no longer routed.", game.place_of(unit));
    }
}

bool does_something(const EventCard& event) {
    return lasts_a_turn(event) || event.brings || event.morale != 0 || event.channel != 0 || event.recover != 0;
}

void draw_event(Game& game, Seat drawer) {
    const Edition& edition = game.edition;
    Referee& referee = game.referee;
    if (!restock(referee, edition.deck, edition.discards)) return;
    const Card card = referee.draw(game.table.cards_in(edition.deck), edition.discards);
    const EventCard& event = edition[card];
    referee.tell(Topic::CardPlay, "{} draws the event {}. {}", drawer, card, std::string_view(game.pack[card].text));
    Seat seat = event.for_enemy ? game.enemy_of(drawer) : drawer;
    if (event.seat) seat = event.seat;
    if (const std::string_view reason = hindrance_to(game, event, seat); !reason.empty())
        return referee.tell("It has no effect, since {}.", reason);

    if (does_something(event)) referee.took_effect(card);
    if (event.brings) {
        referee.move(card, edition.removed);
        summon(game, event.brings);
    }
    if (event.morale != 0) game.shift_morale(seat, std::max(event.morale, 1 - game.morale(seat)), "the event");
    if (event.channel != 0) shift_channel(game, seat, event.channel);
    if (event.recover != 0) recover_from_rout(game, seat);
    if (lasts_a_turn(event)) referee.move(card, edition[seat].events);
}

}  // namespace estafette::napoleonic20
