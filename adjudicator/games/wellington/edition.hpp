#pragma once

#include <algorithm>
#include <array>
#include <vector>

#include "games/pack_checks.hpp"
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
    int fortress = 0;  // As printed. Board::fortress knows of hasty ones too.
    Seat occupier;     // Whose it is on the printed map, which shows the start of the first scenario.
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
    std::vector<Place> homes;
    int home_cards = 0;
    Pile hand, drawn, reserve, played;
    Track keys, resources, bonus, reinforcements;
    Track reinforcement_dice;  // More or fewer than usual, in its next roll.
    Track impulses;            // How many scheduled ones it has begun.
    Track insulted, dissent;   // The number of the scheduled impulse with which each ends.
    Marker halted;             // How many of its SP in a duchy have fought or been stopped in this impulse.
    Marker marchers;           // How many have moved in this impulse.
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

// Something that follows a formation for an impulse: on its leaders, or where its soldiers stand if it has none.
struct Tag {
    Marker on_leader;
    Marker on_soldiers;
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
    [[nodiscard]] Seat after(Seat power) const {
        return order_of_play[(std::ranges::find(order_of_play, power) - order_of_play.begin() + 1) % power_count];
    }
    Side allies = pack.side("allies");
    Side french = pack.side("french");
    // By the value of the control marker, which is a seat's index plus one.
    std::array<Side, power_count + 1> side_of_flag;

    Piece wellington = pack.piece("wellington");
    Piece soult = pack.piece("soult");

    Place pool = pack.pool;
    Place regroup_box = pack.place("Regroup Box");
    Place madrid = pack.place("Madrid");
    Place lisbon = pack.place("Lisbon");
    Place gibraltar = pack.place("Gibraltar");
    std::vector<Place> map;  // Every place that can be controlled.
    std::vector<Place> keys;
    std::vector<Place> ports;

    Pile deck = pack.pile("deck");
    // Cards that have been put back on the deck in a known order.
    std::array<Pile, 3> deck_top{pack.pile("deck-1"), pack.pile("deck-2"), pack.pile("deck-3")};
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
    Track resource_spent = pack.track("resource-spent");
    Track convoyed = pack.track("convoyed");
    Track deployments = pack.track("deployments");
    Track muster = pack.track("muster");                // Where this Power's reinforcements are arriving.
    Track extra_impulse = pack.track("extra-impulse");  // Whether this one is not a scheduled impulse.
    Track interrupted = pack.track("interrupted");      // Whose impulse an interlude comes in.
    Track held_cp = pack.track("held-cp");              // What that Power had left.
    Track staff_cp = pack.track("staff-cp");            // Those of the CP left that cannot be spent on flags.
    Track free_convoys = pack.track("free-convoys");
    Track assaults = pack.track("assaults");
    Track royal_navy = pack.track("royal-navy");
    Track square = pack.track("square");
    Track good_ground = pack.track("good-ground");  // Whether that card has been used in this impulse.
    Track atrocity = pack.track("atrocity");
    Track chasseurs = pack.track("chasseurs");
    Track intrigue = pack.track("intrigue");
    Track unrest = pack.track("unrest");
    Track french_reaction = pack.track("french-reaction");

    Marker control = marker_on(pack, "control", Subject::Places);
    Marker blocked = marker_on(pack, "blocked", Subject::Links);
    Marker light_division = marker_on(pack, "light-division", Subject::Pieces);
    // These two hold the number of the scheduled impulse with which they end.
    Marker humbugged = marker_on(pack, "humbugged", Subject::Pieces);
    Marker scum = marker_on(pack, "scum", Subject::Pieces);
    Marker bravest = marker_on(pack, "bravest", Subject::Pieces);
    Marker dragoons = marker_on(pack, "dragoons", Subject::Pieces);
    Marker ailing = marker_on(pack, "ailing", Subject::Pieces);
    // How many duchies of a turning movement are left.
    Marker turning = marker_on(pack, "turning", Subject::Pieces);
    // He is going past an enemy fortress, and may not besiege it.
    Marker bypassing = marker_on(pack, "bypassing", Subject::Pieces);
    // On Soult, one more than the SP that he has gathered. On the leaders that he has gathered, -1.
    Marker damnation = marker_on(pack, "damnation", Subject::Pieces);
    Tag straggling{marker_on(pack, "straggling", Subject::Pieces),
                   marker_on(pack, "straggling-soldiers", Subject::Places)};
    Tag harassed{marker_on(pack, "harassed", Subject::Pieces), marker_on(pack, "harassed-soldiers", Subject::Places)};
    // The Power whose soldiers there are still an army, without a leader.
    Marker headless = marker_on(pack, "headless", Subject::Places);
    Marker hasty_fort = marker_on(pack, "hasty-fort", Subject::Places);
    // These two hold a bit for each side that cannot leave.
    Marker mud = marker_on(pack, "mud", Subject::Places);
    Marker storm_bound = marker_on(pack, "storm-bound", Subject::Places);
    Marker storm = marker_on(pack, "storm", Subject::Places);
    Marker guns_stuck = marker_on(pack, "guns-stuck", Subject::Places);
    Marker naval_guns = marker_on(pack, "naval-guns", Subject::Places);
    Marker supplied = marker_on(pack, "supplied", Subject::Places);
    Marker pontoons = marker_on(pack, "pontoons", Subject::Links);
    Marker wounded = marker_on(pack, "wounded", Subject::Pieces);
    // His commander has fallen, and he may not take over yet.
    Marker displaced = marker_on(pack, "displaced", Subject::Pieces);
    Marker free_cp = marker_on(pack, "free-cp", Subject::Pieces);
    Marker leader_halted = marker_on(pack, "leader-halted", Subject::Pieces);
    // Duchies entered in this impulse.
    Marker leader_marched = marker_on(pack, "leader-marched", Subject::Pieces);
    // The same, for the marchers in a duchy.
    Marker marched = marker_on(pack, "marched", Subject::Places);

    // Those that go when an impulse ends.
    std::vector<Track> passing_tracks;
    std::vector<Marker> passing_markers;

    // The values that are needed at every order. The others are read from the pack where they are used.
    int build_cost = pack.value("build-cost");
    int return_cost = pack.value("return-cost");
    int convoy_limit = pack.value("convoy-limit");
    int loose_soldiers = pack.value("loose-soldiers");
    int forced_march = pack.value("forced-march");
    int reaction_target = pack.value("reaction-target");
    int rout_margin = pack.value("rout-margin");
    int subordinate_dice = pack.value("subordinate-dice");
    int first_year = pack.value("first-year");
    int last_year = pack.value("last-year");
    int deployment_range = pack.value("deployment-range");
    int transfer_cost = pack.value("transfer-cost");
    int sudden_death_france = pack.value("sudden-death-france");
    int sudden_death_spain = pack.value("sudden-death-spain");
    int sudden_death_portugal = pack.value("sudden-death-portugal");
};

}  // namespace estafette::wellington
