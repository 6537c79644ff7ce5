#include "host/change.hpp"

#include <algorithm>
#include <utility>

#include "host/clocks.hpp"
#include "host/computer.hpp"
#include "host/new_rules.hpp"
#include "host/notices.hpp"
#include "host/talk.hpp"
#include "store/computer.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

void check_question(const Match& match, Seats seats, const std::string& id) {
    if (std::ranges::count(match.question_ids(seats), id) == 0) {
        refuse(Refusal::Kind::Conflict,
               "That question is no longer open, so no order was run. Look at the game as it stands now.");
    }
}

Rehearsal play_orders(const Match& match, int player, const Orders& orders, const std::string& text,
                      const std::string& at, const Match::Archive& archive) {
    const Seats own = match.founding().players.at(player).seats;
    const Seat seat = seat_called(*match.box(), orders.seat);
    // Whether another's seat has a question open is a secret, so that is refused first.
    if (seat && !own.has(seat)) refuse(Refusal::Kind::Forbidden, "You do not play {}.", match.box()->pack()[seat].name);
    if (!orders.question.empty()) check_question(match, seat ? Seats{seat} : own, orders.question);
    Match changed = match;
    Outcome outcome = changed.submit(player, seat, text, at, archive);
    return {.after = std::move(changed), .outcome = std::move(outcome)};
}

}  // namespace

Rehearsal rehearse(Host::State& state, const store::Who& who, const Orders& orders) {
    Shelf::Shared match = state.shelf.last_kept(who.game);
    if (!match) {
        const store::Reading reading(state.store);
        match = state.shelf.match_of(reading, stored_game(reading, who.game));
    }
    const auto archive = [&] {
        return store::entries_of(store::Reading(state.store), who.game, match->box()->pack(), 1, match->now().seq);
    };
    try {
        const SortedMessage sorted = sort_message(*match, who.player, with_keys_blanked(orders.text), false);
        if (!sorted.has_orders) return {};
        Rehearsal played = play_orders(*match, who.player, orders, sorted.orders, state.now(), archive);
        played.before = match;
        if (played.after && played.outcome.taken()) played.belongings.emplace(*played.after, match.get());
        return played;
    } catch (const Refusal&) {
        return {};  // The game may have moved on, so the last word is the Change's.
    }
}

Seat seat_called(const Box& box, const std::string& name) {
    if (name.empty()) return {};
    if (const Seat seat = box.pack().seats.find(name)) return seat;
    if (const Seat seat = box.language().seat_named(words_of(name))) return seat;
    Words ids;
    for (const SeatInfo& seat : box.pack().seats) ids.push_back(seat.id);
    refuse("There is no seat \"{}\". The seats are {}.", name, listed(ids));
}

Change::Change(Host::State& state, const std::string& game) : Change(state, game, nullptr) {}

Change::Change(Host::State& state, const std::string& game, store::Writing* shared)
    : state_(state),
      writing_(shared != nullptr ? *shared : own_writing_.emplace(state.store)),
      game_(stored_game(writing_, game)),
      seconds_(state.seconds()),
      at_(time_text(seconds_)) {}

const Match& Change::match() {
    if (!before_) before_ = state_.shelf.match_of(writing_, game_);
    return after_ ? *after_ : *before_;
}

Match& Change::edit() {
    if (!after_) after_ = match();
    belongings_.reset();
    return *after_;
}

void Change::join(int player, const std::string& phrase) {
    if (with_keys_blanked(phrase) != phrase) refuse("A phrase is published, so it must not hold a code or a token.");
    Match changed = match();
    changed.join(player, phrase, at_);
    after_ = std::move(changed);
    belongings_.reset();
    store::remove_absence(writing_, {game_.id, player});
}

// A caller may have been identified just before their seats were handed over.
void Change::check_is_person(int player) {
    if (match().is_computer(player)) refuse(Refusal::Kind::Forbidden, "The computer has your seats now.");
}

