#include "games/last_gamble/set_up.hpp"

#include <algorithm>

#include "games/last_gamble/arrivals.hpp"
#include "games/last_gamble/forms.hpp"
#include "games/last_gamble/prior_losses.hpp"
#include "games/last_gamble/works.hpp"
#include "games/lists.hpp"

namespace estafette::last_gamble {
namespace {

bool is_free_set_up(const Board& board) {
    return board.set_up() == SetUp::Ixelles ||
           (board.set_up() == SetUp::Sambre && board.uses(board.edition.free_set_up));
}

bool seals_entries(const Board& board, Seat seat) {
    return seat == board.edition.french && board.uses(board.edition.entries_sealed);
}

// None unless the piece is set up freely.
Region zone_of(const Board& board, Piece piece) {
    const Unit& unit = board.edition[piece];
    const bool present = board.on_map(piece) || board.at(piece) == board.edition.setting_up;
    if (present && unit.kind == Kind::Roadblock) return unit.zone[static_cast<int>(SetUp::Sambre)];
    return present && is_free_set_up(board) ? unit.zone[static_cast<int>(board.set_up())] : Region();
}

std::vector<Piece> placed_freely(const Board& board, Piece force) {
    std::vector<Piece> pieces = board.edition[force].members;
    std::erase_if(pieces,
                  [&](Piece piece) { return !zone_of(board, piece) || board.edition[piece].kind == Kind::Roadblock; });
    return pieces;
}

Why why_not_there(const Board& board, Piece piece, Place place) {
    const Unit& unit = board.edition[piece];
    if (!board.in_area(place) || !std::ranges::binary_search(board.edition.pack[zone_of(board, piece)].places, place))
        return "That hex is outside the area in which {} sets up.";
    const bool keeps_off = board.set_up() == SetUp::Sambre && unit.seat == board.edition.french;
    if (keeps_off && board.has_enemy_within(unit.side, place, board.numbers.set_up_gap))
        return "The French may not set up within 3 hexes of the enemy.";
    return board.has_stranger(unit.seat, place) ? "Another army is in that hex." : "";
}

Why why_not_place(const Board& board, Piece force, Place place) {
    const std::vector<Piece> pieces = placed_freely(board, force);
    if (pieces.empty()) return "{} is not set up freely, or is a roadblock, which needs a hex to face.";
    if (const Why why = why_not_there(board, pieces.front(), place); !why.empty()) return why;
    return board.edition[force].is_force() || has_room(board, force, place) ? "" : "That hex would be overstacked.";
}

// In a later start, the French may be past it already.
bool is_overtaken(const Board& board, Side side, Place place) {
    const Place friendly = board.nearest_enemy(Edition::enemy_of(side), place);
    return !friendly || board.has_enemy_within(side, place, board.country.distance(friendly, place) - 1);
}

Why why_not_place_roadblock(const Board& board, Piece piece, Place at, Place facing) {
    if (board.edition[piece].kind != Kind::Roadblock || !zone_of(board, piece))
        return "{} is not one of the roadblocks that you set up.";
    if (const Why why = why_not_there(board, piece, at); !why.empty()) return why;
    if (board.set_up() == SetUp::Fixed && is_overtaken(board, board.edition[piece].side, at))
        return "The enemy is nearer to that hex than any friend.";
    return why_no_roadblock_fits(board, board.edition[piece].seat, at, facing);
}

Why why_not_enter(const Board& board, Piece force, Place place) {
    const Seat seat = board.edition[force].seat;
    const auto expected = [&](Piece piece) { return is_expected(board, piece); };
    if (!seals_entries(board, seat) || std::ranges::none_of(board.edition[force].members, expected))
        return "{} is not a reinforcement whose entry you may choose.";
    const bool is_entry = includes(board.country.entries, std::pair(seat, place)) && board.in_area(place);
    return is_entry ? "" : "That is not one of your entry hexes.";
}

Place post_of(const Board& board, Piece piece) {
    const Place post(board.table.marker(board.edition.post, piece) - 1);
    return post.index < board.edition.pack.places.size() && board.in_area(post) ? post : Place();
}

// On that hex if it will do, or else on the nearest that will.
void place_near(Game& game, Piece piece, Place wanted) {
    Place place;
    if (const Region zone = zone_of(game, piece)) {
        const auto suits = [&](Place hex) { return why_not_there(game, piece, hex).empty(); };
        const bool fits = wanted && suits(wanted) && has_room(game, piece, wanted, false);
        place = fits ? wanted
                     : nearest_room(game, piece, wanted ? wanted : game.edition.pack[zone].places.front(), 400, suits);
    }
    if (!place) return game.remove(piece, game.edition.out_of_play);
    put_facing(game, piece, place, {});
}

void place_as_usual(Game& game, Seat seat) {
    std::vector<Piece> pieces = game.edition[seat].counters;
    std::erase_if(pieces, [&](Piece piece) { return game.at(piece) != game.edition.setting_up; });
    game.sort_by_cover(pieces);
    for (const Piece piece : pieces) {
        const Unit& unit = game.edition[piece];
        if (unit.kind != Kind::Roadblock) {
            place_near(game, piece, post_of(game, piece));
        } else if (why_not_place_roadblock(game, piece, unit.usual_at, unit.usual_facing).empty()) {
            put_facing(game, piece, unit.usual_at, unit.usual_facing);
        } else {
            game.remove(piece, game.edition.pack.pool);
        }
    }
}

void place_force(Game& game, Piece force, Place place) {
    if (!game.edition[force].is_force()) return put_facing(game, force, place, {});
    std::vector<Piece> pieces = placed_freely(game, force);
    game.sort_by_cover(pieces);
    for (const Piece piece : pieces) place_near(game, piece, place);
}

bool has_pieces_waiting(const Board& board, Seat seat) {
    return std::ranges::any_of(board.edition[seat].counters,
                               [&](Piece piece) { return board.at(piece) == board.edition.setting_up; });
}

// The Prussians set up first, and the French last.
void pass_set_up_on(Game& game, Seat done) {
    const Edition& edition = game.edition;
    bool past = !done;
    for (const Seat seat : {edition.prussian, edition.anglo, edition.french}) {
        if (past && (has_pieces_waiting(game, seat) || seals_entries(game, seat)))
            return game.go_to(Stage::SettingUp, seat);
        past = past || seat == done;
    }
    begin_prior_losses(game);
}

// The default, in the largest forces that it keeps apart, and an example of each other order.
Choices sample_set_up(const Board& board, Seat seat) {
    const Edition& edition = board.edition;
    Choices orders{Order(form::end), Order(form::usual_set_up)};
    for (const Piece piece : edition[seat].counters) {
        const Unit& unit = edition[piece];
        if (board.at(piece) != edition.setting_up) continue;
        if (unit.kind == Kind::Roadblock)
            orders.emplace_back(form::place_roadblock, piece, unit.usual_at, unit.usual_facing);
        const Piece force = unit.in && edition[unit.in].kind == Kind::Division ? unit.in : piece;
        const auto names_it = [&](const Order& order) { return order.get<Piece>(0) == force; };
        const bool worth_listing = unit.fights() ? force != piece || !unit.formation : unit.leads();
        if (worth_listing && std::ranges::none_of(orders, names_it))
            orders.emplace_back(form::place, force, post_of(board, piece));
    }
    for (const Piece formation : seals_entries(board, seat) ? edition[seat].formations : std::vector<Piece>()) {
        for (const auto& [owner, entry] : board.country.entries) {
            if (entry != entry_of(board, formation)) orders.emplace_back(form::enter, formation, entry);
        }
    }
    std::erase_if(orders, [&](const Order& order) { return !why_not_set_up(board, seat, order).empty(); });
    return orders;
}

std::string set_up_text(const Board& board, Seat seat) {
    const Edition& edition = board.edition;
    Words zones;
    for (const Piece piece : edition[seat].counters) {
        const Region zone = zone_of(board, piece);
        if (!zone) continue;
        const std::string what = edition[piece].kind == Kind::Roadblock ? "roadblocks at defiles " : "";
        if (!includes(zones, what + edition.pack[zone].name)) zones.push_back(what + edition.pack[zone].name);
    }
    return fmt::format(
        "Set up in secret: {}. Place any piece, division or formation. \"end\" puts whatever is left in its usual "
        "place, at or near the hex listed; \"use the usual set-up\" does so now, for you to look at and change.{}",
        joined(zones, "; "),
        seals_entries(board, seat) ? " You may also seal other entry hexes for your reinforcements." : "");
}

}  // namespace

void begin_set_up(Game& game) {
    const Edition& edition = game.edition;
    const bool seals = game.set_up() == SetUp::Sambre && is_free_set_up(game);
    game.referee.set(edition.entries_sealed, seals ? 1 : 0);
    for (const Seat seat : edition.pack.seats.ids()) {
        std::vector<Piece> lifted;
        int roadblocks = game.track(edition[seat].roadblocks);
        for (const Piece piece : edition[seat].counters) {
            const bool blocks = edition[piece].kind == Kind::Roadblock && roadblocks-- > 0;
            if (!blocks && !zone_of(game, piece)) continue;
            if (!blocks) game.referee.set(edition.post, piece, game.at(piece).index + 1);
            game.move(piece, edition.setting_up);
            lifted.push_back(piece);
        }
        game.shuffle(lifted);
    }
    pass_set_up_on(game, {});
}

void continue_set_up(Game& game) {
    const Seat seat = game.acting();
    Question question{.seat = seat, .choices = sample_set_up(game, seat), .abridged = true};
    if (game.referee.records()) question.text = set_up_text(game, seat);
    const Order order = game.ask(question);
    const auto piece = order.get<Piece>(0);
    const auto place = order.get<Place>(1);
    if (order.is(form::place)) return place_force(game, piece, place);
    if (order.is(form::place_roadblock)) return put_facing(game, piece, place, order.get<Place>(2));
    if (order.is(form::enter)) return game.referee.set(game.edition.entry, piece, place.index + 1);
    place_as_usual(game, seat);
    if (!order.is(form::end)) return;
    game.referee.tell("The {} army is set up.", seat);
    pass_set_up_on(game, seat);
}

Why why_not_set_up(const Board& board, Seat seat, const Order& order) {
    if (order.is(form::end)) return {};
    if (order.is(form::usual_set_up)) return has_pieces_waiting(board, seat) ? "" : "All your pieces are placed.";
    if (!order.is(form::place) && !order.is(form::place_roadblock) && !order.is(form::enter))
        return "The armies are still setting up.";
    const auto piece = order.get<Piece>(0);
    const auto place = order.get<Place>(1);
    if (board.edition[piece].seat != seat) return "{} is not yours.";
    if (order.is(form::place)) return why_not_place(board, piece, place);
    if (order.is(form::enter)) return why_not_enter(board, piece, place);
    return why_not_place_roadblock(board, piece, place, order.get<Place>(2));
}

Choices set_up_orders_of(const Board& board, Seat seat, Piece piece) {
    const Edition& edition = board.edition;
    Choices orders;
    if (edition[piece].seat != seat) return orders;
    for (const auto& [owner, entry] : board.country.entries) orders.emplace_back(form::enter, piece, entry);
    const std::vector<Piece> pieces = placed_freely(board, piece);
    const Region zone = zone_of(board, pieces.empty() ? piece : pieces.front());
    for (const Place place : zone ? edition.pack[zone].places : std::vector<Place>()) {
        if (!pieces.empty()) orders.emplace_back(form::place, piece, place);
        for (int direction = 0; pieces.empty() && direction < hex_directions; ++direction) {
            const Edge& edge = board.country.edge(place, direction);
            if (edge.road) orders.emplace_back(form::place_roadblock, piece, place, edge.to);
        }
    }
    std::erase_if(orders, [&](const Order& order) { return !why_not_set_up(board, seat, order).empty(); });
    return orders;
}

}  // namespace estafette::last_gamble
