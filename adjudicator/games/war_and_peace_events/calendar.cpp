#include "games/war_and_peace_events/calendar.hpp"

#include "games/war_and_peace_events/battles.hpp"
#include "games/war_and_peace_events/hands.hpp"

namespace estafette::war_and_peace_events {
namespace {

void remind_of(Campaign& game, Marker effect, Seat power) {
    const int had = game.months_left(effect, power);
    if (had <= 0) return;
    const int left = had >= until_lifted ? had : had - 1;
    game.referee.set(effect, game.edition.counters[power], left);
    if (left == 0) return game.referee.tell("Ended for {}: {}.", power, effect);
    const std::string until = left == 1 ? "this month only" : "to the end of " + game.date(left - 1);
    game.referee.tell("Reminder for {} ({}): {}", power, left >= until_lifted ? game.edition.pack[effect].name : until,
                      game.edition.pack[effect].caption);
}

}  // namespace

void begin_next_month(Campaign& game) {
    const Edition& edition = game.edition;
    Referee& referee = game.referee;
    const bool new_year = game.table.track(edition.month) == months_in_a_year;
    if (new_year && game.table.track(edition.year) >= edition.last_year)
        Referee::finish({.text = fmt::format("{} is over. The board says who has won.", edition.last_year)});
    referee.add(edition.year, new_year ? 1 : 0);
    referee.set(edition.month, new_year ? 1 : game.table.track(edition.month) + 1);
    referee.tell(Topic::Turn, "{}.", game.date());
    referee.set(edition.begun, 1);
    referee.clear(edition.has_rolled);
    end_battle(game);
    for (const Track track : {edition.last_player, edition.barred}) referee.set(track, 0);
    while (new_year && game.table.count(edition.aside) > 0)
        game.shuffle_back(game.table.cards_in(edition.aside).front());
    for (const Marker effect : edition.effects) {
        for (const Seat power : edition.pack.seats.ids()) remind_of(game, effect, power);
    }
    roll_for_an_empire_card(game);
}

void set_date(Campaign& game, int month, int year) {
    game.referee.set(game.edition.month, month);
    game.referee.set(game.edition.year, year);
    game.referee.tell("It is {}.", game.date());
}

}  // namespace estafette::war_and_peace_events
