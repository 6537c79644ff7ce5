#include "games/napoleonic20/judgement/maneuver.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <span>

#include "games/choosing.hpp"
#include "games/napoleonic20/forms.hpp"
#include "games/napoleonic20/judgement/melee.hpp"
#include "games/napoleonic20/movement.hpp"
#include "games/napoleonic20/reach.hpp"
#include "games/napoleonic20/turn.hpp"

namespace estafette::napoleonic20 {
namespace {

constexpr double least_gain = 0.005;
constexpr int most_in_an_assault = 3;  // More may join it once those have moved.

class Planner {
public:
    Planner(Sketch& sketch, const Prospects& prospects);

    // Best first. An assault's promise is all that it gains over its units' best quiet moves.
    [[nodiscard]] Ideas quiet_moves() const;
    [[nodiscard]] Ideas assaults();
    // What the battles are worth that need no more moves, and whether there are any.
    [[nodiscard]] double standing_worth() const;
    [[nodiscard]] bool has_contact() const { return !melees_.empty(); }
    // The move of a unit that must enter and has only bad ways in.
    [[nodiscard]] std::optional<Order> last_resort() const { return last_resort_; }

private:
    struct Mover {
        double staying = 0;
        Idea quiet;  // Its promise is the station that it reaches.
    };
    struct Recruit {
        Piece unit;
        Place hex;
        double station = 0;  // Less that of its best quiet move.
        double fighting = 0;
    };

    void survey_moves(Piece unit, Reach& reach, Choices& moves);
    [[nodiscard]] double gain_in(Units melee) const;
    [[nodiscard]] Piece best_for(Place hex, Units taken) const;
    std::optional<Recruit> best_recruit(Piece target, Units taken);
    std::optional<Idea> assault_on(Piece target);

