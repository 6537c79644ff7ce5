// Cards of Spain's people and its mountains.
#include "games/wellington/battle.hpp"
#include "games/wellington/cards/events.hpp"
#include "games/wellington/forms.hpp"

namespace estafette::wellington {
namespace {

constexpr int mob_strength = 2;
constexpr int mob_dice = 2;
constexpr int afrancesados_strength = 2;

void offer_pass(const Board& board, const Play& play, Place from, const Road& road, Choices& choices) {
    if (road.terrain == Terrain::Pass && !board.is_blocked(road)) {
        choices.emplace_back(form::play_on_road, play.card, std::min(from, road.to), std::max(from, road.to));
    }
}

// Any pass, in the Power's own impulse. Otherwise one that an enemy is about to use.
void offer_passes_blocked(const Board& board, const Play& play, Choices& choices) {
    const Moment& moment = play.moment;
    if (moment.when == When::OwnImpulse) {
        for (const Place from : board.edition.map) {
            for (const Road& road : board.edition[from].roads) {
                if (from < road.to) offer_pass(board, play, from, road, choices);
            }
        }
    } else if (board.side_of(moment.formation->power) != board.side_of(play.power)) {
        for (const Road& road : board.edition[moment.formation->at].roads) {
            if (moment.road == nullptr || moment.road == &road)
                offer_pass(board, play, moment.formation->at, road, choices);
        }
    }
}

void passes_blocked(Game& game, const Play& play, const Order& order) {
    const auto one = order.get<Place>(1);
    const auto other = order.get<Place>(2);
    game.referee.set(game.edition.blocked, game.road(one, other)->link, play.power.index + 1);
    game.referee.tell("The pass between {} and {} is closed until {}'s next scheduled impulse.", one, other,
                      play.power);
}

void reopen_pass(Game& game, Card card, Upkeep upkeep, Seat power) {
    if (upkeep != Upkeep::ImpulseBegins || game.seat_on(game.edition.scheduled) != power) return;
    for (const Link link : game.edition.pack.links.ids()) {
        if (game.table.marker(game.edition.blocked, link) != power.index + 1) continue;
        game.referee.set(game.edition.blocked, link, 0);
        game.discard(card);
        game.referee.tell("The pass between {} and {} is open again.", game.edition.pack[link].one,
                          game.edition.pack[link].other);
    }
}

bool can_rise(const Board& board, Place place) {
    const Duchy& duchy = board.edition[place];
    const Side french = board.edition.french;
    return duchy.in_spain && duchy.fortress == 0 &&
           (board.controls(french, place) || board.has_pieces(french, place)) &&
           board.soldiers(board.edition.spain, board.edition.pool) > 0;
}

// Anywhere, in Spain's own impulse or as any attack is declared. Once the French have marched into a battle, behind
// them.
void offer_mob(const Board& board, const Play& play, Choices& choices) {
    const Moment& moment = play.moment;
    if (moment.when == When::CombatOpening) {
        const Combat& battle = *moment.combat;
        const bool french = board.side_of(battle.attacker.force.power) == board.edition.french;
        if (french && battle.from && can_rise(board, battle.from))
            choices.emplace_back(form::play_in_duchy, play.card, battle.from);
        return;
    }
    if (moment.when == When::Marching && !board.has_enemy(board.side_of(moment.formation->power), moment.road->to))
        return;
    for (const Place place : board.edition.map) {
        if (can_rise(board, place)) choices.emplace_back(form::play_in_duchy, play.card, place);
    }
}

void spanish_mob(Game& game, const Play& play, const Order& order) {
    const auto place = order.get<Place>(1);
    game.raise(game.edition.spain, mob_strength, place);
    const Attack attack{.side = game.edition.allies, .place = place, .bonuses = {{mob_dice, game.name(play.card), 1}}};
    if (engage(game, attack) != Ending::Lost) game.capture(place, game.edition.spain);
}

void offer_afrancesados(const Board& board, const Play& play, Choices& choices) {
    const Side french = board.edition.french;
    if (!board.controls(french, board.edition.madrid) || board.soldiers(play.power, board.edition.pool) == 0) return;
    for (const Place place : board.edition.map) {
        const bool held = board.controller(place) == play.power || board.has_pieces(play.power, place);
        const bool besieged = board.has_enemy(french, place) || board.is_enemy_fortress(french, place);
        if (board.edition[place].home == board.edition.spain && held && !besieged) {
            choices.emplace_back(form::play_in_duchy, play.card, place);
        }
    }
}

void afrancesados(Game& game, const Play& play, const Order& order) {
    game.raise(play.power, afrancesados_strength, order.get<Place>(1));
}

}  // namespace

std::vector<CardEvent> country_events() {
    return {{9,
             {When::OwnImpulse, When::Marching, When::Reacted, When::Retreating},
             offer_passes_blocked,
             passes_blocked,
             reopen_pass},
            {90, {When::OwnImpulse, When::Marching, When::CombatOpening}, offer_mob, spanish_mob},
            {105, {When::OwnImpulse}, offer_afrancesados, afrancesados}};
}

}  // namespace estafette::wellington
