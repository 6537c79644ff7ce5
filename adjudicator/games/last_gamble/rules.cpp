#include "games/last_gamble/rules.hpp"

#include <algorithm>

#include "games/last_gamble/combat.hpp"
#include "games/last_gamble/forms.hpp"
#include "games/last_gamble/judgement/judgement.hpp"
#include "games/last_gamble/orders.hpp"
#include "games/last_gamble/own_start.hpp"
#include "games/last_gamble/policies.hpp"
#include "games/last_gamble/prior_losses.hpp"
#include "games/last_gamble/set_up.hpp"
#include "games/last_gamble/turn.hpp"
#include "games/wording.hpp"
#include "table/refusal.hpp"

namespace estafette::last_gamble {
namespace {

Why why_not(const Board& board, Seat seat, const Order& order) {
    switch (board.stage()) {
        case Stage::SettingUp:
            return why_not_set_up(board, seat, order);
        case Stage::Losses:
            return why_not_lose(board, seat, order);
        case Stage::Movement:
            return why_not_order({board, seat}, order);
        default:
            return why_not_fight(board, seat, order);
    }
}

bool is_filled(const Order& order) {
    const auto slots = std::ranges::count(order.form->pattern, '{');
    return std::count(order.slots.begin(), order.slots.begin() + slots, Order::open_slot) == 0;
}

std::string fault_of(const Board& board, Piece piece) {
    const Edition& edition = board.edition;
    const Place place = board.at(piece);
    if (edition[piece].is_force())
        return place == edition.pack.pool ? ""
                                          : fmt::format("{} is a body of troops, not a counter", board.name(piece));
    if (!board.in_area(place))
        return edition.pack.grid.has(place) ? fmt::format("{} is outside the map in play", edition.pack[place].name)
                                            : "";
    return board.has_enemy(edition[piece].side, place) ? fmt::format("both sides are in {}", edition.pack[place].name)
                                                       : "";
}

class GambleRules final : public Rules {
public:
    explicit GambleRules(const Pack& pack) : edition_(pack) {
        for (const Scenario& scenario : pack.scenarios) {
            const Table table(pack, scenario);
            const std::string fault =
                Board(edition_, table).stage() == Stage::Begin ? fault_in(table) : "it sets the stage";
            if (!fault.empty()) refuse("The scenario {} cannot be played: {}.", scenario.id, fault);
        }
    }

    [[nodiscard]] std::string version() const override { return "last-gamble/1"; }

    void step(Referee& referee) const override {
        Game game(edition_, referee);
        run_stage(game);
    }

    [[nodiscard]] std::vector<const Form*> forms() const override { return form::all(); }
    [[nodiscard]] std::vector<Words> expand(const Words& line) const override { return form::expand(line); }

    [[nodiscard]] std::string objection(const Table& known, Seat seat, const Order& order) const override {
        if (!is_filled(order)) return {};
        std::string why(why_not({edition_, known}, seat, order));
        const Piece piece = piece_in(order);
        if (const std::size_t at = why.find("{}"); at != std::string::npos)
            why.replace(at, 2, piece ? edition_.pack[piece].name : "The stack");
        return why;
    }

    [[nodiscard]] std::string odds(const Table& known, Seat seat, const Order& order) const override {
        if (Stage(known.track(edition_.stage)) != Stage::Combat) return {};
        return odds_of({edition_, known}, seat, order);
    }

    [[nodiscard]] bool allows(const Table& table, const Question& question, const Order& order) const override {
        const Piece piece = piece_in(order);
        if (!is_filled(order) || (piece && edition_[piece].seat != question.seat)) return false;
        return why_not({edition_, table}, question.seat, order).empty();
    }

    [[nodiscard]] Choices orders_about(const Table& table, const Question& question, Piece piece) const override {
        const Board board(edition_, table);
        if (board.stage() == Stage::SettingUp) return set_up_orders_of(board, question.seat, piece);
        if (board.stage() == Stage::Movement) return orders_of({board, question.seat}, piece);
        if (board.stage() != Stage::Losses) return combat_orders_of(board, question.seat, piece);
        Choices orders{Order(form::lose, piece), Order(form::eliminate, piece)};
        std::erase_if(orders, [&](const Order& order) { return !why_not_lose(board, question.seat, order).empty(); });
        return orders;
    }

    [[nodiscard]] std::string_view veil(const Order& order) const override {
        const Piece piece = piece_in(order);
        return form::veil(order, piece && edition_[piece].is_force());
    }

    // A note between the allies goes from one commander-in-chief to the other.
    [[nodiscard]] std::optional<Delivery> courier(const Table& table, Seat from, Seat to) const override {
        const Board board(edition_, table);
        const Piece sender = edition_[from].chief;
        const Piece receiver = edition_[to].chief;
        if (from == to || edition_[from].side != edition_[to].side || !board.uses(edition_.campaign) ||
            board.stage() < Stage::Command)
            return std::nullopt;
        // One who is not on the map is taken to be at its southern end.
        const auto section = [&](Piece chief) {
            return board.on_map(chief) ? board.country[board.at(chief)].section : 1;
        };
        if (board.on_map(sender) && board.on_map(receiver) &&
            board.country.distance(board.at(sender), board.at(receiver)) <= 1)
            return std::nullopt;
        const int turns = board.numbers.courier_turns[std::min(std::abs(section(sender) - section(receiver)), 3)];
        return Delivery{edition_.clock, clock_at(edition_, board.turn() + turns + 1, edition_[to].side)};
    }

    [[nodiscard]] Phrasebook phrasebook() const override { return gamble_phrasebook(); }
    [[nodiscard]] std::optional<Order> follow(const Table& /*table*/, const Question& question,
                                              const Order& policy) const override {
        return follow_policy(edition_, question, policy);
    }

    [[nodiscard]] std::optional<Scenario> scenario_from(std::string_view sheet) const override {
        const std::optional<MarchTable> positions = read_march_table(edition_, sheet);
        return positions ? std::optional(own_start(edition_, *positions)) : std::nullopt;
    }

    [[nodiscard]] bool has_event(Card /*card*/) const override { return true; }

    [[nodiscard]] const Judgement* judgement() const override { return &judgement_; }

    [[nodiscard]] std::string fault_in(const Table& table) const override {
        const Board board(edition_, table);
        if (day_of(board.turn()) != board.track(edition_.day) || hour_of(board.turn()) != board.track(edition_.hour))
            return "the time is no turn from 15 to 19 June, whose hours are 0, 3, and 6 to 21";
        for (const Piece piece : edition_.pack.pieces.ids()) {
            if (std::string fault = fault_of(board, piece); !fault.empty()) return fault;
        }
        return {};
    }

private:
    Edition edition_;
    GambleJudgement judgement_{edition_};
};

}  // namespace

std::unique_ptr<Rules> make_rules(const Pack& pack) {
    return std::make_unique<GambleRules>(pack);
}

}  // namespace estafette::last_gamble