    Sketch& sketch_;
    const Prospects& prospects_;
    const Board& board_;
    std::vector<std::pair<Units, double>> melees_;
    Units free_;
    std::array<Mover, Units::most> movers_;
    std::vector<Units> comers_;  // By place, the units that could attack from there.
    std::optional<Order> last_resort_;
};

Planner::Planner(Sketch& sketch, const Prospects& prospects)
    : sketch_(sketch), prospects_(prospects), board_(sketch.board), comers_(board_.pack.places.size()) {
    Units busy;
    for (const Units melee : board_.is_night() ? std::vector<Units>() : melees_on(sketch)) {
        const double worth = melees_.emplace_back(melee, Melee(sketch, prospects, melee).worth()).second;
        if (worth > 0) busy = busy | melee;
    }
    free_ = board_.in_box(sketch.seat, board_.edition.arriving) |
            (board_.on_map(sketch.seat) - busy).that([&](Piece unit) { return may_set_out(board_, unit); });
    Reach reach(board_);
    Choices moves;
    moves.reserve(64);
    for (const Piece unit : free_) survey_moves(unit, reach, moves);
}

void Planner::survey_moves(Piece unit, Reach& reach, Choices& moves) {
    moves.clear();
    reach.add_moves(unit, allowance_of(board_, unit), moves);
    const Place here = sketch_.at(unit);
    Mover& mover = movers_[unit.index];
    mover.quiet.promise = here ? prospects_.station(unit, here) : -100;
    mover.staying = mover.quiet.promise;
    for (const Order& move : moves) {
        const auto hex = move.get<Place>(1);
        if (!here) last_resort_ = move;
        const Units foes = sketch_.beside(hex) - sketch_.own;
        if (!foes.empty() && move.is(form::move) && sketch_[unit].strength > 0) comers_[hex.index].add(unit);
        if (!(foes - sketch_.routed()).empty()) continue;
        double worth = prospects_.station(unit, hex) + prospects_.plunder(unit, hex);
        if (move.is(form::move_via)) worth += prospects_.plunder(unit, move.get<Place>(2));
        if (worth > mover.quiet.promise + least_gain) mover.quiet = {move, worth};
    }
    if (!here) mover.staying = mover.quiet.promise - (mover.quiet.order.form != nullptr ? 1 : 0);
}

Ideas Planner::quiet_moves() const {
    Ideas moves;
    moves.reserve(free_.size());
    for (const Piece unit : free_) {
        const Mover& mover = movers_[unit.index];
        if (mover.quiet.order.form != nullptr)
            moves.push_back({mover.quiet.order, mover.quiet.promise - mover.staying});
    }
    std::ranges::stable_sort(moves, std::greater(), &Idea::promise);
    return moves;
}

double Planner::standing_worth() const {
    double total = 0;
    for (const auto& [members, worth] : melees_) total += worth;
    return total;
}

double Planner::gain_in(Units melee) const {
    double gain = Melee(sketch_, prospects_, melee).worth();
    for (const auto& [members, worth] : melees_) gain -= (members & melee).empty() ? 0 : worth;
    return gain;
}

// The strongest, unless it is well placed already or its attack costs morale.
Piece Planner::best_for(Place hex, Units taken) const {
    Piece best;
    double most = 0;
    for (const Piece unit : comers_[hex.index] - taken) {
        const Unit& info = board_.edition[unit];
        const Mover& mover = movers_[unit.index];
        const double merit =
            0.3 * sketch_[unit].attack - (info.guard || info.garrison ? 1 : 0) -
            (mover.quiet.order.form != nullptr && sketch_.at(unit) ? mover.quiet.promise : mover.staying);
        if (best && merit <= most) continue;
        best = unit;
        most = merit;
    }
    return best;
}

// One more unit for the target's melee, beside any enemy in it.
std::optional<Planner::Recruit> Planner::best_recruit(Piece target, Units taken) {
    std::optional<Recruit> best;
    Units tried;
    for (const Piece enemy : sketch_.melee_of(target) - sketch_.own) {
        for (const Crossing& side : board_.edition[sketch_.at(enemy)].exits) {
            const Place hex = side.to;
            if (sketch_.unit_at(hex) || !(sketch_.beside(hex) & tried).empty()) continue;
            const Piece unit = best_for(hex, taken);
            if (!unit) continue;
            const Place from = sketch_.at(unit);
            sketch_.put(unit, hex);
            const double station = prospects_.station(unit, hex, sketch_.foes_of(unit)) + prospects_.plunder(unit, hex);
            const Mover& mover = movers_[unit.index];
            const bool has_place = from || mover.quiet.order.form != nullptr;
            const Recruit recruit{unit, hex, has_place ? station - mover.quiet.promise : 0,
                                  gain_in(sketch_.melee_of(unit))};
            sketch_.put(unit, from);
            if (!best || recruit.station + recruit.fighting > best->station + best->fighting) best = recruit;
        }
        tried.add(enemy);
    }
    return best;
}

std::optional<Idea> Planner::assault_on(Piece target) {
    std::optional<Idea> best;
    Order first;
    Units taken;
    double stations = 0;
    while (taken.size() < most_in_an_assault) {
        const std::optional<Recruit> recruit = best_recruit(target, taken);
        if (!recruit) break;
        if (taken.empty()) first = Order(form::move, recruit->unit, recruit->hex);
        taken.add(recruit->unit);
        sketch_.put(recruit->unit, recruit->hex);
        stations += recruit->station;
        if (!best || stations + recruit->fighting > best->promise) best = Idea{first, stations + recruit->fighting};
    }
    for (const Piece unit : taken) sketch_.put(unit, {});
    for (const Piece unit : taken& board_.on_map()) sketch_.put(unit, board_.place_of(unit));
    return best;
}

Ideas Planner::assaults() {
    Ideas all;
    if (board_.is_night()) return all;
    for (Units targets = board_.on_map(sketch_.enemy); !targets.empty();) {
        const Piece target = targets.front();
        targets = targets - sketch_.melee_of(target);
        if (const std::optional<Idea> assault = assault_on(target)) all.push_back(*assault);
    }
    std::ranges::stable_sort(all, std::greater(), &Idea::promise);
    return all;
}

double total_gain(std::span<const Idea> ideas) {
    return std::accumulate(ideas.begin(), ideas.end(), 0.0,
                           [](double sum, const Idea& idea) { return sum + std::max(idea.promise, 0.0); });
}

// Only a trial can judge these: a forced march, and a quiet move for the unit that would lead the best assault.
void add_alternatives(const Question& question, const Ideas& quiet, Ideas& ideas) {
    const Idea best = *std::ranges::max_element(ideas, {}, &Idea::promise);
    if (is_offered(question.choices, form::force_march))
        ideas.push_back({Order(form::force_march), best.promise - 0.001});
    for (const Idea& move : quiet) {
        if (move.order.slots[0] == best.order.slots[0] && std::ranges::count(ideas, move.order, &Idea::order) == 0)
            ideas.push_back({move.order, std::min(best.promise, 0.0) - 0.005});
    }
}

}  // namespace

// Promises are set to put the ideas in order and to say which deserve a trial.
void suggest_maneuvers(Sketch& sketch, const Prospects& prospects, const Question& question, Ideas& ideas) {
    const Board& board = sketch.board;
    Planner planner(sketch, prospects);
    const Ideas quiet = planner.quiet_moves();
    const Ideas assaults = planner.assaults();

    const double lull = planner.has_contact() ? 0 : lull_recovery(board, sketch.seat) * morale_gain(board, sketch.seat);
    const auto spare =
        static_cast<std::size_t>(std::max(board.numbers.lull_moves - board.track(board.edition.moves), 0));
    const double forgone = total_gain(std::span(quiet).subspan(std::min(spare, quiet.size()))) + total_gain(assaults);
    const bool resting = lull > forgone;

    const bool may_end = is_offered(question.choices, form::end);
    const bool eager = planner.standing_worth() > 0 && is_offered(question.choices, form::begin_combat);
    const bool finished = quiet.empty() || (resting && spare == 0);
    if (may_end && (finished || (lull > 0 && spare == 0)))
        ideas.push_back({Order(eager ? form::begin_combat : form::end), finished ? 0 : -0.01});
    if (!quiet.empty()) ideas.push_back({quiet.front().order, finished ? -0.01 : 0});
    for (const Idea& assault : assaults) {
        if (std::ranges::count(ideas, assault.order, &Idea::order) > 0) continue;
        ideas.push_back({assault.order, resting ? std::min(assault.promise, -0.02) : assault.promise});
    }
    if (!may_end && ideas.empty() && planner.last_resort()) ideas.push_back({*planner.last_resort(), 0});
    if (ideas.empty()) return;

    add_alternatives(question, quiet, ideas);
}

}  // namespace estafette::napoleonic20
