#include "games/war_and_peace/judgement/marches.hpp"

#include <algorithm>
#include <ranges>

#include "games/lists.hpp"
#include "games/war_and_peace/forms.hpp"
#include "games/war_and_peace/movement.hpp"
#include "games/war_and_peace/reach.hpp"
#include "games/war_and_peace/supply.hpp"

namespace estafette::war_and_peace {
namespace {

struct Itinerary {
    Column column;
    Place to;           // None if it stays.
    double gain = 0.1;  // Less is not worth a march.
};

struct Attraction {
    const Atlas::Objective* objective = nullptr;
    double strength = 0;
};

double nearness(int points) {
    return 1 / (1 + (points * points / 50.0));
}

bool lacks_supply_to_score(const Appraisal& appraisal, Place city) {
    return appraisal.scores_in_supply(city) && std::ranges::any_of(appraisal.own, [&](const Appraisal::Stack& stack) {
               return stack.at == city && !appraisal.board.supply_reaches(stack.body.nation, city);
           });
}

// How much the force would add to the chance of ending up with the city. Friends who are nearer get there first.
// `left` is the power that stays behind in its hex.
double difference_made(const Appraisal& appraisal, const Atlas::Objective& objective, double power, Place from,
                       double left) {
    const Place city = objective.city;
    const bool held = appraisal.board.holds(appraisal.seat, city);
    const auto weight = [&](const Appraisal::Stack& stack) {
        if (stack.at == city) return stack.power;
        return stack.power * nearness(objective.way[stack.at]) * stack.body.mobile() / stack.body.sp;
    };
    double against = held ? 0 : 1;
    double greatest = 0;
    double imminence = 1;
    for (const Appraisal::Stack& stack : appraisal.enemy) {
        // Not every distant enemy is coming for this one, but the strongest may be.
        against += weight(stack) * (held ? 0.6 * nearness(objective.way[stack.at]) : 1);
        if (weight(stack) <= greatest) continue;
        greatest = weight(stack);
        imminence = held ? std::min(1.6 * nearness(objective.way[stack.at]), 1.0) : 1;
    }
    against += held ? 0.6 * greatest : 0;
    double ahead = (held ? 3 : 0) + (from == city ? left : 0);
    double behind = 0;
    for (const Appraisal::Stack& stack : appraisal.own) {
        if (stack.at == from) continue;
        const bool nearer = stack.at == city || objective.way[stack.at] < objective.way[from];
        // Friends may have other business, unless they are there already.
        (nearer ? ahead : behind) += weight(stack) * (stack.at == city ? 1 : 0.7);
    }
    if (held) ahead += 0.6 * std::exchange(behind, 0);
    const auto chance = [&](double ours) { return ours * ours / ((ours * ours) + (against * against)); };
    const double made = imminence * (chance(ahead + power + (0.5 * behind)) - chance(ahead));
    return made + (held && from != city && lacks_supply_to_score(appraisal, city) ? 0.2 : 0);
}

Attraction attraction_for(const Appraisal& appraisal, const Body& body, Place from, double left,
                          const Frontiers* frontiers) {
    const double power = Appraisal::power_of(body);
    const int range = (4 * (appraisal.months_left + 1)) + 1;
    Attraction best;
    for (const Atlas::Objective& objective : appraisal.atlas.objectives) {
        if (appraisal.board.is_impregnable(objective.city)) continue;
        const int way = objective.way[from];
        // A great prize far off must not draw an army from its base and the enemy before it.
        const bool distant = way > 6 && appraisal.board.controller(objective.city) != appraisal.seat;
        const double stake = appraisal.stake(objective.city);
        const double most = (distant ? std::min(stake, 4 * Atlas::point) : stake) / (1 + (way / 5.0));
        if (way > range || most <= best.strength || (frontiers != nullptr && frontiers->bar(objective.city))) continue;
        const double strength = most * difference_made(appraisal, objective, power, from, left);
        if (strength > best.strength) best = {&objective, strength};
    }
    return best;
}

// The chance that a forced march gains so many MP, and the SP that it is likely to cost.
std::pair<double, double> forced_march_odds(const Board& board, const Body& body, Seat seat, int wanted) {
    const Edition& edition = board.edition;
    const int modifier = (board.terms[body.nation].hardy ? edition.hardy : 0) + (board.has_levee(seat) ? 1 : 0);
    std::pair<double, double> odds{0, 0};
    for (int die = 1 + modifier; die <= 6 + modifier; ++die) {
        if (edition.forced_march.at(edition.forced_march.row_for(die)) >= wanted) odds.first += 1 / 6.0;
        if (die + wanted >= edition.straggling) odds.second += 1 / 6.0;
    }
    return odds;
}

// Weighs the marches of the forces in one hex.
class Planner {
public:
    Planner(Appraisal& appraisal, Place origin)
        : appraisal_(appraisal),
          board_(appraisal.board),
          origin_(origin),
          all_(appraisal.body_at(appraisal.seat, origin)) {
        appraisal.set_aside(origin);
        as_it_is_ = appraisal.value(all_, origin, is_fed(all_, origin));
    }

