#include "games/war_and_peace/attrition.hpp"

#include <algorithm>

#include "games/war_and_peace/cards.hpp"

namespace estafette::war_and_peace {
namespace {

Strength troops_to_feed(const Board& board, Seat seat, Place place) {
    Strength troops = board.field_troops(seat, place);
    for (const Troop troop : board.edition.troops[seat]) {
        if (board.edition[troop].forages) troops[troop] = 0;
    }
    return troops;
}

// A mixed force goes by its most numerous troops.
Pool attrition_modifier(const Board& board, Seat seat, Place place, const Strength& troops) {
    const Edition& edition = board.edition;
    const Troop bulk = board.commonest(seat, troops);
    const NationTerms& nation = board.terms[edition[bulk].nation];
    const int month = board.track(edition.month);
    Pool pool;
    if (nation.hardy) pool.adjust(edition.hardy, "French");
    if (nation.home.has(place) && !board.has_levee(seat)) pool.adjust(edition.at_home, "at home");
    if (nation.harsh.has(place)) pool.adjust(edition.harsh, "harsh country");
    if (month == 12 || month <= 2) pool.adjust(edition.winter, "winter");
    if (!board.is_supplied(bulk, place)) pool.adjust(edition.unsupplied, "unsupplied");
    return pool;
}

bool is_exposed(const Board& board, Seat seat, Place place) {
    const Chart& chart = board.edition.attrition;
    const auto could_cost = [&](int count) { return chart.at(chart.row_for(99), chart.column_for(count)) > 0; };
    return could_cost(board.sp(seat, place)) && board.marker(board.edition.supply_trains, place) != seat.index + 1 &&
           could_cost(troops_to_feed(board, seat, place).total());
}

void wear_down(Game& game, Seat seat, Place place, int die) {
    int loss = attrition_loss(game, seat, place, die);
    if (loss == 0) return;
    Strength troops = troops_to_feed(game, seat, place);
    const Pool modifier = attrition_modifier(game, seat, place, troops);
    const auto horse = std::ranges::find_if(
        game.edition.troops[seat], [&](Troop troop) { return game.edition[troop].cavalry && troops[troop] > 0; });
    const bool takes_horse = loss >= game.edition.horse_loss && horse != game.edition.troops[seat].end();
    if (takes_horse) {
        --troops[*horse];
        --loss;
    }
    Strength lost = game.choose_losses(seat, troops, loss, game.situation(cue::attrition, place));
    if (takes_horse) ++lost[*horse];
    const std::string reasons = game.referee.records() ? modifier.reasons() : "";
    game.referee.tell("Attrition at {}{} costs {}.", place, reasons.empty() ? "" : " (" + reasons + ")",
                      game.told(seat, lost));
    game.bury(seat, lost, {&place, 1});
    game.settle(place);
}

void roll_attrition(Game& game, const std::vector<Place>& places, Trial trial) {
    const auto losses = [&](int die) {
        int sum = 0;
        for (const Place place : places) sum += attrition_loss(game, trial.seat, place, die);
        return sum;
    };
    trial.occasion = &cue::attrition;
    trial.worth = [&](int die) { return -losses(die); };
    const int die = roll(game, trial);
    if (game.referee.records() && losses(die) == 0) game.referee.tell("There is no loss to attrition.");
    for (const Place place : places) wear_down(game, trial.seat, place, die);
}

}  // namespace

int attrition_loss(const Board& board, Seat seat, Place place, int die) {
    if (!is_exposed(board, seat, place)) return 0;
    const Strength troops = troops_to_feed(board, seat, place);
    if (troops.total() == 0) return 0;
    const Chart& chart = board.edition.attrition;
    const int row = chart.row_for(die + attrition_modifier(board, seat, place, troops).total());
    return std::min(chart.at(row, chart.column_for(troops.total())), troops.total());
}

void suffer_attrition(Game& game, Seat seat) {
    std::vector<Place> places = game.stacks(seat);
    std::erase_if(places, [&](Place place) { return !is_exposed(game, seat, place); });
    if (!places.empty()) roll_attrition(game, places, {.seat = seat, .purpose = "attrition"});
}

void suffer_raid(Game& game, Seat seat, Place place, int modifier) {
    Trial trial{.seat = seat, .purpose = game.referee.say("attrition at {}", place), .place = place};
    trial.modifier.adjust(modifier, "fewer cavalry");
    roll_attrition(game, {place}, trial);
}

}  // namespace estafette::war_and_peace
