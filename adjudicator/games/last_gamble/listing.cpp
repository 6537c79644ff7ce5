// Which of the thousands of legal movement orders a question lists.
#include <algorithm>

#include "games/last_gamble/forms.hpp"
#include "games/last_gamble/marches.hpp"
#include "games/last_gamble/orders.hpp"
#include "games/lists.hpp"

namespace estafette::last_gamble {
namespace {

// Orders of one form that name a single piece.
constexpr int most_examples = 3;

class Listing {
public:
    explicit Listing(const Mover& mover) : mover_(mover), board_(mover.board), edition_(mover.board.edition) {}

    Choices sample() {
        offer(Order(form::end));
        offer(Order(form::rest));
        for (const Card card : board_.table.cards_in(edition_.pack[mover_.seat].hand)) {
            for (const Form* shape : {&form::play, &form::play_inapplicable, &form::discard})
                offer(Order(*shape, card));
        }
        for (const Place point : edition_.concentration_points) offer(Order(form::concentrate, point));
        for (const Piece formation : edition_[mover_.seat].formations) sample_force(formation);
        for (const Piece piece : edition_[mover_.seat].counters) sample_piece(piece);
        return std::move(choices_);
    }

    Choices all_of(Piece piece) {
        const Unit& unit = edition_[piece];
        if (unit.seat != mover_.seat) return {};
        if (!unit.is_force() && why_still(board_, mover_.command, piece).empty()) {
            for (const Paths::Stop& stop : reach(board_, gait_of(board_, piece)).stops()) {
                if (stop.before && has_room(board_, piece, stop.place))
                    choices_.emplace_back(form::move, piece, stop.place);
            }
        }
        for (const Place town : board_.country.towns) {
            if (unit.is_force()) offer(Order(form::move, piece, town));
            offer(Order(form::march, piece, town));
        }
        for (const Form* shape : {&form::halt, &form::recall, &form::reorganise, &form::exit})
            offer(Order(*shape, piece));
        if (board_.on_map(unit.parent)) {
            for (const Place place : edition_.pack.grid.within(board_.at(unit.parent), board_.numbers.vedette_range))
                offer(Order(form::deploy, piece, place));
        }
        limit_ = hex_directions;
        if (board_.on_map(piece)) offer_works(piece);
        return std::move(choices_);
    }

private:
    bool offer(const Order& order) {
        const bool legal = why_not_order(mover_, order).empty();
        if (legal) choices_.push_back(order);
        return legal;
    }

    void offer_example(const Order& order) {
        int& count = examples_[order.form];
        if (count < limit_ && !includes(choices_, order) && offer(order)) ++count;
    }

    // The nearest place worth points that is not the seat's own already.
    [[nodiscard]] Place objective_from(Place from) const {
        Place best;
        for (const Prize& prize : board_.country.prizes) {
            const Seat holder = board_.holder(prize.place);
            const bool ours = holder && edition_[holder].side == edition_[mover_.seat].side;
            if (prize.source || !board_.in_area(prize.place) || (ours && mover_.seat == edition_.french)) continue;
            if (!best || board_.country.distance(from, prize.place) < board_.country.distance(from, best))
                best = prize.place;
        }
        return best;
    }

    void sample_force(Piece formation) {
        offer(Order(form::reorganise, formation));
        const std::vector<Piece>& members = edition_[formation].members;
        const auto first = std::ranges::find_if(members, [&](Piece piece) { return board_.on_map(piece); });
        if (first == members.end()) return;
        const Place from = board_.at(*first);
        if (const Place enemy = board_.nearest_enemy(edition_[formation].side, from))
            offer(Order(form::move, formation, enemy));
        const Place objective = objective_from(from);
        if (objective && marching(board_, *first).goal != objective) offer(Order(form::march, formation, objective));
        offer_example(Order(form::halt, formation));
    }

    void sample_piece(Piece piece) {
        const Unit& unit = edition_[piece];
        if (unit.kind == Kind::Vedette && board_.on_map(unit.parent) && !board_.on_map(piece))
            offer_example(Order(form::deploy, piece, board_.at(unit.parent)));
        if (!board_.on_map(piece)) return;
        if (unit.kind == Kind::Vedette) offer_example(Order(form::recall, piece));
        if (unit.kind == Kind::Infantry || unit.kind == Kind::Pontoon) offer_works(piece);
        if (unit.fights() && steps_ < most_examples && why_still(board_, mover_.command, piece).empty())
            steps_ += offer(Order(form::move, piece, board_.country.edge(board_.at(piece), forward()).to)) ? 1 : 0;
    }

    [[nodiscard]] int forward() const { return mover_.seat == edition_.french ? 0 : opposite(0); }

    void offer_works(Piece piece) {
        const Place from = board_.at(piece);
        const bool building = hour_of(board_.turn()) == nightfall;
        for (int direction = 0; direction < hex_directions; ++direction) {
            const Edge& edge = board_.country.edge(from, direction);
            if (edge.road && building) offer_example(Order(form::build, from, edge.to));
            if (edge.road && board_.is_blocked(mover_.seat, from, edge))
                offer_example(Order(form::clear, edge.to, piece));
            if (edge.bridge)
                offer_example(Order(board_.is_damaged(edge) ? form::repair : form::damage, edge.to, piece));
            if (edge.river) offer_example(Order(form::lay, piece, edge.to));
        }
    }

    const Mover& mover_;
    const Board& board_;
    const Edition& edition_;
    Choices choices_;
    std::map<const Form*, int> examples_;
    int limit_ = most_examples;
    int steps_ = 0;
};

}  // namespace

Choices sample_orders(const Mover& mover) {
    return Listing(mover).sample();
}

Choices orders_of(const Mover& mover, Piece piece) {
    return Listing(mover).all_of(piece);
}

}  // namespace estafette::last_gamble
