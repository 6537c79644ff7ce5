#pragma once

#include <optional>

#include "csv/months.hpp"
#include "games/war_and_peace_events/forms.hpp"
#include "referee/referee.hpp"

namespace estafette::war_and_peace_events {

// The value of an effect's marker is how many months it has left, this one included, or else this.
inline constexpr int until_lifted = 99;
inline constexpr int earliest_year = 1789;

using csv::months_in_a_year;

// The pack's things, by what they are for.
struct Edition {
    // Throws a Refusal if the pack lacks one.
    explicit Edition(const Pack& from);

    const Pack& pack;
    Seat france = pack.seat("france");
    Seat england = pack.seat("england");
    Seat austria = pack.seat("austria");
    Seat prussia = pack.seat("prussia");
    Seat russia = pack.seat("russia");
    Seat spain = pack.seat("spain");
    ById<Seat, Piece> counters;  // Each Power's stands in the box of its allegiance.
    Place pro_french = pack.place("Pro-French");
    Place neutral = pack.place("Neutral");
    Place anti_french = pack.place("Anti-French");
    Place conquered = pack.place("Conquered");
    Pile empire = pack.pile("empire");
    Pile common = pack.pile("deck");
    Pile discards = pack.pile("discards");
    Pile in_play = pack.pile("in-play");
    Pile aside = pack.pile("aside");
    Pile removed = pack.pile("removed");
    Track year = pack.track("year");
    Track month = pack.track("month");
    Track begun = pack.track("begun");
    Track beaten = pack.track("beaten");  // Whether Austria or Prussia has been declared conquered.
    Track with_common_cards = pack.track("common-cards");
    // The last Common card played this month, who played it, and one that was sent back. Each is an index plus one.
    Track last_card = pack.track("last-card");
    Track last_player = pack.track("last-player");
    Track barred = pack.track("barred");
    // The Powers in the battle that is being fought, each as an index plus one.
    Track attacker = pack.track("attacker");
    Track defender = pack.track("defender");
    Marker commander = pack.marker("commander");  // His rating.
    Marker battle_cards = pack.marker("battle-cards");
    Marker has_rolled = pack.marker("has-rolled");
    Marker doubled = pack.marker("doubled");
    Marker spanish_war = pack.marker("spanish-war");
    std::vector<Marker> effects;
    std::vector<Card> jokers;
    int last_year = pack.value("last-year");

    [[nodiscard]] bool is_empire(Card card) const { return pack[card].deck == empire; }
    [[nodiscard]] bool is_joker(Card card) const { return pack[card].number("joker") != 0; }
    [[nodiscard]] std::array<Place, 4> allegiances() const { return {pro_french, neutral, anti_french, conquered}; }
};

// The table, read in the game's own terms.
class Europe {
public:
    Europe(const Edition& of, const Table& position) : edition(of), table(position) {}

    const Edition& edition;
    const Table& table;

    [[nodiscard]] Place allegiance(Seat power) const { return table.place_of(edition.counters[power]); }
    [[nodiscard]] std::vector<Seat> powers_in(Place box) const;
    [[nodiscard]] bool are_allies(Seat one, Seat other) const {
        return one == other || (allegiance(one) == allegiance(other) && !opponents_of(one).empty());
    }
    // Those of the other side. A neutral has none.
    [[nodiscard]] std::vector<Seat> opponents_of(Seat power) const;
    [[nodiscard]] const std::vector<Card>& hand(Seat power) const { return table.cards_in(edition.pack[power].hand); }
    [[nodiscard]] int room_in_hand(Seat power) const {
        return edition.pack[power].number("hand_limit") - table.count(edition.pack[power].hand);
    }
    [[nodiscard]] bool favours(Card card, Seat power) const;
    [[nodiscard]] int months_left(Marker effect, Seat power) const {
        return table.marker(effect, edition.counters[power]);
    }
    // "March 1807", that many months from now.
    [[nodiscard]] std::string date(int months_on = 0) const;
    // Counted from January of the earliest year.
    [[nodiscard]] int month_number() const;
};

// The same, with the means to act on it.
class Campaign : public Europe {
public:
    Campaign(const Edition& of, Referee& umpire) : Europe(of, umpire.table()), referee(umpire) {}

    Referee& referee;

    Order ask(Seat power, std::string text, Choices choices);
    bool is_so(Seat power, std::string text);
    int how_many(Seat power, std::string text, int fewest, int most);
    // The highest die wins, and those who tie roll again.
    Seat roll_off(std::vector<Seat> powers, const std::string& purpose);
    void ally(Seat power, Place box);
    void begin_effect(Marker effect, Seat power, int months);
    void begin_effect(std::string_view effect, Seat power, int months) {
        begin_effect(edition.pack.marker(effect), power, months);
    }
    void shuffle_back(Card card);
};

}  // namespace estafette::war_and_peace_events
