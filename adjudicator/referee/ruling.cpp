#include "referee/ruling.hpp"

#include <algorithm>
#include <array>

#include "table/blanks.hpp"
#include "table/refusal.hpp"
#include "table/sight.hpp"

namespace estafette {
namespace {

constexpr int lowest_ruled_track = -999;
constexpr int highest_ruled_track = 9999;
constexpr int highest_ruled_marker = 99;

namespace change {

constexpr Form move_piece{"move {piece} to {place}",
                          "move/moving/add/adding/put/place/return {piece} to/at/in/on {place}"};
constexpr Form remove_piece{"remove {piece}", "removing/eliminate {piece}|remove {piece} from map/play"};
constexpr Form move_covered{"move face down piece {number} to {place}",
                            "moving/put face down piece {number} to/at/in {place}"};
constexpr Form remove_covered{"remove face down piece {number}", "removing/eliminate face down piece {number}"};
constexpr Form turn_up{"turn face down piece {number} face up", "turn/reveal face down piece {number} over/up?"};
constexpr Form move_troops{"move {number} {troop} from {place} to {place}",
                           "move/moving {number} {troop} sp? from/at/in {place} to {place}"};
constexpr Form add_troops{"add {number} {troop} at {place}",
                          "add/adding/put/place {number} {troop} sp? at/in/to/on {place}"};
constexpr Form remove_troops{"remove {number} {troop} from {place}",
                             "remove/removing/eliminate {number} {troop} sp? from/at/in {place}"};
constexpr Form set_track{"set {track} to {number}", "set/setting {track} to/at? {number}"};
constexpr Form set_track_below{"set {track} to minus {number}", "set/setting {track} to/at? minus {number}"};
constexpr Form raise_track{"add {number} to {track}", "adding {number} to {track}|raise/increase {track} by {number}"};
constexpr Form lower_track{"subtract {number} from {track}",
                           "take/remove {number} from {track}|lower/reduce {track} by {number}"};
constexpr Form mark_piece{"set {marker} on {piece} to {number}", "put/set/add/place {marker} marker? on/to {piece}"};
constexpr Form mark_place{"set {marker} on {place} to {number}",
                          "put/set/add/place {marker} marker? on/at/in/to {place}"};
constexpr Form mark_link{"set {marker} between {place} and {place} to {number}",
                         "put/set/add/place {marker} marker? between {place} and {place}"};
constexpr Form mark_owner{"set {marker} on {place} to {seat}",
                          "put/set {marker} on/at/in/of {place} to/for {seat}|{marker} {place} for {seat}"};
constexpr Form unmark_piece{"remove {marker} from {piece}", "remove/take/clear {marker} marker? from/off/on {piece}"};
constexpr Form unmark_place{"remove {marker} from {place}",
                            "remove/take/clear {marker} marker? from/off/on/at/in {place}"};
constexpr Form unmark_link{"remove {marker} between {place} and {place}",
                           "remove/clear {marker} marker? from? between {place} and {place}"};
constexpr Form move_card{"move card {card} to {pile}", "move/moving/put/return/give {card} to/in/into {pile}"};
constexpr Form move_any_card{"move a random card from {pile} to {pile}",
                             "move/moving/draw/deal a/one/1? random? card at? random? from {pile} to {pile}"};

std::vector<const Form*> all() {
    return {&move_piece,  &remove_piece,  &move_covered, &remove_covered,  &turn_up,      &move_troops,
            &add_troops,  &remove_troops, &set_track,    &set_track_below, &raise_track,  &lower_track,
            &mark_piece,  &mark_place,    &mark_link,    &mark_owner,      &unmark_piece, &unmark_place,
            &unmark_link, &move_card,     &move_any_card};
}

template <class... Forms>
bool is_any(const Order& order, const Forms&... forms) {
    return (order.is(forms) || ...);
}

}  // namespace change

// A word has no sign, and a cover is written "?3".
Words words_of_change(std::string_view typed) {
    std::string text;
    for (std::size_t i = 0; i < typed.size(); ++i) {
        const std::string_view before = typed.substr(0, i);
        if (typed[i] >= '0' && typed[i] <= '9') {
            if (before.ends_with(" -") || before.ends_with(" −") || before.ends_with(" –")) text += " minus ";
            if (before.ends_with(" ?")) text += " face down piece ";
        }
        text += typed[i];
    }
    return words_of(text);
}

// Reads changes and makes them, one after another.
class Changer {
public:
    Changer(const Box& box, Table& table, Pick pick)
        : table_(table),
          written_(pack_as_written(table)),
          pack_(written_ ? *written_ : table.pack()),
          language_(written_ ? Language(pack_, change::all()) : Language(box.language(), change::all())),
          pick_(std::move(pick)) {}

