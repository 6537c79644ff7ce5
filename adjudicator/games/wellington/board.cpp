#include "games/wellington/board.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "table/text.hpp"

namespace estafette::wellington {
namespace {

constexpr int humbugged_battle_rating = 1;
constexpr int humbugged_command_rating = 4;

}  // namespace

int Board::battle_rating(Piece leader) const {
    if (table.marker(edition.wounded, leader) == grave_wound || table.marker(edition.ailing, leader) != 0) return 0;
    const int rating =
        edition[leader].battle + table.marker(edition.bravest, leader) + table.marker(edition.dragoons, leader);
    return table.marker(edition.humbugged, leader) != 0 ? std::min(rating, humbugged_battle_rating) : rating;
}

bool Board::will_serve(Piece junior, Piece senior) const {
    const Seat power = edition[junior].power;
    return power == edition[senior].power || track(edition[power].insulted) == 0;
}

int Board::command_rating(Piece leader) const {
    const int printed = edition[leader].command;
    return table.marker(edition.humbugged, leader) != 0 ? std::min(printed, humbugged_command_rating) : printed;
}

// By printed ratings, so that a wound does not hand the command to another.
bool Board::outranks(Piece leader, Piece other) const {
    const auto rank = [&](Piece piece) {
        return std::tuple(edition[piece].battle, edition[piece].command, -piece.index);
    };
    return rank(leader) > rank(other);
}

int Board::following_of(Piece leader) const {
    return std::min(command_rating(leader), ready_soldiers(edition[leader].power, place_of(leader)));
}

bool Board::is_among(Seat power, Place place) const {
    return soldiers(power, place) > 0 ||
           std::ranges::any_of(table.pieces_at(place), [&](Piece leader) { return edition[leader].power == power; });
}

bool Board::is_among(Side side, Place place) const {
    const auto [one, other] = powers_of(side);
    return soldiers(one, place) > 0 || soldiers(other, place) > 0 ||
           std::ranges::any_of(table.pieces_at(place), [&](Piece leader) { return side_of(leader) == side; });
}

bool Board::has_pieces_next_to(Side side, Place place) const {
    return std::ranges::any_of(edition[place].roads, [&](const Road& way) { return has_pieces(side, way.to); });
}

bool Board::includes(const Formation& formation, Seat power) const {
    return formation.strength[power] > 0 ||
           std::ranges::any_of(formation.leaders, [&](Piece leader) { return edition[leader].power == power; });
}

bool Board::carries(const Formation& formation, Marker marker) const {
    return std::ranges::any_of(formation.leaders, [&](Piece leader) { return table.marker(marker, leader) != 0; });
}

bool Board::carries(const Formation& formation, const Tag& tag) const {
    if (!formation.leaders.empty()) return carries(formation, tag.on_leader);
    return table.marker(tag.on_soldiers, formation.at) == bit_of(side_of(formation));
}

Seat Board::commanding_power(const Formation& formation) const {
    if (!formation.leaders.empty()) return edition[formation.leaders.front()].power;
    const Seat partner = edition[formation.power].partner;
    return formation.strength[partner] > formation.strength[formation.power] ? partner : formation.power;
}

Formation Board::force_at(Side side, Place place) const {
    const auto [one, other] = powers_of(side);
    Formation force{one, place};
    for (const Seat power : {one, other}) {
        force.strength[power] = soldiers(power, place);
        for (const Piece leader : edition[power].leaders) {
            if (place_of(leader) == place) force.leaders.push_back(leader);
        }
    }
    std::ranges::sort(force.leaders, [&](Piece leader, Piece rival) { return outranks(leader, rival); });
    force.power = commanding_power(force);
    return force;
}

Formation Board::army_at(Side side, Place place) const {
    Formation army = force_at(side, place);
    Strength room;
    for (const Piece leader : army.leaders) room[edition[leader].power] += command_rating(leader);
    for (const Seat power : powers_of(side)) army.strength[power] = std::min(army.strength[power], room[power]);
    return army;
}

void Board::muster(Formation& formation) const {
    std::erase_if(formation.leaders, [&](Piece leader) { return place_of(leader) != formation.at; });
    for (const Seat power : powers_of(side_of(formation))) {
        formation.strength[power] = std::min(formation.strength[power], soldiers(power, formation.at));
    }
    formation.power = commanding_power(formation);
}

Formation Board::army_of(std::vector<Piece> leaders) const {
    Formation army{edition[leaders.front()].power, place_of(leaders.front()), std::move(leaders)};
    for (const Piece leader : army.leaders) {
        const Seat power = edition[leader].power;
        army.strength[power] = std::min(army.strength[power] + command_rating(leader), ready_soldiers(power, army.at));
    }
    return army;
}

std::string Board::describe(const Formation& formation) const {
    Words leaders;
    for (const Piece leader : formation.leaders) leaders.emplace_back(name(leader));
    Words troops;
    for (const Seat power : {formation.power, edition[formation.power].partner}) {
        const int count = formation.strength[power];
        if (count > 0) troops.push_back(fmt::format("{} {}", count, name(edition[power].soldiers)));
    }
    if (troops.empty()) return listed(leaders);
    return listed(leaders) + (leaders.empty() ? "" : " with ") + listed(troops) + " SP";
}

std::vector<Card> Board::common_cards(Seat power) const {
    std::vector<Card> cards = table.cards_in(edition[power].hand);
    std::erase_if(cards, [&](Card card) { return edition[card].home; });
    return cards;
}

}  // namespace estafette::wellington
