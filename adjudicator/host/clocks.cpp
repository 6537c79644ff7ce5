#include "host/clocks.hpp"

#include <fmt/chrono.h>

#include <algorithm>

#include "host/absence.hpp"
#include "host/new_rules.hpp"
#include "host/notices.hpp"
#include "host/talk.hpp"
#include "store/clocks.hpp"
#include "store/computer.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

using ClockStage = store::PlayerClock::Stage;

// Only a person who keeps another person waiting has a deadline.
bool is_timed(const Match& match, int player) {
    return match.people() > 1 && !match.is_computer(player);
}

Match::Awaited timed_for(const Match& match, int player) {
    return is_timed(match, player) ? match.awaited_from(player) : Match::Awaited::Nothing;
}

std::string lateness_of(const Match& match, const std::string& name) {
    std::string late = fmt::format("{}'s time has run out. The game goes on waiting.", name);
    if (match.box()->rules().judgement() == nullptr) return late;
    return fmt::format("{} To play on without them, each of you can send \"{}\".", late, computer_request_for(name));
}

void ring(Host::State& state, const store::Who& who) {
    Change change(state, who.game);
    std::optional<store::PlayerClock> clock = store::clock_of(change.writing(), who);
    // The player may have answered since the clocks were read.
    if (!clock || clock->stage == ClockStage::RunOut || clock->due - clock->warning > change.seconds()) return;
    const store::Member member = store::member_for(change.writing(), who);
    const bool run_out = clock->due <= change.seconds();
    if (!run_out && clock->stage == ClockStage::Reminded) return;
    clock->stage = run_out ? ClockStage::RunOut : ClockStage::Reminded;
    store::set_clock(change.writing(), *clock);
    if (!run_out) {
        renew_notice(change.writing(), member, Notice::Kind::Reminder, change.at());
    } else if (change.match().awaited_from(who.player) == Match::Awaited::Move) {
        renew_notice(change.writing(), member, Notice::Kind::Late, change.at());
        store::add_absence(change.writing(), who);
        if (change.match().founding().options.deadlines.late == Late::Wait)
            announce(change, who.player, lateness_of(change.match(), member.name));
    }
    if (run_out) change.edit().run_out_of_time(who.player, change.at());
    change.commit();
}

}  // namespace

void reset_clocks(store::Writing& writing, const std::vector<store::Member>& members, const Match& before,
                  const Match& after, std::int64_t now) {
    const Founding& founding = after.founding();
    for (int player = 0; player < std::ssize(founding.players); ++player) {
        if (!is_timed(before, player) && !is_timed(after, player)) continue;
        const store::Who who{founding.game, player};
        const Match::Awaited awaited = timed_for(after, player);
        const bool anew = is_asked_anew(before, after, player) || awaited != timed_for(before, player);
        if (!anew) continue;
        withdraw_notice(writing, who, Notice::Kind::Reminder);
        if (awaited == Match::Awaited::Nothing) {
            store::remove_clock(writing, who);
            continue;
        }
        const Deadlines& allowed = founding.options.deadlines;
        const std::int64_t span =
            seconds_in_an_hour * (awaited == Match::Awaited::Move ? allowed.move_hours : allowed.response_hours);
        const std::int64_t start = std::max(now, members.at(player).away_until);
        store::set_clock(writing, {who, now, start + span, std::min(span / 4, seconds_in_a_day)});
    }
}

void show_deadline(const store::Reading& reading, Outlook& outlook) {
    const Founding& founding = outlook.founding;
    std::optional<store::PlayerClock> clock;
    if (outlook.player) clock = store::clock_of(reading, {founding.game, *outlook.player});
    // Another's clock is shown only if everyone can see that they are asked.
    for (const Seat seat : outlook.box->pack().seats.ids()) {
        if (!clock && outlook.on_move.has(seat))
            clock = store::clock_of(reading, {founding.game, founding.player_of(seat)});
    }
    if (clock) outlook.deadline = time_text(clock->due);
}

void stay_away_until(Change& change, int player, std::int64_t until) {
    store::Member member = store::member_for(change.writing(), {change.game().id, player});
    const std::int64_t now = change.seconds();
    const std::int64_t more = until - std::max(now, member.away_until);
    const std::int64_t left =
        change.match().founding().options.deadlines.vacation_days * seconds_in_a_day - member.vacation_used;
    if (until < now) refuse("That day has gone by.");
    if (until == now && more == 0) refuse("You are not on vacation.");
    if (more > left)
        refuse("You have {} of vacation left in this game.", counted(static_cast<int>(left / seconds_in_a_day), "day"));
    member.away_until = until;
    member.vacation_used += more;
    store::update_member(change.writing(), member);
    if (std::optional<store::PlayerClock> clock = store::clock_of(change.writing(), member.who)) {
        clock->due += more;
        if (clock->due - clock->warning > now) clock->stage = ClockStage::Running;
        store::set_clock(change.writing(), *clock);
    }
    announce(change, player,
             until == now ? fmt::format("{} is back from vacation.", member.name)
                          : fmt::format("{} is on vacation until {}.", member.name, time_in_words(time_text(until))));
}

std::string time_in_words(const std::string& at) {
    const std::int64_t seconds = seconds_at(at);
    if (seconds == 0) return at;
    const std::tm time = fmt::gmtime(seconds);
    return fmt::format("{0:%A} {1} {0:%B %Y, %H:%M} UTC", time, time.tm_mday);
}

std::vector<std::string> Host::keep_time(std::chrono::seconds usual_gap) {
    std::vector<store::Who> ringing;
    {
        store::Writing writing(state_->store);
        const std::int64_t now = state_->seconds();
        store::give_back_lost_time(writing, now, usual_gap.count());
        ringing = store::clocks_ringing(writing, now);
        writing.commit();
    }
    Words troubles = state_->has_kept_time.exchange(true) ? Words() : meet_new_rules(*state_);
    for (const store::Who& who : ringing) {
        try {
            ring(*state_, who);
        } catch (const std::exception& failure) {
            troubles.push_back(
                fmt::format("A deadline in game {} could not be acted on. {}", who.game, failure.what()));
        }
    }
    return troubles;
}

}  // namespace estafette
