// What a match shows each player.
#include <fmt/core.h>

#include <algorithm>

#include "record/match.hpp"
#include "table/sight.hpp"

namespace estafette {
namespace {

std::vector<OrderParts> parts_with_odds(const Box& box, const Table& table, Seat seat, const Choices& choices) {
    const Table known = as_known_to(table, {seat});
    std::vector<OrderParts> all;
    for (const Order& choice : choices) {
        all.push_back(box.language().parts_of(choice));
        all.back().odds = box.rules().odds(known, seat, choice);
    }
    return all;
}

}  // namespace

const std::vector<Question>& Match::open_questions() const {
    if (!open_ && now().status() != Status::Playing) open_.emplace();
    if (!open_) {
        try {
            Run stopped = run(step(), empty_trays());
            open_ = stopped.events.empty() ? std::move(stopped.open) : std::vector<Question>();
        } catch (const Diverged&) {
            open_.emplace();
        }
    }
    return *open_;
}

std::string Match::question_id(Seat seat) const {
    const auto asked = std::ranges::find(open_questions(), seat, &Question::seat);
    if (asked != open_questions().end() && asked->lasting)
        return fmt::format("{}-open-{}", box_->pack()[seat].id, *asked->lasting);
    const auto answers = std::ranges::count_if(pending_.unsealed, [&](const Event& event) {
        return std::holds_alternative<Answered>(event) && std::get<Answered>(event).seat == seat;
    });
    return fmt::format("{}-{}-{}", box_->pack()[seat].id, now().played, answers);
}

Words Match::question_ids(Seats seats) const {
    Words ids;
    for (const Question& question : open_questions()) {
        if (seats.has(question.seat)) ids.push_back(question_id(question.seat));
    }
    if (is_asked_to_agree(seats)) ids.push_back(fmt::format("ruling-{}", now().proposals));
    return ids;
}

void Match::show_papers(Outlook& outlook) const {
    const Tray tray = tray_of(*outlook.player);
    for (const Line& line : tray.lines) outlook.queued.push_back(line.text);
    outlook.handed_back = tray.handed_back;
    outlook.deeds = tray.deeds;
    for (const StandingOrder& order : tray.standing)
        outlook.standing.push_back({order.standing, lifetime_of(*box_, order)});
}

void Match::show_questions(const std::vector<Question>& open, const Table& table, Outlook& outlook) const {
    outlook.questions.clear();
    outlook.on_move = {};
    outlook.waiting_for.clear();
    Words awaited;
    for (const Question& question : open) {
        const std::string& asked = now().names[founding().player_of(question.seat)];
        if (question.kind == Asking::Window) {
            outlook.waiting_for = "Waiting for responses.";
        } else if (question.kind == Asking::Free) {
            if (awaited.empty()) outlook.waiting_for = "Anyone may give an order.";
        } else {
            awaited.push_back(fmt::format("{} ({})", box_->pack()[question.seat].name, asked));
            outlook.waiting_for = fmt::format("Waiting for {}.", listed(awaited));
            outlook.on_move.add(question.seat);
        }
        if (!outlook.player || !founding().players[*outlook.player].seats.has(question.seat)) continue;
        OpenQuestion shown{question_id(question.seat), question.seat, question.kind, question.text};
        if (question.kind == Asking::Window && question.choices.size() == 1)
            shown.text += " You have nothing to play, and are asked so that nobody can tell.";
        shown.choices = parts_with_odds(*box_, table, question.seat, question.choices);
        for (std::size_t i = 0; outlook.view.written_pack && i < question.choices.size(); ++i)
            shown.choices[i].text = box_->language().text_of(question.choices[i], *outlook.view.pack);
        if (question.abridged) {
            shown.orders_about = [box = box_, table, question](Piece piece) {
                return parts_with_odds(*box, table, question.seat, box->rules().orders_about(table, question, piece));
            };
        }
        outlook.questions.push_back(std::move(shown));
    }
}

Outlook Match::outlook(std::optional<int> player) const {
    Outlook outlook = frame_of(box_, founding(), now(), player, now().status() == Status::Finished);
    show_questions(open_questions(), now().table, outlook);
    outlook.awaits_response = player && awaited_from(*player) == Awaited::Response;
    if (outlook.status == Status::Finished) outlook.waiting_for = "The game is over.";
    if (is_stalled()) {
        outlook.waiting_for =
            "The rules have changed under the step in progress. When every player has sent \"take back\", it begins "
            "again with fresh dice.";
    }
    if (outlook.status == Status::Joining) {
        Words missing;
        for (std::size_t i = 0; i < outlook.joined.size(); ++i) {
            if (!outlook.joined[i]) missing.push_back(now().names[i]);
        }
        outlook.waiting_for = now().eras.size() == 1
                                  ? fmt::format("Waiting for {} to join.", listed(missing))
                                  : fmt::format(
                                        "The dice have new keys. Waiting for {} to send \"phrase\" and any "
                                        "fresh words.",
                                        listed(missing));
    }
    show_proposal(outlook);
    if (!player) return outlook;
    show_papers(outlook);
    if (const std::optional<History::Undo> back = undo_for(*player)) outlook.undoable = back->order;
    return outlook;
}

}  // namespace estafette
