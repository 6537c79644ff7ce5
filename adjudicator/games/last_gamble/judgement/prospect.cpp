#include "games/last_gamble/judgement/prospect.hpp"

#include <algorithm>

#include "games/last_gamble/fighting.hpp"
#include "games/last_gamble/judgement/survey.hpp"

namespace estafette::last_gamble {
namespace {

constexpr double rebuff = 0.2;

}  // namespace

double outcome_of(const Clash& clash, const Verdict& verdict) {
    const auto won = [&](double theirs, double ours) { return clash.ground + strength_worth * (theirs - ours); };
    const auto lost = [&](double theirs, double ours) { return strength_worth * (theirs - ours) - rebuff; };
    switch (verdict.is) {
        case Verdict::Is::Retreat:
            return verdict.on_attacker ? lost(0, clash.attackers_cornered) : won(clash.defenders_cornered, 0);
        case Verdict::Is::Eliminated:
            return verdict.on_attacker ? lost(0, clash.attackers) : won(clash.defenders, 0);
        case Verdict::Is::Exchange:
            return clash.attackers < clash.defenders ? lost(clash.attackers / 2 + 0.5, clash.attackers)
                                                     : won(clash.defenders, clash.defenders / 2 + 0.5);
        case Verdict::Is::Reduced:
            return strength_worth * (verdict.on_attacker ? -2 : 2);
        default:
            return 0;
    }
}

double prospect_of(const Edition& edition, const Clash& clash) {
    const int edge = std::min(clash.attackers_initiative, best_shock_initiative) + (clash.overwhelming ? 1 : 0) -
                     std::min(clash.defenders_initiative, best_shock_initiative);
    const Verdict& shock = edition.shock.at(0, edition.shock.column_for(edge));
    double sum = 0;
    for (int die = 1; die <= 6; ++die) {
        const Verdict& rolled = edition.combat.at(die, clash.column);
        sum += outcome_of(clash, is_shock(rolled, clash.shock_terrain, clash.walled) ? shock : rolled);
    }
    return sum / 6;
}

unsigned ways_out(const Board& board, Side side, Place place) {
    unsigned ways = 0;
    for (int direction = 0; direction < hex_directions; ++direction) {
        const Edge& edge = board.country.edge(place, direction);
        if (board.in_area(edge.to) && !board.is_barred(edge) && !board.has_roadblock(edge) &&
            !board.has_enemy(side, edge.to) && !board.in_enemy_zone(side, edge.to))
            ways |= 1U << direction;
    }
    return ways;
}

}  // namespace estafette::last_gamble
