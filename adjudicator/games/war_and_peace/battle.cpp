#include "games/war_and_peace/battle.hpp"

#include <algorithm>

#include "games/lists.hpp"
#include "games/war_and_peace/cards.hpp"
#include "games/war_and_peace/revolution.hpp"
#include "games/war_and_peace/withdrawal.hpp"

namespace estafette::war_and_peace {
namespace {

// Every round of the printed tables costs somebody an SP, but an owner's tables might not.
constexpr int most_rounds = 40;

void remove_from(Game& game, Battle& battle, Seat seat, const Strength& lost) {
    if (lost.total() == 0) return;
    game.referee.tell("{} loses {}.", seat, game.told(seat, lost));
    battle.of(seat).lost += lost.total();
    game.bury(seat, lost, battle.of(seat).places());
}

void take_losses(Game& game, Battle& battle, Seat seat, const Strength& among, int amount) {
    if (amount > 0)
        remove_from(game, battle, seat,
                    game.choose_losses(seat, among, amount, situation_for(game, battle, seat, cue::losses)));
}

// Where nothing is left in a force's own hex, it has no battle to fight.
bool is_destroyed(const Board& board, const Battle& battle, Seat seat) {
    const Place at = battle.of(seat).at;
    const bool inside = battle.kind == Battle::Kind::Assault && seat == battle.defender.seat;
    return (inside ? board.sp(seat, at) : board.field_sp(seat, at)) == 0;
}

void settle_field(Game& game, const Battle& battle) {
    for (const Force* force : {&battle.defender, &battle.attacker}) {
        for (const Place place : force->places()) game.settle(place);
    }
}

void apply_results(Game& game, Battle& battle, const Odds& odds, int total) {
    const Chart& chart = game.edition.losses;
    const int size = std::min(troops_of(game, battle, french).total(), troops_of(game, battle, coalition).total());
    for (const Seat seat : both_seats) battle.of(seat).now.blow = blow_to(game, battle, odds, seat, total);
    const auto name = [](const Force& force) { return blow_names.at(static_cast<std::size_t>(force.now.blow)); };
    game.referee.tell("The roll comes to {}. Attacker: {}. Defender: {}.", total, name(battle.attacker),
                      name(battle.defender));
    for (Force* force : {&battle.attacker, &battle.defender}) {
        const Seat seat = force->seat;
        force->now.checked = demoralisation_of(force->now.blow);
        force->demoralised += force->now.checked;
        const int loss = std::min(chart.at(static_cast<int>(force->now.blow), chart.column_for(size)), size);
        take_losses(game, battle, seat, troops_of(game, battle, seat), loss + (force->now.grenadiers ? 1 : 0));
        if (force->now.cuirassiers && battle.of(enemy_of(seat)).now.blow <= Blow::Loss)
            take_losses(game, battle, seat, regular_horse(game, battle, seat), 1);
    }
}

void tell_odds(Game& game, const Battle& battle, const Odds& odds) {
    game.referee.tell("Round {}: {}.", battle.round, odds_text(game, odds, battle.attacker.seat));
    if (battle.round > 1) return;
    const int multiple = defence_multiple(game, battle);
    if (multiple > 1) game.referee.tell("The defender's strength is multiplied by {}.", multiple);
    for (const Seat seat : both_seats) {
        const int whole = troops_of(game, battle, seat).total() * 2 * (seat == battle.defender.seat ? multiple : 1);
        if (odds.halves[seat] < whole) game.referee.tell("{} has troops out of supply, who count half.", seat);
    }
}

void fight_round(Game& game, Battle& battle) {
    const Seat attacker = battle.attacker.seat;
    battle.attacker.now = {};
    battle.defender.now = {};
    ++battle.round;
    Odds odds = odds_of(game, battle);
    const auto offer_window = [&](When when) {
        const std::size_t played = battle.cards.size();
        respond(game, {.when = when, .actor = attacker, .place = battle.field(), .battle = &battle});
        if (battle.cards.size() > played) odds = odds_of(game, battle);
    };
    // Supply can lift the smaller force above those odds, and then there is a round to fight after all.
    if (odds.overwhelming) offer_window(When::Overwhelming);
    if (!odds.overwhelming) offer_window(When::RoundBegins);
    if (game.referee.records()) tell_odds(game, battle, odds);
    if (odds.overwhelming) {
        const Seat smaller = enemy_of(odds.larger);
        game.referee.tell("The smaller force is overwhelmed.");
        return remove_from(game, battle, smaller, troops_of(game, battle, smaller));
    }
    const auto hurt = [&](Seat seat, int total) { return static_cast<int>(blow_to(game, battle, odds, seat, total)); };
    const int total = roll(game, {.seat = attacker,
                                  .dice = 2,
                                  .purpose = game.referee.say("combat, where high is good for {}", odds.larger),
                                  .occasion = &cue::round,
                                  .place = battle.field(),
                                  .battle = &battle,
                                  .worth = [&](int sum) { return hurt(enemy_of(attacker), sum) - hurt(attacker, sum); },
                                  .modifier = odds.modifier,
                                  .odds = &odds});
    apply_results(game, battle, odds, total);
    respond(game, {.when = When::Results, .actor = attacker, .place = battle.field(), .battle = &battle});
}

std::vector<Place> reserves_of(const Board& board, const Battle& battle, Seat seat) {
    if (battle.kind == Battle::Kind::Assault) return {};
    const Force& force = battle.of(seat);
    const Column engaged{.seat = seat, .troops = troops_of(board, battle, seat)};
    std::vector<Place> places = board.neighbours(battle.field());
    places.push_back(battle.field());
    std::erase_if(places, [&](Place place) {
        if (board.field_sp(seat, place) == 0 || includes(force.places(), place)) return true;
        if (place != battle.field() && board.is_besieged(seat, place)) return true;
        return (seat == battle.attacker.seat && board.marker(board.edition.fought, place) != 0) ||
               board.has_rival(engaged, place);
    });
    return places;
}

// An attacker that has another enemy beside it may be meant for that one.
bool has_other_business(const Board& board, const Battle& battle, Place place) {
    const Seat enemy = battle.defender.seat;
    return place != battle.field() &&
           (board.is_contested(place) || std::ranges::any_of(board.neighbours(place), [&](Place next) {
                return next != battle.field() && board.sp(enemy, next) > 0;
            }));
}

void try_to_join(Game& game, Battle& battle, Seat seat, Place place) {
    const bool attacks = seat == battle.attacker.seat;
    const Order going(form::join, place);
    const Order order = game.settle_by_default(
        seat, game.referee.say("Does your force in {} try to join the battle at {}?", place, battle.field()),
        {going, Order(form::stay_out)}, situation_for(game, battle, seat, cue::joining),
        attacks && has_other_business(game, battle, place) ? Order(form::stay_out) : going);
    if (order != going) return;
    const int needed = game.edition.joining;
    Trial trial{.seat = seat,
                .purpose = game.referee.say("the force in {} to join, needing {}", place, needed),
                .occasion = &cue::joining,
                .place = place,
                .battle = &battle};
    respond(game, {.when = When::Joining, .actor = seat, .place = place, .battle = &battle, .trial = &trial});
    if (const Piece leader = commander_of(game, {.attacker = {enemy_of(seat), place}, .defender = {seat, place}}, seat))
        trial.modifier.adjust(game.rating(leader), game.name(leader));
    if (trial.foiled || roll(game, trial) < needed)
        return game.referee.tell("The force in {} does not come up.", place);
    battle.of(seat).joined.push_back(place);
    if (attacks) game.referee.set(game.edition.fought, place, static_cast<int>(Fought::Yes));
    game.referee.tell("The force in {} joins the battle.", place);
}

std::string state_of_battle(const Game& game, const Battle& battle, Seat seat) {
    if (!game.referee.records()) return {};
    const Odds odds = odds_of(game, battle);
    return game.referee.say("At {} you are {}, with morale {} and the dice at {:+}.", battle.field(),
                            odds_text(game, odds, seat), morale_of(game, battle, seat), odds.edge(seat));
}

// By default the attacker goes on while the dice are not against him, and the defender unless they are well against
// him.
bool gives_up(Game& game, const Battle& battle, Seat seat) {
    const bool attacks = seat == battle.attacker.seat;
    if (!attacks && (battle.kind == Battle::Kind::Assault || !can_choose_to_withdraw(game, seat, battle.field())))
        return false;
    const Odds odds = odds_of(game, battle);
    const Order staying(attacks ? form::fight_on : form::stand);
    const Order going(attacks ? form::break_off : form::withdraw);
    const bool outmatched = odds.edge(seat) < (attacks ? 0 : -2) || (odds.overwhelming && odds.larger != seat);
    return game.settle_by_default(seat, state_of_battle(game, battle, seat) + " Do you fight another round?",
                                  {staying, going}, situation_for(game, battle, seat, cue::round),
                                  outmatched ? going : staying) == going;
}

struct Ending {
    Seat loser;
    bool forced = false;
    bool breaks_off = false;
};

std::optional<Ending> ending_of(Game& game, const Battle& battle) {
    const Seat attacker = battle.attacker.seat;
    const Seat defender = battle.defender.seat;
    for (const Seat seat : {attacker, defender}) {
        if (is_destroyed(game, battle, seat)) return Ending{seat, true};
    }
    for (const Seat seat : {attacker, defender}) {
        if (!is_broken(game, battle, seat)) continue;
        game.referee.tell("{}'s force is broken.", seat);
        return Ending{seat, true};
    }
    if (battle.round >= most_rounds || gives_up(game, battle, attacker)) {
        game.referee.tell("{} breaks off the attack.", attacker);
        return Ending{attacker, false, true};
    }
    return gives_up(game, battle, defender) ? std::optional(Ending{defender}) : std::nullopt;
}

void risk_commander(Game& game, Battle& battle, Seat seat) {
    const Piece leader = commander_of(game, battle, seat);
    if (!leader || game.edition[leader].unnamed) return;
    const int hit = game.edition.leader_hit;
    const int total = roll(game, {.seat = seat,
                                  .dice = 2,
                                  .purpose = game.referee.say("{}'s safety, who is hit on {}", leader, hit),
                                  .worth = [hit](int sum) { return sum >= hit ? -1 : 0; }});
    if (total < hit) return;
    const int fate = std::max(roll(game, {.seat = seat,
                                          .purpose = game.referee.say("{}'s wound, where 6 kills", leader),
                                          .worth = [](int die) { return die >= 6 ? -1 : 0; }}),
                              1);
    const Place place = game.table.place_of(leader);
    game.shift(leader, fate >= 6 ? game.edition.out_of_play : game.edition.wounded);
    game.referee.set(game.edition.wound, leader, fate >= 6 ? 0 : fate);
    game.referee.tell(fate >= 6 ? "{} is killed." : "{} is wounded for {}.", leader, counted(fate, "month"));
    if (const Piece spare = game.spare_leader(game.edition[leader].nation, 0)) {
        game.shift(spare, place);
        game.referee.tell("{} takes his place.", spare);
    }
}

// By default the victor advances into a city, and otherwise keeps its ground.
void offer_advance(Game& game, const Battle& battle, Fought afterwards) {
    const Seat seat = battle.attacker.seat;
    const Place from = battle.attacker.at;
    const Place to = battle.field();
    Column column = game.stack_at(seat, from);
    std::erase_if(column.leaders, [&](Piece leader) {
        return game.marker(game.edition.mobilising, leader) != 0 || game.is_waiting(game.edition[leader].nation);
    });
    if (from == to || column.troops.total() == 0 || Frontiers(game, column).bar(to) || game.has_rival(column, to) ||
        game.would_stray(column, to))
        return;
    const int garrison = game.sp(enemy_of(seat), to);
    if (garrison > 0 && !game.can_invest(column, to)) return;
    Choices choices{Order(form::stay), Order(form::advance)};
    if (game.holds(seat, from) && column.troops.total() > std::max(garrison, 1))
        choices.emplace_back(form::advance_leaving);
    const bool needs_garrison = seat == french && game.terms.garrisoned.has(from);
    Order usual = needs_garrison ? choices.back() : choices[1];
    if (game.edition[to].shelters == 0 || game.is_contested(from)) usual = choices.front();
    const Order order = game.settle_by_default(seat, game.referee.say("Do you advance from {} into {}?", from, to),
                                               choices, game.situation(cue::advance, to), usual);
    if (order.is(form::stay)) return;
    if (order.is(form::advance_leaving))
        --column.troops[*std::ranges::find_if(game.edition.troops[seat],
                                              [&](Troop troop) { return column.troops[troop] > 0; })];
    game.referee.set(game.edition.fought, to, static_cast<int>(afterwards));
    game.referee.tell("{}: advanced to {}.", game.told(column), to);
    game.relocate(column, to);
}

void conclude_battle(Game& game, Battle& battle, const Ending& ending) {
    const Seat loser = ending.loser;
    Force& beaten = battle.of(loser);
    for (const Seat seat : {battle.attacker.seat, battle.defender.seat}) risk_commander(game, battle, seat);
    const std::vector<Piece> answerable = game.leaders_at(french, battle.of(french).at);
    const bool wiped_out = is_destroyed(game, battle, french);
    const bool leaves = !ending.breaks_off && !is_destroyed(game, battle, loser);
    const bool from_the_walls = battle.kind == Battle::Kind::Assault && !beaten.now.routed;
    if (leaves && battle.kind == Battle::Kind::Assault && loser == battle.defender.seat) {
        game.referee.tell("The garrison surrenders.");
        remove_from(game, battle, loser, troops_of(game, battle, loser));
    }
    settle_field(game, battle);
    if (leaves && !from_the_walls && !battle.is_garrison(loser)) withdraw(game, battle, loser, ending.forced);
    settle_field(game, battle);
    if (game.terms.alliance && battle.kind == Battle::Kind::Field && beaten.lost >= game.edition.victory_loss) {
        game.referee.add(game.edition.alliance[enemy_of(loser)], 1);
        game.referee.tell("The victory earns {} an alliance point.", enemy_of(loser));
    }
    const bool repulsed = ending.breaks_off || (leaves && from_the_walls && loser == battle.attacker.seat);
    if ((loser == french && !repulsed) || wiped_out) test_loyalty(game, answerable);
    if (loser == battle.defender.seat) offer_advance(game, battle, Fought::Yes);
}

// A defender that fits in its city may go inside before a shot is fired.
bool takes_shelter(Game& game, const Battle& battle) {
    const Seat seat = battle.defender.seat;
    if (battle.kind != Battle::Kind::Field) return false;
    if (game.is_shut_in(seat, battle.field())) return true;
    if (!game.can_shelter(seat, battle.field())) return false;
    const Odds odds = odds_of(game, battle);
    const bool outmatched = odds.edge(seat) < 0 || (odds.overwhelming && odds.larger != seat);
    return game
        .settle_by_default(seat, state_of_battle(game, battle, seat) + " Do you stand, or shelter in the city?",
                           {Order(form::stand), Order(form::shelter)}, situation_for(game, battle, seat, cue::battle),
                           Order(outmatched ? form::shelter : form::stand))
        .is(form::shelter);
}

void announce_battle(Game& game, const Battle& battle) {
    if (!game.referee.records()) return;
    constexpr std::array<std::string_view, 3> openings{"Battle at {}: {}, from {}, against {}.",
                                                       "Assault on {0}: {1} against {3}.",
                                                       "Sortie from {0}: {1} against {3}."};
    const auto side = [&](const Force& force) {
        Column column = game.stack_at(force.seat, force.at);
        if (column.troops.total() == 0 || battle.is_garrison(force.seat)) {
            for (const Troop troop : game.edition.troops[force.seat])
                column.troops[troop] = game.table.troops(troop, force.at);
        }
        return game.describe(column);
    };
    game.referee.tell(Topic::Combat, openings.at(static_cast<std::size_t>(battle.kind)), battle.field(),
                      side(battle.attacker), battle.attacker.at, side(battle.defender));
}

}  // namespace

void fight(Game& game, Battle battle) {
    announce_battle(game, battle);
    game.referee.set(game.edition.fought, battle.attacker.at, static_cast<int>(Fought::Yes));
    if (takes_shelter(game, battle)) {
        game.referee.tell("The force in {} stays behind its walls.", battle.field());
        offer_advance(game, battle, Fought::MayAssault);
        return game.referee.reach(cue::end_of_battle);
    }
    while (true) {
        fight_round(game, battle);
        if (const std::optional<Ending> ending = ending_of(game, battle)) {
            conclude_battle(game, battle, *ending);
            return game.referee.reach(cue::end_of_battle);
        }
        for (const Seat seat : {battle.attacker.seat, battle.defender.seat}) {
            for (const Place place : reserves_of(game, battle, seat)) {
                // One that has just joined may be an ally with whom the next will not fight.
                if (includes(reserves_of(game, battle, seat), place)) try_to_join(game, battle, seat, place);
            }
        }
    }
}

void suffer(Game& game, Battle& battle, Seat seat, int amount) {
    take_losses(game, battle, seat, troops_of(game, battle, seat), amount);
}

Strength regular_horse(const Board& board, const Battle& battle, Seat seat) {
    Strength troops = troops_of(board, battle, seat);
    for (const Troop troop : board.edition.troops[seat]) {
        if (!board.edition[troop].cavalry || board.edition[troop].forages) troops[troop] = 0;
    }
    return troops;
}

Situation situation_for(const Game& game, const Battle& battle, Seat seat, const Form& occasion) {
    return game.referee.records() ? situation_in(game, battle, seat, occasion) : Situation{.place = battle.field()};
}

}  // namespace estafette::war_and_peace
