// How a Power spends its CP.
#include "games/lists.hpp"
#include "games/wellington/forms.hpp"
#include "games/wellington/judgement/campaign.hpp"
#include "games/wellington/judgement/ideas.hpp"
#include "games/wellington/judgement/weights.hpp"
#include "games/wellington/orders/passage.hpp"

namespace estafette::wellington {
namespace {

constexpr double least_gain = 0.01;
constexpr double siege_first = 2;  // A siege is free, and how it goes decides what else is worth doing.
constexpr int lure_distance = 4;

class Staff {
public:
    Staff(const Survey& of, const Question& asked, Ideas& found)
        : survey_(of), question_(asked), power_(asked.seat), side_(of.side_of(asked.seat)), ideas_(found) {}

    void suggest() {
        if (question_.choices.front().is(form::end))
            ideas_.push_back({question_.choices.front(), survey_.cp() > 0 ? -survey_.cp_worth : 0});
        if (!is_reinforcing()) add_marches();
        if (survey_.cp() > 0 || is_reinforcing()) find_lures();
        for (const Order& choice : question_.choices) weigh(choice);
        for (const Piece leader : survey_.edition[power_].leaders) add_journeys(leader);
    }

private:
    [[nodiscard]] bool is_reinforcing() const { return survey_.stage() == Stage::Reinforcing; }

    // CP that are not spent are lost, so any gain is better than none.
    [[nodiscard]] double promise_of(double gain, int cp) const {
        const double net = gain - (survey_.cp_worth * cp);
        return net >= 0 || cp <= 0 ? net : net / cp;
    }
    void add(const Order& order, double gain, int cp) {
        if (gain > least_gain) ideas_.push_back({order, promise_of(gain, cp)});
    }

    void add_marches() {
        std::vector<Plan> plans;
        plan_marches(survey_, power_, survey_.cp(), plans);
        const auto begin = std::ssize(ideas_);
        for (const Plan& plan : plans) {
            const auto known = std::ranges::find(ideas_.begin() + begin, ideas_.end(), plan.first, &Idea::order);
            if (known != ideas_.end()) {
                known->promise = std::max(known->promise, promise_of(plan.gain, plan.cp));
            } else if (includes(question_.choices, plan.first)) {
                add(plan.first, plan.gain, plan.cp);
            }
        }
    }

    // Empty objectives draw soldiers who have no leader, to take them or to guard them.
    void find_lures() {
        lures_ = ById<Place, double>(survey_.edition.duchies.size());
        for (const Survey::Stake& stake : survey_.stakes) {
            if (!survey_.force(side_, stake.place).empty() || !is_free(stake.place)) continue;
            std::array<double, lure_distance + 1> pulls{survey_.footing(side_, {.soldiers = {1, 0}}, stake.place)};
            if (pulls[0] < survey_.cp_worth) continue;
            for (int marches = 1; marches <= lure_distance; ++marches)
                pulls[marches] = pulls[marches - 1] * weight::lure;
            for (const Place place : survey_.edition.map) {
                const int marches = survey_.atlas.distance(stake.place, place);
                if (marches <= lure_distance) lures_[place] = std::max(lures_[place], pulls[marches]);
            }
        }
    }
    [[nodiscard]] bool is_free(Place place) const {
        return survey_.force(survey_.enemy_of(side_), place).empty() && survey_.walls_against(side_, place) == 0;
    }

    double gain_by_shifting(int count, Place from, Place to) {
        if (leaving_.from != from || leaving_.count != count)
            leaving_ = {from, count, gain_by_soldiers(survey_, power_, -count, from)};
        const double gain = leaving_.gain + gain_by_soldiers(survey_, power_, count, to);
        // An objective's own pull is counted in its footing.
        const bool arrives = survey_.stake_at(to) != nullptr && survey_.force(side_, to).empty();
        if (count > 1 || lures_.size() == 0) return gain;
        return gain + (arrives ? std::min(0.0, lures_[to] - lures_[from]) : lures_[to] - lures_[from]);
    }

    void weigh_soldiers_march(const Order& choice) {
        const int count = choice.get<int>(0);
        const auto from = choice.get<Place>(1);
        const auto to = choice.get<Place>(2);
        if (count > survey_.edition.loose_soldiers || !is_free(to)) return;
        const int enemy_ends = (survey_.holds(side_, from) ? 0 : 1) + (survey_.holds(side_, to) ? 0 : 1);
        const bool hard_pass = enemy_ends > 0 && survey_.road(from, to)->terrain == Terrain::Pass;
        const double attrition = ((enemy_ends == 2 ? 1 : 0) + (hard_pass ? 1 : 0)) * count * survey_.soldier_worth / 6;
        add(choice, gain_by_shifting(count, from, to) - attrition, 1);
    }

