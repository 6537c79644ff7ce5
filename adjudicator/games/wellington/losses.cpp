#include "games/wellington/losses.hpp"

#include "games/wellington/cards/windows.hpp"
#include "games/wellington/cues.hpp"
#include "games/wellington/forms.hpp"

namespace estafette::wellington {
namespace {

constexpr std::size_t dice_before_severity = 5;

// How many of the `lost` soldiers are the commander's own.
int commanders_share(Game& game, const Formation& formation, int lost, Sharing sharing) {
    const Seat partner = game.edition[formation.power].partner;
    const int own = formation.strength[formation.power];
    const int least = std::max(0, lost - formation.strength[partner]);
    const int most = std::min(lost, own);
    // The losses of the whole combat are evened out, and an odd one falls on the larger contingent.
    const int owed = formation.lost[partner] - formation.lost[formation.power];
    const int equal = std::clamp((lost + owed + (own >= formation.strength[partner] ? 1 : 0)) / 2, least, most);
    if (sharing == Sharing::Equal || least == most) return equal;

    Question question{formation.power, Asking::Duty,
                      game.referee.say("Attrition takes {} SP in {}. Whose are they?", lost, formation.at)};
    question.about = {.cues = {&cue::losses}, .place = formation.at, .pieces = formation.leaders};
    for (int share = most; share >= least; --share) {
        question.choices.emplace_back(form::lose, share, game.edition[formation.power].soldiers, lost - share,
                                      game.edition[partner].soldiers);
        if (share == equal) question.usual = question.choices.back();
    }
    return game.referee.ask(question).get<int>(0);
}

// What the cards in play leave of a toll.
int toll_left(const Game& game, const Toll& toll) {
    if (toll.spared ||
        (toll.attrition && game.spared_attrition == std::pair(game.side_of(toll.formation), toll.formation.at)))
        return 0;
    int losses = toll.losses;
    for (const Card card : game.table.cards_in(game.edition.in_play)) {
        if (const auto adjust = game.events.of(card).adjust_toll) losses = adjust(game, toll, losses);
    }
    return losses;
}

}  // namespace

std::vector<Fallen> take_losses(Game& game, Formation& formation, int kills, Sharing sharing, Place box) {
    if (!box) box = game.edition.pool;
    std::vector<Fallen> fallen;
    const int soldiers = std::min(kills, formation.strength.total());
    const int share = commanders_share(game, formation, soldiers, sharing);
    for (const auto& [power, count] :
         {std::pair(formation.power, share), std::pair(game.edition[formation.power].partner, soldiers - share)}) {
        if (count == 0) continue;
        game.remove_soldiers(power, count, formation.at, box);
        formation.strength[power] -= count;
        formation.lost[power] += count;
        fallen.insert(fallen.end(), count, {{}, power, box});
    }
    for (int left = kills - soldiers; left > 0 && !formation.leaders.empty(); --left) {
        const Piece leader = formation.leaders.back();
        game.remove_leader(leader, box);
        formation.leaders.pop_back();
        fallen.push_back({leader, game.edition[leader].power, box});
    }
    return fallen;
}

int settle_toll(Game& game, Toll toll) {
    const int rolled = toll.losses;
    if (toll_left(game, toll) > 0) {
        respond(game, {.when = When::Toll, .first = toll.formation.power, .toll = &toll});
    }
    const int left = toll_left(game, toll);
    if (left < rolled) game.referee.tell("Cards spare {} of the {} that would be lost.", rolled - left, rolled);
    return left;
}

std::vector<Fallen> suffer_attrition(Game& game, Formation& formation, const Attrition& attrition) {
    if (formation.empty()) return {};
    Pool pool;
    pool.add(formation.strength.total(), "strength");
    for (const Piece leader : formation.leaders) pool.add(1, game.name(leader));
    const Faces faces =
        game.referee.roll(formation.power, pool,
                          game.referee.say("attrition in {}, {}{}", formation.at, attrition.cause,
                                           attrition.severe ? ", adding 1 to each die after the fifth" : ""));
    int losses = faces.count(6);
    for (std::size_t die = dice_before_severity; attrition.severe && die < faces.dice.size(); ++die) {
        losses += faces.dice[die] == 5 ? 1 : 0;
    }
    losses = settle_toll(
        game, {.formation = formation, .losses = losses, .raid = attrition.raid, .entering = attrition.entering});
    if (losses == 0) game.referee.tell("Nothing is lost.");
    return take_losses(game, formation, losses, Sharing::Chosen, attrition.box);
}

void take_loot(Game& game, Formation& victor, int resources, bool disciplined) {
    game.gain_resources(victor.power, resources);
    if (victor.power == game.edition.spain && !disciplined) {
        suffer_attrition(game, victor, {"as men go home with their booty"});
    }
}

}  // namespace estafette::wellington
