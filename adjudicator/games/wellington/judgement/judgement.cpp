#include "games/wellington/judgement/judgement.hpp"

#include "games/choosing.hpp"
#include "games/wellington/forms.hpp"
#include "games/wellington/judgement/ideas.hpp"
#include "games/wellington/judgement/weights.hpp"

namespace estafette::wellington {
namespace {

// A card that has just been drawn is to be played, or may be.
bool offers_drawn_cards(const Question& question) {
    return is_offered(question.choices, form::play_for_cp);
}

class WellingtonJudgement final : public Judgement {
public:
    WellingtonJudgement(const Edition& edition, const Events& events) : edition_(edition), events_(events) {}

    [[nodiscard]] double worth(const Table& table, Side side) const override {
        const double balance = survey_of(table).balance();
        return side == edition_.allies ? balance : -balance;
    }
    [[nodiscard]] double victory() const override { return weight::victory; }

    void suggest(const Table& table, const Question& question, Ideas& ideas) const override {
        if (question.choices.size() < 2) return;
        const Survey survey = survey_of(table);
        if (question.kind == Asking::Window) return suggest_responses(survey, question, ideas);
        if (question.kind == Asking::Turn) {
            suggest_orders(survey, question, ideas);
            if (is_choosing_card(survey, question)) suggest_cards(survey, events_, question, ideas);
        } else if (offers_drawn_cards(question)) {
            suggest_cards(survey, events_, question, ideas);
        } else {
            suggest_answers(survey, question, ideas);
        }
    }

    [[nodiscard]] Thought thought_for(const Table& table, const Question& question) const override {
        const Board board(edition_, table);
        if (question.kind == Asking::Window && board.stage() != Stage::Mulligans)
            return {.work = 200, .breadth = 4, .trust = 1};
        if (question.kind != Asking::Turn || board.stage() != Stage::Impulse) return {};
        if (is_choosing_card(board, question)) return {.work = 100, .breadth = 10, .trust = 1};
        // A trial sees one march of a plan, so it only settles between plans that promise much the same.
        return {.work = 30, .breadth = 3, .doubt = 0.3, .trust = 2};
    }

private:
    [[nodiscard]] Survey survey_of(const Table& table) const {
        return {edition_, atlas_.get<Atlas>([&] { return Atlas(edition_); }), table};
    }

    const Edition& edition_;
    const Events& events_;
    Memo atlas_;  // Most games never need it.
};

}  // namespace

std::unique_ptr<Judgement> make_judgement(const Edition& edition, const Events& events) {
    return std::make_unique<WellingtonJudgement>(edition, events);
}

}  // namespace estafette::wellington
