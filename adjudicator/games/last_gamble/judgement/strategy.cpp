// Which objective each formation makes for, and the orders that send it there.
#include <algorithm>

#include "games/last_gamble/judgement/ideas.hpp"
#include "games/last_gamble/marches.hpp"

namespace estafette::last_gamble {
namespace {

constexpr int rounds_of_planning = 3;
// A March Order is kept for a force of this strength that has this many turns to go.
constexpr int worth_a_march_order = 8;
constexpr double long_march = 2.5;

// How much a force counts at an objective from so far away.
double presence_at(const Objective& objective, double way) {
    const double turns = way / turn_of_marching;
    if (turns > objective.turns + 0.5) return 0;
    return 1 / (1 + turns / (3 + objective.turns / 3.0));
}

struct Corps {
    Piece formation;
    double strength = 0;
    std::vector<double> ways;  // To each objective.
    std::size_t goal = 0;
    Place bound_for;       // By its latest order to go to an objective.
    bool decided = false;  // That order was given in this move.
};

// Each formation in turn goes where it adds most to the chance of holding ground. That chance grows fastest where the
// sides are evenly matched, so formations gather for a battle and leave a safe or a hopeless place alone.
class Plan {
public:
    explicit Plan(const Survey& survey)
        : survey_(survey), objectives_(survey.objectives), ours_(objectives_.size()), theirs_(objectives_.size()) {
        for (const Body& enemy : survey.enemies) share_out(enemy, theirs_);
        for (const Body& body : survey.friends) {
            if (body.seat != survey.seat) share_out(body, ours_);
        }
        for (const Piece formation : survey.edition[survey.seat].formations) muster(formation);
        std::ranges::stable_sort(army_, std::greater(), &Corps::strength);
        for (int round = 0; round < rounds_of_planning; ++round) {
            for (Corps& corps : army_) {
                if (!corps.decided) choose_goal(corps);
            }
        }
    }

    [[nodiscard]] const std::vector<Corps>& army() const { return army_; }
    // How far from its goal a unit may be and still have arrived.
    [[nodiscard]] int spread_of(const Corps& corps) const { return 2 + static_cast<int>(ours_[corps.goal] / 45); }

private:
    // Another army's stack is most likely to be making for what is near and valuable.
    void share_out(const Body& body, std::vector<double>& totals) const {
        const auto pull = [&](const Objective& objective) {
            const double turns = 1.5 + objective.way_from(body.place) / turn_of_marching;
            return objective.swing / (turns * turns);
        };
        std::array<double, 2> sums{};
        for (const Objective& objective : objectives_) sums[objective.later ? 1 : 0] += pull(objective);
        for (std::size_t i = 0; i < objectives_.size(); ++i) {
            const Objective& objective = objectives_[i];
            totals[i] += body.strength * presence_at(objective, objective.way_from(body.place)) * pull(objective) /
                         sums[objective.later ? 1 : 0];
        }
    }

    // The enemy's strength on the way to an objective, and not at it.
    [[nodiscard]] double in_the_way(Place from, Place to) const {
        const Country& country = survey_.board.country;
        double strength = 0;
        for (const Body& enemy : survey_.enemies) {
            const int beyond = country.distance(enemy.place, to);
            if (beyond > 4 && country.distance(from, enemy.place) + beyond <= country.distance(from, to) + 2)
                strength += enemy.strength;
        }
        return strength;
    }

    void muster(Piece formation) {
        const Board& board = survey_.board;
        Corps corps{formation, 0, std::vector<double>(objectives_.size())};
        Place somewhere;
        int serial = 0;
        for (const Piece piece : board.present(formation)) {
            const Marching order = marching(board, piece);
            if (order.serial > serial && survey_.objective_at(order.goal) != nullptr)
                std::tie(serial, corps.bound_for) = std::pair(order.serial, order.goal);
            if (!survey_.edition[piece].fights() || sleeps_in_brussels(board, piece)) continue;
            somewhere = board.at(piece);
            corps.strength += board.strength(piece);
            for (std::size_t i = 0; i < objectives_.size(); ++i)
                corps.ways[i] += board.strength(piece) * objectives_[i].way_from(somewhere);
        }
        if (!somewhere) return;
        for (std::size_t i = 0; i < objectives_.size(); ++i)
            corps.ways[i] = corps.ways[i] / corps.strength + 0.6 * in_the_way(somewhere, objectives_[i].place);
        corps.decided = serial > board.track(survey_.edition.orders_before_move);
        corps.goal = corps.bound_for ? survey_.objective_at(corps.bound_for) - objectives_.data()
                                     : std::ranges::min_element(corps.ways) - corps.ways.begin();
        ours_[corps.goal] += weight_at(corps, corps.goal);
        army_.push_back(std::move(corps));
    }

    [[nodiscard]] double weight_at(const Corps& corps, std::size_t goal) const {
        return corps.strength * presence_at(objectives_[goal], corps.ways[goal]);
    }

