#include "host/samples.hpp"

#include "games/games.hpp"
#include "games/sample_games.hpp"
#include "host/founding.hpp"

namespace estafette {

void Samples::add_missing(const ComputerPlayer& player, const std::stop_token& stop) {
    for (const auto& [scenario, seed] : sample_games) add(std::string(scenario), seed, player, stop);
}

void Samples::add(const std::string& scenario, std::uint64_t seed, const ComputerPlayer& player,
                  const std::stop_token& stop) {
    const std::string game = seeded_game_id(scenario, seed);
    if (stop.stop_requested() || store::game_called(store::Reading(state_.store), game)) return;
    const std::string at = state_.now();
    Match match = seeded_match(box_with_scenario(scenario), scenario, {}, seed, state_.signer.public_key(), at);
    while (const std::optional<ComputerDuty> duty = computer_duty(match)) {
        if (stop.stop_requested()) return;
        player.discharge(match, *duty, at);
    }
    const std::vector<store::Snapshot> snapshots =
        snapshots_from({match.box(), match.founding(), Match(match).take_written()});

    store::Writing writing(state_.store);
    if (store::game_called(writing, game)) return;
    add_match(writing, match, {}, at);
    for (const store::Snapshot& snapshot : snapshots) store::add_snapshot(writing, game, snapshot);
    save(writing, match, {match, nullptr});
    writing.commit();
}

std::vector<Samples::Sample> Samples::all() {
    const store::Reading reading(state_.store);
    std::vector<Sample> stored;
    for (const auto& [scenario, seed] : sample_games) {
        if (const std::optional<store::Game> game = store::game_called(reading, seeded_game_id(scenario, seed)))
            stored.push_back({game->id, game->title});
    }
    return stored;
}

}  // namespace estafette
