#include "host/computer.hpp"

#include "host/change.hpp"
#include "host/rota.hpp"
#include "host/watch.hpp"
#include "store/computer.hpp"

namespace estafette {
namespace {

using Stopwatch = std::chrono::steady_clock;

constexpr std::chrono::milliseconds gap_between_looks{50};

}  // namespace

void call_computer_if_wanted(store::Writing& writing, const Match& match) {
    if (!match.now().computers.empty())
        store::set_waiting_for_computer(writing, match.founding().game, computer_duty(match).has_value());
}

Words Computer::waiting_games() {
    return store::games_waiting_for_computer(store::Reading(state_.store));
}

Computer::Sat Computer::think_and_store(const std::string& game, const std::stop_token& stop) {
    store::Game seen;
    Shelf::Shared shared;
    {
        const store::Reading reading(state_.store);
        seen = stored_game(reading, game);
        if (!store::waits_for_computer(reading, seen.id)) return Sat::Done;
        shared = state_.shelf.match_of(reading, seen);
    }
    Match match = *shared;
    const auto archive = [&] {
        return store::entries_of(store::Reading(state_.store), seen.id, match.box()->pack(), 1, seen.seq);
    };
    const Stopwatch::time_point end = Stopwatch::now() + sitting_;
    std::optional<ComputerDuty> duty = computer_duty(match);
    while (duty) {
        player_.discharge(match, *duty, state_.now(), archive);
        if (stop.stop_requested()) return Sat::Unfinished;
        duty = computer_duty(match);
        if (Stopwatch::now() >= end) break;
    }
    // Nobody has seen the dice that a dropped answer rolled, and the computer remembers nothing.
    Change change(state_, seen.id);
    if (change.game().revision != seen.revision) return Sat::Unfinished;
    if (match.now().computers.empty()) store::set_waiting_for_computer(change.writing(), seen.id, false);
    change.edit() = std::move(match);
    change.commit();
    return duty ? Sat::Unfinished : Sat::Done;
}

Computer::Sat Computer::sit_at(const std::string& game, const std::stop_token& stop) {
    try {
        return think_and_store(game, stop);
    } catch (const store::Failure& failure) {
        complain(fmt::format("The computer could not move in game {}. {}", game, failure.what()));
    } catch (const std::exception&) {
        // The rules' own words may name something hidden.
        complain(fmt::format("The computer could not move in game {}: the referee took none of its orders.", game));
    }
    return Sat::Failed;
}

void Computer::complain(const std::string& sentence) const {
    if (player_.log) player_.log(sentence);
}

void Computer::play(const std::string& game) {
    while (sit_at(game) == Sat::Unfinished) {
    }
}

void Computer::play_waiting_games() {
    for (const std::string& game : waiting_games()) {
        for (int sittings = 0; sittings < Rota::sittings_without_rest; ++sittings) {
            if (sit_at(game) != Sat::Unfinished) break;
        }
    }
}

void Computer::keep_playing(const std::stop_token& stop) {
    Watch watch(host_, gap_between_looks);
    Rota rota;
    while (!stop.stop_requested()) {
        std::chrono::milliseconds idle = Rota::wait_after_failure;
        std::optional<std::string> game;
        try {
            game = rota.next(waiting_games(), Stopwatch::now(), idle);
        } catch (const store::Failure& failure) {
            complain(fmt::format("The computer cannot see which games wait for it. {}", failure.what()));
        }
        if (game) {
            const Stopwatch::time_point began = Stopwatch::now();
            const Sat sat = sit_at(*game, stop);
            rota.note(*game, sat, began, Stopwatch::now());
        } else if (!watch.wait(stop, idle)) {
            return;
        }
    }
}

}  // namespace estafette
