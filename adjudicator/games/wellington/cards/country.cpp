// Cards with which the people of Spain and Portugal rise.
#include "games/lists.hpp"
#include "games/wellington/battle.hpp"
#include "games/wellington/cards/kit.hpp"
#include "games/wellington/victory.hpp"

namespace estafette::wellington {
namespace {

constexpr int rising_strength = 2;
constexpr int guerrilla_targets = 5;

bool is_open_spain(const Board& board, Place place) {
    return board.edition[place].in_spain && board.fortress(place) == 0;
}

bool has_men(const Board& board, Seat power) {
    return board.soldiers(power, board.edition.pool) > 0;
}

// It would pin an army that could meet an Allied attack, or close the road behind French attackers who have lost.
bool would_trap_the_french(const Board& board, const Play& play) {
    const Movement* movement = play.moment.movement;
    if (movement == nullptr || board.side_of(play.power) != board.edition.allies) return false;
    const Side french = board.edition.french;
    if (const Combat* battle = play.moment.combat) {
        return board.side_of(movement->formation) == french && board.side_of(battle->attacker.force) == french &&
               battle->from && is_open_spain(board, battle->from);
    }
    const auto has_army = [&](const Road& road) {
        return is_open_spain(board, road.to) && !board.army_at(french, road.to).empty();
    };
    return board.side_of(movement->formation) != french && movement->formation.commander() &&
           board.has_pieces(french, movement->to) && std::ranges::any_of(board.edition[movement->to].roads, has_army);
}

void rise(Game& game, Seat power, int count, Place place, std::vector<Edge> edges) {
    if (raise_and_engage(game, power, count, place, std::move(edges)) == Ending::Lost) return;
    if (game.has_pieces(game.edition.allies, place)) game.capture(place, power);
}

void offer_juramentados(const Board& board, const Play& play, Choices& choices) {
    offer_in_duchies(board, play, choices,
                     [&](Place place) { return is_open_spain(board, place) && has_men(board, board.edition.spain); });
}

void juramentados(Game& game, const Play& play) {
    const auto place = play.order.get<Place>(1);
    Formation garrison = game.force_at(game.edition.french, place);
    take_losses(game, garrison, std::min(1, garrison.strength.total()), Sharing::Equal);
    raise_and_engage(game, game.edition.spain, 1, place);
    if (!game.has_pieces(game.edition.french, place) && game.controller(place) != game.edition.spain)
        game.flag(place, game.edition.spain);
}

void offer_uprising(const Board& board, const Play& play, Choices& choices) {
    offer_in_duchies(board, play, choices, [&](Place place) {
        const Seat home = board.edition[place].home;
        return board.side_of(home) == board.edition.allies && board.fortress(place) == 0 &&
               board.controls(board.edition.french, place) && has_men(board, home);
    });
}

void nationalist_uprising(Game& game, const Play& play) {
    const auto place = play.order.get<Place>(1);
    rise(game, game.edition[place].home, rising_strength, place, {{.dice = 1, .reason = game.name(play.card)}});
}

void offer_mob(const Board& board, const Play& play, Choices& choices) {
    const Side french = board.edition.french;
    offer_in_duchies(board, play, choices, [&](Place place) {
        return is_open_spain(board, place) && (board.controls(french, place) || board.has_pieces(french, place)) &&
               has_men(board, board.edition.spain);
    });
}

void spanish_mob(Game& game, const Play& play) {
    rise(game, game.edition.spain, rising_strength, play.order.get<Place>(1),
         {{.dice = 2, .round = 1, .reason = game.name(play.card)}});
}

// No card can take a hasty fort.
std::vector<Place> unguarded_duchies(const Board& board, const Play& play) {
    std::vector<Place> places = board.edition.map;
    std::erase_if(places, [&](Place place) {
        return !board.edition[place].in_spain || !board.controls(board.edition.french, place) ||
               board.has_pieces(board.edition.french, place) || board.has_pieces(board.edition.allies, place) ||
               board.table.marker(board.edition.hasty_fort, place) != 0 || !is_quiet(board, play, place);
    });
    return places;
}

// Whether no chain of friendly duchies leads from the army to a friendly Home duchy of its Power.
bool is_cut_off(const Board& board, const Formation& army) {
    std::vector<Place> reached{army.at};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const Place place = reached[next];
        if (board.edition[place].home == army.power && board.controls(board.side_of(army), place)) return false;
        for (const Road& road : board.edition[place].roads) {
            if (board.controls(board.side_of(army), road.to)) add_once(reached, road.to);
        }
    }
    return true;
}

std::vector<Place> cut_off_armies(const Board& board, const Play& play) {
    std::vector<Place> places;
    for (const Piece leader : board.edition.leaders.ids()) {
        const Place place = board.place_of(leader);
        if (board.side_of(leader) != board.edition.french || !board.is_on_map(leader) || !is_quiet(board, play, place))
            continue;
        const Formation army = board.army_at(board.edition.french, place);
        if (army.commander() == leader && is_cut_off(board, army)) places.push_back(place);
    }
    return places;
}

bool may_strike(const Board& board, const Play& play) {
    return is_free(board, play) && !(unguarded_duchies(board, play).empty() && cut_off_armies(board, play).empty());
}

void guerrillas_strike(Game& game, const Play& play) {
    for (const Place place : pick_places(game, play.power, unguarded_duchies(game, play), guerrilla_targets,
                                         "Where do the guerrillas strike?"))
        roll_for_guerrillas(game, place, game.edition[place].home);
    for (const Place place : pick_places(game, play.power, cut_off_armies(game, play), 1,
                                         "Which army that is cut off from home suffers attrition?")) {
        Formation army = game.army_at(game.edition.french, place);
        suffer_attrition(game, army, {.cause = "being cut off from home", .raid = true});
    }
}

}  // namespace

std::vector<CardEvent> country_events() {
    return {{35, any_time(), is_free, offer_juramentados, would_trap_the_french, juramentados},
            {.number = 62, .offer = offer_uprising, .resolve = nationalist_uprising},
            {90, any_time(), is_free, offer_mob, would_trap_the_french, spanish_mob},
            {92, any_time(), may_strike, nullptr, never, guerrillas_strike}};
}

}  // namespace estafette::wellington
