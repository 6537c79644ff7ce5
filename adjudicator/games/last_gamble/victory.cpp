#include "games/last_gamble/victory.hpp"

#include <algorithm>

namespace estafette::last_gamble {
namespace {

constexpr int sambre_section = 1;

struct Level {
    Side winner;
    int level = 0;  // From 1 to 3, or 0 for a draw.
};

Level level_of(const Board& board, Track Camp::*points) {
    const auto of = [&](Side side) { return std::max(board.track(board.edition[side].*points), 0); };
    const Side leader(of(Side(0)) > of(Side(1)) ? 0 : 1);
    const long long most = of(leader);
    const long long least = of(Edition::enemy_of(leader));
    const Numbers& numbers = board.numbers;
    const auto is_reached = [&](int step) {
        const int lead = points == &Camp::points ? std::max(numbers.leads[step], 1) : 1;
        return most - least >= lead && most * 100 >= least * numbers.levels[step];
    };
    int level = 0;
    while (level < std::ssize(numbers.levels) && is_reached(level)) ++level;
    return {level == 0 ? Side() : leader, level};
}

std::string level_text(const Board& board, const Level& level, Track Camp::*points, std::string_view unit) {
    constexpr std::array<std::string_view, 4> names{"", "marginal", "tactical", "strategic"};
    const Side first = level.winner ? level.winner : board.edition[board.edition.french].side;
    const std::string tally = fmt::format("{} {} to {}", board.track(board.edition[first].*points), unit,
                                          board.track(board.edition[Edition::enemy_of(first)].*points));
    if (!level.winner) return fmt::format("A draw, by {}.", tally);
    return fmt::format("A {} {} victory, by {}.", board.edition.pack[first].name, names[level.level], tally);
}

void score_ground_and_losses(Game& game) {
    const Edition& edition = game.edition;
    for (const Side side : edition.pack.sides.ids()) {
        Words held;
        for (const Prize& prize : game.country.prizes) {
            const Seat holder = game.holder(prize.place);
            if (!holder || edition[holder].side != side || !counts_on(game, prize, day_of(game.turn()))) continue;
            const int points = points_for(game, prize, side);
            if (points <= 0) continue;
            game.score(side, points);
            held.push_back(game.referee.say("{} for {}", points, game.told(prize.place)));
        }
        const int lost = std::max(game.track(edition[Edition::enemy_of(side)].lost), 0);
        game.score(side, lost / game.numbers.strength_a_point);
        held.push_back(game.referee.say("{} for {} SP of enemy losses", lost / game.numbers.strength_a_point, lost));
        game.referee.tell("The {} side scores {}.", side, listed(held));
    }
}

}  // namespace

// In the campaign only some sections count on each day. Crossing the Sambre is scored as the campaign's first day is.
bool counts_on(const Board& board, const Prize& prize, int day) {
    const Edition& edition = board.edition;
    if (!board.in_area(prize.place)) return false;
    if (!board.uses(edition.campaign)) return day_of(board.track(edition.first_turn)) >= prize.from_day;
    const PrintedTable& table = edition.scoring_table;
    return day >= prize.from_day && table.at(table.row_for(day), board.country[prize.place].section - 1).text == "yes";
}

int points_for(const Board& board, const Prize& prize, Side side) {
    const Edition& edition = board.edition;
    if (side == edition[edition.french].side && board.country[prize.place].section == sambre_section) return 0;
    const bool cuts_supply = prize.source && edition[prize.source].side != side;
    return prize.points + (cuts_supply ? board.numbers.source_points : 0);
}

void score_delay(Game& game) {
    const Edition& edition = game.edition;
    // The day has been scored by now, so the points would go to the next, on which these hexes may not count.
    if (game.uses(edition.campaign) && hour_of(game.turn()) == nightfall) return;
    int points = 0;
    for (const Prize& prize : game.country.prizes) {
        if (game.holder(prize.place) == edition.prussian && counts_on(game, prize, day_of(game.turn())))
            points += std::max(prize.delay, 0);
    }
    if (points == 0) return;
    game.score(edition[edition.prussian].side, points);
    game.referee.tell("The Prussians score {} for holding up the French.", points);
}

void score_day(Game& game) {
    const Edition& edition = game.edition;
    score_ground_and_losses(game);
    const Level level = level_of(game, &Camp::points);
    game.referee.tell(Topic::Phase, "{} June is scored. {}", day_of(game.turn()),
                      level_text(game, level, &Camp::points, "points"));
    if (level.winner) game.referee.add(edition[level.winner].days, level.level);
    for (const Camp& camp : edition.camps) {
        game.referee.set(camp.points, 0);
        game.referee.set(camp.lost, 0);
    }
}

void finish_game(Game& game) {
    const bool campaign = game.uses(game.edition.campaign);
    if (!campaign) {
        score_ground_and_losses(game);
    } else if (hour_of(game.turn()) != nightfall) {
        score_day(game);
    }
    Track Camp::*points = campaign ? &Camp::days : &Camp::points;
    const Level level = level_of(game, points);
    Referee::finish({level.winner, {}, level_text(game, level, points, campaign ? "campaign points" : "points")});
}

}  // namespace estafette::last_gamble
