#pragma once

#include <vector>

#include "games/open_table/phrase.hpp"
#include "referee/referee.hpp"

namespace estafette::open_table {

// A deck of cards or a cup of chits. It is in use once its pile has a name written on it.
struct Deck {
    Pile cards;
    Pile discards;
    Pile buried;            // Its face-down discards.
    std::vector<Pile> top;  // A shuffled pile has no order, so each card that has been looked at has a place here.
    Track is_cup;
    int set = 0;  // Ready-made decks that come into use together share a number. A player's own has 0.
};

// What a pack offers to an open table. One that is only partly open may have no decks.
struct Kit {
    // Throws a Refusal if the pack lacks something.
    explicit Kit(const Pack& from);

    const Pack& pack;
    Track move = pack.track("move");  // A seat's index plus one, or 0 if nobody has the move.
    Track handovers = pack.track("handovers");
    Track notes = pack.track("notes");
    ById<Seat, Track> finished;
    std::vector<Track> spare_tracks;
    std::vector<Deck> decks;
    Pile in_play;
    Pile removed;

    // Null for a card that is not of these decks.
    [[nodiscard]] const Deck* deck_of(Card card) const;
};

using Reading = FreeOrders::Reading;

// An order that is being read.
struct Speech {
    const Kit& kit;
    const Table& table;
    Seat seat;
    Phrase words;            // What follows the verb, on the first line.
    std::string_view whole;  // All of it, as it was typed.

    [[nodiscard]] Pile hand() const { return kit.pack[seat].hand; }
    template <class Tag>
    [[nodiscard]] std::string called(Id<Tag> id) const {
        return quoted_name(name_on(table, id));
    }
};

std::vector<Seat> seats_taken(const Table& table);
// By its own name or its player's. None if there is no such seat.
Seat seat_meant(const Table& table, const Phrase& words);
// The same, but it throws a Refusal. It may not be the speaker's own.
Seat other_seat_meant(const Speech& speech, const Phrase& words);

// Those of the things whose names are most like the words, and how like.
template <class Key>
std::pair<std::vector<Key>, Likeness> most_like(const Table& table, const std::vector<Key>& things,
                                                const std::string& typed) {
    std::pair<std::vector<Key>, Likeness> best{{}, Likeness::None};
    for (const Key thing : things) {
        Likeness like = likeness_of(typed, name_on(table, thing));
        for (const std::string& alias : table.pack()[thing].aliases) {
            if (like < Likeness::Same && likeness_of(typed, alias) >= Likeness::Same) like = Likeness::Same;
        }
        if (like > best.second) best = {{}, like};
        if (like == best.second && like != Likeness::None) best.first.push_back(thing);
    }
    return best;
}

template <class Key>
Words names_on(const Table& table, const std::vector<Key>& things) {
    Words names;
    names.reserve(things.size());
    for (const Key thing : things) names.push_back(name_on(table, thing));
    return names;
}

// "a, b, c or 20 more".
std::string a_few_of(Words names, std::string_view last = "or");

}  // namespace estafette::open_table
