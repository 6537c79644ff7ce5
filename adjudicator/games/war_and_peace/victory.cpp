#include "games/war_and_peace/victory.hpp"

#include <algorithm>

#include "games/war_and_peace/poland.hpp"

namespace estafette::war_and_peace {
namespace {

template <class Test>
int count_of(const PlaceSet& cities, const Test& test) {
    return static_cast<int>(std::ranges::count_if(cities, test));
}

int cities_controlled(const Board& board, Seat seat, const PlaceSet& cities) {
    return count_of(cities, [&](Place city) { return board.controller(city) == seat; });
}

bool is_supplied_city(const Board& board, Seat seat, Place city) {
    bool reached = false;
    for (const Nation nation : board.terms.nations.ids())
        reached = reached || (board.edition.nation_seats[nation] == seat && board.holds(seat, city) &&
                              board.supply_reaches(nation, city));
    return reached;
}

// The points for each country in none of whose major cities the enemy has units.
int expulsion_points(const Board& board, Seat enemy) {
    const Terms& terms = board.terms;
    const auto is_occupied = [&](Place city) {
        return board.controller(city) == enemy &&
               (terms.expelled ? board.has_units_of(terms.expelled, city) : board.sp(enemy, city) > 0);
    };
    int points = 0;
    for (const PlaceSet& country : terms.expelled_from)
        points += !country.empty() && count_of(country, is_occupied) == 0 ? terms.expulsion_points : 0;
    return points;
}

int partition_points(const Board& board, Seat seat) {
    const Terms& terms = board.terms;
    int points = terms.city_points * cities_held(board, seat, terms.cities);
    if (board.holds(seat, terms.capital)) points += terms.capital_points;
    const bool poles_lead = alliance_points(board, french) >= alliance_points(board, coalition);
    if (poles_lead == (seat == french)) points += terms.alliance_points;
    if (seat != french) return points;
    return points + terms.prize_points * cities_held(board, seat, terms.prizes) +
           (board.is_besieged(seat, terms.capital) ? 1 : 0);
}

int peninsula_points(const Board& board, Seat seat) {
    const Terms& terms = board.terms;
    int points = seat == french ? expulsion_points(board, coalition) : 0;
    const int prize = seat == french ? terms.prize_points : terms.allied_prize_points;
    for (const Place city : terms.cities) {
        if (seat == french ? is_supplied_city(board, seat, city) : board.holds(seat, city))
            points += terms.prizes.has(city) ? prize : terms.city_points;
    }
    return points;
}

int pyrenees_points(const Board& board, Seat seat) {
    const Terms& terms = board.terms;
    if (seat == coalition) {
        return expulsion_points(board, french) + terms.allied_prize_points * count_of(terms.prizes, [&](Place city) {
                                                     return is_supplied_city(board, seat, city);
                                                 });
    }
    return terms.prize_points * cities_controlled(board, seat, terms.prizes) +
           terms.city_points * cities_held(board, seat, terms.cities) +
           (is_supplied_city(board, seat, terms.capital) ? terms.capital_points : 0);
}

bool is_met(const Board& board, const Goal& goal) {
    const auto is_taken = [&](Place city) {
        return board.controller(city) == goal.seat && (!goal.by || board.has_troops_of(goal.by, city));
    };
    return std::ranges::all_of(goal.all, is_taken) && cities_controlled(board, goal.seat, goal.some) >= goal.needed;
}

std::string goal_text(const Board& board, const Goal& goal) {
    Words cities;
    for (const Place city : goal.all) cities.push_back(board.name(city));
    for (const Place city : goal.some) {
        if (board.controller(city) == goal.seat) cities.push_back(board.name(city));
    }
    return fmt::format("{} controls {}.", board.name(goal.seat), listed(cities));
}

// Any win as the Poles beats any loss, and no score is 0, which stands for one that is not known.
constexpr int match_bonus = 1000;

std::string match_score_text(int score) {
    return fmt::format("{}{}", score > match_bonus ? "a win with " : "", counted((score - 1) % match_bonus, "point"));
}

}  // namespace

int cities_held(const Board& board, Seat seat, const PlaceSet& cities) {
    return count_of(cities, [&](Place city) { return board.holds(seat, city); });
}

int victory_points(const Board& board, Seat seat) {
    const Terms& terms = board.terms;
    switch (terms.scoring) {
        case Scoring::Partition:
            return partition_points(board, seat);
        case Scoring::Frontier: {
            const auto is_lost = [&](Place city) {
                return board.edition[city].major && board.controller(city) == coalition;
            };
            return terms.city_points * (cities_controlled(board, seat, terms.cities) -
                                        (seat == french ? count_of(terms.heartland, is_lost) : 0));
        }
        case Scoring::Hold:
            return count_of(terms.cities, [&](Place city) {
                return board.controller(city) == seat ||
                       (terms.presence && seat == coalition && board.sp(seat, city) > 0);
            });
        case Scoring::Peninsula:
            return peninsula_points(board, seat);
        case Scoring::Pyrenees:
            break;
    }
    return pyrenees_points(board, seat);
}

int match_score(const Board& board, int points, bool won) {
    const bool wins_count = board.terms.scoring == Scoring::Partition;
    return 1 + std::clamp(points, 0, match_bonus - 1) + (wins_count && won ? match_bonus : 0);
}

void tell_score_to_beat(Game& game) {
    game.referee.tell("{} had {} in the first game of this match.", french,
                      match_score_text(game.track(game.edition.score_to_beat)));
}

void show_points(Game& game) {
    for (const Seat seat : both_seats) game.referee.set(game.edition.points[seat], victory_points(game, seat));
}

bool has_lost_a_capital(const Board& board) {
    return std::ranges::any_of(board.terms.goals, [&](const Goal& goal) {
        return goal.by && cities_controlled(board, goal.seat, goal.all) == goal.all.size();
    });
}

void check_goals(Game& game) {
    for (const Goal& goal : game.terms.goals) {
        if (is_met(game, goal)) conclude(game, goal.seat, goal_text(game, goal));
    }
}

void judge(Game& game) {
    const Terms& terms = game.terms;
    const int own = victory_points(game, french);
    const int other = victory_points(game, coalition);
    const std::string score =
        fmt::format("{} has {} and {} has {}.", game.name(french), counted(own, "point"), game.name(coalition), other);
    if (terms.scoring == Scoring::Hold) {
        const bool held = game.holds(coalition, terms.capital) && other >= terms.needed;
        conclude(game, held ? coalition : Seat(),
                 fmt::format("{} has {} of the {} cities that it needs, and {} {}.", game.name(coalition), other,
                             terms.needed, game.holds(coalition, terms.capital) ? "holds" : "is besieged in",
                             game.name(terms.capital)));
    }
    if (terms.scoring == Scoring::Peninsula) {
        if (is_supplied_city(game, french, terms.capital) && own - other >= terms.needed) conclude(game, french, score);
        const bool major =
            game.holds(coalition, terms.capital) && game.holds(coalition, terms.allied_capital) && other > own;
        conclude(game, coalition, score + (major ? " It is a major victory." : " It is a tactical victory."));
    }
    if (terms.scoring == Scoring::Pyrenees && own == other) conclude(game, {}, score);
    conclude(game, own >= other ? french : coalition, score);
}

void conclude(Game& game, Seat winner, std::string why) {
    const Edition& edition = game.edition;
    show_points(game);
    std::string text = (winner ? game.name(winner) + " wins. " : "The game is drawn. ") + std::move(why);
    const int score = match_score(game, game.track(edition.points[french]), winner == french);
    if (game.track(edition.return_match) != 0) {
        // The players have changed sides since the first game, so its score is the second seat's.
        const int before = game.track(edition.score_to_beat);
        winner = score > before ? french : coalition;
        if (score == before) winner = {};
        text += fmt::format(
            " {} had {} in this game and {} in the first, {}.", game.name(french), match_score_text(score),
            match_score_text(before),
            winner ? "and the match goes to the player who now has " + game.name(winner) : "and the match is drawn");
    } else if (edition.return_match) {
        game.referee.set(edition.match_score, score);
        text += fmt::format(" In a return match, {} must better {}.", game.name(french), match_score_text(score));
    }
    Referee::finish({winner ? edition.pack[winner].side : Side(), {}, text});
}

}  // namespace estafette::war_and_peace
