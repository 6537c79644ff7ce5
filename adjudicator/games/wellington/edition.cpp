#include "games/wellington/edition.hpp"

#include <algorithm>

#include "games/pack_checks.hpp"
#include "table/refusal.hpp"
#include "table/table.hpp"

namespace estafette::wellington {
namespace {

Terrain terrain_called(std::string_view kind) {
    if (kind == "rough") return Terrain::Rough;
    if (kind == "river") return Terrain::River;
    return kind == "pass" ? Terrain::Pass : Terrain::Clear;
}

Duchy duchy_from(const Pack& pack, const PlaceInfo& info) {
    return {.home = info.word("home").empty() ? Seat() : pack.seat(info.word("home")),
            .in_spain = info.word("region") == "spain",
            .in_portugal = info.word("region") == "portugal",
            .key = info.number("key") > 0,
            .port = info.number("port") > 0,
            .fortress = info.number("fortress")};
}

Power power_from(const Pack& pack, Seat seat) {
    const SeatInfo& info = pack[seat];
    Power power{.side = info.side,
                .home_cards = info.number("home_cards"),
                .hand = pack.pile(info.id),
                .drawn = pack.pile(info.id + "-drawn"),
                .reserve = pack.pile(info.word("reserve")),
                .played = pack.pile(info.word("played")),
                .keys = pack.track(info.id + "-keys"),
                .resources = pack.track(info.id + "-resources"),
                .bonus = pack.track(info.id + "-bonus"),
                .reinforcements = pack.track(info.id + "-reinforcements"),
                .reinforcement_dice = pack.track(info.id + "-reinforcement-dice"),
                .impulses = pack.track(info.id + "-impulses"),
                .insulted = pack.track(info.id + "-insulted"),
                .dissent = pack.track(info.id + "-dissent"),
                .halted = marker_on(pack, info.id + "-halted", Subject::Places),
                .marchers = marker_on(pack, info.id + "-marchers", Subject::Places)};
    for (const Seat other : pack.seats.ids()) {
        if (other != seat && pack[other].side == info.side) power.partner = other;
    }
    for (const Troop troop : pack.troops.ids()) {
        if (pack[troop].seat == seat) power.soldiers = troop;
    }
    for (const Piece piece : pack.pieces.ids()) {
        if (pack[piece].seat == seat) power.leaders.push_back(piece);
    }
    if (!power.partner || !power.soldiers) refuse("{} needs a partner and a kind of troops.", info.name);
    return power;
}

template <class Key, class Info>
std::vector<Key> those_for_an_impulse(const Catalogue<Key, Info>& things) {
    std::vector<Key> keys;
    for (const Key key : things.ids()) {
        if (things[key].number("for_an_impulse") > 0) keys.push_back(key);
    }
    return keys;
}

}  // namespace

Edition::Edition(const Pack& from)
    : pack(from),
      passing_tracks(those_for_an_impulse(pack.tracks)),
      passing_markers(those_for_an_impulse(pack.markers)) {
    if (pack.scenarios.empty()) refuse("Wellington needs a scenario.");
    const Table printed(pack, pack.scenarios.front());
    if (pack.seats.size() != power_count) refuse("Wellington has {} seats.", power_count);
    if (build_cost < 1 || loose_soldiers < 1) refuse("\"build-cost\" and \"loose-soldiers\" are at least 1.");
    for (const std::string_view pair : {"battle-loot", "conquest-keys", "shore-batteries"}) row_of_size(pack, pair, 2);
    for (const PlaceInfo& info : pack.places) {
        const Place place = duchies.add(duchy_from(pack, info));
        duchies[place].occupier = Seat(printed.marker(control, place) - 1);
        if (duchies[place].home) map.push_back(place);
    }
    for (const Link link : pack.links.ids()) {
        const LinkInfo& info = pack[link];
        const LinkKind& kind = *std::ranges::find(pack.link_kinds, info.kind, &LinkKind::id);
        if (!duchies[info.one].home || !duchies[info.other].home) refuse("{} must join two duchies.", info.id);
        Road road{link, info.other, terrain_called(kind.id), kind.number("defence"), kind.number("reaction"), kind.id};
        duchies[info.one].roads.push_back(road);
        road.to = info.one;
        duchies[info.other].roads.push_back(road);
    }
    for (const PieceInfo& info : pack.pieces) leaders.add({info.seat, info.number("battle"), info.number("command")});
    for (const Seat seat : pack.seats.ids()) powers.add(power_from(pack, seat));
    for (const Seat seat : pack.seats.ids()) side_of_flag.at(seat.index + 1) = pack[seat].side;
    for (const Place place : map) {
        powers[duchies[place].home].homes.push_back(place);
        if (duchies[place].key) keys.push_back(place);
        if (duchies[place].port) ports.push_back(place);
    }
    for (const CardInfo& info : pack.cards) {
        const auto has = [&](std::string_view trait) { return info.number(trait) > 0; };
        const auto owner = std::ranges::find(powers, info.deck, &Power::reserve);
        cards.add({info.number("cp"), has("plus"), has("response"), has("battle"), has("must_play"),
                   owner != powers.end(), owner != powers.end() ? owner->played : discards});
    }
}

}  // namespace estafette::wellington
