#include "games/last_gamble/judgement/judgement.hpp"

#include <algorithm>

#include "games/last_gamble/judgement/ideas.hpp"

namespace estafette::last_gamble {
namespace {

// For each strength point, and each half point of movement that it has still to make.
constexpr double cost_of_distance = 0.02;
constexpr int longest_way_reckoned = 24;

bool has_begun_to_move(const Mover& mover) {
    const Board& board = mover.board;
    return std::ranges::any_of(board.edition[mover.seat].counters,
                               [&](Piece piece) { return board.on_map(piece) && board.stride(piece).spent > 0; });
}

// Commanders move once the attacks are made up.
bool has_staff_moved(const Mover& mover) {
    const Board& board = mover.board;
    return std::ranges::any_of(board.edition[mover.seat].counters, [&](Piece piece) {
        return board.edition[piece].kind > Kind::Vedette && board.on_map(piece) && board.stride(piece).spent > 0;
    });
}

void suggest_moves(const Survey& survey, Ideas& ideas) {
    const Mover mover(survey.board, survey.seat);
    if (!has_begun_to_move(mover)) {
        suggest_marches(survey, mover, ideas);
        if (ideas.empty()) suggest_cards(survey, mover, ideas);
        for (const Piece formation : survey.edition[survey.seat].formations) {
            if (ideas.empty()) propose(mover, Order(form::reorganise, formation), 0, ideas);
        }
    }
    if (ideas.empty() && !has_staff_moved(mover)) suggest_assaults(survey, mover, ideas);
    if (ideas.empty()) suggest_staff_moves(survey, mover, ideas);
}

// What one side has, in points scored and in what will score.
double standing_of(const Survey& survey) {
    const Board& board = survey.board;
    const Camp& camp = survey.edition[survey.side];
    double sum = board.track(camp.points) - strength_worth * board.track(camp.lost);
    for (const Objective& objective : survey.objectives) {
        if (objective.held) sum += objective.swing * (objective.turns <= 2 ? 0.35 : 0.18);
    }
    for (const Body& body : survey.friends) {
        const Objective* next = survey.next_objective(body.place);
        const int way = next == nullptr ? longest_way_reckoned : next->way_from(body.place);
        const double progress = cost_of_distance * std::max(longest_way_reckoned - way, 0);
        sum += body.strength * (progress - survey.peril(body.place));
    }
    return sum;
}

}  // namespace

double GambleJudgement::worth(const Table& table, Side side) const {
    const Board board(edition_, table);
    const Seat acting = board.acting();
    const Side mover = edition_[acting].side;
    const Survey ours(board, acting);
    const Survey theirs(board, edition_[Edition::enemy_of(mover)].seats.front());
    const double lead =
        standing_of(ours) - standing_of(theirs) + (board.stage() == Stage::Combat ? fights_to_come(ours) : 0);
    return side == mover ? lead : -lead;
}

// With no idea it gives the first choice, which ends the phase or takes the usual set-up and losses.
void GambleJudgement::suggest(const Table& table, const Question& question, Ideas& ideas) const {
    if (question.kind == Asking::Duty) {
        if (question.usual) ideas.push_back({*question.usual});
        return;
    }
    const Board board(edition_, table);
    if (board.stage() < Stage::Movement) return;
    const Survey survey(board, question.seat);
    if (question.kind == Asking::Option) return suggest_advances(survey, question.choices, ideas);
    if (board.stage() == Stage::Movement) return suggest_moves(survey, ideas);
    suggest_fights(survey, question.choices, ideas);
}

Thought GambleJudgement::thought_for(const Table& table, const Question& question) const {
    // An advance has no dice, so one trial of each choice tells all.
    if (question.kind == Asking::Option) return {.work = 4, .breadth = 3, .doubt = 5, .trust = 0.5};
    if (Stage(table.track(edition_.stage)) == Stage::Combat)
        return {.work = 40, .breadth = 2, .doubt = 0.4, .trust = 2};
    return {};
}

}  // namespace estafette::last_gamble
