#include "games/war_and_peace/poland.hpp"

#include <algorithm>

#include "games/war_and_peace/arrivals.hpp"
#include "games/war_and_peace/cards.hpp"
#include "games/war_and_peace/victory.hpp"

namespace estafette::war_and_peace {

int alliance_points(const Board& board, Seat seat) {
    const Terms& terms = board.terms;
    int points = board.track(board.edition.alliance[seat]) +
                 cities_held(board, seat, seat == french ? terms.prizes : terms.cities);
    if (board.holds(seat, terms.capital)) points += terms.capital_points;
    return points + (seat == french && board.is_contested(terms.capital) ? 1 : 0);
}

void roll_for_alliance(Game& game, Seat seat) {
    if (!game.terms.alliance || game.month() < game.terms.alliance_from) return;
    const auto lean = [](int total) { return (total >= 7 ? 1 : 0) - (total <= 0 ? 1 : 0); };
    Trial trial{.seat = seat, .purpose = "the alliance phase", .occasion = &cue::alliance, .worth = [&](int total) {
                    return seat == french ? -lean(total) : lean(total);
                }};
    trial.modifier.adjust(alliance_points(game, coalition), game.name(coalition));
    trial.modifier.adjust(-alliance_points(game, french), game.name(french));
    const int result = lean(roll(game, trial));
    if (result == 0) return;
    if (result > 0) game.referee.add(game.edition.sevens, 1);
    if (result > 0 && game.track(game.edition.sevens) >= 2)
        conclude(game, coalition, "A second 7 is rolled, and the king capitulates.");
    const Seat gainer = result > 0 ? coalition : french;
    game.referee.add(game.edition.alliance[gainer], 1);
    game.referee.tell(result > 0 ? "{} gains a lasting alliance point. Another 7 will end the war."
                                 : "{} gains a lasting alliance point.",
                      gainer);
}

void offer_mobilisation(const Board& board, Seat seat, Choices& choices) {
    if (!board.terms.mobilisation || seat != french) return;
    for (const Piece leader : board.edition.leaders[seat]) {
        const Place city = board.table.place_of(leader);
        const Nation nation = board.edition[leader].nation;
        if (board.holds(seat, city) && board.terms[nation].home.has(city) && line_troops(board, nation, false) &&
            board.marker(board.edition.mobilising, leader) == 0)
            choices.emplace_back(form::mobilise, leader);
    }
}

void mobilise(Game& game, Piece leader) {
    const Edition& edition = game.edition;
    const Place city = game.table.place_of(leader);
    game.referee.set(edition.mobilising, leader, 1);
    Trial trial{.seat = french,
                .purpose = game.referee.say("mobilisation at {}, needing {}", city, edition.mobilising_roll),
                .occasion = &cue::reinforcements,
                .place = city};
    respond(game, {.when = When::Testing, .actor = french, .place = city});
    trial.modifier.adjust(game.rating(leader), game.name(leader));
    if (roll(game, trial) < edition.mobilising_roll) return game.referee.tell("{} raises nobody.", leader);
    const Troop troop = line_troops(game, edition[leader].nation, false);
    game.shift(troop, 1, game.table.troops(troop, edition.pack.pool) > 0 ? edition.pack.pool : edition.force_pool,
               city);
    game.referee.tell("{} raises 1 {} at {}.", leader, troop, city);
}

}  // namespace estafette::war_and_peace
