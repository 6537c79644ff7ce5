#include "web/foresight.hpp"

#include "table/text.hpp"

namespace estafette::web {
namespace {

// A move may be followed in the draft by its author's own responses to it. Each costs another preview to look past.
constexpr int most_lines_back = 4;

bool is_between_moves(const Outlook& outlook) {
    return std::ranges::any_of(outlook.questions, [](const OpenQuestion& question) {
        return question.kind == Asking::Turn || question.kind == Asking::Free;
    });
}

}  // namespace

Place place_seen(const View& view, Piece piece) {
    const auto seen = std::ranges::find(view.pieces, piece, &View::SeenPiece::piece);
    return piece && seen != view.pieces.end() ? seen->at : Place();
}

Foresight foresee(Host& host, const Caller& caller, const Outlook& now, const std::string& draft) {
    Foresight ahead{host.preview(caller, "", draft)};
    if (is_between_moves(ahead.preview.outlook)) return ahead;
    Words lines = ahead.preview.outcome.done;
    for (int back = 0; back < most_lines_back && !lines.empty(); ++back) {
        const std::string order = lines.back();
        lines.pop_back();
        const Outlook then = lines.empty() ? now : host.preview(caller, "", joined(lines, "\n")).outlook;
        if (then.questions.empty() || then.questions.front().kind == Asking::Window) continue;
        const OpenQuestion& question = then.questions.front();
        const auto choice = std::ranges::find(question.choices, order, &OrderParts::text);
        if (choice == question.choices.end()) break;
        ahead.unfinished = *choice;
        ahead.origin = choice->from ? choice->from : place_seen(then.view, choice->piece);
        ahead.seat = question.seat;
        break;
    }
    return ahead;
}

std::vector<MapArrow> arrows_of(const View& before, const Foresight& ahead) {
    const View& after = ahead.preview.outlook.view;
    const auto is_drawn = [&](Place place) { return place && (*after.pack)[place].point; };
    std::vector<MapArrow> arrows;
    const auto add = [&](const MapArrow& arrow) {
        const auto is_same = [&](const MapArrow& other) { return other.from == arrow.from && other.to == arrow.to; };
        const bool fresh = std::ranges::none_of(arrows, is_same);
        if (fresh && arrow.from != arrow.to && is_drawn(arrow.from) && is_drawn(arrow.to)) arrows.push_back(arrow);
    };
    const OrderParts& move = ahead.unfinished;
    const MapArrow::Kind kind = move.odds.empty() ? MapArrow::Kind::Move : MapArrow::Kind::Attack;
    if (!move.card) add({ahead.origin, move.place, kind, ahead.seat});
    for (const View::SeenPiece& seen : after.pieces) {
        add({place_seen(before, seen.piece), seen.at, MapArrow::Kind::Move, seen.seat});
    }
    return arrows;
}

}  // namespace estafette::web
