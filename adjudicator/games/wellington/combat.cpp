#include "games/wellington/combat.hpp"

#include "games/wellington/cards/events.hpp"

namespace estafette::wellington {
namespace {

void halve_dice(const Combat& combat, const Combatant& side, Pool& pool) {
    const auto halve_for = [&](const Combatant& holder, int Edge::*halves) {
        for (const Edge& edge : holder.edges) {
            if (edge.*halves > 0 && combat.is_live(holder, edge))
                pool.adjust(-std::max(0, pool.total()) / 2, edge.reason);
        }
    };
    halve_for(side, &Edge::halves_dice);
    halve_for(combat.enemy_of(side), &Edge::halves_enemy_dice);
}

void add_edges(const Combat& combat, const Combatant& holder, int Edge::*dice, Pool& pool) {
    for (const Edge& edge : holder.edges) {
        if (edge.*dice != 0 && combat.is_live(holder, edge)) pool.adjust(edge.*dice, edge.reason);
    }
}

}  // namespace

bool Combat::involves(const Board& board, Seat power) const {
    return (siege && power == defender.force.power) || board.includes(attacker.force, power) ||
           board.includes(defender.force, power);
}

bool Combat::is_void(const Combatant& side, unsigned kind, Card card) const {
    const Combatant& enemy = enemy_of(side);
    return std::ranges::any_of(enemy.edges, [&](const Edge& edge) {
        return ((edge.voids & kind) != 0 || (card && edge.strikes == card)) && is_live(enemy, edge);
    });
}

bool Combat::is_live(const Combatant& side, const Edge& edge) const {
    return (edge.round == 0 || edge.round == round) && !is_void(side, edge.kind, edge.card);
}

int Combat::sum(const Combatant& side, int Edge::*number) const {
    int total = 0;
    for (const Edge& edge : side.edges) total += edge.*number != 0 && is_live(side, edge) ? edge.*number : 0;
    return total;
}

int Combat::use(Combatant& side, int Edge::*number, int wanted) const {
    int used = 0;
    for (Edge& edge : side.edges) {
        const int part = is_live(side, edge) ? std::min(edge.*number, wanted - used) : 0;
        edge.*number -= part;
        used += part;
    }
    return used;
}

Combatant* Combat::leading(const Board& board) {
    if (is_one_sided()) return attacker.force.empty() ? &defender : &attacker;
    for (Combatant* side : {&defender, &attacker}) {
        if (has(*side, &Edge::entrenched) && !is_routed(board, *side)) return side;
    }
    if (attacker.casualties() != defender.casualties()) {
        return attacker.casualties() < defender.casualties() ? &attacker : &defender;
    }
    if (has(attacker, &Edge::wins_a_tie)) return &attacker;
    return has(defender, &Edge::wins_a_tie) ? &defender : nullptr;
}

bool Combat::is_routed(const Board& board, const Combatant& side) const {
    const Combatant& enemy = enemy_of(side);
    const int margin = board.edition.rout_margin + sum(side, &Edge::rout_margin) - sum(enemy, &Edge::rout_margin);
    return !siege && !enemy.force.empty() && side.casualties() - enemy.casualties() >= margin &&
           !has(side, &Edge::cannot_be_routed) && !has(enemy, &Edge::cannot_rout);
}

// A battle is fought by all who are there, and a siege by one army.
void Combat::muster(const Board& board) {
    if (siege) return board.muster(attacker.force);
    for (Combatant* side : {&attacker, &defender}) {
        Formation present = board.force_at(board.side_of(side->force), place);
        if (present.empty()) present.power = side->force.power;
        present.lost = side->force.lost;
        side->led = side->led || !present.leaders.empty();
        side->force = std::move(present);
    }
}

// A mixed force has the bonus of a Power that supplies at least half of its soldiers.
Seat bonus_power(const Board& board, const Formation& force) {
    Seat best;
    for (const Seat power : board.powers_of(board.side_of(force))) {
        if (force.strength[power] == 0 || 2 * force.strength[power] < force.strength.total()) continue;
        if (!best || board.track(board.edition[power].bonus) > board.track(board.edition[best].bonus)) best = power;
    }
    return best;
}

Pool field_dice(const Board& board, const Formation& force) {
    const Edition& edition = board.edition;
    Pool pool;
    for (const Piece leader : force.leaders) {
        if (board.table.marker(edition.displaced, leader) != 0) continue;
        pool.add(leader == force.commander() ? board.battle_rating(leader) : edition.subordinate_dice,
                 board.name(leader));
    }
    pool.add(force.strength.total(), "strength");
    if (const Seat power = bonus_power(board, force)) {
        pool.add(board.track(edition[power].bonus),
                 board.side_of(power) == edition.french ? "French" : board.name(edition[power].soldiers));
    }
    return pool;
}

Edge ground_of(const Board& board, Seat attacker, Place from, Place place) {
    const Road* road = from ? board.road(from, place) : nullptr;
    if (road == nullptr) return {};
    const bool counts = road->terrain == Terrain::River ? board.is_river(attacker, *road)
                                                        : !board.controls(board.side_of(attacker), place);
    return {.dice = counts ? road->defence : 0, .round = 1, .reason = road->name};
}

Pool combat_dice(const Board& board, const Events& events, const Combat& combat, const Combatant& side) {
    Pool pool = field_dice(board, side.force);
    if (combat.siege && &side == &combat.defender) pool.add(board.fortress(combat.place), "fortress");
    pool.adjust(-std::min(side.disrupts, side.force.strength.total()), "disrupted");
    for (const Card card : board.table.cards_in(board.edition.in_play)) {
        if (const auto adjust = events.of(card).adjust_dice) adjust(board, combat, side, pool);
    }
    add_edges(combat, side, &Edge::dice, pool);
    add_edges(combat, combat.enemy_of(side), &Edge::enemy_dice, pool);
    halve_dice(combat, side, pool);
    return pool;
}

Pool combat_dice(const Game& game, const Combat& combat, const Combatant& side) {
    return combat_dice(game, game.events, combat, side);
}

std::string odds_of(const Board& board, const Events& events, const Combat& combat) {
    const auto dice = [&](const Combatant& side) {
        return std::max(0, combat_dice(board, events, combat, side).total());
    };
    return fmt::format("{} against {}", counted(dice(combat.attacker), "die", "dice"), dice(combat.defender));
}

int likely_dice(const Game& game, const Formation& force) {
    const Combat battle{.place = force.at, .attacker = {.force = force}};
    return combat_dice(game, battle, battle.attacker).total();
}

Faces roll_rash_dice(Game& game, const Combat& combat, const Combatant& side) {
    Pool pool;
    add_edges(combat, side, &Edge::rash_dice, pool);
    halve_dice(combat, side, pool);
    return game.referee.roll(side.force.power, pool, "a rash charge, in which any 1 costs a piece");
}

void pay_for_rashness(Game& game, Combatant& side, const Faces& faces) {
    if (faces.count(1) > 0) count_casualties(side, take_losses(game, side.force, 1, Sharing::Equal));
}

// Softening takes disruptions first, since only that lessens the casualties.
void take_hits(Game& game, Combat& battle, Combatant& side, int kills, int disrupts) {
    const int rolled = kills + disrupts;
    int blunted = battle.has(side, &Edge::halves_sixes) ? (kills + 1) / 2 : 0;
    disrupts += blunted;
    disrupts -= battle.use(side, &Edge::ignored_disrupts, disrupts);
    disrupts -= battle.use(side, &Edge::softened_hits, disrupts);
    const int softened = battle.use(side, &Edge::softened_hits, kills - blunted);
    disrupts += softened;
    blunted += softened;
    kills -= blunted;
    side.disrupts += disrupts;
    if (game.referee.records()) {
        Words notes;
        if (blunted > 0) notes.push_back(fmt::format("taking {} as less", counted(blunted, "kill")));
        if (rolled > kills + disrupts) notes.push_back(fmt::format("ignoring {} more", rolled - kills - disrupts));
        game.referee.tell("The {} suffer {} and {}{}{}.", game.side_of(side.force), counted(kills, "kill"),
                          counted(disrupts, "disruption"), notes.empty() ? "" : ", ", listed(notes));
    }
    take_kills(game, side, kills);
}

void recover(Game& game, Combatant& side, int disrupts) {
    const int recovered = std::min(disrupts, side.disrupts);
    side.disrupts -= recovered;
    if (recovered > 0)
        game.referee.tell("The {} shake off {}.", game.side_of(side.force), counted(recovered, "disruption"));
}

void take_kills(Game& game, Combatant& side, int kills) {
    side.kills += kills;
    for (const Fallen& piece : take_losses(game, side.force, kills, Sharing::Equal)) side.fallen.push_back(piece);
}

void count_casualties(Combatant& side, const std::vector<Fallen>& fallen) {
    side.kills += static_cast<int>(fallen.size());
    side.fallen.insert(side.fallen.end(), fallen.begin(), fallen.end());
}

int bring_back(Game& game, Combat& combat, Combatant& side, const std::function<bool(const Fallen&)>& test) {
    const int before = side.eliminated();
    Strength soldiers;
    for (int i = before - 1; i >= 0; --i) {
        const Fallen piece = side.fallen[i];
        if ((!piece.leader && game.soldiers(piece.power, piece.box) == 0) || !test(piece)) continue;
        side.fallen.erase(side.fallen.begin() + i);
        if (piece.leader) {
            game.referee.move(piece.leader, combat.place);
            game.referee.set(game.edition.leader_halted, piece.leader, 0);
            game.referee.tell("{} is back in the battle.", piece.leader);
        } else {
            game.move_soldiers(piece.power, 1, piece.box, combat.place);
            --side.force.lost[piece.power];
            ++soldiers[piece.power];
        }
    }
    for (const Seat power : game.edition.order_of_play) {
        if (soldiers[power] > 0) game.referee.tell("{} has {} SP back.", power, soldiers[power]);
    }
    side.kills -= before - side.eliminated();
    combat.muster(game);
    return before - side.eliminated();
}

}  // namespace estafette::wellington
