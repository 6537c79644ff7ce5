#include <gtest/gtest.h>

#include <functional>

#include "games/choosing.hpp"
#include "games/pack_checks.hpp"
#include "games/wording.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

Pack pack_to_check() {
    return read_pack(R"({"format": 1, "id": "t", "title": "T", "rules": "t", "pool": "Box",
        "places": [{"name": "Box"}, {"name": "Keep", "traits": {"walls": 4, "stone": "chalk"}}],
        "markers": [{"id": "siege", "on": "place"}], "values": [{"id": "range", "value": 7}]})");
}

std::string refusal_of(const std::function<void()>& check) {
    try {
        check();
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
    return {};
}

TEST(PackChecks, WhatIsWithinItsBoundsIsRead) {
    const Pack pack = pack_to_check();
    const Place keep = box_named(pack, "Keep");
    EXPECT_EQ(trait_within(pack[keep], "walls", 4, 4), 4);
    EXPECT_EQ(trait_position(pack[keep], "stone", {"flint", "chalk"}), 1);
    EXPECT_EQ(value_within(pack, "range", 7, 7), 7);
    EXPECT_EQ(marker_on(pack, "siege", Subject::Places), pack.marker("siege"));
}

TEST(PackChecks, ARefusalSaysWhatIsWrongAndWhatWouldDo) {
    const Pack pack = pack_to_check();
    const PlaceInfo& keep = pack[pack.place("Keep")];
    EXPECT_EQ(refusal_of([&] { trait_within(keep, "walls", 0, 3); }),
              "The walls of Keep is 4. It should be from 0 to 3.");
    EXPECT_EQ(refusal_of([&] {
                  trait_position(keep, "stone", {"flint", "brick"});
              }),
              "The stone of Keep is \"chalk\". It should be flint or brick.");
    EXPECT_EQ(refusal_of([&] { value_within(pack, "range", 8, 9); }),
              "The value \"range\" is 7. It should be from 8 to 9.");
    EXPECT_EQ(refusal_of([&] { row_of_size(pack, "range", 2); }), "The value \"range\" should be 2 numbers.");
    EXPECT_EQ(refusal_of([&] { marker_on(pack, "siege", Subject::Links); }), "The marker \"siege\" belongs on a link.");
    EXPECT_EQ(refusal_of([&] { box_named(pack, "Box"); }), "Box should be a box of its own.");
}

TEST(Wording, AListHasNoEmptyItems) {
    EXPECT_EQ(items_in(words_of(", Ney, and Old Guard and"), {",", "and"}),
              (std::vector<Words>{{"ney"}, {"old", "guard"}}));
    EXPECT_EQ(items_in({}, {","}), std::vector<Words>());
}

TEST(Wording, AnOrdersPieceIsFoundInWhicheverSlot) {
    static constexpr Form attack{"attack {place} with {piece} and {piece}", ""};
    EXPECT_EQ(piece_in(Order(attack, Place(3), Piece(5), Piece(7))), Piece(5));
    EXPECT_FALSE(piece_in(Order(pass_form)));
}

TEST(Choosing, TheFirstOfTheBestIsTakenAndTheUnscoredArePassedOver) {
    static constexpr Form take{"take {number}", ""};
    const Choices choices{Order(pass_form), Order(take, 21), Order(take, 10), Order(take, 22), Order(take, 11)};
    const auto tens = [](const Order& order) {
        return order.is(take) ? std::optional(order.get<int>(0) / 10) : std::nullopt;
    };
    EXPECT_EQ(highest_scoring(choices, tens), Order(take, 21));
    EXPECT_EQ(cheapest(choices, tens), Order(take, 10));
    EXPECT_FALSE(cheapest({Order(pass_form)}, tens));
}

}  // namespace
}  // namespace estafette
