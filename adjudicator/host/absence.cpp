#include "host/absence.hpp"

#include <algorithm>

#include "computer/search.hpp"
#include "host/succession.hpp"
#include "host/talk.hpp"
#include "store/clocks.hpp"
#include "store/computer.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

// No clock runs while phrases are gathered, so the time for a move is counted from the last entry.
bool is_late_with_phrase(Change& change, int player) {
    const Match& match = change.match();
    if (!match.now().eras.back().phrases[player].empty()) return false;
    const std::string last = store::line_of(change.writing(), change.game().id, change.game().seq).value_or("");
    const std::int64_t asked = seconds_at(read_entry(match.box()->pack(), {change.game().seq, last}).at);
    return change.seconds() >= asked + seconds_in_an_hour * match.founding().options.deadlines.move_hours;
}

bool has_vanished(Change& change, int player) {
    const store::Who who{change.game().id, player};
    if (store::member_for(change.writing(), who).away_until > change.seconds()) return false;
    const std::optional<store::PlayerClock> clock = store::clock_of(change.writing(), who);
    const bool overdue = clock && clock->stage == store::PlayerClock::Stage::RunOut &&
                         change.match().awaited_from(player) == Match::Awaited::Move;
    return overdue || store::is_absent(change.writing(), who) || is_late_with_phrase(change, player);
}

}  // namespace

std::string computer_request_for(const std::string& name) {
    return fmt::format("replace {} with the computer", name);
}

void ask_for_computer(Change& change, int asker, int player) {
    const Words names = change.match().now().names;
    check_has_computer(*change.match().box());
    if (change.match().now().status() == Status::Finished) refuse("The game is over.");
    if (change.match().is_computer(player)) refuse("The computer has those seats already.");
    if (asker == player) {
        if (change.match().people() == 1) refuse("No person would be left in the game. To end it, send \"resign\".");
        return hand_to_computer(change, player, names[player] + " asked for that.");
    }
    if (!has_vanished(change, player)) {
        refuse("{} has not let the time for a move run out, so only they or the host can give up their seats.",
               names[player]);
    }
    const store::Who absent{change.game().id, player};
    store::add_absence(change.writing(), absent);
    const bool is_new = store::add_vote(change.writing(), absent, asker);
    const std::vector<int> voters = store::voters_against(change.writing(), absent);
    Words agreed;
    Words awaited;
    for (int other = 0; other < std::ssize(names); ++other) {
        if (other == player || change.match().is_computer(other)) continue;
        if (std::ranges::count(voters, other) > 0) {
            agreed.push_back(names[other]);
        } else if (!has_vanished(change, other)) {
            awaited.push_back(names[other]);
        }
    }
    if (awaited.empty()) {
        return hand_to_computer(
            change, player,
            fmt::format("{}'s time had run out, and {} asked for that.", names[player], listed(agreed)));
    }
    if (!is_new) refuse("You have asked already. It still needs {}.", listed(awaited));
    announce(change, asker,
             fmt::format("{} asks that the computer take over from {}. It will once {} also {} \"{}\", unless {} moves "
                         "first.",
                         names[asker], names[player], listed(awaited), awaited.size() == 1 ? "sends" : "send",
                         computer_request_for(names[player]), names[player]));
}

}  // namespace estafette
