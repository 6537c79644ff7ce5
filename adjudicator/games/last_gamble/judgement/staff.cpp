// Where leaders and trains go.
#include <algorithm>

#include "games/last_gamble/judgement/ideas.hpp"
#include "games/last_gamble/marches.hpp"
#include "games/last_gamble/movement.hpp"
#include "games/last_gamble/supply.hpp"

namespace estafette::last_gamble {
namespace {

// An enemy this near can catch a piece that has no unit with it.
constexpr int raiding_range = 5;
constexpr double worth_a_ride = 1.5;

class Staff {
public:
    Staff(const Survey& survey, const Mover& mover, Ideas& ideas)
        : survey_(survey), board_(survey.board), edition_(survey.edition), mover_(mover), ideas_(ideas) {
        for (const Piece formation : edition_[survey.seat].formations) {
            const Piece officer = edition_[formation].officer;
            if (!board_.on_map(officer)) continue;
            double strength = 0;
            for (const Piece piece : edition_[formation].members)
                strength += board_.on_map(piece) ? board_.strength(piece) : 0;
            const Place goal = marching(board_, officer).goal;
            const double stir = survey.enemy_gap(board_.at(officer)) <= 2 * raiding_range ? 1 : 0.3;
            needs_.push_back({board_.at(officer), goal, strength * stir * (7 - edition_[officer].initiative) / 6});
        }
        std::ranges::stable_sort(needs_, std::greater(), &Need::weight);
    }

    void suggest() {
        for (const Kind kind : {Kind::Commander, Kind::Officer, Kind::Baggage}) {
            for (const Piece piece : edition_[survey_.seat].counters) {
                if (edition_[piece].kind != kind || !board_.on_map(piece)) continue;
                if (kind == Kind::Commander) post_commander(piece);
                if (kind == Kind::Officer && !marching(board_, piece).goal) post_officer(piece);
                if (kind == Kind::Baggage) withdraw(piece);
                if (!ideas_.empty()) return;
            }
        }
    }

private:
    // An officer whom a commander could spare his initiative roll.
    struct Need {
        Place place;
        Place goal;
        double weight = 0;
    };

    [[nodiscard]] bool may_ride(Piece piece) const {
        return board_.stride(piece).spent == 0 && why_still(board_, mover_.command, piece).empty();
    }

    [[nodiscard]] double danger_at(Place place) const {
        if (survey_.enemy_gap(place) > raiding_range) return 0;
        double danger = 12;
        for (const Piece piece : board_.stack(place)) {
            if (edition_[piece].seat != survey_.seat || !edition_[piece].fights()) continue;
            const Place goal = marching(board_, piece).goal;
            const bool leaving = goal && goal != place && board_.stride(piece).spent == 0;
            danger = std::min(danger, leaving ? 6.0 : 0.0);
        }
        return danger + (board_.in_enemy_zone(survey_.side, place) ? 8 : 0) + 20 * survey_.peril(place);
    }

    // Of those in range, as many as he can command. Those who are about to march are better waited for ahead.
    template <class Visit>
    void each_served(Piece commander, Place place, const Visit& visit) {
        int left = edition_[commander].command;
        for (Need& need : needs_) {
            const int gap = board_.country.distance(place, need.place);
            if (need.weight == 0 || gap > board_.numbers.commander_range || left-- <= 0) continue;
            const auto to_go = [&](Place from) { return need.goal ? board_.country.distance(from, need.goal) : 0; };
            visit(need, need.weight * (1 + 0.08 * (to_go(need.place) - to_go(place)) - 0.02 * gap));
        }
    }

    // He rides to the unit's hex that has the most merit, or toward it.
    template <class Merit>
    void ride(Piece leader, const Merit& merit) {
        const Place from = board_.at(leader);
        Place post;
        double best = merit(from) - danger_at(from) + worth_a_ride;
        for (const Body& body : survey_.friends) {
            if (body.seat != survey_.seat || body.strength == 0) continue;
            const double gross = merit(body.place) - 0.05 * board_.country.distance(from, body.place);
            if (gross <= best) continue;
            const double net = gross - danger_at(body.place);
            if (net > best) std::tie(best, post) = std::pair(net, body.place);
        }
        if (!post) return;
        const auto gap = [&](Place place) { return board_.country.distance(place, post); };
        const auto is_toward = [&](Place place) { return gap(place) <= gap(from) + 2; };
        Place to = from;
        double least = gap(from) + danger_at(from);
        for (const Paths::Stop& stop : reach(board_, gait_of(board_, leader), is_toward).stops()) {
            if (gap(stop.place) >= least || !has_room(board_, leader, stop.place)) continue;
            const double cost = gap(stop.place) + danger_at(stop.place);
            if (cost < least) std::tie(least, to) = std::pair(cost, stop.place);
        }
        if (to != from) propose(mover_, Order(form::move, leader, to), 0, ideas_);
    }

    void post_commander(Piece commander) {
        // The order that he came with would take him on alone.
        if (marching(board_, commander).goal && propose(mover_, Order(form::halt, commander), 0, ideas_)) return;
        if (may_ride(commander)) {
            ride(commander, [&](Place place) {
                double sum = 0;
                each_served(commander, place, [&](const Need& /*need*/, double worth) { sum += worth; });
                return sum;
            });
        }
        each_served(commander, board_.at(commander), [](Need& need, double /*worth*/) { need.weight = 0; });
    }

    void post_officer(Piece officer) {
        if (!may_ride(officer) || !edition_[officer].formation) return;
        const std::vector<Piece> pieces = board_.present(edition_[officer].formation);
        ride(officer, [&](Place place) {
            double sum = 0;
            for (const Piece piece : pieces) {
                if (board_.country.distance(place, board_.at(piece)) <= board_.numbers.officer_range)
                    sum += board_.strength(piece) / 2.0;
            }
            return sum;
        });
    }

    void withdraw(Piece train) {
        const Place from = board_.at(train);
        if (!may_ride(train) || survey_.enemy_gap(from) >= raiding_range - 1) return;
        Place to = from;
        int widest = survey_.enemy_gap(from);
        for (const Paths::Stop& stop : reach(board_, gait_of(board_, train)).stops()) {
            const int gap = std::min(survey_.enemy_gap(stop.place), raiding_range + 1);
            if (gap > widest && has_room(board_, train, stop.place) && !would_strand(board_, train, from, stop.place))
                std::tie(widest, to) = std::pair(gap, stop.place);
        }
        if (to != from) propose(mover_, Order(form::move, train, to), 0, ideas_);
    }

    const Survey& survey_;
    const Board& board_;
    const Edition& edition_;
    const Mover& mover_;
    Ideas& ideas_;
    std::vector<Need> needs_;
};

}  // namespace

void suggest_staff_moves(const Survey& survey, const Mover& mover, Ideas& ideas) {
    Staff(survey, mover, ideas).suggest();
}

}  // namespace estafette::last_gamble
