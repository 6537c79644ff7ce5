// Cards that wear the enemy down without a battle, and the light horse that guards against them.
#include <ranges>

#include "games/wellington/cards/kit.hpp"
#include "games/wellington/cues.hpp"

namespace estafette::wellington {
namespace {

constexpr int bandit_dice = 3;
constexpr int partisan_bands = 3;

// Whose the duchy would be without the flag of this side's that is on it. None if it has no such flag.
Seat under_the_flag(const Board& board, Side side, Place place) {
    if (!board.controls(side, place) || board.fortress(place) > 0) return {};
    for (const Seat power : {board.edition[place].home, board.edition[place].occupier}) {
        if (power && board.side_of(power) != side) return power;
    }
    return {};
}

// Open country, or the camp of an enemy who is besieging a fortress.
bool is_raidable(const Board& board, const Play& play, Place place) {
    const Side enemy = board.enemy_of(board.side_of(play.power));
    return is_quiet(board, play, place) &&
           (board.fortress(place) == 0 || (board.has_pieces(enemy, place) && !board.controls(enemy, place)));
}

bool has_prey(const Board& board, const Play& play, Place place) {
    const Side enemy = board.enemy_of(board.side_of(play.power));
    return is_raidable(board, play, place) && (board.has_pieces(enemy, place) || under_the_flag(board, enemy, place));
}

std::vector<Place> targets_of(const Order& order) {
    if (order.is(form::play_in_duchy)) return {order.get<Place>(1)};
    return {order.get<Place>(1), order.get<Place>(2)};
}

void offer_bandits(const Board& board, const Play& play, Choices& choices) {
    for (const Place one : board.edition.map) {
        for (const Road& road : board.edition[one].roads) {
            if (one < road.to && is_raidable(board, play, one) && is_raidable(board, play, road.to) &&
                (has_prey(board, play, one) || has_prey(board, play, road.to))) {
                choices.emplace_back(form::play_in_two, play.card, one, road.to);
            }
        }
    }
}

// Soldiers usually go first, then the flag, and leaders last.
void give_up_one(Game& game, Side side, Place place) {
    const Formation force = game.force_at(side, place);
    const Seat under = under_the_flag(game, side, place);
    Question question{force.empty() ? game.controller(place) : force.power, Asking::Duty,
                      game.referee.say("Bandits take something of yours in {}. What is it?", place)};
    question.about = {.cues = {&cue::losses}, .place = place, .pieces = force.leaders};
    for (const Seat power : {force.power, game.edition[force.power].partner}) {
        if (force.strength[power] > 0) question.choices.emplace_back(form::lose_soldier, game.edition[power].soldiers);
    }
    if (under) question.choices.emplace_back(form::lose_flag);
    for (const Piece leader : std::views::reverse(force.leaders))
        question.choices.emplace_back(form::lose_leader, leader);
    if (question.choices.empty()) return;
    question.usual = question.choices.front();
    const Order order = game.referee.ask(question);
    if (order.is(form::lose_flag)) return game.flag(place, under);
    if (order.is(form::lose_leader)) return game.remove_leader(order.get<Piece>(0), game.edition.pool);
    game.remove_soldiers(game.edition.pack[order.get<Troop>(0)].seat, 1, place, game.edition.pool);
}

void banditos(Game& game, const Play& play) {
    const Side enemy = game.enemy_of(game.side_of(play.power));
    for (const Place place : targets_of(play.order)) {
        if (!has_prey(game, play, place)) continue;
        const Faces faces =
            game.referee.roll(play.power, bandit_dice, game.referee.say("bandits in {}, hitting on 5 or 6", place));
        const Formation force = game.force_at(enemy, place);
        int hits = faces.count(5) + faces.count(6);
        if (!force.empty())
            hits = settle_toll(game, {.formation = force, .losses = hits, .raid = true, .attrition = false});
        for (; hits > 0; --hits) give_up_one(game, enemy, place);
    }
}

// A leader of the side's who is next to all of the places: one of the player's own if there is one.
Piece raider_of(const Board& board, const Play& play, const std::vector<Place>& places) {
    for (const Seat power : {play.power, board.edition[play.power].partner}) {
        for (const Piece leader : board.edition[power].leaders) {
            const auto is_next = [&](Place place) { return board.road(board.place_of(leader), place) != nullptr; };
            if (std::ranges::all_of(places, is_next)) return leader;
        }
    }
    return {};
}

void offer_raids(const Board& board, const Play& play, Choices& choices) {
    std::vector<Place> prey = board.edition.map;
    std::erase_if(prey, [&](Place place) { return !raider_of(board, play, {place}) || !has_prey(board, play, place); });
    for (auto one = prey.begin(); one != prey.end(); ++one) {
        choices.emplace_back(form::play_in_duchy, play.card, *one);
        for (auto other = one + 1; other != prey.end(); ++other) {
            if (raider_of(board, play, {*one, *other}))
                choices.emplace_back(form::play_in_two, play.card, *one, *other);
        }
    }
}

void cavalry_raids(Game& game, const Play& play) {
    const Side enemy = game.enemy_of(game.side_of(play.power));
    const std::vector<Place> places = targets_of(play.order);
    const Piece raider = raider_of(game, play, places);
    for (const Place place : places) {
        Formation force = game.force_at(enemy, place);
        suffer_attrition(game, force, {.cause = "from a cavalry raid", .raid = true});
        const Seat under = under_the_flag(game, enemy, place);
        if (!under) continue;
        if (game.referee
                .roll(game.controller(place), 1, game.referee.say("the flag in {}, which is lost on a 6", place))
                .sum() < 6)
            continue;
        if (force.empty()) game.capture(place, game.edition[raider].power);
        if (!force.empty()) game.flag(place, under);
    }
}

void offer_on_armies(const Board& board, const Play& play, Choices& choices) {
    for (const Piece leader : board.edition.leaders.ids()) {
        if (board.is_on_map(leader) &&
            board.army_at(board.side_of(leader), board.place_of(leader)).commander() == leader)
            choices.emplace_back(form::play_on_leader, play.card, leader);
    }
}

void inefficient_intendant(Game& game, const Play& play) {
    const auto leader = play.order.get<Piece>(1);
    Formation army = game.army_at(game.side_of(leader), game.place_of(leader));
    suffer_attrition(game, army, {"for want of supplies"});
}

bool has_french_in_spain(const Board& board, Place place) {
    return board.edition[place].in_spain && board.has_pieces(board.edition.french, place);
}

std::vector<Place> partisan_bases(const Board& board) {
    std::vector<Place> places = board.edition.map;
    std::erase_if(places, [&](Place place) {
        const auto has_french = [&](const Road& road) { return has_french_in_spain(board, road.to); };
        return !board.has_pieces(board.edition.spain, place) ||
               std::ranges::none_of(board.edition[place].roads, has_french);
    });
    return places;
}

bool has_partisans(const Board& board, const Play& /*play*/) {
    return !partisan_bases(board).empty();
}

void partisans(Game& game, const Play& play) {
    const std::vector<Place> bases = pick_places(game, play.power, partisan_bases(game), partisan_bands,
                                                 "From which of your formations do the partisans strike?");
    for (const Place place : game.edition.map) {
        const auto is_next = [&](Place base) { return game.road(base, place) != nullptr; };
        if (!has_french_in_spain(game, place) || std::ranges::none_of(bases, is_next)) continue;
        Formation force = game.force_at(game.edition.french, place);
        suffer_attrition(game, force, {.cause = "from partisans", .raid = true});
    }
}

bool may_screen(const Board& board, const Play& play) {
    const Toll* toll = play.moment.toll;
    return toll == nullptr || (toll->raid && !toll->spared && board.includes(toll->formation, play.power));
}

void chasseurs_and_hussars(Game& game, const Play& play) {
    game.set_seat(game.edition.chasseurs, play.power);
    game.referee.tell("For this turn {} loses half as many to guerrillas, partisans and raids.", play.power);
}

void keep_chasseurs(Game& game, Card card, Upkeep upkeep, Seat /*power*/) {
    if (upkeep != Upkeep::TurnEnds && upkeep != Upkeep::Cancelled) return;
    game.set_seat(game.edition.chasseurs, {});
    game.discard(card);
}

int screen_from_raids(const Board& board, const Toll& toll, int losses) {
    const Seat power = board.seat_on(board.edition.chasseurs);
    return toll.raid && power && board.includes(toll.formation, power) ? losses / 2 : losses;
}

}  // namespace

std::vector<CardEvent> raid_events() {
    return {{.number = 19, .offer = offer_bandits, .resolve = banditos},
            {56, any_time(), is_free, offer_raids, never, cavalry_raids},
            {.number = 80, .offer = offer_on_armies, .resolve = inefficient_intendant},
            {.number = 88, .may = has_partisans, .resolve = partisans},
            {.number = 102,
             .moments = {When::OwnImpulse, When::Toll},
             .may = may_screen,
             .resolve = chasseurs_and_hussars,
             .upkeep = keep_chasseurs,
             .adjust_toll = screen_from_raids}};
}

}  // namespace estafette::wellington
