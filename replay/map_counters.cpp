#include "replay/map_counters.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace estafette::drawing {
namespace {

constexpr Lettering counter_lettering{.size = 18, .bold = true};
constexpr Lettering marker_lettering{.size = 15};
constexpr double counter_height = 25;
constexpr double marker_height = 19;
constexpr double emblem_room = 22;
constexpr double counter_padding = 6;
constexpr double counter_gap = 2;
constexpr double widest_row = 150;

Seat seat_shown_by(const Pack& pack, const View::Mark& mark) {
    const bool names_seat = pack[mark.marker].shows == MarkerInfo::Shows::Owner;
    return names_seat && mark.value >= 1 && mark.value <= pack.seats.size() ? Seat(mark.value - 1) : Seat();
}

std::vector<View::Mark>::const_iterator colouring_mark(const Pack& pack, const std::vector<View::Mark>& marks) {
    return std::ranges::find_if(marks,
                                [&](const View::Mark& mark) { return static_cast<bool>(seat_shown_by(pack, mark)); });
}

}  // namespace

Seat holder_of(const View& view, Place place) {
    const std::vector<View::Mark>& marks = view.place_marks[place];
    const auto mark = colouring_mark(*view.pack, marks);
    return mark == marks.end() ? Seat() : seat_shown_by(*view.pack, *mark);
}

Size Counter::size() const {
    if (!seat) return {text_width(face, marker_lettering) + 2 * counter_padding, marker_height};
    return {emblem_room + std::max(text_width(face, counter_lettering), 12.0) + counter_padding, counter_height};
}

std::string Counter::svg(const Pack& pack, Spot top_left) const {
    const Rect box{top_left.x, top_left.y, size().width, size().height};
    std::string body;
    if (seat) {
        // Opposing sides have square and rounded counters.
        const double corner = pack[seat].side.index % 2 == 0 ? 2 : counter_height / 2;
        const std::string colour = plain_colour(pack[seat].colour);
        body = rectangle({box.left + 2, box.top + 3, box.width + 1, box.height}, corner, R"(fill-opacity="0.45")") +
               rectangle(box, corner, fmt::format(R"(fill="{}" stroke="#ffffff" stroke-width="2")", colour)) +
               emblem(pack, seat, {box.left + 12, box.centre().y});
        const Spot middle{box.centre().x + (emblem_room - counter_padding) / 2, box.centre().y};
        if (!face.empty()) body += centred_text(middle, face, {counter_lettering.size, true, ink_on(colour)});
    } else {
        body = rectangle(box, 4, fmt::format(R"(fill="#ffffff" stroke="{}" stroke-width="1.5")", dark_ink)) +
               centred_text(box.centre(), face, marker_lettering);
    }
    return fmt::format("<g><title>{}</title>{}</g>", xml_escaped(description), body);
}

Stack::Stack(const View& view, Place place) : pack_(view.pack) {
    for (const Seat seat : pack_->seats.ids()) {
        for (const View::SeenPiece& seen : view.pieces) {
            if (seen.at == place && seen.seat == seat) add_piece(seen);
        }
    }
    for (const View::SeenTroops& seen : view.troops) {
        if (seen.at != place) continue;
        const TroopInfo& troop = (*pack_)[seen.troop];
        add({troop.seat, std::to_string(seen.count), fmt::format("{} {}", seen.count, troop.name)});
    }
    std::vector<View::Mark> marks = view.place_marks[place];
    if (const auto mark = colouring_mark(*pack_, marks); mark != marks.end()) marks.erase(mark);
    add_marks(marks);
}

Stack::Stack(const View& view, Link link) : pack_(view.pack) {
    add_marks(view.link_marks[link]);
}

void Stack::add_piece(const View::SeenPiece& seen) {
    const std::string& owner = (*pack_)[seen.seat].name;
    if (seen.piece) {
        const PieceInfo& piece = (*pack_)[seen.piece];
        std::string face = piece.name;
        if (!piece.caption.empty()) {
            face += " " + piece.caption;
        } else if (piece.strength) {
            face += fmt::format(" {}", *piece.strength);
        }
        // Its owner sees a face-down piece, and needs to know that others do not.
        add({seen.seat, seen.cover == 0 ? face : "(" + face + ")",
             fmt::format("{}, {}{}", face, owner, seen.cover == 0 ? "" : ", face down")});
    } else {
        add({seen.seat, "", owner + ", face down"});
    }
    add_marks(seen.marks);
}

void Stack::add_marks(const std::vector<View::Mark>& marks) {
    for (const View::Mark& mark : marks) {
        std::string face = (*pack_)[mark.marker].name;
        if (const Seat seat = seat_shown_by(*pack_, mark)) face += ": " + (*pack_)[seat].name;
        add({Seat(), face, face});
    }
}

void Stack::add(Counter counter) {
    const Size size = counter.size();
    if (rows_.empty() || rows_.back().size.width + counter_gap + size.width > widest_row) {
        rows_.push_back({{std::move(counter)}, size});
        return;
    }
    Row& row = rows_.back();
    row.counters.push_back(std::move(counter));
    row.size = {row.size.width + counter_gap + size.width, std::max(row.size.height, size.height)};
}

Size Stack::size() const {
    Size size;
    for (const Row& row : rows_) {
        size.width = std::max(size.width, row.size.width);
        size.height += row.size.height + (size.height > 0 ? counter_gap : 0);
    }
    return size;
}

std::vector<Rect> Stack::row_boxes(const Rect& box, Spot home) const {
    std::vector<Rect> boxes;
    double top = box.top;
    for (const Row& row : rows_) {
        const double left = std::max(box.left, std::min(home.x - row.size.width / 2, box.right() - row.size.width));
        boxes.push_back({left, top, row.size.width, row.size.height});
        top += row.size.height + counter_gap;
    }
    return boxes;
}

std::string Stack::svg(const Rect& box, Spot home) const {
    const std::vector<Rect> boxes = row_boxes(box, home);
    std::string svg;
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        Spot corner{boxes[row].left, boxes[row].top};
        for (const Counter& counter : rows_[row].counters) {
            svg += counter.svg(*pack_, corner);
            corner.x += counter.size().width + counter_gap;
        }
    }
    return svg;
}

}  // namespace estafette::drawing
