// Mud, snow, floods and storms, and the pontoons that cross a flood.
#include "games/wellington/cards/kit.hpp"

namespace estafette::wellington {
namespace {

constexpr int bridges_washed_away = 10;
constexpr Edge storm_edge{.halves_dice = 1, .halves_enemy_dice = 1, .cannot_be_routed = 1, .cannot_rout = 1};

// Frees the side whose impulse begins. Returns whether the marker is still anywhere.
bool dry_out(Game& game, Marker marker, Upkeep upkeep, Seat power) {
    const int freed = upkeep == Upkeep::ImpulseBegins ? Board::bit_of(game.side_of(power)) : 0;
    bool left = false;
    for (const Place place : game.edition.map) {
        game.referee.set(marker, place, game.table.marker(marker, place) & ~freed);
        left = left || game.table.marker(marker, place) != 0;
    }
    return left;
}

bool enters_by_land(const Board& board, const Play& play) {
    return enemy_movement(board, play) != nullptr && !play.moment.movement->route.empty();
}

void mud(Game& game, const Play& play) {
    const Place place = play.moment.movement->to;
    game.referee.set(game.edition.mud, place, Board::bit_of(game.edition.allies) | Board::bit_of(game.edition.french));
    game.referee.tell("Neither side can leave {} before its next impulse, except by retreat.", place);
}

void dry_mud(Game& game, Card card, Upkeep upkeep, Seat power) {
    if (upkeep == Upkeep::ImpulseBegins && !dry_out(game, game.edition.mud, upkeep, power)) game.discard(card);
}

void offer_on_road(const Board& board, const Play& play, const Road& road, Choices& choices) {
    const LinkInfo& link = board.edition.pack[road.link];
    choices.emplace_back(form::play_on_road, play.card, std::min(link.one, link.other), std::max(link.one, link.other));
}

// Those that the movement is to take, or that lead out of a battle or to where it has arrived. With no movement, all.
std::vector<const Road*> roads_in_question(const Board& board, const Moment& moment) {
    if (moment.when == When::Marching || moment.when == When::Reacted) return moment.movement->route;
    std::vector<const Road*> roads;
    for (const Place from :
         moment.movement != nullptr ? std::vector{moment.movement->formation.at} : board.edition.map) {
        for (const Road& road : board.edition[from].roads) {
            if (moment.movement != nullptr || from < road.to) roads.push_back(&road);
        }
    }
    return roads;
}

Terrain terrain_closed_by(const Board& board, Card card) {
    return board.is_numbered(card, bridges_washed_away) ? Terrain::River : Terrain::Pass;
}

bool may_block(const Board& board, const Play& play) {
    return play.moment.movement != nullptr ? enemy_movement(board, play) != nullptr : is_free(board, play);
}

void offer_block(const Board& board, const Play& play, Choices& choices) {
    for (const Road* road : roads_in_question(board, play.moment)) {
        const bool open = !board.is_blocked(*road) && board.table.marker(board.edition.pontoons, road->link) == 0;
        if (road->terrain == terrain_closed_by(board, play.card) && open) offer_on_road(board, play, *road, choices);
    }
}

bool stops_a_force(const Board& /*board*/, const Play& play) {
    return play.moment.movement != nullptr && play.moment.movement->formation.pieces() > 2;
}

void block_road(Game& game, const Play& play) {
    const auto one = play.order.get<Place>(1);
    const auto other = play.order.get<Place>(2);
    const Road& road = *game.road(one, other);
    game.referee.set(game.edition.blocked, road.link, play.power.index + 1);
    game.referee.tell("The {} between {} and {} is closed until {}'s next scheduled impulse.", road.name, one, other,
                      play.power);
}

void reopen_road(Game& game, Card card, Upkeep upkeep, Seat power) {
    if (upkeep != Upkeep::Cancelled && (upkeep != Upkeep::ImpulseBegins || !game.is_scheduled_impulse_of(power)))
        return;
    for (const Road* road : roads_in_question(game, {})) {
        const int blocker = game.table.marker(game.edition.blocked, road->link);
        if (road->terrain != terrain_closed_by(game, card) || blocker == 0 || (power && blocker != power.index + 1))
            continue;
        game.referee.set(game.edition.blocked, road->link, 0);
        game.discard(card);
        game.referee.tell("The {} between {} and {} is open again.", road->name, game.edition.pack[road->link].one,
                          game.edition.pack[road->link].other);
    }
}

// In its own march only a flood gives a reason, since the Power could have played it beforehand.
bool may_lay_pontoons(const Board& board, const Play& play) {
    const Movement* movement = play.moment.movement;
    if (movement == nullptr) return true;
    if (play.moment.when == When::Arrived) return enemy_movement(board, play) != nullptr;
    return movement->formation.power == play.power &&
           (movement->route.empty() || board.is_blocked(*movement->route.front()));
}

// The lines by which the Power's pieces could be called to the combat, from up to two duchies away.
std::vector<const Road*> approaches(const Board& board, const Play& play) {
    std::vector<const Road*> roads;
    const Place field = play.moment.combat->place;
    for (const Road& near : board.edition[field].roads) {
        bool used = board.has_pieces(play.power, near.to);
        for (const Road& far : board.edition[near.to].roads) {
            if (far.to == field || !board.has_pieces(play.power, far.to)) continue;
            used = true;
            if (std::ranges::count(roads, far.link, &Road::link) == 0) roads.push_back(&far);
        }
        if (used) roads.push_back(&near);
    }
    return roads;
}

void offer_pontoons(const Board& board, const Play& play, Choices& choices) {
    for (const Road* road : is_opening(play) ? approaches(board, play) : roads_in_question(board, play.moment)) {
        if (road->terrain == Terrain::River) offer_on_road(board, play, *road, choices);
    }
}

// An army of the Power's could intercept or evade over the river, or a force is to retreat over it.
bool needs_a_bridge(const Board& board, const Play& play) {
    if (play.moment.movement == nullptr) return false;
    const Formation& formation = play.moment.movement->formation;
    if (play.moment.when != When::Arrived) return play.moment.when == When::Marching || formation.pieces() > 2;
    return std::ranges::any_of(board.edition[play.power].leaders, [&](Piece leader) {
        const Road* road = board.road(formation.at, board.place_of(leader));
        return board.place_of(leader) == formation.at || (road != nullptr && road->terrain == Terrain::River);
    });
}

void pontoon_trains(Game& game, const Play& play) {
    const Road& road = *game.road(play.order.get<Place>(1), play.order.get<Place>(2));
    if (game.is_blocked(road)) withdraw_from_play(game, game.edition.pack.card(bridges_washed_away));
    game.referee.set(game.edition.pontoons, road.link, play.power.index + 1);
    game.referee.tell("For this impulse {} crosses there as if there were no river.", play.power);
}

bool opens_anything(const Board& /*board*/, const Play& play) {
    return play.moment.combat->round == 1 && !play.moment.combat->called_off;
}

bool is_the_weaker(const Board& board, const Play& play) {
    const Combatant& own = own_side(board, play);
    return is_notable(board, play) &&
           field_dice(board, own.force).total() < field_dice(board, enemy_side(board, play).force).total();
}

void thunder_and_lightning(Game& game, const Play& play) {
    grant(game, play, storm_edge);
}

// The storm stays over the duchy for the impulse, and whoever overruns in it is stuck there.
void rage_on(Game& game, Card card, Juncture juncture, Combat& combat) {
    const bool overhead = game.table.marker(game.edition.storm, combat.place) != 0;
    if (juncture == Juncture::Begins && overhead) {
        combat.attacker.edges.push_back(storm_edge);
        combat.attacker.edges.back().reason = game.name(card);
    }
    if (juncture != Juncture::Ends || (!overhead && holder_of(game, combat, card) == nullptr)) return;
    game.referee.set(game.edition.storm, combat.place, 1);
    if (combat.verdict.overrun)
        game.referee.set(game.edition.storm_bound, combat.place,
                         Board::bit_of(game.side_of(combat.verdict.winner->force)));
}

void blow_over(Game& game, Card card, Upkeep upkeep, Seat power) {
    const bool bound = dry_out(game, game.edition.storm_bound, upkeep, power);
    if (!bound && (upkeep == Upkeep::ImpulseEnds || !dry_out(game, game.edition.storm, Upkeep::StepEnds, power)))
        game.discard(card);
}

}  // namespace

std::vector<CardEvent> weather_events() {
    const std::vector<When> closing{When::OwnImpulse, When::ImpulseEnding, When::Marching, When::Reacted,
                                    When::Retreating};
    return {
        {3, {When::Arrived}, enters_by_land, nullptr, is_setting_out, mud, dry_mud},
        {9, closing, may_block, offer_block, stops_a_force, block_road, reopen_road},
        {10, closing, may_block, offer_block, stops_a_force, block_road, reopen_road},
        {81, opening(), opens_anything, nullptr, is_the_weaker, thunder_and_lightning, blow_over, rage_on},
        {100,
         {When::OwnImpulse, When::Marching, When::Arrived, When::AttackersCards, When::CombatOpening, When::Retreating},
         may_lay_pontoons,
         offer_pontoons,
         needs_a_bridge,
         pontoon_trains}};
}

}  // namespace estafette::wellington
