#include "games/napoleonic20/judgement.hpp"

#include <algorithm>

#include "games/napoleonic20/forms.hpp"
#include "games/napoleonic20/judgement/combat.hpp"
#include "games/napoleonic20/judgement/maneuver.hpp"
#include "games/napoleonic20/judgement/melee.hpp"
#include "games/napoleonic20/judgement/preparations.hpp"
#include "table/memo.hpp"

namespace estafette::napoleonic20 {
namespace {

// At night a screen ends the movement phase as well as "end" does.
void screen_before_ending(const Question& question, Ideas& ideas) {
    const auto screen = std::ranges::find(question.choices, &form::screen, &Order::form);
    const auto end = std::ranges::find(ideas, Order(form::end), &Idea::order);
    if (screen != question.choices.end() && end != ideas.end()) end->order = *screen;
}

class SeriesJudgement final : public Judgement {
public:
    explicit SeriesJudgement(const Edition& edition) : edition_(edition) {}

    // The ground is judged for the army that has just moved, since it is the one that can be attacked next. Battles
    // that it has yet to declare count for what they can be expected to gain.
    [[nodiscard]] double worth(const Table& table, Side side) const override {
        const Board board(edition_, table);
        const Stage stage = board.stage();
        const bool fresh_turn = stage == Stage::Movement && board.track(edition_.moves) == 0;
        const Sketch sketch(board, atlas(), fresh_turn ? board.enemy_of(board.acting()) : board.acting());
        const Prospects prospects(sketch);
        const bool fighting = stage == Stage::Reaction || stage == Stage::Declaration;
        double total = morale_worth(board, sketch.seat) - morale_worth(board, sketch.enemy) + prospects.total(fighting);
        for (const Piece unit : board.pack.pieces.ids())
            total += sketch.own.has(unit) ? sketch.present_worth(unit) : -sketch.present_worth(unit);
        if (fighting) {
            for (const Units melee : melees_on(sketch)) total += Melee(sketch, prospects, melee).worth();
        }
        return board.pack[sketch.seat].side == side ? total : -total;
    }

    [[nodiscard]] double victory() const override { return 50; }

    void suggest(const Table& table, const Question& question, Ideas& ideas) const override {
        const Board board(edition_, table);
        Sketch sketch(board, atlas(), question.seat);
        const Prospects prospects(sketch);
        if (question.kind != Asking::Turn) return suggest_responses(sketch, prospects, question, ideas);
        if (board.stage() == Stage::Declaration) return suggest_declarations(sketch, prospects, question, ideas);
        suggest_preparations(sketch, prospects, question, ideas);
        if (!ideas.empty()) {
            ideas = {*std::ranges::max_element(ideas, {}, &Idea::promise)};
        } else if (board.stage() == Stage::Movement) {
            suggest_maneuvers(sketch, prospects, question, ideas);
            screen_before_ending(question, ideas);
        }
    }

    // A trial of a move plays out the phase and rolls no dice, so one of each idea is enough.
    [[nodiscard]] Thought thought_for(const Table& table, const Question& question) const override {
        const Board board(edition_, table);
        if (question.kind != Asking::Turn) return {.work = 600, .breadth = 5, .doubt = 0.5, .trust = 0.2, .steps = 40};
        if (board.stage() == Stage::Declaration && question.choices.front().is(form::end) &&
            table.count(edition_.battle) > 0)
            return {.work = 100, .breadth = 3, .doubt = 0.15, .trust = 0.5, .steps = 40};
        if (board.stage() != Stage::Movement || board.is_night()) return {};
        return {.work = 4, .breadth = 4, .doubt = 0.6, .trust = 0.1, .steps = 2 * Units::most};
    }

    // A trial ends when the seat's units have all moved, or when battles have been fought.
    [[nodiscard]] bool is_settled(const Table& table, Seat seat) const override {
        const bool acting = table.track(edition_.acting) == seat.index;
        switch (Stage(table.track(edition_.stage))) {
            case Stage::Movement:
                return !acting || (table.track(edition_.moves) == 0 && table.track(edition_.forced) == 0);
            case Stage::Reaction:
                return acting;
            case Stage::Declaration:
                return acting && table.count(edition_.battle) == 0;
            case Stage::Battles:
                return table.count(edition_.battle) == 0;
            default:
                return true;
        }
    }

private:
    // Most games have no computer player, and never need it.
    [[nodiscard]] const Atlas& atlas() const {
        return atlas_.get<Atlas>([this] { return Atlas(edition_); });
    }

    const Edition& edition_;
    Memo atlas_;
};

}  // namespace

std::unique_ptr<Judgement> make_judgement(const Edition& edition) {
    return std::make_unique<SeriesJudgement>(edition);
}

}  // namespace estafette::napoleonic20