    std::vector<Fact> facts;

    // Makes a change as a player typed it, and returns its canonical words.
    std::string propose(Seats seats, std::string_view typed) {
        const Order order = as_all_know_it(seats, meaning_of(words_of_change(typed)));
        const Table before = table_;
        make(order);
        const bool unseen = order.is(change::move_card) && !sees(pack_, seats, order.get<Pile>(1));
        if (table_ == before && !unseen) refuse("That would change nothing.");
        const std::string text = language_.text_of(order);
        return worded(text) == Choices{order} ? text : language_.text_by_ids(order);
    }

    void make(const std::string& canonical) {
        const Choices meant = worded(canonical);
        if (meant.size() != 1) refuse("\"{}\" cannot be read.", canonical);
        make(meant.front());
    }

private:
    // A marker whose value is left unsaid is 1.
    [[nodiscard]] Choices readings_of(const Words& words) const {
        Choices meant;
        for (Order order : language_.readings(words)) {
            if (change::is_any(order, change::mark_piece, change::mark_place, change::mark_link)) {
                std::int16_t& value = order.slots[order.is(change::mark_link) ? 3 : 2];
                if (value == Order::open_slot) value = 1;
            }
            if (!order.is(pass_form) && std::ranges::count(meant, order) == 0) meant.push_back(order);
        }
        return meant;
    }

    [[nodiscard]] Choices worded(const std::string& text) const {
        Choices meant = readings_of(words_of(text));
        std::erase_if(meant, [&](const Order& order) {
            return !misfit_of(order).empty() ||
                   (language_.text_of(order) != text && language_.text_by_ids(order) != text);
        });
        return meant;
    }

    [[nodiscard]] Order meaning_of(const Words& words) const {
        Choices meant = readings_of(words);
        if (meant.empty()) {
            const std::string complaint = language_.complaint(words);
            refuse(
                "{} A ruling can say \"move PIECE to PLACE\", \"remove PIECE\", \"add 2 TROOPS at PLACE\", \"set TRACK "
                "to 3\", "
                "\"put MARKER on PLACE\", \"move CARD to PILE\" or \"go back to entry 40\".",
                complaint.starts_with('"') ? complaint : "That is not worded like any ruling.");
        }
        const std::string misfit = misfit_of(meant.front());
        std::erase_if(meant, [&](const Order& order) { return !misfit_of(order).empty(); });
        if (meant.empty()) throw Refusal(misfit);
        if (meant.size() == 1) return meant.front();
        Words texts;
        for (const Order& order : std::span(meant).first(std::min<std::size_t>(meant.size(), 6))) {
            const std::string text = language_.text_of(order);
            texts.push_back(worded(text).size() == 1 ? text : language_.text_by_ids(order));
        }
        refuse("That could mean {} different things, such as: {}.", meant.size(), joined(texts, "; "));
    }

    // Why a marker is not one for that subject or value, or nothing.
    [[nodiscard]] std::string misfit_of(const Order& order) const {
        using namespace change;
        const bool on_piece = is_any(order, mark_piece, unmark_piece);
        const bool on_link = is_any(order, mark_link, unmark_link);
        if (!on_piece && !on_link && !is_any(order, mark_place, mark_owner, unmark_place)) return {};
        const MarkerInfo& marker = pack_[order.get<Marker>(0)];
        if (on_piece != (marker.on == Subject::Pieces) || on_link != (marker.on == Subject::Links)) {
            constexpr std::array<std::string_view, 3> subjects{"on a place", "on a piece", "between two places"};
            return fmt::format("{} goes {}.", marker.name, subjects.at(static_cast<std::size_t>(marker.on)));
        }
        const bool owned = marker.shows == MarkerInfo::Shows::Owner;
        if (is_any(order, unmark_piece, unmark_place, unmark_link) || owned == order.is(mark_owner)) return {};
        return owned ? fmt::format("Say whose, as in \"set {} on PLACE to SEAT\".", marker.name)
                     : fmt::format("{} takes a number, not a seat.", marker.name);
    }

