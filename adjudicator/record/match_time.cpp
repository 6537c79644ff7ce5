// What a match does for a player whose time has run out. The host keeps the clocks.
#include <fmt/core.h>

#include <algorithm>

#include "record/match.hpp"

namespace estafette {
namespace {

constexpr int most_defaults = 200;

bool is_response(const Question& question) {
    return question.timed || question.kind == Asking::Window || question.kind == Asking::Option;
}

bool opens_a_phase(const Event& event) {
    const auto* told = std::get_if<Told>(&event);
    return told != nullptr && (told->topic == Topic::Turn || told->topic == Topic::Phase);
}

}  // namespace

Match::Awaited Match::awaited_from(int player) const {
    const Seats own = founding().players.at(player).seats;
    for (const Question& question : open_questions()) {
        if (own.has(question.seat) && question.kind != Asking::Free)
            return is_response(question) ? Awaited::Response : Awaited::Move;
    }
    return is_asked_to_agree(own) ? Awaited::Response : Awaited::Nothing;
}

void Match::run_out_of_time(int player, const std::string& at) {
    const Seats own = founding().players.at(player).seats;
    // Silence is never taken for consent.
    if (is_asked_to_agree(own)) drop_proposal(fmt::format("{} did not answer in time.", now().names[player]), at);
    const Awaited late = awaited_from(player);
    const Late consequence = founding().options.deadlines.late;
    if (late == Awaited::Nothing || (late == Awaited::Move && consequence == Late::Wait)) return;
    const auto is_own = [&](const Question& question) {
        return own.has(question.seat) && question.kind != Asking::Free;
    };
    // The seats of one who has forfeited are still asked while a partner plays on, and must not hold the game up.
    if (late == Awaited::Move && consequence == Late::Forfeit) resign(own, at, true);

    // A move may take several orders to finish, but a response that comes after an entry is a new one.
    const int seq = now().seq;
    for (int given = 0; given < most_defaults && awaited_from(player) == late; ++given) {
        const Question question = *std::ranges::find_if(open_questions(), is_own);
        if (!answer_by_default(question, at) || (late == Awaited::Response && now().seq != seq)) return;
    }
}

// Returns false if play has come to another phase or another player's order, after which the time starts afresh.
bool Match::answer_by_default(const Question& question, const std::string& at) {
    const int player = founding().player_of(question.seat);
    std::vector<Tray> filled = trays();
    filled[player].overdue = true;
    Run played = run(step(), std::move(filled));
    const bool moved_on = std::ranges::any_of(played.events, [&](const Event& event) {
        const auto* ordered = std::get_if<Ordered>(&event);
        return opens_a_phase(event) || (ordered != nullptr && founding().player_of(ordered->seat) != player);
    });
    // Nobody may learn who was asked in a window. Otherwise the first event is the order that is given for the seat.
    if (question.kind != Asking::Window && !played.events.empty()) {
        played.events.insert(played.events.begin() + 1,
                             Told{fmt::format("That is by default: {}'s time ran out.", now().names[player])});
    }
    commit(std::move(played), {}, at);
    return !moved_on;
}

}  // namespace estafette
