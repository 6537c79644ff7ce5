// Tracks, and named pieces among named places.
#include <algorithm>

#include "games/lists.hpp"
#include "games/open_table/orders.hpp"
#include "table/refusal.hpp"

namespace estafette::open_table {
namespace {

constexpr int largest_track = 99'999'999;

// Those that players have named.
template <class Key>
std::vector<Key> written_ones(const Table& table) {
    std::vector<Key> keys;
    for (const auto& [on, written] : table.inscriptions()) {
        if (on.first == sort_of(Key())) keys.emplace_back(on.second);
    }
    return keys;
}

// None unless it has just that name.
template <class Key>
Key written_as(const Table& table, const std::string& name) {
    const auto [meant, like] = most_like(table, written_ones<Key>(table), name);
    return like >= Likeness::Same ? meant.front() : Key();
}

template <class Key>
Key written_one_meant(const Table& table, const Phrase& words, std::string_view what, std::string_view how_to_make) {
    const std::vector<Key> meant = most_like(table, written_ones<Key>(table), words.text()).first;
    if (meant.empty()) refuse("There is no {} \"{}\". {}", what, words.text(), how_to_make);
    if (meant.size() > 1) refuse("\"{}\" could be {}.", words.text(), a_few_of(names_on(table, meant)));
    return meant.front();
}

Track track_meant(const Table& table, const Phrase& words) {
    return written_one_meant<Track>(table, words, "track", "\"set NAME to 0\" starts one.");
}

// A piece may have "and" or a comma in its name.
std::vector<Piece> pieces_meant(const Table& table, const Phrase& words) {
    if (const auto whole = written_as<Piece>(table, words.text())) return {whole};
    std::vector<Piece> pieces;
    for (const Phrase& item : words.items()) {
        const auto piece = written_one_meant<Piece>(table, item, "piece", "\"place NAME at PLACE\" makes one.");
        add_once(pieces, piece);
    }
    if (pieces.empty()) refuse("Say which piece.");
    return pieces;
}

std::string pieces_text(const Speech& speech, const std::vector<Piece>& pieces) {
    Words names;
    for (const Piece piece : pieces) names.push_back(speech.called(piece));
    return listed(names);
}

// A pack that is only partly open has things of its own, which its rules look after.
template <class Key, class Info>
void check_not_the_games(const Catalogue<Key, Info>& things, const std::string& name) {
    for (const Info& thing : things) {
        if (!thing.blank && thing.name != thing.id && likeness_of(name, thing.name) >= Likeness::Same)
            refuse("{} is the game's own. Choose another name.", thing.name);
    }
}

// A place that has the name, or else a blank for it, or else one where nothing stands any longer.
struct Destination {
    Place place;
    std::string name;
};

Destination destination_meant(const Speech& speech, const Phrase& words) {
    const Table& table = speech.table;
    const Pack& pack = speech.kit.pack;
    const std::string name = checked_name(words.text(), "The place's name");
    if (const auto known = written_as<Place>(table, name)) return {known, name_on(table, known)};
    for (const Place place : pack.places.ids()) {
        if (!pack[place].blank && likeness_of(name, pack[place].name) >= Likeness::Same)
            refuse("{} is the game's own. Choose another name.", pack[place].name);
    }
    for (const Place place : pack.places.ids()) {
        if (is_unused_blank(table, place)) return {place, name};
    }
    std::vector<Place> empty = written_ones<Place>(table);
    for (const Piece piece : pack.pieces.ids()) std::erase(empty, table.place_of(piece));
    if (empty.empty()) refuse("The table has no room for another place.");
    return {empty.front(), name};
}

void bring_to(Referee& referee, const std::vector<Piece>& pieces, const Destination& to) {
    const Table& table = referee.table();
    if (is_unused_blank(table, to.place) || name_on(table, to.place) != to.name) referee.write_on(to.place, to.name);
    for (const Piece piece : pieces) {
        const Place from = table.place_of(piece);
        if (from != table.pack().pool && from != to.place) referee.tell("{} leaves {}.", piece, from);
        referee.move(piece, to.place);
    }
}

int whole_number_in(Phrase words, std::string_view example) {
    const bool below = words.take("minus");
    const std::optional<int> number = words.take_number();
    if (!number || !words.empty()) refuse("A track holds a whole number, as in \"{}\".", example);
    return below ? -*number : *number;
}

Reading setting(std::string text, Track track, int value) {
    if (std::abs(value) > largest_track) refuse("A track goes no further than {} either way.", largest_track);
    return {std::move(text), [track, value](Referee& referee) {
                referee.tell("{} goes from {} to {}.", track, referee.table().track(track), value);
                referee.set(track, value);
            }};
}

}  // namespace

// Only its exact name means a track that is there, since any other starts a new one.
Reading read_set_track(Speech& speech) {
    const std::optional<Phrase> amount = speech.words.cut_at_last("to|at|=");
    if (!amount) refuse("Say \"set NAME to NUMBER\".");
    const int value = whole_number_in(*amount, "set Turn to 3");
    speech.words.take("the track|track|the");
    const std::string name = checked_name(speech.words.text(), "The track's name");
    if (const auto track = written_as<Track>(speech.table, name))
        return setting(fmt::format("set {} to {}", speech.called(track), value), track, value);
    check_not_the_games(speech.kit.pack.tracks, name);
    const auto spare = std::ranges::find_if(speech.kit.spare_tracks,
                                            [&](Track track) { return is_unused_blank(speech.table, track); });
    if (spare == speech.kit.spare_tracks.end())
        refuse("The table has no room for another track. \"remove track NAME\" frees one.");
    return {fmt::format("set {} to {}", quoted_name(name), value), [name, value, track = *spare](Referee& referee) {
                referee.write_on(track, name);
                referee.set(track, value);
                referee.tell("{} is a new track.", track);
            }};
}

Reading read_change_track(Speech& speech, int sign) {
    const std::string_view example = sign > 0 ? "add 2 to Victory points" : "subtract 2 from Victory points";
    const std::optional<Phrase> name = speech.words.cut_at_first(sign > 0 ? "to" : "from");
    const int amount = sign * whole_number_in(name ? speech.words : Phrase(), example);
    const Track track = track_meant(speech.table, *name);
    return setting(fmt::format("{} {} {} {}", amount < 0 ? "subtract" : "add", std::abs(amount),
                               amount < 0 ? "from" : "to", speech.called(track)),
                   track, speech.table.track(track) + amount);
}

Reading read_remove_track(Speech& speech) {
    const Track track = track_meant(speech.table, speech.words);
    return {"remove track " + speech.called(track), [track](Referee& referee) {
                referee.set(track, 0);
                referee.write_on(track, "");
            }};
}

// A piece belongs to whoever first places it.
Reading read_place(Speech& speech) {
    const std::optional<Phrase> where = speech.words.cut_at_first("at|in|on");
    if (!where) refuse("Say \"place NAME at PLACE\".");
    const Destination to = destination_meant(speech, *where);
    const Pack& pack = speech.kit.pack;
    std::vector<Piece> pieces;
    Words names;
    Piece spare(0);
    for (const Phrase& item : speech.words.items()) {
        const std::string name = checked_name(item.text(), "A piece's name");
        check_not_the_games(pack.pieces, name);
        const auto is_it = [&](const std::string& other) { return likeness_of(name, other) >= Likeness::Same; };
        if (written_as<Piece>(speech.table, name) || std::ranges::any_of(names, is_it))
            refuse("There is already a piece called {}. Move it, or give this one another name.", name);
        while (spare.index < pack.pieces.size() && !is_unused_blank(speech.table, spare))
            spare = Piece(spare.index + 1);
        if (spare.index == pack.pieces.size()) refuse("The table has no room for another piece.");
        pieces.push_back(std::exchange(spare, Piece(spare.index + 1)));
        names.push_back(name);
    }
    if (pieces.empty()) refuse("Say \"place NAME at PLACE\".");
    Words quoted;
    for (const std::string& name : names) quoted.push_back(quoted_name(name));
    return {fmt::format("place {} at {}", listed(quoted), quoted_name(to.name)),
            [pieces, names, to, seat = speech.seat](Referee& referee) {
                for (std::size_t i = 0; i < pieces.size(); ++i) referee.write_on(pieces[i], names[i], seat);
                bring_to(referee, pieces, to);
            }};
}

Reading read_move(Speech& speech) {
    const std::optional<Phrase> where = speech.words.cut_at_first("to");
    if (!where) refuse("Say \"move NAME to PLACE\".");
    if (!written_as<Piece>(speech.table, speech.words.text())) speech.words.cut_at_last("from");
    const std::vector<Piece> pieces = pieces_meant(speech.table, speech.words);
    const Destination to = destination_meant(speech, *where);
    return {fmt::format("move {} to {}", pieces_text(speech, pieces), quoted_name(to.name)),
            [pieces, to](Referee& referee) { bring_to(referee, pieces, to); }};
}

Reading read_remove_piece(Speech& speech) {
    const std::vector<Piece> pieces = pieces_meant(speech.table, speech.words);
    return {"remove piece " + pieces_text(speech, pieces), [pieces](Referee& referee) {
                for (const Piece piece : pieces) {
                    referee.move(piece, referee.table().pack().pool);
                    referee.write_on(piece, "");
                }
            }};
}

Likeness likeness_to_a_piece(const Speech& speech) {
    return most_like(speech.table, written_ones<Piece>(speech.table), speech.words.text()).second;
}

}  // namespace estafette::open_table
