#include "games/napoleonic20/rules.hpp"

#include <bitset>

#include "games/napoleonic20/battle.hpp"
#include "games/napoleonic20/events.hpp"
#include "games/napoleonic20/forms.hpp"
#include "games/napoleonic20/front.hpp"
#include "games/napoleonic20/judgement.hpp"
#include "games/napoleonic20/objections.hpp"
#include "games/napoleonic20/policies.hpp"
#include "games/napoleonic20/turn.hpp"
#include "table/refusal.hpp"

namespace estafette::napoleonic20 {
namespace {

// The battle that the order would make or add to. It has no attackers if there is none.
Battle battle_after(const Board& board, Seat seat, const Order& order) {
    const bool moves_in = order.is(form::attack) || order.is(form::charge);
    if (!moves_in && !order.is(form::commit)) return {};
    const Piece target = board.unit_at(order.get<Place>(0));
    if (!target || (!moves_in && (seat != board.acting() || board.stage() != Stage::Declaration))) return {};
    const Front::Pairing pairing{moves_in ? order.get<Piece>(1) : target, target};
    if (order.is(form::charge)) return {seat, Units(pairing.attacker), Units(target), true};
    const Front front = Front(board, seat).with(pairing);
    return battle_of(board, seat, front.battles()[front.battle_for(pairing)]);
}

class SeriesRules final : public Rules {
public:
    explicit SeriesRules(const Pack& pack) : edition_(pack) {
        for (const Scenario& scenario : pack.scenarios) {
            if (const std::string fault = fault_in(Table(pack, scenario)); !fault.empty())
                refuse("In the set-up of {}, {}.", scenario.title, fault);
        }
    }

    [[nodiscard]] std::string version() const override { return "napoleonic20/1"; }

    void step(Referee& referee) const override {
        Game game(edition_, referee);
        play_step(game);
    }

    [[nodiscard]] std::vector<const Form*> forms() const override { return form::all(); }
    [[nodiscard]] std::vector<Words> expand(const Words& line) const override { return form::expand(edition_, line); }

    [[nodiscard]] std::string objection(const Table& known, Seat seat, const Order& order) const override {
        return objection_to({edition_, known}, seat, order);
    }

    [[nodiscard]] std::string odds(const Table& known, Seat seat, const Order& order) const override {
        if (!order.is(form::attack) && !order.is(form::charge) && !order.is(form::commit)) return {};
        const Board board(edition_, known);
        const Battle battle = battle_after(board, seat, order);
        if (battle.attackers.empty()) return {};
        if (!(battle.defenders & board.face_down()).empty())
            return fmt::format("{} against a face-down unit", attack_of(board, battle).total());
        return odds_text(board, battle, order.is(form::commit));
    }

    [[nodiscard]] Phrasebook phrasebook() const override { return series_phrasebook(); }
    [[nodiscard]] std::optional<Order> follow(const Table& table, const Question& question,
                                              const Order& policy) const override {
        return follow_policy({edition_, table}, question, policy);
    }
    [[nodiscard]] std::optional<Order> prefer(const Table& table, const Question& /*question*/,
                                              const Choices& meant) const override {
        return best_of({edition_, table}, meant);
    }

    [[nodiscard]] bool has_event(Card card) const override { return does_something(edition_[card]); }

    [[nodiscard]] const Judgement* judgement() const override { return judgement_.get(); }

    // A unit that is moved leaves its battle, and battles that are still being declared are declared afresh.
    void amend(const Table& before, Table& ruled) const override {
        Units changed;
        for (const Piece unit : edition_.pack.pieces.ids()) {
            if (before.place_of(unit) != ruled.place_of(unit) ||
                before.marker(edition_.routed, unit) != ruled.marker(edition_.routed, unit))
                changed.add(unit);
        }
        const bool afresh = !changed.empty() && Stage(ruled.track(edition_.stage)) == Stage::Declaration;
        if (afresh) ruled.apply(TrackSet{edition_.stage, static_cast<int>(Stage::Contact)});
        for (const Piece unit : edition_.pack.pieces.ids()) {
            if (!afresh && before.place_of(unit) == ruled.place_of(unit)) continue;
            for (const Marker marker : {edition_.battle, edition_.reserves, edition_.advance})
                ruled.apply(MarkerSet{marker, unit.index, 0});
            if (edition_[ruled.place_of(unit)].turn > 0) ruled.apply(PieceTurned{unit, 0});
        }
    }

    [[nodiscard]] std::string fault_in(const Table& table) const override {
        const Pack& pack = edition_.pack;
        std::bitset<most_places> taken;
        for (const Piece unit : pack.pieces.ids()) {
            const Place hex = table.place_of(unit);
            if (!edition_[hex].is_hex) continue;
            if (taken[hex.index]) return fmt::format("two units are in {}", pack[hex].name);
            taken.set(hex.index);
        }
        for (const Seat seat : pack.seats.ids()) {
            const int morale = table.track(edition_[seat].morale);
            if (morale < 0 || morale > edition_.numbers.most_morale)
                return fmt::format("{} is not from 0 to {}", pack[edition_[seat].morale].name,
                                   edition_.numbers.most_morale);
        }
        const int turn = table.track(edition_.turn);
        if (turn < 1 || turn > edition_.last_turn())
            return fmt::format("the turn is not from 1 to {}", edition_.last_turn());
        return {};
    }

private:
    Edition edition_;
    std::unique_ptr<Judgement> judgement_ = make_judgement(edition_);
};

}  // namespace

std::unique_ptr<Rules> make_rules(const Pack& pack) {
    return std::make_unique<SeriesRules>(pack);
}

}  // namespace estafette::napoleonic20
