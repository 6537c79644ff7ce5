#include "referee/conditions.hpp"

#include <algorithm>

#include "table/sight.hpp"

namespace estafette {
namespace {

bool has_enemy_in(const Table& table, Side side, Place place) {
    const Pack& pack = table.pack();
    bool found = false;
    for (const Piece piece : pack.pieces.ids())
        found = found || (table.place_of(piece) == place && pack[pack[piece].seat].side != side);
    for (const Troop troop : pack.troops.ids())
        found = found || (table.troops(troop, place) > 0 && pack[pack[troop].seat].side != side);
    return found;
}

bool holds_on_table(const Order& test, const Table& table, const Question& question) {
    if (test.is(test::piece_at)) {
        const auto piece = test.get<Piece>(0);
        return sees(table, {question.seat}, piece) && table.place_of(piece) == test.get<Place>(1);
    }
    const Pack& pack = table.pack();
    const Side side = pack[question.seat].side;
    const auto place = test.get<Place>(0);
    if (test.is(test::clear)) return !has_enemy_in(table, side, place);
    const bool ours = is_held_by(table, side, place);
    if (test.is(test::ours) || test.is(test::theirs)) return ours == test.is(test::ours);
    return (ours || (question.about.falls && question.about.place == place)) == test.is(test::falls);
}

// None while the odds are unknown.
std::optional<bool> holds_of_odds(const Order& test, const Situation& about, const Order& choice) {
    if (about.enemy <= 0) return std::nullopt;
    const auto after = std::ranges::find(about.own_after, choice, &std::pair<Order, int>::first);
    const int own = after == about.own_after.end() ? about.own : after->second;
    if (test.is(test::outnumbered)) return own < about.enemy;
    if (test.is(test::stronger)) return own > about.enemy;
    const int lead = own * test.get<int>(1) - about.enemy * test.get<int>(0);
    if (test.is(test::odds_at_least) || test.is(test::odds_below)) return (lead >= 0) == test.is(test::odds_at_least);
    return (lead > 0) == test.is(test::odds_above);
}

std::optional<bool> holds_now(const Order& test, const Table& table, const Question& question, const Order& choice) {
    const Situation& about = question.about;
    const auto is = [&](const auto&... forms) { return (test.is(forms) || ...); };
    const auto among = [](const auto& list, const auto& item) { return std::ranges::count(list, item) > 0; };
    if (among(test::of_the_table(), test.form)) return holds_on_table(test, table, question);
    if (is(test::outnumbered, test::stronger, test::odds_at_least, test::odds_at_most, test::odds_above,
           test::odds_below))
        return holds_of_odds(test, about, choice);
    if (is(test::in_place)) return about.place == test.get<Place>(0);
    if (is(test::with_piece)) return among(about.pieces, test.get<Piece>(0));
    if (is(test::enemy_plays_any)) return !about.enemy_cards.empty();
    if (is(test::is_played) && about.card == test.get<Card>(0)) return true;
    if (is(test::enemy_plays, test::is_played)) return among(about.enemy_cards, test.get<Card>(0));
    return among(about.cues, test.form);
}

}  // namespace

std::vector<const Form*> test::of_questions() {
    return {&outnumbered, &stronger,   &odds_at_least, &odds_at_most,    &odds_above, &odds_below,
            &in_place,    &with_piece, &enemy_plays,   &enemy_plays_any, &is_played};
}

std::vector<const Form*> test::of_the_table() {
    return {&piece_at, &ours, &theirs, &clear, &falls, &holds_out};
}

bool all_hold(const Conditions& conditions, const Table& table, const Question& question, const Order& choice) {
    return std::ranges::all_of(conditions, [&](const Condition& condition) {
        return holds_now(condition.test, table, question, choice) == std::optional(!condition.denied);
    });
}

bool is_held_by(const Table& table, Side side, Place place) {
    const Pack& pack = table.pack();
    Seat holder;
    for (const Marker marker : pack.markers.ids()) {
        const bool names_owner = pack[marker].on == Subject::Places && pack[marker].shows == MarkerInfo::Shows::Owner;
        if (names_owner && !holder) holder = Seat(table.marker(marker, place) - 1);
    }
    return holder && pack[holder].side == side;
}

}  // namespace estafette
