#pragma once

#include "games/open_table/floor.hpp"
#include "games/war_and_peace_events/campaign.hpp"

namespace estafette::war_and_peace_events {

// The orders that any Power may give at any time: the companion's own, and those of the open table under it.
class CampaignOrders final : public FreeOrders {
public:
    explicit CampaignOrders(const Edition& edition)
        : edition_(edition), floor_(edition.pack), language_(edition.pack, form::at_any_time()) {}

    [[nodiscard]] bool opens_order(const Words& line) const override {
        return floor_.opens_order(line) && readings_of(line).empty();
    }
    [[nodiscard]] bool opens_block(std::string_view line) const override { return floor_.opens_block(line); }
    [[nodiscard]] Reading read(const Table& table, Seat seat, std::string_view text) const override;

    [[nodiscard]] const open_table::Floor& floor() const { return floor_; }
    [[nodiscard]] std::vector<Question> questions(const Referee& referee) const;

private:
    [[nodiscard]] std::vector<Order> readings_of(const Words& line) const;
    [[nodiscard]] static Choices choices_of(const Europe& europe, Seat seat);
    [[nodiscard]] std::string objection_to(const Europe& europe, Seat seat, const Order& order) const;
    void obey(Campaign& game, Seat seat, const Order& order) const;

    const Edition& edition_;
    open_table::Floor floor_;
    Language language_;
};

}  // namespace estafette::war_and_peace_events