    // A proposal is public, so the proposer's own face-down piece goes by its cover.
    [[nodiscard]] Order as_all_know_it(Seats seats, const Order& order) const {
        if (!change::is_any(order, change::move_piece, change::remove_piece)) return order;
        const auto piece = order.get<Piece>(0);
        const int cover = table_.cover_of(piece);
        if (cover == 0 || !sees(table_, seats, piece)) return order;
        return order.is(change::move_piece) ? Order(change::move_covered, cover, order.get<Place>(1))
                                            : Order(change::remove_covered, cover);
    }

    void apply(const Fact& fact) {
        table_.apply(fact);
        facts.push_back(fact);
    }

    [[nodiscard]] Piece face_up(Piece piece) const {
        if (table_.cover_of(piece) != 0)
            refuse("{} is face down. A ruling can move, remove or turn it by its number, such as ?1.",
                   pack_[piece].name);
        return piece;
    }

    [[nodiscard]] Piece covered_by(int cover) const {
        for (const Piece piece : pack_.pieces.ids()) {
            if (cover > 0 && table_.cover_of(piece) == cover) return piece;
        }
        refuse("There is no face-down piece {}.", cover_name(cover));
    }

    [[nodiscard]] Link link_in(const Order& order) const {
        const auto one = order.get<Place>(1);
        const auto other = order.get<Place>(2);
        for (const Link link : pack_.links.ids()) {
            if (std::minmax(pack_[link].one, pack_[link].other) == std::minmax(one, other)) return link;
        }
        refuse("{} is not next to {}.", pack_[one].name, pack_[other].name);
    }

    void move(Piece piece, Place to) {
        if (table_.place_of(piece) != to) apply(PieceMoved{piece, table_.place_of(piece), to});
    }

    void move(const Order& order, Place from, Place to) {
        if (order.get<int>(0) > 0 && from != to) apply(TroopsMoved{order.get<Troop>(1), from, to, order.get<int>(0)});
    }

    void move(Card card, Pile to) {
        if (pack_[to].blank || (pack_[to].owner && !is_taken(table_, pack_[to].owner)))
            refuse("{} is not in use.", pack_[to].name);
        if (table_.pile_of(card) != to) apply(CardMoved{card, table_.pile_of(card), to});
    }

    void move_any(Pile from, Pile to) {
        if (table_.count(from) == 0 || pack_[from].blank) refuse("There is no card in {}.", pack_[from].name);
        std::vector<int> numbers;
        for (const Card card : table_.cards_in(from)) numbers.push_back(pack_[card].printed_number);
        std::ranges::sort(numbers);
        move(pack_.card(pick_(numbers)), to);
    }

    void set(Track track, int value) {
        if (value < lowest_ruled_track || value > highest_ruled_track)
            refuse("A ruling sets a track from {} to {}.", lowest_ruled_track, highest_ruled_track);
        if (table_.track(track) != value) apply(TrackSet{track, value});
    }

    void mark(const Order& order, int subject, int value) {
        const auto marker = order.get<Marker>(0);
        if (value > highest_ruled_marker) refuse("A ruling sets a marker to at most {}.", highest_ruled_marker);
        if (table_.marker(marker, subject) != value) apply(MarkerSet{marker, subject, value});
    }

    void make_marker_change(const Order& order) {
        using namespace change;
        if (order.is(mark_piece)) return mark(order, face_up(order.get<Piece>(1)).index, order.get<int>(2));
        if (order.is(mark_place)) return mark(order, order.get<int>(1), order.get<int>(2));
        if (order.is(mark_link)) return mark(order, link_in(order).index, order.get<int>(3));
        if (order.is(mark_owner)) return mark(order, order.get<int>(1), order.get<int>(2) + 1);
        if (order.is(unmark_piece)) return mark(order, face_up(order.get<Piece>(1)).index, 0);
        mark(order, order.is(unmark_link) ? link_in(order).index : order.get<int>(1), 0);
    }