    [[nodiscard]] double chance_at(std::size_t goal, double strength) const {
        constexpr double inertia = 9;
        const bool held = objectives_[goal].held;
        const double enemy = theirs_[goal] * (held ? 0.9 : 1.1);
        return (strength * strength + (held ? inertia : 0)) / (strength * strength + enemy * enemy + inertia);
    }

    void choose_goal(Corps& corps) {
        ours_[corps.goal] -= weight_at(corps, corps.goal);
        std::optional<double> best;
        for (std::size_t goal = 0; goal < objectives_.size(); ++goal) {
            const double weight = weight_at(corps, goal);
            if (weight == 0) continue;
            const double chance = chance_at(goal, ours_[goal] + weight);
            const double risk = 0.1 * strength_worth * std::min(weight, theirs_[goal]) * (1 - 2 * chance);
            const double stake = objectives_[goal].swing * (chance - chance_at(goal, ours_[goal])) - risk;
            const double habit = objectives_[goal].place == corps.bound_for ? 0.4 + 0.3 * std::abs(stake) : 0;
            const double gain = stake + habit - 0.008 * corps.ways[goal];
            if (best && gain <= *best) continue;
            best = gain;
            corps.goal = goal;
        }
        ours_[corps.goal] += weight_at(corps, corps.goal);
    }

    const Survey& survey_;
    const std::vector<Objective>& objectives_;
    std::vector<double> ours_;
    std::vector<double> theirs_;
    std::vector<Corps> army_;
};

// The orders that one formation lacks.
class Dispatch {
public:
    Dispatch(const Survey& survey, const Corps& corps, int spread)
        : survey_(survey),
          board_(survey.board),
          formation_(corps.formation),
          goal_(survey.objectives[corps.goal]),
          spread_(spread) {
        const Edition& edition = survey.edition;
        const bool late = board_.is_late(survey.seat);
        const double turns = corps.ways[corps.goal] / turn_of_marching;
        spends_ = board_.track(edition[survey.side].march_orders) > 0 && !(late && survey.seat == edition.anglo) &&
                  corps.strength >= worth_a_march_order && turns >= (late ? 1 : long_march);
    }

    [[nodiscard]] std::optional<Order> next(const Mover& mover) const {
        const std::vector<Piece> pieces = board_.present(formation_);
        for (const Piece astray : pieces) {
            if (!is_astray(astray)) continue;
            const Order concentration(form::concentrate, goal_.place);
            if (board_.edition[formation_].concentrates && why_not_order(mover, concentration).empty())
                return concentration;
            // An order to the whole would take a March Order away from any part that has one.
            Piece force = astray;
            while (force != formation_ && !has_march_order(board_.edition[force].in)) force = board_.edition[force].in;
            if (spends_ && force == formation_) return Order(form::march, force, goal_.place);
            // To send it where it is going already would change nothing, again and again.
            if (marching(board_, astray).goal != goal_.place) return Order(form::send, force, goal_.place);
        }
        for (const Piece piece : pieces) {
            if (marching(board_, piece).goal && board_.at(piece) != goal_.place && survey_.is_posted(piece))
                return Order(form::halt, piece);
        }
        return std::nullopt;
    }

private:
    // Whether a March Order is taking it to the goal, or to somewhere on the way.
    [[nodiscard]] bool is_carried(Piece piece) const {
        const Marching order = marching(board_, piece);
        if (!order.goal || !order.free) return false;
        const int leg = board_.country.distance(board_.at(piece), order.goal);
        return order.goal == goal_.place ||
               (leg > 2 && 3 * goal_.way_from(order.goal) + 2 * leg <= 3 * goal_.way_from(board_.at(piece)));
    }

    // For most of its strength.
    [[nodiscard]] bool has_march_order(Piece force) const {
        int balance = 0;
        for (const Piece piece : board_.edition[force].members) {
            if (board_.on_map(piece)) balance += is_carried(piece) ? board_.strength(piece) : -board_.strength(piece);
        }
        return balance > 0;
    }

    [[nodiscard]] bool is_astray(Piece piece) const {
        const Unit& unit = board_.edition[piece];
        if (unit.is_train() || !hindrance(board_, piece).empty() || is_carried(piece) || survey_.is_posted(piece))
            return false;
        const Place bound_for = marching(board_, piece).goal;
        if (bound_for == goal_.place) return spends_ && !has_march_order(formation_) && unit.fights();
        return bound_for || board_.country.distance(board_.at(piece), goal_.place) > spread_;
    }

    const Survey& survey_;
    const Board& board_;
    Piece formation_;
    const Objective& goal_;
    int spread_;
    bool spends_ = false;
};

}  // namespace

void suggest_marches(const Survey& survey, const Mover& mover, Ideas& ideas) {
    if (survey.objectives.empty()) return;
    const Plan plan(survey);
    for (const Corps& corps : plan.army()) {
        const std::optional<Order> order = Dispatch(survey, corps, plan.spread_of(corps)).next(mover);
        if (order && propose(mover, *order, 0, ideas)) return;
    }
}

}  // namespace estafette::last_gamble