    // Between turns all arrive in one place, so the most are taken at once. Otherwise they come one at a time.
    void weigh_build(const Order& choice, int cost) {
        const int count = choice.get<int>(0);
        const auto place = choice.get<Place>(1);
        if ((count > 1 && !is_reinforcing()) || !is_free(place)) return;
        const Force& there = survey_.force(side_, place);
        const int slot = survey_.slot_of(power_);
        // A crowd that has yet to be marched to the war is not made better by adding to it.
        const double crowd = is_reinforcing() ? 0 : std::max(0, there.soldiers[slot] - there.room[slot]) / 6.0;
        add(choice, gain_by_soldiers(survey_, power_, count, place) / (1 + crowd), count * cost);
    }

    void weigh_rebuild(const Order& choice) {
        const auto leader = choice.get<Piece>(0);
        const auto place = choice.get<Place>(1);
        if (!is_free(place)) return;
        const Column column(survey_, side_, survey_.alone(leader));
        const bool regrouped = survey_.place_of(leader) == survey_.edition.regroup_box;
        add(choice, survey_.worth_of_leaders(column.force) + column.standing(place),
            regrouped ? survey_.edition.return_cost : (survey_.edition[leader].command + 1) / 2);
    }

    [[nodiscard]] int cost_of_passage(const Order& choice, int pieces) const {
        if (choice.is(form::transfer)) return survey_.edition.transfer_cost;
        if (choice.is(form::deploy) || choice.is(form::deploy_soldiers))
            return survey_.track(survey_.edition.deployments) > 0 ? 0 : 1;
        if (is_reinforcing()) return 1;
        return survey_.track(survey_.edition.free_convoys) > 0 ? 0 : pieces;
    }

    void weigh(const Order& choice) {
        if (choice.is(form::move_soldiers)) {
            weigh_soldiers_march(choice);
        } else if (choice.is(form::convoy) || choice.is(form::deploy_soldiers)) {
            const int count = choice.get<int>(0);
            add(choice, gain_by_shifting(count, choice.get<Place>(1), choice.get<Place>(2)),
                cost_of_passage(choice, count));
        } else if (choice.is(form::build)) {
            weigh_build(choice, survey_.edition.build_cost);
        } else if (choice.is(form::regroup)) {
            weigh_build(choice, survey_.edition.return_cost);
        } else if (choice.is(form::rebuild)) {
            weigh_rebuild(choice);
        } else if (choice.is(form::flag)) {
            const auto place = choice.get<Place>(0);
            // An objective is flagged before the army marches on.
            const double haste = survey_.stake_at(place) != nullptr ? 2 : 1;
            if (choice == flag_order(survey_, power_, place)) add(choice, haste * survey_.prize(place), 1);
        } else if (choice.is(form::besiege)) {
            const auto leader = choice.get<Piece>(1);
            const double gain = survey_.siege(Column(survey_, {&leader, 1}, 0).force, choice.get<Place>(0)).gain;
            if (gain > 0) add(choice, gain + siege_first, 0);
        }
    }

    // A leader's deployments, convoys and transfers.
    void add_journeys(Piece leader) {
        std::optional<Column> column;
        int carried = 0;
        double at_rest = 0;
        for (const Order& choice : question_.choices) {
            const bool alone = choice.is(form::transfer);
            if (!alone && !choice.is(form::deploy) && !choice.is(form::convoy_leader)) continue;
            if (choice.get<Piece>(0) != leader) continue;
            const int soldiers = alone ? 0 : passage_of(survey_, choice).soldiers;
            if (!column || soldiers != carried) {
                carried = soldiers;
                column.emplace(survey_, std::span(&leader, 1), survey_.following_of(leader) - soldiers);
                at_rest = column->standing(column->origin);
            }
            add(choice, column->standing(choice.get<Place>(1)) - at_rest, cost_of_passage(choice, soldiers + 1));
        }
    }

    struct Leaving {
        Place from;
        int count = 0;
        double gain = 0;
    };

    const Survey& survey_;
    const Question& question_;
    Seat power_;
    Side side_;
    Ideas& ideas_;
    ById<Place, double> lures_;
    Leaving leaving_;  // The last that was worked out, since the choices come in runs.
};

}  // namespace

double gain_by_soldiers(const Survey& survey, Seat power, int count, Place place) {
    const Side side = survey.side_of(power);
    const Force& before = survey.force(side, place);
    if (before.leaders > 0) {
        Force change;
        change.soldiers[survey.slot_of(power)] = static_cast<std::int16_t>(count);
        return Column(survey, side, change).standing(place);
    }
    const Force after = survey.with_soldiers(side, before, survey.slot_of(power), count);
    return survey.worth_of_soldiers(power, after, place) - survey.worth_of_soldiers(power, before, place) +
           survey.footing(side, after, place) - survey.footing(side, before, place);
}

void suggest_orders(const Survey& survey, const Question& question, Ideas& ideas) {
    Staff(survey, question, ideas).suggest();
}

}  // namespace estafette::wellington
