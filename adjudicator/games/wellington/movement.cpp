#include "games/wellington/movement.hpp"

#include "games/wellington/cards/windows.hpp"

namespace estafette::wellington {
namespace {

constexpr int scum_penalty = -2;

bool roll_to_react(Game& game, const Movement& movement) {
    const Pool modifiers = reaction_modifiers(game, movement);
    const int needed = game.edition.reaction_target;
    const std::string_view attempt = movement.errand == Errand::Evasion ? "evasion to" : "interception in";
    const int dice =
        game.referee.roll(movement.formation.power, 2, game.referee.say("{} {}", attempt, movement.to)).sum();
    if (game.referee.records()) {
        const std::string reasons = modifiers.reasons();
        game.referee.tell("That makes {}{}, and {} is needed.", dice + modifiers.total(),
                          reasons.empty() ? "" : fmt::format(" ({} rolled, {})", dice, reasons), needed);
    }
    return dice + modifiers.total() >= needed;
}

// A card may have stopped it, closed its road, or taken the leader who was making the attempt.
bool is_thwarted(const Board& board, const Movement& movement, const std::vector<Piece>& leaders) {
    const Formation& formation = movement.formation;
    const bool whole = movement.errand == Errand::Evasion ? leaders.empty() || formation.commander() == leaders.front()
                                                          : formation.leaders == leaders;
    const auto is_blocked = [&](const Road* road) { return board.is_blocked(*road); };
    const auto serves = [&](Piece leader) { return board.will_serve(leader, formation.commander()); };
    return movement.stopped || formation.empty() || !whole || std::ranges::any_of(movement.route, is_blocked) ||
           !std::ranges::all_of(formation.leaders, serves);
}

void follow_entry(Game& game, Movement& movement) {
    const std::vector<Card> in_play = game.table.cards_in(game.edition.in_play);
    for (const Card card : in_play) {
        if (const auto follow = game.events.of(card).on_entry) follow(game, movement);
    }
}

}  // namespace

Pool reaction_modifiers(const Board& board, const Movement& movement) {
    const Formation& formation = movement.formation;
    const Side side = board.side_of(formation);
    Pool modifiers;
    if (const Piece commander = formation.commander()) {
        // A junior does not take over in the impulse in which a card has struck down his commander.
        if (board.table.marker(board.edition.displaced, commander) == 0)
            modifiers.adjust(board.battle_rating(commander), board.name(commander));
    } else {
        modifiers.adjust(movement.stand_in, "as if led");
    }
    modifiers.adjust(board.controls(side, movement.to) ? 1 : 0, "friendly duchy");
    for (const Road* road : movement.route) modifiers.adjust(road->reaction, road->name);
    modifiers.adjust(board.carries(formation, board.edition.scum) ? scum_penalty : 0, "Scum of the Earth");
    modifiers.adjust(side == board.edition.french ? board.track(board.edition.french_reaction) : 0, "lack of horses");
    return modifiers;
}

int reaction_needs(const Board& board, const Movement& movement) {
    return board.edition.reaction_target - reaction_modifiers(board, movement).total();
}

bool react(Game& game, Movement& movement) {
    Formation& formation = movement.formation;
    const bool evading = movement.errand == Errand::Evasion;
    const std::vector<Piece> leaders = formation.leaders;
    game.referee.tell("{} {} to {} {}.", game.told(formation), Game::verb(formation, "tries", "try"),
                      evading ? "evade to" : "intercept in", movement.to);
    respond(game, {.when = When::Reacting, .first = formation.power, .movement = &movement});
    if (is_thwarted(game, movement, leaders)) return false;
    if (!evading && !leaders.empty()) {
        // A card may have cut what its leaders can command.
        const Strength most = game.army_of(leaders).strength;
        for (const Seat power : game.edition.order_of_play)
            formation.strength[power] = std::min(formation.strength[power], most[power]);
    }
    if (!roll_to_react(game, movement)) return false;
    respond(game, {.when = When::Reacted, .first = formation.power, .movement = &movement});
    if (is_thwarted(game, movement, leaders)) return false;
    game.referee.tell(evading ? Topic::Retreat : Topic::None, "{} {} {}.", game.told(formation),
                      evading ? Game::verb(formation, "gets away to", "get away to")
                              : Game::verb(formation, "intercepts in", "intercept in"),
                      movement.to);
    travel(game, movement);
    return true;
}

void travel(Game& game, Movement& movement) {
    Formation& formation = movement.formation;
    for (const Road* road : movement.route) {
        const bool hard = game.is_hard_pass(game.side_of(formation), formation.at, *road);
        game.relocate(formation, road->to);
        if (!movement.untiring && game.is_river(formation.power, *road))
            suffer_attrition(game, formation, {.cause = "after retreating over a river", .entering = true});
        if (!movement.untiring && hard)
            suffer_attrition(game, formation, {.cause = "after crossing a pass", .entering = true});
        if (road != movement.route.back()) follow_entry(game, movement);
    }
    arrive(game, movement);
}

void arrive(Game& game, Movement& movement) {
    follow_entry(game, movement);
    if (movement.formation.empty()) return;
    respond(game, {.when = When::Arrived, .first = movement.formation.power, .movement = &movement});
}

}  // namespace estafette::wellington
