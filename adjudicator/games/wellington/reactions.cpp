#include "games/wellington/reactions.hpp"

#include "games/wellington/cards/events.hpp"
#include "games/wellington/forms.hpp"
#include "games/wellington/losses.hpp"
#include "games/wellington/retreat.hpp"

namespace estafette::wellington {
namespace {

// Two dice, with the commander's rating, the ground, and 1 for making for a friendly duchy.
bool roll_to_react(Game& game, const Formation& formation, const Road& road, std::string_view attempt) {
    Pool modifiers;
    if (!formation.leaders.empty()) {
        modifiers.adjust(game.battle_rating(formation.leaders.front()), game.name(formation.leaders.front()));
    }
    modifiers.adjust(game.controls(game.side_of(formation.power), road.to) ? 1 : 0, "friendly duchy");
    modifiers.adjust(road.reaction, road.name);
    const int needed = game.edition.pack.value("reaction-target");
    const int dice = game.referee.roll(formation.power, 2, game.referee.say("{} {}", attempt, road.to)).sum();
    if (game.referee.records()) {
        const std::string reasons = modifiers.reasons();
        game.referee.tell("That makes {}{}, and {} is needed.", dice + modifiers.total(),
                          reasons.empty() ? "" : fmt::format(" ({} rolled, {})", dice, reasons), needed);
    }
    return dice + modifiers.total() >= needed;
}

// Returns whether it got there: a card may yet close the road.
bool complete_reaction(Game& game, Formation& formation, const Road& road, std::string_view arrives) {
    respond(game, {.when = When::Reacted, .first = formation.power, .formation = &formation, .road = &road},
            game.referee.say("{} can get from {} to {}.", game.told(formation), formation.at, road.to));
    if (game.is_blocked(road)) return false;
    const bool hard = game.is_hard_pass(game.side_of(formation.power), formation.at, road);
    game.referee.tell("{} {} {}.", game.told(formation), arrives, road.to);
    game.relocate(formation, road.to);
    if (hard) suffer_attrition(game, formation, "after crossing a pass");
    return true;
}

bool may_intercept(const Board& board, Piece leader, Place place) {
    const Road* road = board.road(board.place_of(leader), place);
    return road != nullptr && road->terrain != Terrain::River && !board.is_blocked(*road) && !board.is_halted(leader);
}

Question interception_question(const Game& game, Seat power, Place place) {
    Question question{power, Asking::Option, {}, {Order(pass_form)}};
    for (const Piece leader : game.edition[power].leaders) {
        if (!may_intercept(game, leader, place)) continue;
        question.choices.emplace_back(form::intercept, leader);
        for (const Piece junior : game.force_at(game.side_of(power), game.place_of(leader)).leaders) {
            if (game.outranks(leader, junior) && !game.is_halted(junior)) {
                question.choices.emplace_back(form::intercept_two, leader, junior);
            }
        }
        for (int count = 0; count <= game.following_of(leader); ++count) {
            question.choices.emplace_back(form::intercept_with, leader, count);
        }
    }
    if (question.choices.size() > 1 && game.referee.records()) {
        const Formation enemy = game.force_at(game.enemy_of(game.side_of(power)), place);
        question.text = game.referee.say("{} {} now in {}. Do you intercept?", game.told(enemy),
                                         Game::verb(enemy, "is", "are"), place);
    }
    return question;
}

bool try_interception(Game& game, const Order& order, Place place) {
    std::vector<Piece> leaders{order.get<Piece>(0)};
    if (order.is(form::intercept_two)) leaders.push_back(order.get<Piece>(1));
    Formation army = game.army_of(leaders);
    if (order.is(form::intercept_with)) army.strength[army.power] = order.get<int>(1);
    const Road& road = *game.road(army.at, place);
    const std::string text =
        game.referee.say("{} {} to intercept in {}.", game.told(army), Game::verb(army, "tries", "try"), place);
    game.referee.tell("{}", text);
    respond(game, {.when = When::Intercepting, .first = army.power, .formation = &army, .road = &road}, text);

    if (army.leaders == leaders) {
        // A card may have cut what its leaders can command.
        const Strength most = game.army_of(leaders).strength;
        for (const Seat power : game.edition.order_of_play)
            army.strength[power] = std::min(army.strength[power], most[power]);
        if (roll_to_react(game, army, road, "interception in") &&
            complete_reaction(game, army, road, Game::verb(army, "intercepts in", "intercept in"))) {
            return !army.empty();
        }
    }
    game.referee.tell("The interception fails.");
    game.halt(army);
    return false;
}

}  // namespace

bool offer_interceptions(Game& game, Side side, Place place) {
    bool intercepted = false;
    for (const Seat power : game.powers_of(side)) {
        while (true) {
            const Order order = game.referee.ask(interception_question(game, power, place));
            if (order.is(pass_form)) break;
            intercepted = try_interception(game, order, place) || intercepted;
        }
    }
    return intercepted;
}

void offer_evasion(Game& game, Side side, Place place, Place attacker_from) {
    Formation force = game.force_at(side, place);
    Question question{force.power,
                      Asking::Option,
                      game.referee.say("{} is attacked by {}. Do you stand with {}, or try to evade?", place,
                                       game.told(game.force_at(game.enemy_of(side), place)), game.told(force)),
                      {Order(form::stand)}};
    for (const Road& road : game.edition[place].roads) {
        if (road.terrain != Terrain::River && is_way_out(game, side, road, attacker_from)) {
            question.choices.emplace_back(form::evade, road.to);
        }
    }
    const Order order = game.referee.ask(question);
    if (order.is(form::stand)) return;

    const Road& road = *game.road(place, order.get<Place>(0));
    const std::vector<Piece> leaders = force.leaders;
    const std::string text =
        game.referee.say("{} {} to evade to {}.", game.told(force), Game::verb(force, "tries", "try"), road.to);
    game.referee.tell("{}", text);
    respond(game, {.when = When::Evading, .first = force.power, .formation = &force, .road = &road}, text);
    const bool commanded = leaders.empty() || (!force.leaders.empty() && force.leaders.front() == leaders.front());
    if (!commanded || !roll_to_react(game, force, road, "evasion to") ||
        !complete_reaction(game, force, road, Game::verb(force, "gets away to", "get away to"))) {
        game.referee.tell("The evasion fails.");
    }
}

}  // namespace estafette::wellington
