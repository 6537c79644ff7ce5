#include "table/blanks.hpp"

#include <algorithm>

namespace estafette {
namespace {

template <class AnyPack, class Visitor>
decltype(auto) with_catalogue(AnyPack& pack, Sort sort, const Visitor& visit) {
    if (sort == Sort::Seats) return visit(pack.seats);
    if (sort == Sort::Places) return visit(pack.places);
    if (sort == Sort::Pieces) return visit(pack.pieces);
    if (sort == Sort::Piles) return visit(pack.piles);
    return sort == Sort::Cards ? visit(pack.cards) : visit(pack.tracks);
}

template <class Key, class Info>
Thing& item_at(Catalogue<Key, Info>& things, int index) {
    return things[Key(index)];
}

template <class Key, class Info>
const Thing& item_at(const Catalogue<Key, Info>& things, int index) {
    return things[Key(index)];
}

}  // namespace

int count_of(const Pack& pack, Sort sort) {
    return with_catalogue(pack, sort, [](const auto& things) { return things.size(); });
}

const Thing& thing_of(const Pack& pack, Sort sort, int index) {
    return with_catalogue(pack, sort, [&](const auto& things) -> const Thing& { return item_at(things, index); });
}

bool is_taken(const Table& table, Seat seat) {
    const auto& written = table.inscriptions();
    return written.empty() || written.begin()->first.first != Sort::Seats ||
           table.written_on(Sort::Seats, seat.index) != nullptr;
}

std::shared_ptr<const Pack> pack_as_written(const Table& table) {
    const auto is_on_seat = [](const auto& item) { return item.first.first == Sort::Seats; };
    if (std::ranges::all_of(table.inscriptions(), is_on_seat)) return nullptr;
    auto pack = std::make_shared<Pack>(table.pack());
    for (const auto& [on, written] : table.inscriptions()) {
        const Sort sort = on.first;
        const int index = on.second;
        if (sort == Sort::Seats) continue;
        Thing& thing = with_catalogue(*pack, sort, [&](auto& things) -> Thing& { return item_at(things, index); });
        thing.name = written.name;
        thing.blank = false;
        if (sort == Sort::Pieces && written.seat) pack->pieces[Piece(index)].seat = written.seat;
        if (sort == Sort::Tracks) pack->tracks[Track(index)].shown = true;
    }
    return pack;
}

}  // namespace estafette