    void weigh_troops(const Column& column, Itinerary& best) {
        const Body body = body_of(board_, column);
        const Frontiers frontiers(board_, column);
        const Body rest = left_by(column);
        const Attraction pull = attraction_for(appraisal_, body, origin_, Appraisal::power_of(rest), &frontiers);
        const bool vacates = rest.sp == 0 && body.hungry > 0;
        const ById<Place, char> lines = vacates ? supplied_hexes(board_, body.nation, &column) : ById<Place, char>();
        const double leaving = appraisal_.value(rest, origin_, is_fed(rest, origin_)) - as_it_is_ -
                               (vacates ? lines_cut(body.nation, lines) : 0) -
                               (0.1 * std::min({rest.hungry, body.hungry, 5}));
        const double rate = (0.03 * body.sp) + (0.22 * pull.strength);
        const bool starves = body.hungry > 0 && rest.hungry > body.hungry && !is_fed(rest, origin_);
        const Reach reach(board_, column);
        const std::array forcing{std::pair(1.0, 0.0), forced_march_odds(board_, body, column.seat, 1),
                                 forced_march_odds(board_, body, column.seat, 2)};
        for (const Paths::Stop& stop : reach.paths().stops().subspan(1)) {
            const std::size_t extra = std::max(stop.spent - reach.allowance(), 0);
            if (extra >= forcing.size() || !reach.may_stop_in(stop.place)) continue;
            const bool fed =
                vacates && !is_a_source(body, stop.place) ? lines[stop.place] != 0 : is_fed(body, stop.place);
            double gain = leaving + arriving(body, stop.place, fed);
            // A post just behind the army may be all that it lacks.
            if (starves && fed && appraisal_.atlas.distance(origin_, stop.place) == 1)
                gain += appraisal_.want_of_supply(rest, origin_);
            if (pull.objective != nullptr)
                gain += rate * (pull.objective->way[origin_] - pull.objective->way[stop.place]);
            // A march that falls short ends nowhere in particular.
            const auto [chance, stragglers] = forcing.at(extra);
            gain = (chance * gain) + ((1 - chance) * std::min(leaving - 0.5, gain)) - (1.5 * stragglers);
            if (gain > best.gain) best = {column, stop.place, gain};
        }
    }

