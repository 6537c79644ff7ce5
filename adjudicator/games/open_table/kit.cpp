#include "games/open_table/kit.hpp"

#include <algorithm>

#include "table/refusal.hpp"

namespace estafette::open_table {
namespace {

constexpr int deepest_peek = 5;
constexpr std::size_t most_names_in_a_refusal = 8;

Deck deck_from(const Pack& pack, Pile pile) {
    const int number = pack[pile].number("deck");
    Deck deck{.cards = pile,
              .discards = pack.pile(fmt::format("discards-{}", number)),
              .buried = pack.pile(fmt::format("buried-{}", number)),
              .is_cup = pack.track(fmt::format("cup-{}", number)),
              .set = pack[pile].number("set")};
    for (int depth = 1; depth <= deepest_peek; ++depth)
        deck.top.push_back(pack.pile(fmt::format("top-{}", (number - 1) * deepest_peek + depth)));
    return deck;
}

}  // namespace

Kit::Kit(const Pack& from) : pack(from) {
    if (pack.seats.size() == 0) refuse("An open table needs seats.");
    for (const Seat seat : pack.seats.ids()) {
        finished.add(pack.track(fmt::format("finish-{}", seat.index + 1)));
        if (!pack[seat].hand) refuse("{} needs a hand.", pack[seat].name);
    }
    for (const Track track : pack.tracks.ids()) {
        if (pack[track].blank && pack[track].id.starts_with("track-")) spare_tracks.push_back(track);
    }
    for (const Pile pile : pack.piles.ids()) {
        if (pack[pile].number("deck") > 0) decks.push_back(deck_from(pack, pile));
    }
    if (decks.empty()) return;
    in_play = pack.pile("table");
    removed = pack.pile("removed");
    if (!pack.spares) refuse("An open table with decks needs \"spares\".");
    for (const Card card : pack.cards.ids()) {
        if (deck_of(card) == nullptr) refuse("{} is not in one of the table's decks.", pack[card].name);
    }
}

const Deck* Kit::deck_of(Card card) const {
    const auto found = std::ranges::find(decks, pack[card].deck, &Deck::cards);
    return found == decks.end() ? nullptr : &*found;
}

std::vector<Seat> seats_taken(const Table& table) {
    std::vector<Seat> seats;
    for (const Seat seat : table.pack().seats.ids()) {
        if (is_taken(table, seat)) seats.push_back(seat);
    }
    return seats;
}

Seat seat_meant(const Table& table, const Phrase& words) {
    const std::string typed = words.text();
    const std::vector<Seat> seats = seats_taken(table);
    for (const Seat seat : seats) {
        if (likeness_of(typed, table.pack()[seat].name) >= Likeness::Same) return seat;
    }
    const std::vector<Seat> players = most_like(table, seats, typed).first;
    return players.size() == 1 ? players.front() : Seat();
}

Seat other_seat_meant(const Speech& speech, const Phrase& words) {
    const Seat seat = seat_meant(speech.table, words);
    if (seat == speech.seat) refuse("That is you.");
    if (seat) return seat;
    Words names;
    for (const Seat each : seats_taken(speech.table)) names.push_back(speech.kit.pack[each].name);
    refuse("\"{}\" is not one seat at this table. The seats are {}.", words.text(), listed(names));
}

std::string a_few_of(Words names, std::string_view last) {
    if (names.size() > most_names_in_a_refusal) {
        const std::size_t more = names.size() - most_names_in_a_refusal;
        names.resize(most_names_in_a_refusal);
        names.push_back(fmt::format("{} more", more));
    }
    return listed(names, last);
}

}  // namespace estafette::open_table