Outcome Change::submit(int player, const Orders& orders, const std::string& sender) {
    check_is_person(player);
    store::remove_absence(writing_, {game_.id, player});
    meet_new_rules(*this);
    // A refused line is stored with its answer, and might be a key pasted by mistake.
    const SortedMessage sorted = sort_message(match(), player, with_keys_blanked(orders.text), !sender.empty());
    Outcome outcome;
    bool all_stopped = false;
    try {
        if (!orders.objection.empty()) throw Refusal(orders.objection);
        if (sorted.has_orders || (sorted.requests.empty() && sorted.refused.empty()))
            outcome = submit_orders(player, orders, sorted.orders);
    } catch (const Refusal& refusal) {
        if (std::ranges::none_of(sorted.requests, &Request::is_always_heeded)) throw;
        outcome.refused.push_back({.reason = fmt::format("No order was run. {}", refusal.what())});
        all_stopped = true;
    }
    outcome.refused.insert(outcome.refused.end(), sorted.refused.begin(), sorted.refused.end());
    const int stopped_at = outcome.refused.empty() ? 0 : outcome.refused.front().line;
    for (const Request& request : sorted.requests) {
        if (all_stopped && !request.is_always_heeded()) {
            outcome.refused.push_back({request.line, request.typed, "Not run either."});
            continue;
        }
        if (stopped_at > 0 && request.line > stopped_at && !request.is_always_heeded()) {
            outcome.refused.push_back(stopped_by(stopped_at, {request.line, request.typed}));
            continue;
        }
        try {
            obey(player, request, sender);
            outcome.done.push_back(request.text.empty() && request.address.empty() ? name_of(request.kind)
                                                                                   : request.typed);
            heeded_.push_back(request.kind);
        } catch (const Refusal& refusal) {
            outcome.refused.push_back({request.line, request.typed, refusal.what()});
        }
    }
    return outcome;
}

Outcome Change::submit_orders(int player, const Orders& orders, const std::string& text) {
    const Match& now = match();
    Rehearsal played = std::exchange(rehearsal_, {});
    if (played.before.get() != &now) {
        played = play_orders(now, player, orders, text, at_,
                             [&] { return store::entries_of(writing_, game_.id, now.box()->pack(), 1, game_.seq); });
    }
    if (played.outcome.taken()) {
        after_ = std::move(played.after);
        belongings_ = std::move(played.belongings);
    }
    return std::move(played.outcome);
}

std::int64_t Change::write(std::optional<int> answered) {
    if (!after_) return game_.revision;
    // If the rules cannot go on from here, that must come out while the change can still be dropped.
    std::ignore = after_->open_questions();
    if (!belongings_) belongings_.emplace(*after_, before_.get());
    const std::int64_t revision = save(writing_, *after_, *belongings_);
    const std::vector<store::Member> members = store::members_of(writing_, game_.id);
    queue_news(writing_, members, *before_, *after_, answered, at_);
    deliver_held_talk(*this);
    call_computer_if_wanted(writing_, *after_);
    reset_clocks(writing_, members, *before_, *after_, seconds_);
    return revision;
}

void Change::commit(std::optional<int> answered) {
    const std::int64_t revision = write(answered);
    own_writing_.value().commit();
    if (after_) before_ = state_.shelf.keep(*std::exchange(after_, {}), revision);
}

Shelf::Shared Change::in_batch(Host::State& state, const std::string& game, const std::function<bool(Change&)>& make) {
    // They are freed by the caller's thread, which holds up no other writer.
    Shelf::Shared before;
    std::optional<Match> after;
    std::int64_t revision = 0;
    state.batches.write(game_id_in(game), [&](store::Writing& writing) {
        Change change(state, game, &writing);
        if (!make(change)) return false;
        revision = change.write(std::nullopt);
        before = std::move(change.before_);
        after = std::move(change.after_);
        return true;
    });
    return after ? state.shelf.keep(std::move(*after), revision) : before;
}

}  // namespace estafette
