#pragma once

#include <span>

#include "games/wellington/judgement/survey.hpp"
#include "referee/order.hpp"

// Where armies would do best to go.
namespace estafette::wellington {

// An army or a group, lifted off the map so as to be tried in other places.
class Column {
public:
    // The leaders must stand together. They take the soldiers that they can command, less `left` of the first one's.
    Column(const Survey& of, std::span<const Piece> leaders, int left);
    // Pieces that are not on the map yet.
    Column(const Survey& of, Side owner, const Force& some);

    const Survey& survey;
    Side side;
    Place origin;
    Force force;

    // What its side has in a duchy without it.
    [[nodiscard]] const Force& friends_at(Place place) const {
        return place == origin ? behind_ : survey.force(side, place);
    }
    // What its side gains by having these pieces join those in the place.
    [[nodiscard]] double standing(const Force& comers, Place place) const;
    [[nodiscard]] double standing(Place place) const { return standing(force, place); }

private:
    Force behind_;
};

// What can be gained for so many CP, and the order with which to begin.
struct Plan {
    Order first;
    double gain = 0;
    int cp = 0;
};

// Adds the marches worth making by each of the Power's armies and groups. Not every first order need be legal.
void plan_marches(const Survey& survey, Seat power, int budget, std::vector<Plan>& plans);

// The order with which the Power flags a duchy. Britain gives Spain its own, so that it can build there.
Order flag_order(const Board& board, Seat power, Place place);

}  // namespace estafette::wellington