    // A leader goes alone to an army that needs him, or toward troops who have nobody to bring them up.
    void weigh_leader(Piece leader, Itinerary& best) {
        const Column column{appraisal_.seat, origin_, {leader}};
        const Body body = body_of(board_, column);
        const Body rest = left_by(column);
        const double leaving = appraisal_.value(rest, origin_, is_fed(rest, origin_)) - as_it_is_ -
                               (rest.leaders == 0 ? 0.2 * rest.sp : 0);
        std::optional<Reach> reach;
        for (const Appraisal::Stack& stack : appraisal_.own) {
            const int distance = appraisal_.atlas.distance(origin_, stack.at);
            if (stack.at == origin_ || stack.body.hungry < 2 || board_.is_besieged(column.seat, stack.at) ||
                board_.has_rival(column, stack.at))
                continue;
            const bool fed = stack.body.supply == 1;
            const double needed =
                appraisal_.value(stack.body.with(body), stack.at, fed) - appraisal_.value(stack.body, stack.at, fed);
            const double gain = leaving + (needed / (1 + (distance / 12.0))) - (0.2 * body.rating);
            if (gain <= best.gain) continue;
            if (!reach) reach.emplace(board_, column);
            if (const Place to = nearest_stop(*reach, stack.at); to != origin_) best = {column, to, gain};
        }
    }

private:
    [[nodiscard]] bool is_a_source(const Body& body, Place place) const {
        return board_.terms[body.nation].supply.has(place) && board_.sp(enemy_of(appraisal_.seat), place) == 0;
    }
    [[nodiscard]] bool is_fed(const Body& body, Place place) const {
        return body.hungry == 0 || is_a_source(body, place) || board_.supply_reaches(body.nation, place);
    }

    [[nodiscard]] Body left_by(const Column& column) const {
        Column rest{column.seat, origin_, board_.leaders_at(column.seat, origin_)};
        for (const Piece leader : column.leaders) std::erase(rest.leaders, leader);
        for (const Troop troop : board_.edition.troops[column.seat])
            rest.troops[troop] = board_.table.troops(troop, origin_) - column.troops[troop];
        return body_of(board_, rest);
    }

    // What the seat's other forces would lose with no link in this hex.
    [[nodiscard]] double lines_cut(Nation nation, const ById<Place, char>& lines) const {
        double lost = 0;
        for (const Appraisal::Stack& stack : appraisal_.own) {
            if (stack.at != origin_ && stack.body.nation == nation && lines[stack.at] == 0 &&
                board_.supply_reaches(nation, stack.at))
                lost += appraisal_.want_of_supply(stack.body, stack.at);
        }
        return lost;
    }

    // What they might gain from a new link in that one.
    [[nodiscard]] double lines_mended(Nation nation, Place link) {
        if (!starving_) {
            starving_.emplace();
            for (const Appraisal::Stack& stack : appraisal_.own) {
                const bool same = board_.terms[stack.body.nation].power == board_.terms[nation].power;
                if (stack.at != origin_ && same && !is_fed(stack.body, stack.at)) starving_->push_back(&stack);
            }
        }
        double gained = 0;
        for (const Appraisal::Stack* stack : *starving_) {
            const int slack = board_.terms[nation].supply_range - appraisal_.atlas.distance(link, stack->at);
            if (slack >= 0) gained += (slack > 0 ? 0.9 : 0.3) * appraisal_.want_of_supply(stack->body, stack->at);
        }
        return gained;
    }

    [[nodiscard]] double arriving(const Body& body, Place place, bool fed) {
        const Body there = appraisal_.body_at(appraisal_.seat, place);
        const double link = fed && there.sp == 0 && body.hungry > 0 ? lines_mended(body.nation, place) : 0;
        // Forces that keep together can strike together next month. Partisans do better apart.
        const double company = (body.hungry > 0 ? 0.05 : -1) * std::min(body.sp, there.sp);
        return link + company + appraisal_.value(there.with(body), place, fed) -
               appraisal_.value(there, place, there.sp == 0 || is_fed(there, place));
    }

    [[nodiscard]] Place nearest_stop(const Reach& reach, Place goal) const {
        Place best = origin_;
        for (const Paths::Stop& stop : reach.paths().stops()) {
            if (appraisal_.atlas.distance(stop.place, goal) < appraisal_.atlas.distance(best, goal) &&
                reach.may_stop_in(stop.place))
                best = stop.place;
        }
        return best;
    }