    void make(const Order& order) {
        using namespace change;
        const int first = order.get<int>(0);
        const int second = order.get<int>(1);
        if (order.is(move_piece)) return move(face_up(Piece(first)), Place(second));
        if (order.is(remove_piece)) return move(face_up(Piece(first)), pack_.pool);
        if (order.is(move_covered)) return move(covered_by(first), Place(second));
        if (order.is(remove_covered)) return move(covered_by(first), pack_.pool);
        if (order.is(turn_up)) return apply(PieceTurned{covered_by(first), 0});
        if (order.is(move_troops)) return move(order, order.get<Place>(2), order.get<Place>(3));
        if (order.is(add_troops)) return move(order, pack_.pool, order.get<Place>(2));
        if (order.is(remove_troops)) return move(order, order.get<Place>(2), pack_.pool);
        if (order.is(set_track)) return set(Track(first), second);
        if (order.is(set_track_below)) return set(Track(first), -second);
        if (order.is(raise_track)) return set(Track(second), table_.track(Track(second)) + first);
        if (order.is(lower_track)) return set(Track(second), table_.track(Track(second)) - first);
        if (order.is(move_card)) return move(Card(first), Pile(second));
        if (order.is(move_any_card)) return move_any(Pile(first), Pile(second));
        make_marker_change(order);
    }

    Table& table_;
    std::shared_ptr<const Pack> written_;
    const Pack& pack_;
    Language language_;
    Pick pick_;
};

}  // namespace

Words read_changes(const Box& box, const Table& table, Seats seats, const Words& typed) {
    Table known = as_known_to(table, seats);
    Changer changer(box, known, [](const std::vector<int>& candidates) { return candidates.front(); });
    Words changes;
    for (const std::string& text : typed) {
        try {
            changes.push_back(changer.propose(seats, text));
        } catch (const Refusal& refusal) {
            if (typed.size() == 1) throw;
            refuse("\"{}\": {}", text, refusal.what());
        }
    }
    return changes;
}

std::vector<Fact> make_changes(const Box& box, Table& table, const Words& changes, const Pick& pick) {
    if (changes.empty()) return {};
    Changer changer(box, table, pick);
    for (const std::string& text : changes) changer.make(text);
    return std::move(changer.facts);
}

std::vector<Fact> make_ruling(const Box& box, Table& table, const Words& changes, const Pick& pick) {
    if (changes.empty()) return {};
    Table changed = table;
    std::vector<Fact> facts = make_changes(box, changed, changes, pick);
    Table amended = changed;
    box.rules().amend(table, amended);
    if (const std::string fault = box.rules().fault_in(amended); !fault.empty())
        refuse("The rules could not go on from there: {}.", fault);
    for (const Fact& fact : discreet_difference(changed, amended)) facts.push_back(fact);
    table = std::move(amended);
    return facts;
}

std::vector<Fact> discreet_difference(const Table& from, const Table& to) {
    using Key = std::array<int, 4>;
    const Pack& pack = from.pack();
    const auto of_piece = [&](Piece piece) { return Key{0, from.cover_of(piece), to.cover_of(piece), 0}; };
    const auto key_of = Each{[&](const PieceMoved& moved) { return of_piece(moved.piece); },
                             [&](const PieceTurned& turned) { return of_piece(turned.piece); },
                             [&](const MarkerSet& set) {
                                 return pack[set.marker].on == Subject::Pieces ? of_piece(Piece(set.subject)) : Key{2};
                             },
                             [&](const CardMoved& moved) {
                                 return Key{1, moved.from.index, moved.to.index, pack[moved.card].deck.index};
                             },
                             [](const auto&) { return Key{2}; }};
    std::vector<Fact> facts = difference(from, to);
    std::ranges::stable_sort(facts, {}, [&](const Fact& fact) { return std::visit(key_of, fact); });
    return facts;
}

}  // namespace estafette
