#include "games/war_and_peace/rules.hpp"

#include "games/war_and_peace/advice.hpp"
#include "games/war_and_peace/cards.hpp"
#include "games/war_and_peace/judgement.hpp"
#include "games/war_and_peace/turn.hpp"
#include "games/war_and_peace/victory.hpp"
#include "table/refusal.hpp"

namespace estafette::war_and_peace {
namespace {

std::string fault_in_hex(const Board& board, Place place) {
    const bool city = board.edition[place].shelters > 0;
    if (board.is_contested(place) && (!city || !board.controller(place)))
        return fmt::format("both sides are in {}, where there can be no siege", board.name(place));
    if (board.is_contested(place) != (board.marker(board.edition.siege, place) != 0))
        return fmt::format("the siege marker of {} does not fit the forces there", board.name(place));
    if (!city) return board.controller(place) ? fmt::format("{} has no city to control", board.name(place)) : "";
    for (const Seat seat : both_seats) {
        if (board.sp(seat, place) > 0 && !board.is_contested(place) && board.controller(place) != seat)
            return fmt::format("{} occupies {} but does not control it", board.name(seat), board.name(place));
    }
    return {};
}

std::string fault_on(const Board& board) {
    const Edition& edition = board.edition;
    const int month = board.track(edition.month);
    if (month < 1 || month > 12 || board.month() < board.terms.first_month || board.month() > board.last_month())
        return "the date is outside the scenario";
    for (const Place place : edition.pack.places.ids()) {
        const bool marked = board.marker(edition.control, place) != 0 || board.marker(edition.siege, place) != 0;
        if (!edition[place].hex && marked) return fmt::format("{} is not on the map", board.name(place));
        if (!edition[place].hex || (!marked && board.sp(french, place) + board.sp(coalition, place) == 0)) continue;
        if (std::string fault = fault_in_hex(board, place); !fault.empty()) return fault;
    }
    for (const Piece piece : edition.officers.ids()) {
        const Place place = board.table.place_of(piece);
        const Seat seat = edition[piece].seat;
        if (edition[place].hex && board.sp(seat, place) == 0 && board.sp(enemy_of(seat), place) > 0)
            return fmt::format("{} is alone among the enemy", board.name(piece));
    }
    return {};
}

// Control and sieges follow from who stands where, and what is put in a hex has not moved.
void amend_hex(const Board& was, const Board& board, Place place, Table& ruled) {
    const Edition& edition = board.edition;
    for (const Troop troop : edition.kinds.ids()) {
        const int moved = board.marker(edition[troop].moved, place);
        if (moved > ruled.troops(troop, place))
            ruled.apply(MarkerSet{edition[troop].moved, place.index, ruled.troops(troop, place)});
    }
    const bool regrouped =
        was.sp(french, place) != board.sp(french, place) || was.sp(coalition, place) != board.sp(coalition, place);
    if (!regrouped || edition[place].shelters == 0) return;
    const int siege = board.is_contested(place) ? std::max(board.marker(edition.siege, place), 1) : 0;
    ruled.apply(MarkerSet{edition.siege, place.index, siege});
    for (const Seat seat : both_seats) {
        if (board.sp(seat, place) > 0 && !board.is_contested(place))
            ruled.apply(MarkerSet{edition.control, place.index, seat.index + 1});
    }
}

class WarAndPeaceRules final : public Rules {
public:
    explicit WarAndPeaceRules(const Pack& pack) : edition_(pack) {
        const int columns = static_cast<int>(pack.table("scenarios").columns.size());
        for (int column = 0; column < columns; ++column) terms_.emplace_back(edition_, column);
        for (const Scenario& scenario : pack.scenarios) check_set_up(scenario);
        judgement_ = make_judgement(edition_, terms_);
    }

    [[nodiscard]] std::string version() const override { return "war-and-peace/1"; }

    void step(Referee& referee) const override {
        Game game(edition_, terms_of(referee.table()), referee);
        play_step(game);
    }

    [[nodiscard]] std::vector<const Form*> forms() const override { return form::all(); }
    [[nodiscard]] std::vector<Words> expand(const Words& line) const override { return form::expand(line); }
    [[nodiscard]] std::string objection(const Table& known, Seat seat, const Order& order) const override {
        return objection_to(board_of(known), seat, order);
    }
    [[nodiscard]] std::string odds(const Table& known, Seat seat, const Order& order) const override {
        const bool fights =
            order.is(form::attack) || order.is(form::attack_with) || order.is(form::assault) || order.is(form::sally);
        return fights ? odds_of_order(board_of(known), seat, order) : "";
    }

    [[nodiscard]] Phrasebook phrasebook() const override { return standing_phrases(); }
    [[nodiscard]] std::optional<Order> follow(const Table& table, const Question& question,
                                              const Order& policy) const override {
        return follow_policy(board_of(table), question, policy);
    }
    [[nodiscard]] std::optional<Order> prefer(const Table& table, const Question& /*question*/,
                                              const Choices& meant) const override {
        return best_meant(board_of(table), meant);
    }
    [[nodiscard]] std::string lapse(const Table& table, Seat seat, const Order& order) const override {
        return why_pointless(board_of(table), seat, order);
    }

    [[nodiscard]] bool has_event(Card card) const override { return rule_of(edition_.pack, card) != nullptr; }
    [[nodiscard]] const Judgement* judgement() const override { return judgement_.get(); }
    [[nodiscard]] std::string fault_in(const Table& table) const override { return fault_on(board_of(table)); }

    void amend(const Table& before, Table& ruled) const override {
        const Board was = board_of(before);
        const Board board = board_of(ruled);
        for (const Track points : edition_.points.values) {
            if (was.track(points) != board.track(points))
                refuse("Victory points follow from the map, and cannot be set.");
        }
        for (const Place place : edition_.grid.places()) amend_hex(was, board, place, ruled);
        if (!fault_on(board).empty()) return;
        for (const Seat seat : both_seats) ruled.apply(TrackSet{edition_.points[seat], victory_points(board, seat)});
    }

private:
    void check_set_up(const Scenario& scenario) const {
        const Table table(edition_.pack, scenario);
        const int column = table.track(edition_.scenario);
        if (column < 1 || column > std::ssize(terms_))
            refuse(
                "The set-up of {} must set the track \"scenario\" to a column of the table \"scenarios\", from 1 to "
                "{}.",
                scenario.id, terms_.size());
        if (table.track(edition_.stage) != 0)
            refuse("The set-up of {} must leave the track \"stage\" at 0.", scenario.id);
        if (const std::string fault = fault_in(table); !fault.empty())
            refuse("In the set-up of {}, {}.", scenario.id, fault);
    }
    [[nodiscard]] const Terms& terms_of(const Table& table) const {
        return terms_.at(table.track(edition_.scenario) - 1);
    }
    [[nodiscard]] Board board_of(const Table& table) const { return {edition_, terms_of(table), table}; }

    Edition edition_;
    std::vector<Terms> terms_;
    std::unique_ptr<Judgement> judgement_;
};

}  // namespace

std::unique_ptr<Rules> make_rules(const Pack& pack) {
    return std::make_unique<WarAndPeaceRules>(pack);
}

}  // namespace estafette::war_and_peace
