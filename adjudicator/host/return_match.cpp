#include "host/return_match.hpp"

#include <algorithm>

#include "table/refusal.hpp"
#include "table/text.hpp"

namespace estafette {
namespace {

bool has_changed_sides(const std::vector<Player>& before, const Player& player) {
    return std::ranges::any_of(before, [&](const Player& was) {
        return words_of(was.name) == words_of(player.name) && was.seats != player.seats;
    });
}

}  // namespace

void carry_over_score(Host::State& state, const Box& box, Founding& founding) {
    Options& options = founding.options;
    if (options.score_to_beat != 0) refuse("The score to beat is the host's to find. Give \"first_game\" alone.");
    if (options.first_game.empty()) return;
    const Track score = box.pack().tracks.find("match-score");
    if (!score || !with_defaults(box.pack(), founding.scenario, {}).contains(return_match_rule))
        refuse("This scenario is not played as a match, so it has no first game.");

    const store::Reading reading(state.store);
    const std::optional<store::Game> stored = store::game_called(reading, options.first_game);
    // A private game is not known to exist.
    if (!stored || stored->is_private) {
        refuse(
            "There is no public game \"{}\" here. Without a first game, the rule \"{}\" has the players agree the "
            "score.",
            options.first_game, return_match_rule);
    }
    const Shelf::Shared first = state.shelf.match_of(reading, *stored);
    if (first->founding().scenario != founding.scenario || first->box()->pack_text() != box.pack_text())
        refuse("Game {} is of another scenario or pack.", stored->id);
    options.score_to_beat = first->now().table.track(score);
    if (options.score_to_beat == 0)
        refuse("Game {} has no score to beat. It must have been played to its end, and not be a return match itself.",
               stored->id);
    const std::vector<Player> before = first->outlook(std::nullopt).founding.players;
    for (const Player& player : founding.players) {
        if (!has_changed_sides(before, player))
            refuse(
                "In a return match the same two players change sides, and {} did not play the other side of game {}.",
                player.name, stored->id);
    }
    options.optional_rules[std::string(return_match_rule)] = true;
}

}  // namespace estafette
