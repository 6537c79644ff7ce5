#include "games/wellington/retreat.hpp"

#include "games/wellington/cards/moments.hpp"
#include "games/wellington/cards/windows.hpp"
#include "games/wellington/cues.hpp"
#include "games/wellington/forms.hpp"

namespace estafette::wellington {
namespace {

bool is_way_out(const Board& board, Side side, const Road& road, Place attacker_from) {
    return road.to != attacker_from && !board.is_blocked(road) && !board.has_enemy(side, road.to) &&
           !board.is_enemy_fortress(side, road.to);
}

// An insulted Power's armies will not go with their ally's, so each tries by itself.
std::vector<Formation> evaders(const Board& board, Side side, Place place) {
    Formation force = board.force_at(side, place);
    const Piece commander = force.commander();
    Formation apart{board.edition[force.power].partner, place};
    for (const Piece leader : force.leaders) {
        if (!board.will_serve(leader, commander)) apart.leaders.push_back(leader);
    }
    if (apart.empty()) return {force};
    std::erase_if(force.leaders, [&](Piece leader) { return !board.will_serve(leader, commander); });
    apart.strength[apart.power] = std::exchange(force.strength[apart.power], 0);
    return {force, apart};
}

Movement evasion_by(const Formation& force, const Road& road) {
    return {.errand = Errand::Evasion, .formation = force, .route = {&road}, .to = road.to};
}

void describe_evasion(const Game& game, const Formation& force, Place attacker_from, Question& question) {
    const Side side = game.side_of(force);
    const Formation enemy = game.force_at(game.enemy_of(side), force.at);
    Situation& about = question.about;
    about = {.cues = {&cue::evasion, &cue::attacked}, .place = force.at, .pieces = force.leaders};
    about.pieces.insert(about.pieces.end(), enemy.leaders.begin(), enemy.leaders.end());
    about.own =
        likely_dice(game, game.force_at(side, force.at)) + ground_of(game, enemy.power, attacker_from, force.at).dice;
    about.enemy = likely_dice(game, enemy);
    Words ways;
    for (const Order& choice : std::span(question.choices).subspan(1)) {
        const Road& road = *game.road(force.at, choice.get<Place>(0));
        ways.push_back(game.referee.say("{} for {}", reaction_needs(game, evasion_by(force, road)), road.to));
    }
    question.text = game.referee.say(
        "{} is attacked by {}: {} against your {}. You have {}. Do you stand, or try to evade? Two dice must show {}.",
        force.at, game.told(enemy), counted(about.enemy, "die", "dice"), about.own, game.told(force),
        listed(ways, "or"));
}

std::vector<Place> refuges(const Board& board, const Formation& loser, Place attacker_from, bool attacked) {
    const Side side = board.side_of(loser.power);
    std::vector<Place> open;
    for (const Road& road : board.edition[loser.at].roads) {
        const bool way_back = road.to == attacker_from && !board.is_blocked(road) && !board.has_enemy(side, road.to);
        if (attacked ? is_way_out(board, side, road, attacker_from) : way_back) open.push_back(road.to);
    }
    std::vector<Place> friendly = open;
    std::erase_if(friendly, [&](Place place) { return !board.controls(side, place); });
    return friendly.empty() ? open : friendly;
}

// A defender with a choice of ways may divide among them.
Question retreat_question(const Game& game, const Formation& loser, const std::vector<Place>& ways,
                          const Situation& about) {
    Question question{loser.power, Asking::Duty,
                      game.referee.say("{} must retreat from {}. Where to?", game.told(loser), loser.at)};
    question.about = about;
    for (const Place way : ways) question.choices.emplace_back(form::retreat, way);
    if (ways.size() == 1 || loser.pieces() == 1) return question;
    for (const Place way : ways) {
        for (const Piece leader : loser.leaders) question.choices.emplace_back(form::retreat_leader, leader, way);
        for (const Seat power : game.powers_of(game.side_of(loser.power))) {
            for (int count = 1; count <= loser.strength[power]; ++count) {
                question.choices.emplace_back(form::retreat_soldiers, count, game.edition[power].soldiers, way);
            }
        }
    }
    return question;
}

// Takes the part that an order names out of the loser, and returns it with where it is going.
std::pair<Formation, Place> detach(const Board& board, Formation& loser, const Order& order) {
    Formation part{.power = loser.power, .at = loser.at};
    if (order.is(form::retreat)) return {std::exchange(loser, part), order.get<Place>(0)};
    if (order.is(form::retreat_leader)) {
        const auto leader = order.get<Piece>(0);
        part.power = board.edition[leader].power;
        part.leaders = {leader};
        part.strength[part.power] = std::min(board.command_rating(leader), loser.strength[part.power]);
        std::erase(loser.leaders, leader);
    } else {
        part.power = board.edition.pack[order.get<Troop>(1)].seat;
        part.strength[part.power] = order.get<int>(0);
    }
    loser.strength[part.power] -= part.strength[part.power];
    return {part, order.get<Place>(order.is(form::retreat_leader) ? 1 : 2)};
}

}  // namespace

void offer_evasion(Game& game, Side side, Place place, Place attacker_from) {
    for (const Formation& force : evaders(game, side, place)) {
        Question question{force.power, Asking::Option, {}, {Order(form::stand)}};
        for (const Road& road : game.edition[place].roads) {
            if (!game.is_river(force.power, road) && is_way_out(game, side, road, attacker_from)) {
                question.choices.emplace_back(form::evade, road.to);
            }
        }
        if (question.choices.size() == 1 || game.is_mired(side, place)) continue;
        question.about.place = place;
        if (game.referee.records()) describe_evasion(game, force, attacker_from, question);
        const Order order = game.referee.ask(question);
        if (order.is(form::stand)) continue;
        Movement movement = evasion_by(force, *game.road(place, order.get<Place>(0)));
        if (!react(game, movement)) game.referee.tell("The evasion fails.");
    }
}

bool retreat(Game& game, Combat& battle, const Combatant& loser) {
    Movement flight{.errand = Errand::Retreat, .formation = loser.force};
    const Moment moment{.when = When::Retreating, .first = loser.force.power, .movement = &flight, .combat = &battle};
    respond(game, moment);
    Formation left = loser.force;
    if (left.empty()) return true;
    if (flight.stopped) return false;
    const std::vector<Place> ways = refuges(game, left, battle.from, &loser == &battle.defender);
    const Situation about =
        game.referee.records() ? situation_at(game, moment, left.power) : Situation{.place = left.at};
    game.halt(left);
    if (ways.empty()) {
        game.referee.tell(Topic::Retreat, "With nowhere to retreat, {} {} to the Regroup Box.", game.told(left),
                          Game::verb(left, "goes", "go"));
        game.relocate(left, game.edition.regroup_box);
        return true;
    }
    while (!left.empty()) {
        const auto [part, way] = detach(game, left, game.referee.ask(retreat_question(game, left, ways, about)));
        game.referee.tell(Topic::Retreat, "{} {} to {}.", game.told(part), Game::verb(part, "retreats", "retreat"),
                          way);
        Movement movement{
            .errand = Errand::Retreat, .formation = part, .route = {game.road(battle.place, way)}, .to = way};
        travel(game, movement);
    }
    return true;
}

}  // namespace estafette::wellington
