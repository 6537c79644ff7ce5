#include "games/wellington/rulings.hpp"

#include "games/wellington/board.hpp"
#include "table/refusal.hpp"

namespace estafette::wellington {
namespace {

void check_ruled_tracks(const Edition& edition, const Table& before, const Table& ruled) {
    const int first = edition.pack.value("first-year");
    const int last = edition.pack.value("last-year");
    if (ruled.track(edition.year) < first || ruled.track(edition.year) > last)
        refuse("The year is from {} to {}.", first, last);
    if (ruled.track(edition.round) < 0) refuse("The round cannot be below 0.");
    for (const Power& power : edition.powers) {
        if (ruled.track(power.keys) != before.track(power.keys))
            refuse("Keys are counted from the flags. Propose \"set Flag on DUCHY to POWER\" instead.");
    }
}

void check_ruled_cards(const Edition& edition, const Table& before, const Table& ruled) {
    for (const Card card : ruled.cards_in(edition.in_play)) {
        if (before.pile_of(card) != edition.in_play)
            refuse("A card comes into play only by being played. Move it to a hand instead.");
    }
    for (const Pile place : edition.deck_top) {
        if (ruled.count(place) > before.count(place))
            refuse("Only a card's event puts a card in {}.", edition.pack[place].name);
    }
}

}  // namespace

void amend_after_ruling(const Edition& edition, const Table& before, Table& ruled) {
    check_ruled_tracks(edition, before, ruled);
    check_ruled_cards(edition, before, ruled);
    const Board board(edition, ruled);
    for (const Seat seat : edition.order_of_play) {
        const Power& power = edition[seat];
        const auto is_own_key = [&](Place place) { return edition[place].key && board.controller(place) == seat; };
        ruled.apply(TrackSet{power.keys, static_cast<int>(std::ranges::count_if(edition.map, is_own_key))});
        // Soldiers that a ruling brings in are fresh, and those that it takes away are the fresh ones first.
        for (const Place place : edition.pack.places.ids()) {
            for (const Marker tired : {power.halted, power.marchers})
                ruled.apply(
                    MarkerSet{tired, place.index, std::min(ruled.marker(tired, place), board.soldiers(seat, place))});
        }
    }
}

}  // namespace estafette::wellington
