#include "replay/map_counters.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "replay/map_unit_symbols.hpp"
#include "table/sight.hpp"

namespace estafette::drawing {
namespace {

constexpr Size square_counter{counter_side, counter_side};
constexpr double plaque_height = 42;
constexpr double widest_plaque_text = 190;
constexpr std::size_t most_bands = 3;

// What is printed on one side of a counter.
struct Print {
    Seat seat;
    const CounterFace& face;
    std::string_view name;
    std::string ratings;
    bool reversed = false;
};

Seat seat_shown_by(const Pack& pack, const View::Mark& mark) {
    const bool names_seat = pack[mark.marker].shows == MarkerInfo::Shows::Owner;
    return names_seat && mark.value >= 1 && mark.value <= pack.seats.size() ? Seat(mark.value - 1) : Seat();
}

std::vector<View::Mark>::const_iterator colouring_mark(const Pack& pack, const std::vector<View::Mark>& marks) {
    return std::ranges::find_if(marks,
                                [&](const View::Mark& mark) { return static_cast<bool>(seat_shown_by(pack, mark)); });
}

std::string mark_name(const Pack& pack, const View::Mark& mark) {
    const Seat seat = seat_shown_by(pack, mark);
    return pack[mark.marker].name + (seat ? ": " + pack[seat].name : "");
}

std::string mark_colour(const Pack& pack, const View::Mark& mark) {
    if (const Seat seat = seat_shown_by(pack, mark)) return plain_colour(pack[seat].colour);
    return plain_colour(pack[mark.marker].colour.empty() ? "#ffffff" : pack[mark.marker].colour);
}

// Opposing sides have square and rounded corners.
double corner_of(const Pack& pack, Seat seat, Size size) {
    return pack[seat].side.index % 2 == 0 ? 1 : size.height / 8 + 5;
}

std::string cardboard(const Pack& pack, Seat seat, std::string_view colour, Size size) {
    const Rect box = Rect::around({}, size);
    const double corner = corner_of(pack, seat, size);
    // A white edge tells a plaque from the place beside it, which often has the same colour.
    const std::string_view edge = size.height == plaque_height ? "#ffffff" : dark_ink;
    return rectangle({box.left + 2, box.top + 3, box.width + 1, box.height + 1}, corner, R"(fill-opacity=".4")") +
           rectangle(box, corner, fmt::format(R"(fill="{}" stroke="{}" stroke-width="2")", colour, edge));
}

std::string colour_of(const Pack& pack, const Print& print) {
    return plain_colour(print.face.colour.empty() ? pack[print.seat].colour : print.face.colour);
}

Counter square_of(const Pack& pack, const Print& print) {
    const std::string colour = colour_of(pack, print);
    const std::string_view ink = ink_on(colour);
    const std::string symbol = unit_symbol(print.face.symbol, ink);
    std::string face = cardboard(pack, print.seat, colour, square_counter);
    face += fitted_text({0, -25}, print.name, {14, true, ink}, counter_side - 8);
    if (symbol.empty()) {
        face += emblem(print.seat, {0, -4}, ink, 1.3);
    } else {
        face += placed({0, -4}, symbol) + emblem(print.seat, {-26, -4}, ink, 0.7);
    }
    if (!print.face.echelon.empty())
        face += fmt::format(R"svg(<g transform="rotate(90)">{}</g>)svg",
                            fitted_text({-4, -25}, print.face.echelon, {10, true, ink}, 26));
    // A counter that has been turned over has its ratings on a stripe.
    if (print.reversed) face += rectangle({-31, 10, 62, 21}, 3, fmt::format(R"(fill="{}")", paper));
    if (!print.ratings.empty())
        face += fitted_text({0, 21}, print.ratings, {23, true, print.reversed ? dark_ink : ink}, counter_side - 8);
    return {print.seat, square_counter, face};
}

// Without a name it is a small tile, with the emblem over the ratings.
Counter plaque_of(const Pack& pack, const Print& print) {
    const std::string colour = colour_of(pack, print);
    const std::string_view ink = ink_on(colour);
    const Lettering name{17, true, ink};
    const Lettering ratings{print.name.empty() ? 24.0 : 19.0, true, ink};
    const double name_width = std::min(text_width(print.name, name), widest_plaque_text);
    const double ratings_width = std::min(text_width(print.ratings, ratings), widest_plaque_text);
    const double emblem_room = print.name.empty() ? 0 : 18;
    const Size size{std::max({24.0, name_width, ratings_width + emblem_room}) + 8, plaque_height};
    std::string face = cardboard(pack, print.seat, colour, size);
    if (print.name.empty()) {
        face += emblem(print.seat, {0, -12}, ink, 0.8) + fitted_text({0, 7}, print.ratings, ratings, ratings_width);
    } else {
        face += fitted_text({0, -10}, print.name, name, name_width) +
                emblem(print.seat, {print.ratings.empty() ? 0 : -ratings_width / 2 - 2, 10}, ink, 0.85);
        if (!print.ratings.empty()) face += fitted_text({emblem_room / 2, 10}, print.ratings, ratings, ratings_width);
    }
    return {print.seat, size, face};
}

std::string_view short_name_of(const Thing& thing, const CounterFace& face) {
    return face.short_name.empty() ? thing.name : face.short_name;
}

// Square counters are smaller among the names of a point-to-point map.
Counter counter_of(const Pack& pack, const Print& print, bool all_square) {
    if (all_square) return square_of(pack, print);
    if (print.face.symbol.empty()) return plaque_of(pack, print);
    constexpr double scale = 0.75;
    return {print.seat, {counter_side * scale, counter_side * scale}, placed({}, square_of(pack, print).face, scale)};
}

Counter piece_counter(const Pack& pack, const PieceInfo& piece, bool reversed, bool all_square) {
    std::string ratings = reversed && !piece.face.reverse_caption.empty() ? piece.face.reverse_caption : piece.caption;
    if (ratings.empty() && piece.strength) ratings = std::to_string(*piece.strength);
    Counter counter =
        counter_of(pack, {piece.seat, piece.face, short_name_of(piece, piece.face), ratings, reversed}, all_square);
    counter.description =
        fmt::format("{}{}{}, {}", piece.name, ratings.empty() ? "" : " ", ratings, pack[piece.seat].name);
    counter.order_name = piece.name;
    // Fighting units lie on top of their leaders and wagons, and all of them on top of troops.
    counter.rank = piece.face.symbol == "leader" || piece.face.symbol == "wagon" ? 1 : 2;
    return counter;
}

Counter troop_counter(const Pack& pack, const View::SeenTroops& seen, bool all_square) {
    const TroopInfo& troop = pack[seen.troop];
    const bool tile = !all_square && troop.face.symbol.empty() && troop.face.short_name.empty();
    const std::string_view name = tile ? std::string_view() : short_name_of(troop, troop.face);
    Counter counter = counter_of(pack, {troop.seat, troop.face, name, std::to_string(seen.count)}, all_square);
    counter.description = fmt::format("{} {}", seen.count, troop.name);
    counter.order_name = troop.name;
    counter.troops = seen.count;
    return counter;
}

std::string band_svg(const Pack& pack, const View::Mark& mark, std::size_t position) {
    const std::string colour = mark_colour(pack, mark);
    const Spot middle{0, 1 - 14.0 * static_cast<double>(position)};
    return rectangle(Rect::around(middle, {counter_side + 6, 14}), 1,
                     fmt::format(R"(fill="{}" stroke="{}")", colour, dark_ink)) +
           fitted_text(middle, mark_name(pack, mark), {13, true, ink_on(colour)}, counter_side);
}

}  // namespace

Seat holder_of(const View& view, Place place) {
    const std::vector<View::Mark>& marks = view.place_marks[place];
    const auto mark = colouring_mark(*view.pack, marks);
    return mark == marks.end() ? Seat() : seat_shown_by(*view.pack, *mark);
}

Counter tag_of(const Pack& pack, const View::Mark& mark) {
    const std::string name = mark_name(pack, mark);
    const std::string colour = mark_colour(pack, mark);
    const Lettering lettering{.size = 15, .colour = ink_on(colour)};
    const double width = std::min(text_width(name, lettering), widest_plaque_text);
    const Size size{width + 12, 20};
    return {Seat(), size,
            rectangle(Rect::around({}, size), 4,
                      fmt::format(R"(fill="{}" stroke="{}" stroke-width="1.5")", colour, dark_ink)) +
                fitted_text({}, name, lettering, width),
            name};
}

std::string Counter::svg(Spot centre, double scale) const {
    const std::string piece = order_name.empty() ? "" : " data-piece=\"" + xml_escaped(order_name) + '"';
    return fmt::format(R"(<g data-counter=""{} {}><title>{}</title>{}</g>)", piece, transform_to(centre, scale),
                       xml_escaped(description), face);
}

CounterSheet::CounterSheet(const Pack& pack, bool all_square) : all_square_(all_square) {
    for (const PieceInfo& piece : pack.pieces) fronts_.add(piece_counter(pack, piece, false, all_square));
}

Counter CounterSheet::back(const Pack& pack, Seat seat, int cover) const {
    const std::string colour = plain_colour(pack[seat].colour);
    const std::string_view ink = ink_on(colour);
    const Size size = all_square_ ? square_counter : Size{plaque_height, plaque_height};
    std::string face =
        cardboard(pack, seat, colour, size) +
        rectangle(Rect::around({}, size).grown(-size.width / 14), corner_of(pack, seat, size) * 0.7,
                  fmt::format(R"(fill="none" stroke="{}" stroke-opacity=".7" stroke-width="1.5")", ink)) +
        emblem(seat, {0, cover > 0 ? -size.height / 10 : 0}, ink, size.width / 32);
    if (cover > 0) face += centred_text({0, size.height * 0.28}, std::to_string(cover), {size.height / 4.5, true, ink});
    return {seat, size, face, pack[seat].name + ", face down", cover > 0 ? cover_name(cover) : "", 0, 2};
}

void CounterSheet::add_piece(const Pack& pack, const View::SeenPiece& seen, Stack& stack) const {
    const auto reverses = [&](const View::Mark& mark) { return pack[mark.marker].shows == MarkerInfo::Shows::Reverse; };
    Counter counter = seen.piece ? fronts_[seen.piece] : back(pack, seen.seat, seen.cover);
    if (seen.piece && std::ranges::any_of(seen.marks, reverses))
        counter = piece_counter(pack, pack[seen.piece], true, all_square_);
    if (seen.piece && seen.cover != 0) {
        // Its owner sees a face-down piece, and needs to know that others do not.
        counter.face += rectangle(Rect::around({}, counter.size), corner_of(pack, seen.seat, counter.size),
                                  R"(fill="none" stroke="#ffffff" stroke-width="3" stroke-dasharray="6 5")");
        counter.description += ", face down";
    }
    Stack tags;
    std::size_t bands = 0;
    for (const View::Mark& mark : seen.marks) {
        counter.description += ", " + mark_name(pack, mark);
        if (reverses(mark)) continue;
        if (!all_square_) {
            tags.push_back(tag_of(pack, mark));
        } else if (bands < most_bands) {
            counter.face += band_svg(pack, mark, bands++);
        }
    }
    stack.push_back(std::move(counter));
    stack.insert(stack.end(), tags.begin(), tags.end());
}

Stacks CounterSheet::stacks(const View& view) const {
    const Pack& pack = *view.pack;
    Stacks all;
    for (const Seat seat : pack.seats.ids()) {
        for (const View::SeenPiece& seen : view.pieces) {
            if (seen.seat == seat && seen.at != pack.pool) add_piece(pack, seen, all[seen.at]);
        }
    }
    for (const View::SeenTroops& seen : view.troops) {
        if (seen.at != pack.pool) all[seen.at].push_back(troop_counter(pack, seen, all_square_));
    }
    for (const Place place : pack.places.ids()) {
        const std::vector<View::Mark>& marks = view.place_marks[place];
        if (marks.empty() || place == pack.pool) continue;
        const auto colouring = colouring_mark(pack, marks);
        for (auto mark = marks.begin(); mark != marks.end(); ++mark) {
            if (mark != colouring) all[place].push_back(tag_of(pack, *mark));
        }
    }
    return all;
}

}  // namespace estafette::drawing
