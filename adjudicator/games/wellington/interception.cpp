#include "games/wellington/interception.hpp"

#include "games/wellington/combat.hpp"
#include "games/wellington/cues.hpp"
#include "games/wellington/forms.hpp"

namespace estafette::wellington {
namespace {

constexpr int stand_in_command = 4;

// Who may try. Without a card, a Power's own armies come from the next duchy.
struct Summons {
    Call call;
    bool by_card = false;
    int ground = 0;  // The dice that it gives those who are there.
};

bool is_open_to(const Board& board, Seat power, const Road& road) {
    return !board.is_blocked(road) && !board.is_river(power, road);
}

// The easiest way there, and then the least tiring. Empty if there is none.
Route route_to(const Board& board, const Summons& summons, Seat power, Place from) {
    const Place place = summons.call.place;
    const Side side = board.side_of(power);
    if (from == place || board.is_mired(side, from) || board.has_enemy(side, from)) return {};
    const auto hardship = [&](Place start, const Road& road) {
        return -4 * road.reaction + (board.is_hard_pass(side, start, road) ? 2 : 0);
    };
    Route best;
    int least = 0;
    const auto consider = [&](Route route, int cost) {
        if (!best.empty() && cost >= least) return;
        best = std::move(route);
        least = cost;
    };
    for (const Road& first : board.edition[from].roads) {
        if (!is_open_to(board, power, first)) continue;
        if (first.to == place) consider({&first}, hardship(from, first));
        const Road* second = summons.by_card ? board.road(first.to, place) : nullptr;
        if (second == nullptr || !is_open_to(board, power, *second) || board.has_enemy(side, first.to) ||
            board.is_enemy_fortress(side, first.to) || board.is_mired(side, first.to)) {
            continue;
        }
        consider({&first, second}, hardship(from, first) + hardship(first.to, *second) + 1);
    }
    return best;
}

void add_armies(const Board& board, const Summons& summons, Seat power, Choices& choices) {
    for (const Piece leader : board.edition[power].leaders) {
        if (!summons.by_card && board.road(summons.call.place, board.place_of(leader)) == nullptr) continue;
        if (board.is_halted(leader) || route_to(board, summons, power, board.place_of(leader)).empty()) continue;
        choices.emplace_back(form::intercept, leader);
        for (const Piece junior : board.force_at(board.side_of(power), board.place_of(leader)).leaders) {
            if (board.outranks(leader, junior) && !board.is_halted(junior) && board.will_serve(junior, leader)) {
                choices.emplace_back(form::intercept_two, leader, junior);
            }
        }
        for (int count = 0; count <= board.following_of(leader); ++count) {
            choices.emplace_back(form::intercept_with, leader, count);
        }
    }
}

void add_soldiers(const Board& board, const Summons& summons, Seat power, Choices& choices) {
    for (const Place from : board.edition.map) {
        const int ready = board.ready_soldiers(power, from);
        if (ready == 0 || route_to(board, summons, power, from).empty()) continue;
        for (int count = 1; count <= std::min(ready, stand_in_command); ++count) {
            choices.emplace_back(form::intercept_soldiers, count, board.edition[power].soldiers, from);
        }
    }
}

Choices interceptions(const Board& board, const Summons& summons) {
    Choices choices;
    const Seat caller = summons.call.caller;
    if (!summons.by_card) add_armies(board, summons, caller, choices);
    if (!summons.by_card) return choices;
    for (const Seat power : board.powers_of(board.side_of(caller))) add_armies(board, summons, power, choices);
    for (const Seat power : board.powers_of(board.side_of(caller))) add_soldiers(board, summons, power, choices);
    return choices;
}

Formation interceptor(const Board& board, const Order& order) {
    if (order.is(form::intercept_soldiers)) {
        Formation soldiers{board.edition.pack[order.get<Troop>(1)].seat, order.get<Place>(2)};
        soldiers.strength[soldiers.power] = order.get<int>(0);
        return soldiers;
    }
    std::vector<Piece> leaders{order.get<Piece>(0)};
    if (order.is(form::intercept_two)) leaders.push_back(order.get<Piece>(1));
    Formation army = board.army_of(leaders);
    if (order.is(form::intercept_with)) army.strength[army.power] = order.get<int>(1);
    return army;
}

Movement interception_of(const Board& board, const Summons& summons, const Order& order) {
    const Formation formation = interceptor(board, order);
    return {.errand = Errand::Interception,
            .formation = formation,
            .route = route_to(board, summons, formation.power, formation.at),
            .to = summons.call.place,
            .stand_in = summons.call.stand_in,
            .untiring = summons.call.untiring};
}

int dice_together(const Game& game, Formation force, const Formation& comer) {
    force.leaders.insert(force.leaders.end(), comer.leaders.begin(), comer.leaders.end());
    std::ranges::sort(force.leaders, [&](Piece leader, Piece other) { return game.outranks(leader, other); });
    for (const Seat power : game.edition.order_of_play) force.strength[power] += comer.strength[power];
    return likely_dice(game, force);
}

void describe_interception(const Game& game, const Summons& summons, Question& question) {
    const Place place = summons.call.place;
    const Formation friends = game.force_at(game.side_of(question.seat), place);
    const Formation enemy = game.force_at(game.enemy_of(game.side_of(question.seat)), place);
    Situation& about = question.about;
    const bool attacked = !friends.empty() && game.side_of(game.acting()) != game.side_of(question.seat);
    about = {.cues = {&cue::interception}, .place = place, .pieces = enemy.leaders};
    if (attacked) about.cues.push_back(&cue::attacked);
    about.pieces.insert(about.pieces.end(), friends.leaders.begin(), friends.leaders.end());
    about.own = likely_dice(game, friends) + summons.ground;
    about.enemy = likely_dice(game, enemy);
    question.text = game.referee.say("{} {} in {}, with {}. {}", game.told(enemy), Game::verb(enemy, "is", "are"),
                                     place, counted(about.enemy, "die", "dice"),
                                     summons.by_card ? "Who tries to join the battle?" : "Do you intercept?");
    for (const Order& choice : std::span(question.choices).subspan(1)) {
        const Movement attempt = interception_of(game, summons, choice);
        about.own_after.emplace_back(choice, dice_together(game, friends, attempt.formation) + summons.ground);
        if (!choice.is(form::intercept)) continue;
        question.text += game.referee.say(" {} needs {} on two dice, and you would then have {} dice.",
                                          attempt.formation.commander(), reaction_needs(game, attempt),
                                          about.own_after.back().second);
    }
}

// Returns the duchy from which the first of them came in.
Place summon(Game& game, const Summons& summons) {
    Place way_in;
    while (true) {
        Question question{summons.call.caller, Asking::Option, {}, interceptions(game, summons)};
        if (question.choices.empty()) return way_in;
        question.choices.insert(question.choices.begin(), Order(pass_form));
        question.about.place = summons.call.place;
        if (game.referee.records()) describe_interception(game, summons, question);
        const Order order = game.referee.ask(question);
        if (order.is(pass_form)) {
            game.referee.tell("{} does not intercept{}.", question.seat, way_in ? " with more" : "");
            return way_in;
        }

        Movement movement = interception_of(game, summons, order);
        if (!react(game, movement)) {
            game.referee.tell("The interception fails.");
            game.halt(movement.formation);
        } else if (!way_in && !movement.formation.empty()) {
            way_in = movement.route.size() > 1 ? movement.route.front()->to : movement.from;
        }
    }
}

}  // namespace

bool offer_interceptions(Game& game, Side side, Place place, int ground) {
    bool intercepted = false;
    for (const Seat power : game.powers_of(side))
        intercepted = summon(game, {{power, place}, false, ground}) || intercepted;
    return intercepted;
}

bool could_intercept(const Board& board, Side side, Place place) {
    return std::ranges::any_of(board.powers_of(side), [&](Seat power) {
        return !interceptions(board, {{power, place}}).empty();
    });
}

Place call_for_help(Game& game, const Call& call) {
    return summon(game, {call, true});
}

int pieces_within_call(const Board& board, const Call& call) {
    // There is one choice of these two forms for each leader, and for each SP up to a stand-in's command.
    return static_cast<int>(std::ranges::count_if(interceptions(board, {call, true}), [](const Order& order) {
        return order.is(form::intercept) || order.is(form::intercept_soldiers);
    }));
}

}  // namespace estafette::wellington
