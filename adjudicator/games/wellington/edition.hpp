#pragma once

#include <array>
#include <vector>

#include "table/pack.hpp"

namespace estafette::wellington {

inline constexpr int power_count = 4;

enum class Terrain { Clear, Rough, River, Pass };

// A line of march, seen from one of its ends.
struct Road {
    Link link;
    Place to;
    Terrain terrain = Terrain::Clear;
    int defence = 0;   // The defender's extra dice.
    int reaction = 0;  // The modifier to intercept or evade along it.
    std::string_view name;
};

struct Duchy {
    Seat home;  // None for a box that is not a duchy.
    bool in_spain = false;
    bool in_portugal = false;
    bool key = false;
    bool port = false;
    int fortress = 0;
    std::vector<Road> roads;
};

struct Leader {
    Seat power;
    int battle = 0;
    int command = 0;
};

struct Power {
    Side side;
    Seat partner;
    Troop soldiers;
    std::vector<Piece> leaders;
    int home_cards = 0;
    Pile hand, drawn, reserve, played;
    Track keys, resources, bonus, reinforcements;
    Marker halted;    // How many of its SP in a duchy have fought or been stopped in this impulse.
    Marker marchers;  // How many have moved in this impulse.
};

struct CardFace {
    int cp = 0;
    bool plus = false;
    bool response = false;
    bool battle = false;
    bool must_play = false;
    bool home = false;
    Pile discards;
};

// The pack, looked up once into flat arrays. Making it throws a Refusal if the pack lacks something.
struct Edition {
    explicit Edition(const Pack& from);

    const Pack& pack;
    ById<Place, Duchy> duchies;
    ById<Piece, Leader> leaders;
    ById<Seat, Power> powers;
    ById<Card, CardFace> cards;

    const Duchy& operator[](Place place) const { return duchies[place]; }
    const Leader& operator[](Piece leader) const { return leaders[leader]; }
    const Power& operator[](Seat power) const { return powers[power]; }
    const CardFace& operator[](Card card) const { return cards[card]; }

    Seat britain = pack.seat("britain");
    Seat sud = pack.seat("sud");
    Seat spain = pack.seat("spain");
    Seat nord = pack.seat("nord");
    std::array<Seat, power_count> order_of_play{britain, sud, spain, nord};
    Side allies = pack.side("allies");
    Side french = pack.side("french");

    Place pool = pack.pool;
    Place regroup_box = pack.place("Regroup Box");
    Place madrid = pack.place("Madrid");
    Place lisbon = pack.place("Lisbon");
    Place gibraltar = pack.place("Gibraltar");
    std::vector<Place> map;  // Every place that can be controlled.

    Pile deck = pack.pile("deck");
    Pile discards = pack.pile("discards");
    Pile in_play = pack.pile("in-play");
    Pile removed = pack.pile("removed");

    // A track that holds a seat or a place holds its index plus one.
    Track year = pack.track("year");
    Track round = pack.track("round");
    Track stage = pack.track("stage");
    Track cp = pack.track("cp");
    Track appeal = pack.track("appeal");
    Track acting = pack.track("acting");
    Track scheduled = pack.track("scheduled");      // Whose scheduled impulse this is, or the last was.
    Track preempted = pack.track("preempted");      // Whether this round has had its preemption.
    Track may_preempt = pack.track("may-preempt");  // Who had preemption as the impulse began.
    Track last_impulse = pack.track("last-impulse");
    Track opened = pack.track("opened");  // Whether the impulse has had its card or Resource.
    Track plus_played = pack.track("plus-played");
    Track ordinary_played = pack.track("ordinary-played");
    Track convoyed = pack.track("convoyed");
    Track deployments = pack.track("deployments");
    Track muster = pack.track("muster");  // Where this Power's reinforcements are arriving.

    Marker control = pack.marker("control");
    Marker blocked = pack.marker("blocked");
    Marker light_division = pack.marker("light-division");
    Marker humbugged = pack.marker("humbugged");
    Marker wounded = pack.marker("wounded");
    Marker displaced = pack.marker("displaced");  // His commander has fallen, and he may not take over yet.
    Marker free_cp = pack.marker("free-cp");
    Marker leader_halted = pack.marker("leader-halted");
    Marker leader_marched = pack.marker("leader-marched");  // Duchies entered in this impulse.
    Marker marched = pack.marker("marched");                // The same, for the marchers in a duchy.

    // The values that are needed at every order. The others are read from the pack where they are used.
    int build_cost = pack.value("build-cost");
    int return_cost = pack.value("return-cost");
    int convoy_limit = pack.value("convoy-limit");
    int loose_soldiers = pack.value("loose-soldiers");
    int forced_march = pack.value("forced-march");
    int subordinate_dice = pack.value("subordinate-dice");
};

}  // namespace estafette::wellington
