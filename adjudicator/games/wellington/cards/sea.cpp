// Cards of the two navies.
#include "games/wellington/cards/kit.hpp"

namespace estafette::wellington {
namespace {

constexpr int admiralty = 93;
constexpr int admiralty_convoys = 2;

void offer_descent(const Board& board, const Play& play, Choices& choices) {
    const Edition& edition = board.edition;
    offer_in_duchies(board, play, choices, [&](Place place) {
        return edition[place].port && board.fortress(place) == 0 && board.controls(edition.french, place) &&
               !board.has_pieces(edition.french, place) && !board.has_pieces(edition.allies, place) &&
               board.soldiers(edition.britain, edition.pool) > 0;
    });
}

void descent_from_the_sea(Game& game, const Play& play) {
    const Seat britain = game.edition.britain;
    Movement voyage{
        .errand = Errand::Landing, .formation = {britain, game.edition.pool}, .to = play.order.get<Place>(1)};
    voyage.formation.strength[britain] = 1;
    respond(game, {.when = When::Sailing, .first = britain, .movement = &voyage});
    if (voyage.stopped) return game.referee.tell("The ships are turned back.");
    game.raise(britain, 1, voyage.to);
    game.flag(voyage.to, britain);
}

void offer_admiralty(const Board& /*board*/, const Play& play, Choices& choices) {
    choices.emplace_back(form::play_for_assault, play.card);
    choices.emplace_back(form::play_for_convoy, play.card);
}

void admiralty_sails(Game& game, const Play& play) {
    if (play.order.is(form::play_for_assault)) return game.referee.set(game.edition.assaults, 1);
    game.referee.set(game.edition.free_convoys, admiralty_convoys);
    game.referee.set(game.edition.royal_navy, 1);
}

void keep_fleet(Game& game, Card card, Upkeep upkeep, Seat /*power*/) {
    if (upkeep != Upkeep::ImpulseEnds && upkeep != Upkeep::Cancelled) return;
    for (const Track track : {game.edition.free_convoys, game.edition.royal_navy}) game.referee.set(track, 0);
    game.referee.clear(game.edition.naval_guns);
    game.discard(card);
}

bool has_fleet_offshore(const Board& board, const Formation& formation) {
    return board.track(board.edition.royal_navy) != 0 && board.edition[formation.at].port &&
           board.includes(formation, board.edition.britain);
}

void follow_into_port(Game& game, Movement& movement) {
    if (has_fleet_offshore(game, movement.formation))
        game.referee.set(game.edition.naval_guns, movement.formation.at, 1);
}

void naval_dice(const Board& board, const Combat& combat, const Combatant& side, Pool& pool) {
    if (has_fleet_offshore(board, side.force))
        pool.adjust(board.table.marker(board.edition.naval_guns, combat.place), "Royal Navy");
}

int supply_from_fleet(const Board& board, const Toll& toll, int losses) {
    const bool entered = toll.entering || board.table.marker(board.edition.naval_guns, toll.formation.at) != 0;
    return toll.attrition && entered && has_fleet_offshore(board, toll.formation) ? losses / 2 : losses;
}

void offer_naval_support(const Board& board, const Play& play, Choices& choices) {
    if (const Toll* toll = play.moment.toll) {
        const Formation& formation = toll->formation;
        if (toll->attrition && !toll->spared && board.edition[formation.at].port &&
            board.side_of(formation) == board.edition.french)
            choices.emplace_back(form::play_in_duchy, play.card, formation.at);
    } else if (play.moment.when == When::Sailing) {
        if (enemy_movement(board, play) != nullptr) choices.emplace_back(form::play, play.card);
    } else {
        choices.emplace_back(form::play_for_convoy, play.card);
        offer_in_duchies(board, play, choices,
                         [&](Place place) { return board.edition[place].port && !board.edition[place].roads.empty(); });
    }
}

bool is_worth_the_fleet(const Board& /*board*/, const Play& play) {
    if (play.moment.toll != nullptr) return play.moment.toll->losses > 1;
    return play.moment.movement->errand == Errand::Landing || play.moment.movement->formation.pieces() > 2;
}

void naval_support(Game& game, const Play& play) {
    if (play.order.is(form::play_for_convoy)) return game.referee.add(game.edition.free_convoys, 1);
    if (play.order.is(form::play_in_duchy)) return game.referee.set(game.edition.supplied, play.order.get<Place>(1), 1);
    play.moment.movement->stopped = true;
    if (play.moment.movement->by_event) withdraw_from_play(game, game.edition.pack.card(admiralty));
}

int supply_port(const Board& board, const Toll& toll, int losses) {
    const bool supplied = board.table.marker(board.edition.supplied, toll.formation.at) != 0;
    return toll.attrition && supplied && board.side_of(toll.formation) == board.edition.french ? 0 : losses;
}

}  // namespace

std::vector<CardEvent> sea_events() {
    return {{.number = 69, .offer = offer_descent, .resolve = descent_from_the_sea},
            {.number = admiralty,
             .offer = offer_admiralty,
             .resolve = admiralty_sails,
             .upkeep = keep_fleet,
             .on_entry = follow_into_port,
             .adjust_dice = naval_dice,
             .adjust_toll = supply_from_fleet},
            {.number = 103,
             .moments = {When::OwnImpulse, When::Sailing, When::Toll},
             .offer = offer_naval_support,
             .matters = is_worth_the_fleet,
             .resolve = naval_support,
             .upkeep = discard_with_impulse,
             .adjust_toll = supply_port}};
}

}  // namespace estafette::wellington
