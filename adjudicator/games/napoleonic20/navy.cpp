#include "games/napoleonic20/navy.hpp"

#include <algorithm>

#include "games/lists.hpp"
#include "games/napoleonic20/forms.hpp"

namespace estafette::napoleonic20 {
namespace {

Sum sealift_modifier(const Game& game, Place port) {
    const Seat invader = game.edition.invader;
    Sum sum(game.records());
    if (game.table.marker(game.edition.improved, port) != 0) sum.add(game.numbers.improved_bonus, "improved");
    if (const Seat holder = game.channel_holder())
        sum.add(holder == invader ? game.numbers.channel_bonus : -game.numbers.channel_penalty, "the Channel");
    if (game.is_night()) sum.add(game.numbers.night_sealift, "night");
    for (const Card card : game.table.cards_in(game.edition[invader].events))
        sum.add(game.edition[card].sealift, game.pack[card].name);
    return sum;
}

void roll_for_port(Game& game, Place port) {
    const Edition& edition = game.edition;
    const Seat invader = edition.invader;
    if (game.marker_owner(port) != invader || game.holds(game.enemy_of(invader), port) ||
        game.track(edition.landings) >= game.numbers.most_landings || game.in_box(invader, edition.sea_pool).empty())
        return;
    const Sum modifier = sealift_modifier(game, port);
    const int needed = edition[port].invasion;
    const std::string name = game.records() ? game.hex_name(port) : "";
    const int die =
        game.roll(invader, game.referee.say("the sealift to {}, needing {}{}", name, needed, modifier.aside()));
    if (die + modifier.total() < needed) return game.referee.tell("No corps reaches {}.", name);
    game.referee.add(edition.landings, 1);
    const Piece corps = draw_from_sea_pool(game);
    game.referee.set(edition.off_port, corps, port.index + 1);
    if (game.records()) game.referee.tell("Ready to land at {}: {}.", name, game.name(corps));
}

bool has_spare_marker(const Board& board, Seat seat) {
    return board.track(board.edition[seat].spare_markers) > 0;
}

bool is_open_to(const Board& board, Seat seat, Place hex) {
    return !board.marker_owner(hex) && !board.holds(board.enemy_of(seat), hex);
}

// The range is counted along the coast.
void add_counter_invasions(const Board& board, Seat seat, Choices& choices) {
    if (!has_spare_marker(board, seat)) return;
    std::vector<Place> shore;
    for (const Place hex : board.edition.coast) {
        if (board.edition[hex].port && is_open_to(board, seat, hex)) shore.push_back(hex);
    }
    for (int range = 0; range < board.numbers.coast_range; ++range) {
        for (const Place hex : std::vector(shore)) {
            for (const Crossing& side : board.edition[hex].sides) {
                if (side.to && board.edition[side.to].coast) add_once(shore, side.to);
            }
        }
    }
    for (const Place hex : shore) {
        if (is_open_to(board, seat, hex)) choices.emplace_back(form::land, hex);
    }
}

}  // namespace

void shift_channel(Game& game, Seat seat, int levels) {
    if (!game.edition.invader) return;
    const Seat before = game.channel_holder();
    int level = 0;
    if (before) level = before == seat ? 1 : -1;
    level += levels;
    Seat holder;
    if (level != 0) holder = level > 0 ? seat : game.enemy_of(seat);
    game.referee.set(game.edition.control, game.edition.channel, holder.index + 1);
    if (!holder) return game.referee.tell("The Channel is contested.");
    game.referee.tell("{} {}controls the Channel.", holder, holder == before ? "still " : "");
}

void join_sea_pool(Game& game, Piece unit) {
    game.referee.tell("{} joins the Reinforcement Pool.", unit);
    game.put(unit, game.edition.sea_pool);
    if (game.uses(game.edition.fog)) game.shuffle(game.in_box(game.edition.invader, game.edition.sea_pool));
}

Piece draw_from_sea_pool(Game& game) {
    std::vector<int> candidates;
    for (const Piece unit : game.in_box(game.edition.invader, game.edition.sea_pool)) candidates.push_back(unit.index);
    const Piece corps(game.referee.pick(candidates));
    game.put(corps, game.edition.arriving);
    return corps;
}

// The landing itself stands for the first turn's roll.
void roll_for_sealift(Game& game) {
    if (game.turn() == 1) return;
    const int rounds = 1 + game.event_total(game.edition.invader, &EventCard::second_roll);
    for (int round = 0; round < rounds; ++round) {
        for (const Place port : game.edition.invasion_ports) roll_for_port(game, port);
    }
}

void recall_unlanded_corps(Game& game) {
    if (game.track(game.edition.landings) == 0) return;
    game.referee.set(game.edition.landings, 0);
    for (const Piece corps : game.in_map_order(game.in_box(game.edition.invader, game.edition.arriving))) {
        if (!game.marked(game.edition.off_port, corps)) continue;
        game.referee.tell("A corps that has not landed goes back to the Reinforcement Pool.");
        game.put(corps, game.edition.sea_pool);
    }
    game.referee.clear(game.edition.off_port);
}

void add_new_landing_sites(const Board& board, bool before_play, Choices& choices) {
    const Seat invader = board.edition.invader;
    if (!has_spare_marker(board, invader)) return;
    for (const Place port : board.edition.invasion_ports) {
        if (is_open_to(board, invader, port) && (board.edition[port].landing || !before_play))
            choices.emplace_back(form::land, port);
    }
}

void add_improvements(const Board& board, Choices& choices) {
    for (const Place port : board.edition.invasion_ports) {
        if (board.marker_owner(port) == board.edition.invader && board.table.marker(board.edition.improved, port) == 0)
            choices.emplace_back(form::improve, port);
    }
}

void make_landing_site(Game& game, Seat seat, const Order& order) {
    const auto hex = order.get<Place>(0);
    const std::string name = game.records() ? game.hex_name(hex) : "";
    if (order.is(form::improve)) {
        game.referee.set(game.edition.improved, hex, 1);
        return game.referee.tell("The landing site at {} is improved.", name);
    }
    game.referee.add(game.edition[seat].spare_markers, -1);
    game.referee.set(game.edition.loc, hex, seat.index + 1);
    game.referee.tell("{} places a LOC marker at {}.", seat, name);
}

void add_naval_actions(const Board& board, Seat seat, Choices& choices) {
    if (!board.edition.invader) return;
    if (seat != board.edition.invader) {
        if (board.event_with(seat, &EventCard::counter_invasion)) add_counter_invasions(board, seat, choices);
    } else if (board.event_with(seat, &EventCard::landing)) {
        add_new_landing_sites(board, false, choices);
        add_improvements(board, choices);
    }
}

void take_naval_action(Game& game, Seat seat, const Order& order) {
    const bool invading = seat == game.edition.invader;
    const Card card = game.event_with(seat, invading ? &EventCard::landing : &EventCard::counter_invasion);
    make_landing_site(game, seat, order);
    game.discard(card);
    if (invading && order.is(form::land) && game.turn() > 1) roll_for_port(game, order.get<Place>(0));
    if (invading) return;
    const Seat enemy = game.enemy_of(seat);
    game.shift_morale(enemy, -std::min(game.edition[card].counter_invasion, game.morale(enemy) - 1),
                      "the counter-invasion");
}

Piece unit_on_london_road(const Board& board, Seat seat) {
    const Place road = board.edition.london;
    return seat == board.edition.invader && road && board.holds(seat, road) ? board.unit_at(road) : Piece();
}

// The unit stays as it was, face up or down.
void march_on_london(Game& game, Seat seat) {
    const bool ordered = game.track(game.edition.exiting) != 0;
    game.referee.set(game.edition.exiting, 0);
    const Piece unit = unit_on_london_road(game, seat);
    if (!unit) return;
    if (!ordered) {
        Question question{seat, Asking::Duty, {}, {Order(form::stay), Order(form::exit, unit)}};
        question.text =
            game.referee.say("{} is on the road to London. Does it leave the map for good?", game.pack[unit].name);
        question.about.place = game.edition.london;
        if (game.ask(question, Order(form::stay)).is(form::stay)) return;
    }
    game.referee.tell("The unit in {} marches on London.", game.edition.london);
    game.take_off(unit, game.edition.eliminated);
    game.swing_morale(seat, game.numbers.london, "the march on London");
}

void smash_landing_sites(Game& game, Seat seat) {
    for (const Place hex : game.edition.coast) {
        if (!game.holds(seat, hex) || game.marker_owner(hex) != game.enemy_of(seat)) continue;
        game.referee.tell("{} smashes the landing site at {}.", seat, game.hex_name(hex));
        game.referee.set(game.edition.loc, hex, 0);
        game.referee.set(game.edition.improved, hex, 0);
        game.swing_morale(seat, game.numbers.smash, "the landing site");
    }
}

}  // namespace estafette::napoleonic20
