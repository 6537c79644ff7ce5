#include "games/war_and_peace_events/rules.hpp"

#include "games/lists.hpp"
#include "games/war_and_peace_events/empire_cards.hpp"
#include "games/war_and_peace_events/orders.hpp"

namespace estafette::war_and_peace_events {
namespace {

std::string misplaced_card(const Edition& edition, const Table& table) {
    const Pack& pack = edition.pack;
    for (const Card card : pack.cards.ids()) {
        const Pile pile = table.pile_of(card);
        const Pile waits = edition.is_empire(card) ? edition.aside : edition.discards;
        if (!pack[pile].owner && pile != pack[card].deck && pile != waits && pile != edition.removed)
            return fmt::format("a card of {} is in {}", pack[pack[card].deck].name, pack[pile].name);
    }
    return {};
}

class EventsRules final : public Rules {
public:
    explicit EventsRules(const Pack& pack) : edition_(pack), orders_(edition_) { check_empire_cards(edition_); }

    [[nodiscard]] std::string version() const override { return "war-and-peace-events/1"; }

    void step(Referee& referee) const override {
        const Table& table = referee.table();
        // Out of the deck, so that no window waits for a joker that cannot be held.
        if (table.track(edition_.with_common_cards) == 0 && table.count(edition_.common) > 0)
            return referee.move_all(edition_.common, edition_.removed);
        referee.hear(orders_.questions(referee));
    }

    [[nodiscard]] std::vector<const Form*> forms() const override {
        std::vector<const Form*> all = form::all();
        for (const Form* each : orders_.floor().forms()) all.push_back(each);
        return all;
    }
    [[nodiscard]] Phrasebook phrasebook() const override {
        Phrasebook phrases{.moves = orders_.floor().forms()};
        for (const Form* each : form::at_any_time()) {
            if (each != &form::play) phrases.moves.push_back(each);
        }
        return phrases;
    }
    [[nodiscard]] const FreeOrders* free_orders() const override { return &orders_; }
    [[nodiscard]] bool has_event(Card /*card*/) const override { return true; }

    [[nodiscard]] std::string fault_in(const Table& table) const override {
        const Europe europe(edition_, table);
        const int month = table.track(edition_.month);
        const int year = table.track(edition_.year);
        if (month < 1 || month > months_in_a_year || year < earliest_year || year > edition_.last_year)
            return fmt::format("the date is not a month from {} to {}", earliest_year, edition_.last_year);
        if (europe.allegiance(edition_.france) != edition_.pro_french ||
            europe.allegiance(edition_.england) != edition_.anti_french)
            return "France or England has left its side";
        for (const Seat power : edition_.pack.seats.ids()) {
            if (!includes(edition_.allegiances(), europe.allegiance(power)))
                return edition_.pack[power].name + " has no allegiance";
        }
        return misplaced_card(edition_, table);
    }

private:
    Edition edition_;
    CampaignOrders orders_;
};

}  // namespace

std::unique_ptr<Rules> make_rules(const Pack& pack) {
    return std::make_unique<EventsRules>(pack);
}

}  // namespace estafette::war_and_peace_events
