#include "games/war_and_peace/revolution.hpp"

#include <algorithm>
#include <tuple>

#include "games/war_and_peace/arrivals.hpp"
#include "games/war_and_peace/cards.hpp"

namespace estafette::war_and_peace {
namespace {

// A named leader is gone for good, and an unnamed one can serve again.
void retire(Game& game, Piece leader) {
    game.shift(leader, game.edition[leader].unnamed ? game.edition.pack.pool : game.edition.out_of_play);
}

// By default he takes over from the worst leader, and of those from the one with the largest force.
void appoint_frenchman(Game& game, Piece drawn) {
    Choices choices;
    for (const Piece leader : game.edition.leaders[french]) {
        if (game.edition[game.table.place_of(leader)].hex) choices.emplace_back(form::supersede, leader);
    }
    if (choices.empty()) return game.referee.tell("There is no leader for {} to replace, so he goes back.", drawn);
    const Order usual = std::ranges::min(choices, {}, [&](const Order& choice) {
        const auto leader = choice.get<Piece>(0);
        return std::tuple(game.edition[leader].rating, !game.edition[leader].unnamed,
                          -game.sp(french, game.table.place_of(leader)));
    });
    const auto replaced = game.settle_by_default(french, game.referee.say("Whom does {} replace?", drawn), choices,
                                                 {.cues = {&cue::reinforcements}}, usual)
                              .get<Piece>(0);
    game.referee.tell("{} replaces {} at {}.", drawn, replaced, game.table.place_of(replaced));
    game.shift(drawn, game.table.place_of(replaced));
    retire(game, replaced);
}

void draw_leader(Game& game) {
    std::vector<int> pool;
    for (const Piece piece : game.edition.officers.ids()) {
        if (game.table.place_of(piece) == game.edition.leader_pool && !game.edition[piece].transport)
            pool.push_back(piece.index);
    }
    if (pool.empty()) return;
    const Piece drawn(game.referee.pick(pool));
    game.referee.tell("{} is drawn from the Leader Pool.", drawn);
    if (game.edition[drawn].seat == french) return appoint_frenchman(game, drawn);
    const auto brings_him = [&](const Arrival& arrival) {
        return arrival.kind == Arrival::Kind::Drawn && arrival.offers.front().piece == drawn;
    };
    if (std::ranges::any_of(game.terms.arrivals, brings_him)) return bring_arrivals(game, Arrival::Kind::Drawn);
    const Place capital = capital_of(game, game.edition[drawn].nation);
    if (!capital) return game.referee.tell("His capital is not open to him, so he goes back.");
    game.shift(drawn, capital);
    game.referee.tell("{}: placed at {}.", drawn, capital);
}

void offer_levee(Game& game) {
    const Order order =
        game.referee.ask({.seat = french,
                          .kind = Asking::Duty,
                          .text = "La Patrie is in danger. Do you declare the levée en masse? It doubles your "
                                  "reinforcements and replacements, "
                                  "but ends your attrition benefit at home and adds 1 to your forced march rolls.",
                          .choices = {Order(form::no_levee), Order(form::declare_levee)},
                          .about = {.cues = {&cue::alliance}}});
    if (order.is(form::no_levee)) return;
    game.referee.set(game.edition.levee, game.month());
    game.referee.tell("France declares the levée en masse.");
}

Pool dangers_to_france(const Board& board, bool wider) {
    const auto lost = std::ranges::count_if(
        wider ? board.terms.within_borders : board.terms.heartland,
        [&](Place city) { return board.controller(city) == coalition && (!wider || board.edition[city].major); });
    Pool dangers;
    dangers.adjust(static_cast<int>(lost), "cities in enemy hands");
    if (!wider && board.track(board.edition.loyalty_test) == board.month() - 1) dangers.adjust(1, "loyalty test");
    return dangers;
}

void widen_the_war(Game& game, int total) {
    const Edition& edition = game.edition;
    if (total >= 6 && game.track(edition.intervention) == 0) {
        game.referee.set(edition.intervention, game.month());
        game.forget_supply();
        game.referee.tell("Britain and Spain enter the war, and the Vendée rises.");
        bring_arrivals(game, Arrival::Kind::Intervention);
    }
    if (total < 7) return;
    game.referee.tell("Emigrés and exiles join the Coalition.");
    bring_arrivals(game, Arrival::Kind::Emigres);
    game.referee.add(edition.sevens, 1);
    if (game.track(edition.sevens) != 2) return;
    game.referee.set(edition.uprising, game.month());
    game.referee.tell(
        "The Royalists rise. France has no arrivals this month or next, and this month nobody may leave {}.",
        game.terms.capital);
}

}  // namespace

void play_revolutionary_phase(Game& game) {
    const Edition& edition = game.edition;
    const Terms& terms = game.terms;
    const bool wider = terms.wider_war_from != 0 && game.month() >= terms.wider_war_from;
    if (wider && edition.leader_pool) draw_leader(game);
    if (!wider && game.track(edition.marseillaise) != 0) return;
    const bool levied = game.has_levee(french);
    // From 1793 the levée adds 1, but not to the roll for intervention.
    const int needed_for_anthem = wider ? 5 : 6;
    const auto worth = [&](int total) {
        const bool anthem = levied && game.track(edition.marseillaise) == 0 && total >= needed_for_anthem;
        const bool invaded = wider && total >= (game.track(edition.intervention) == 0 ? 6 : 7);
        return (anthem || (!levied && total >= 7) ? 1 : 0) - (invaded ? 2 : 0);
    };
    Trial trial{.seat = french, .purpose = "the revolutionary phase", .occasion = &cue::alliance, .worth = worth};
    trial.modifier = dangers_to_france(game, wider);
    const int total = roll(game, trial);
    if (wider) widen_the_war(game, total);
    if (!levied && total >= 7) offer_levee(game);
    if (levied && total >= needed_for_anthem && game.track(edition.marseillaise) == 0) {
        game.referee.set(edition.marseillaise, game.month());
        game.referee.tell("The armies sing La Marseillaise. From now on the combat dice favour France by 1.");
    }
}

void test_loyalty(Game& game, const std::vector<Piece>& leaders) {
    if (!game.terms.revolution) return;
    for (const Piece leader : leaders) {
        const Officer& officer = game.edition[leader];
        const Place place = game.table.place_of(leader);
        if (officer.unnamed || !game.edition[place].hex) continue;
        game.referee.set(game.edition.loyalty_test, game.month());
        const int die = roll(game, {.seat = french,
                                    .purpose = game.referee.say("{}'s loyalty, which fails on a 6", leader),
                                    .worth = [](int total) { return total >= 6 ? -1 : 0; }});
        if (die < 6) continue;
        Piece successor;
        for (int rating = std::max(officer.rating - 1, 0); rating >= 0 && !successor; --rating)
            successor = game.spare_leader(officer.nation, rating);
        retire(game, leader);
        game.referee.tell("{} is removed from play.", leader);
        if (!successor) continue;
        game.shift(successor, place);
        game.referee.tell("{} takes his place.", successor);
    }
}

}  // namespace estafette::war_and_peace