    const Appraisal& appraisal_;
    const Board& board_;
    Place origin_;
    Body all_;
    double as_it_is_ = 0;
    std::optional<std::vector<const Appraisal::Stack*>> starving_;
};

// The best leaders move first.
bool outranks(const Board& board, Piece senior, Piece junior) {
    return std::pair(-board.edition[senior].rating, senior) < std::pair(-board.edition[junior].rating, junior);
}

// The leader with up to so many of the best SP that will follow him, and the juniors whom he needs to escort them.
Column column_under(const Board& board, Piece leader, int most) {
    const Edition& edition = board.edition;
    Column column{edition[leader].seat, board.table.place_of(leader), {leader}};
    std::vector<Piece> juniors = board.leaders_at(column.seat, column.at);
    std::erase_if(juniors, [&](Piece other) {
        return !outranks(board, leader, other) || !may_move(board, other) || board.marker(edition.spent, other) > 0;
    });
    std::ranges::sort(juniors, [&](Piece one, Piece other) { return outranks(board, other, one); });
    const int room = edition.escort * (1 + static_cast<int>(juniors.size()));
    int foot = 0;
    for (const Troop troop : std::views::reverse(edition.troops[column.seat])) {
        const TroopKind& kind = edition[troop];
        if (kind.homebound || (board.terms[kind.nation].brittle && kind.nation != edition[leader].nation)) continue;
        column.troops[troop] = std::min({unmoved(board, troop, column.at), most, kind.alone ? most : room - foot});
        most -= column.troops[troop];
        foot += kind.alone ? 0 : column.troops[troop];
    }
    column.leaders.insert(column.leaders.end(), juniors.begin(),
                          juniors.begin() + (std::max(foot - 1, 0) / edition.escort));
    return column;
}

Itinerary itinerary_of(Appraisal& appraisal, Piece leader) {
    const Board& board = appraisal.board;
    const Column whole = column_under(board, leader, 999);
    const int size = whole.troops.total();
    Itinerary best;
    const bool fresh = board.marker(board.edition.spent, leader) == 0;
    // One who has come alone may take up the troops there.
    if (!fresh && (size == 0 || std::ranges::any_of(board.edition.troops[whole.seat], [&](Troop troop) {
                       return board.marker(board.edition[troop].moved, whole.at) > 0;
                   })))
        return best;
    Planner planner(appraisal, whole.at);
    if (size > 0) planner.weigh_troops(whole, best);
    if (size > 1 && size == board.sp(whole.seat, whole.at))
        planner.weigh_troops(column_under(board, leader, size - 1), best);
    if (size > 4 && (appraisal.stake(whole.at) > 4 || board.leaders_at(whole.seat, whole.at).size() > 1))
        planner.weigh_troops(column_under(board, leader, std::max(size - 6, (size + 1) / 2)), best);
    if (size > 5 && appraisal.stake(whole.at) > 4) planner.weigh_troops(column_under(board, leader, size - 3), best);
    if (fresh) planner.weigh_leader(leader, best);
    return best;
}

Itinerary itinerary_of(Appraisal& appraisal, Troop troop, Place place) {
    Column column{.seat = appraisal.seat, .at = place};
    column.troops[troop] = 1;
    Itinerary best{.gain = 0.3};
    Planner(appraisal, place).weigh_troops(column, best);
    return best;
}

// The last leader to have marched in this phase, not counting the juniors who went with one. Those before him in rank
// have had their turn, which saves weighing them again.
Piece last_to_march(const Board& board, Seat seat) {
    const auto has_marched = [&](Piece piece) {
        const int spent = board.marker(board.edition.spent, piece);
        return spent > 0 && spent < board.edition.leader_movement;
    };
    Piece last;
    for (const Piece leader : board.edition.leaders[seat]) {
        if (!has_marched(leader) || (last && outranks(board, leader, last))) continue;
        const auto led_him = [&](Piece other) { return has_marched(other) && outranks(board, other, leader); };
        if (std::ranges::none_of(board.table.pieces_at(board.table.place_of(leader)), led_him)) last = leader;
    }
    return last;
}

bool should_entrench(Appraisal& appraisal, Piece leader, const Question& question) {
    const Board& board = appraisal.board;
    const Place place = board.table.place_of(leader);
    const auto is_junior = [&](Piece other) { return outranks(board, leader, other); };
    if (!includes(question.choices, Order(form::entrench, place)) || board.is_contested(place) ||
        std::ranges::any_of(board.leaders_at(appraisal.seat, place), is_junior))
        return false;
    const Body body = appraisal.body_at(appraisal.seat, place);
    appraisal.set_aside(place);
    return appraisal.danger(body, place) > 0.3 && appraisal.opportunity(body, place) <= 0;
}

// A question says what the column holds by what can be dropped from it.
Column column_in(const Question& question) {
    Column column{.seat = question.seat, .at = question.about.place};
    for (const Order& choice : question.choices) {
        if (choice.is(form::drop_leader)) column.leaders.push_back(choice.get<Piece>(0));
        if (choice.is(form::drop_troops)) column.troops[choice.get<Troop>(1)] = choice.get<int>(0);
    }
    return column;
}

Order next_step(const Board& board, const Column& column, const Itinerary& itinerary, const Choices& choices) {
    for (const Piece leader : itinerary.column.leaders) {
        if (!includes(column.leaders, leader)) return Order(form::add_leader, leader);
    }
    for (const Troop troop : board.edition.troops[column.seat]) {
        const int spare = column.troops[troop] - itinerary.column.troops[troop];
        if (spare != 0) return Order(spare > 0 ? form::drop_troops : form::add_troops, std::abs(spare), troop);
    }
    const Order march(form::march, itinerary.to);
    return includes(choices, march) ? march : Order(form::force_march, itinerary.to);
}

}  // namespace

int way_to_the_front(const Appraisal& appraisal, const Body& body, Place from) {
    const Attraction pull = attraction_for(appraisal, body, from, 0, nullptr);
    return pull.objective != nullptr ? pull.objective->way[from] : 0;
}

void suggest_selection(Appraisal& appraisal, const Question& question, Ideas& ideas) {
    const Board& board = appraisal.board;
    const Piece last = last_to_march(board, question.seat);
    std::vector<Piece> leaders;
    for (const Order& choice : question.choices) {
        if (choice.is(form::select) && (!last || !outranks(board, choice.get<Piece>(0), last)))
            leaders.push_back(choice.get<Piece>(0));
        if (last || !choice.is(form::select_troops) || choice.get<int>(0) != 1) continue;
        const auto troop = choice.get<Troop>(1);
        const auto place = choice.get<Place>(2);
        const bool free = board.edition[troop].homebound || !board.has_leader(question.seat, place) ||
                          !board.is_supplied(troop, place);
        if (free && itinerary_of(appraisal, troop, place).to) return ideas.push_back({choice, 1});
    }
    std::ranges::sort(leaders, [&](Piece one, Piece other) { return outranks(board, one, other); });
    for (const Piece leader : leaders) {
        const Itinerary itinerary = itinerary_of(appraisal, leader);
        const bool alone = itinerary.column.troops.total() == 0;
        if (itinerary.to) return ideas.push_back({Order(alone ? form::select_alone : form::select, leader), 1});
        if (should_entrench(appraisal, leader, question))
            return ideas.push_back({Order(form::entrench, board.table.place_of(leader)), 1});
    }
}

void suggest_for_column(Appraisal& appraisal, const Question& question, Ideas& ideas) {
    const Board& board = appraisal.board;
    const Column column = column_in(question);
    Itinerary itinerary;
    if (!column.leaders.empty()) {
        const auto by_rank = [&](Piece one, Piece other) { return outranks(board, one, other); };
        itinerary = itinerary_of(appraisal, std::ranges::min(column.leaders, by_rank));
    } else if (column.troops.total() > 0) {
        itinerary = itinerary_of(appraisal, board.commonest(column.seat, column.troops), column.at);
    }
    if (!itinerary.to) return;
    // A column that somebody else made up may not fit the plan, and then it halts.
    const Order order = next_step(board, column, itinerary, question.choices);
    if (includes(question.choices, order)) ideas.push_back({order, itinerary.gain});
}

}  // namespace estafette::war_and_peace
