// The board and the cards in words, from a view alone.
#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "replay/report.hpp"

namespace estafette {
namespace {

// An open pile of no more than this, such as the cards in play, is worth listing.
constexpr int largest_listed_pile = 6;

constexpr std::string_view unknown_piece = "a face-down piece";

std::string position_item(std::string_view name, const Words& items) {
    return items.empty() ? "" : folded(fmt::format("{}: {}", name, joined(items, ", ")), "  ", "      ");
}

std::string position_section(std::string_view heading, const std::string& body) {
    return body.empty() ? "" : fmt::format("{}\n{}", heading, body);
}

// Accents do not count, so that Évora comes before Faro.
struct Alphabetically {
    bool operator()(const std::string& one, const std::string& other) const {
        return std::pair(words_of(one), one) < std::pair(words_of(other), other);
    }
};

// The game's own tracks, then a line for each seat's.
std::string tracks_section(const View& view) {
    const Pack& pack = *view.pack;
    std::map<Seat, Words> by_seat;
    for (const Track track : pack.tracks.ids()) {
        if (!pack[track].shown) continue;
        by_seat[pack[track].seat].push_back(fmt::format("{}: {}", pack[track].name, view.tracks[track]));
    }
    std::string text;
    for (const auto& [seat, tracks] : by_seat) text += folded(joined(tracks, ", "), seat ? "  " : "", "      ");
    return text;
}

std::string seen_piece_text(const Pack& pack, const View::SeenPiece& seen) {
    Words details;
    const auto reverses = [&](const View::Mark& mark) { return pack[mark.marker].shows == MarkerInfo::Shows::Reverse; };
    if (seen.piece && !pack[seen.piece].face.reverse_caption.empty() && std::ranges::any_of(seen.marks, reverses)) {
        details.push_back(pack[seen.piece].face.reverse_caption);
    } else if (seen.piece && !pack[seen.piece].caption.empty()) {
        details.push_back(pack[seen.piece].caption);
    } else if (seen.piece && pack[seen.piece].strength) {
        details.push_back(std::to_string(*pack[seen.piece].strength));
    }
    if (seen.piece && seen.cover != 0) details.emplace_back("face down");
    for (const View::Mark& mark : seen.marks) details.push_back(pack[mark.marker].name);
    const std::string name = seen.piece ? pack[seen.piece].name : std::string(unknown_piece);
    return details.empty() ? name : fmt::format("{} ({})", name, joined(details, ", "));
}

// A hex that has a name as well as a number is given both.
std::string place_heading(const PlaceInfo& place) {
    const bool both = place.terrain && !place.caption.empty() && place.caption != place.name;
    return both ? fmt::format("{} {}", place.name, place.caption) : place.name;
}

std::string forces_of_seat(const View& view, Seat seat) {
    const Pack& pack = *view.pack;
    std::map<std::string, Words, Alphabetically> by_place;
    for (const View::SeenPiece& seen : view.pieces) {
        if (seen.seat != seat || seen.at == pack.pool) continue;
        by_place[place_heading(pack[seen.at])].push_back(seen_piece_text(pack, seen));
    }
    for (const View::SeenTroops& seen : view.troops) {
        if (pack[seen.troop].seat != seat || seen.at == pack.pool) continue;
        by_place[place_heading(pack[seen.at])].push_back(fmt::format("{} {}", seen.count, pack[seen.troop].name));
    }
    std::string text;
    for (auto& [place, forces] : by_place) {
        if (std::ranges::count(forces, unknown_piece) > 1)
            forces.push_back(counted(static_cast<int>(std::erase(forces, unknown_piece)), "face-down piece"));
        text += position_item(place, forces);
    }
    return position_section(fmt::format("Forces of {}:", pack[seat].name), text);
}

std::string markers_section(const View& view) {
    const Pack& pack = *view.pack;
    // By marker, and by owner for a marker that has one.
    std::map<std::pair<Marker, Seat>, Words> marked;
    const auto add = [&](const std::vector<View::Mark>& marks, const std::string& where) {
        for (const View::Mark& mark : marks) {
            const bool owned = pack[mark.marker].shows == MarkerInfo::Shows::Owner;
            marked[{mark.marker, owned ? Seat(mark.value - 1) : Seat()}].push_back(where);
        }
    };
    for (const Place place : pack.places.ids()) add(view.place_marks[place], pack[place].name);
    for (const Link link : pack.links.ids()) {
        add(view.link_marks[link], fmt::format("{} to {}", pack[pack[link].one].name, pack[pack[link].other].name));
    }
    std::string text;
    for (auto& [kind, places] : marked) {
        const auto [marker, owner] = kind;
        std::ranges::sort(places, Alphabetically());
        text += position_item(owner ? fmt::format("{}, {}", pack[marker].name, pack[owner].name) : pack[marker].name,
                              places);
    }
    return position_section("On the map:", text);
}

std::string card_counts_section(const View& view) {
    const Pack& pack = *view.pack;
    Words hands;
    std::string piles;
    for (const Pile pile : pack.piles.ids()) {
        const Seat owner = pack[pile].owner;
        const int count = view.piles[pile].count;
        if (view.vacant.has(owner)) continue;
        if (goes_by_its_seat(pack, pile)) {
            hands.push_back(fmt::format("{} {}", pack[owner].name, count));
        } else if (count > 0) {
            Words cards;
            for (const Card card : view.piles[pile].cards) cards.push_back(card_text(pack[card]));
            if (cards.empty() || count > largest_listed_pile) cards = {counted(count, "card")};
            piles += position_item("In " + pack[pile].name, cards);
        }
    }
    return position_section("Cards:", position_item("In hand", hands) + piles);
}

std::string sealed_heading(const Pack& pack, int number, const SealedText& note) {
    return fmt::format("Note {}, {}'s{}{}", number, pack[note.seat].name, note.title.empty() ? "" : ": " + note.title,
                       note.company.empty()
                           ? ""
                           : fmt::format(" (revealed when {} each have one)", listed(pack.names_of(note.company))));
}

std::string sealed_section(const View& view) {
    std::string text;
    for (const auto& [number, note] : view.sealed) {
        text += folded(sealed_heading(*view.pack, number, note), "  ", "      ");
        for (const std::string& line : lines_of(note.text)) text += folded(line, "    | ", "    | ");
    }
    return position_section("Sealed notes:", text);
}

}  // namespace

std::string card_text(const CardInfo& card) {
    return fmt::format("#{} {}", card.printed_number, card.name);
}

std::string position_text(const Outlook& outlook) {
    const View& view = outlook.view;
    Words parts{tracks_section(view)};
    for (const Seat seat : view.pack->seats.ids()) parts.push_back(forces_of_seat(view, seat));
    parts.push_back(markers_section(view));
    parts.push_back(card_counts_section(view));
    parts.push_back(sealed_section(view));
    return paragraphs(parts);
}

std::string hands_text(const Outlook& outlook) {
    const Pack& pack = *outlook.view.pack;
    Words parts;
    for (const Pile pile : pack.piles.ids()) {
        const Seat owner = pack[pile].owner;
        if (!outlook.player || !outlook.founding.players[*outlook.player].seats.has(owner)) continue;
        std::string cards;
        for (const Card card : outlook.view.piles[pile].cards) {
            const CardInfo& info = pack[card];
            const std::string caption = card_caption(*outlook.box, card);
            cards += folded(card_text(info) + (caption.empty() ? "" : " (" + caption + ")"), "  ", "    ");
            cards += folded(info.text, "      ", "      ");
        }
        const std::string name = goes_by_its_seat(pack, pile) ? "Your hand as " + pack[owner].name : pack[pile].name;
        parts.push_back(position_section(name + ":", cards));
    }
    return paragraphs(parts);
}

std::vector<Pile> hands_of(const Pack& pack, Seat seat) {
    std::vector<Pile> hands;
    for (const Pile pile : pack.piles.ids()) {
        if (pack[pile].owner == seat && pack[pile].sight == Sight::Owner) hands.push_back(pile);
    }
    return hands;
}

bool goes_by_its_seat(const Pack& pack, Pile pile) {
    const Seat owner = pack[pile].owner;
    if (!owner || pack[owner].hand != pile) return false;
    return pack[pile].name.starts_with(pack[owner].name) || hands_of(pack, owner).size() <= 1;
}

std::string card_caption(const Box& box, Card card) {
    const CardInfo& info = box.pack()[card];
    if (info.text.empty() || box.rules().free_orders() != nullptr || box.rules().has_event(card)) return info.caption;
    return info.caption + (info.caption.empty() ? "" : "; ") + "its event is not playable";
}

}  // namespace estafette
