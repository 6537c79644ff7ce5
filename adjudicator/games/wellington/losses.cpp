#include "games/wellington/losses.hpp"

#include "games/wellington/forms.hpp"

namespace estafette::wellington {
namespace {

// How many of the `lost` soldiers are the commander's own.
int commanders_share(Game& game, const Formation& formation, int lost, Sharing sharing) {
    const Seat partner = game.edition[formation.power].partner;
    const int own = formation.strength[formation.power];
    const int least = std::max(0, lost - formation.strength[partner]);
    const int most = std::min(lost, own);
    if (sharing == Sharing::Equal || least == most) {
        // The losses of the whole combat are evened out, and an odd one falls on the larger contingent.
        const int owed = formation.lost[partner] - formation.lost[formation.power];
        return std::clamp((lost + owed + (own >= formation.strength[partner] ? 1 : 0)) / 2, least, most);
    }
    Question question{formation.power, Asking::Duty,
                      game.referee.say("Attrition takes {} SP in {}. Whose are they?", lost, formation.at)};
    for (int share = most; share >= least; --share) {
        question.choices.emplace_back(form::lose, share, game.edition[formation.power].soldiers, lost - share,
                                      game.edition[partner].soldiers);
    }
    return game.referee.ask(question).get<int>(0);
}

}  // namespace

int take_losses(Game& game, Formation& formation, int kills, Sharing sharing) {
    const int before = formation.pieces();
    const int soldiers = std::min(kills, formation.strength.total());
    const int share = commanders_share(game, formation, soldiers, sharing);
    for (const auto& [power, count] :
         {std::pair(formation.power, share), std::pair(game.edition[formation.power].partner, soldiers - share)}) {
        if (count == 0) continue;
        game.move_soldiers(power, count, formation.at, game.edition.pool);
        formation.strength[power] -= count;
        formation.lost[power] += count;
        game.referee.tell("{} loses {} SP.", power, count);
    }
    for (int left = kills - soldiers; left > 0 && !formation.leaders.empty(); --left) {
        game.remove_leader(formation.leaders.back(), game.edition.pool);
        formation.leaders.pop_back();
    }
    return before - formation.pieces();
}

void suffer_attrition(Game& game, Formation& formation, std::string_view cause) {
    if (formation.empty()) return;
    Pool pool;
    pool.add(formation.strength.total(), "strength");
    for (const Piece leader : formation.leaders) pool.add(1, game.name(leader));
    const Faces faces =
        game.referee.roll(formation.power, pool, game.referee.say("attrition in {}, {}", formation.at, cause));
    if (take_losses(game, formation, faces.count(6), Sharing::Chosen) == 0) game.referee.tell("Nothing is lost.");
}

void take_loot(Game& game, Formation& victor, int resources) {
    game.gain_resources(victor.power, resources);
    if (victor.power == game.edition.spain) suffer_attrition(game, victor, "as men go home with their booty");
}

}  // namespace estafette::wellington
