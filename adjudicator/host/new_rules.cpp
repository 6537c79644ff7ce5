#include "host/new_rules.hpp"

#include <fmt/core.h>

#include "host/talk.hpp"
#include "store/upkeep.hpp"

namespace estafette {
namespace {

bool is_stalled_by_release(Host::State& state, const std::string& id) {
    const store::Reading reading(state.store);
    const store::Game game = stored_game(reading, id);
    if (game.status != Status::Playing) return false;
    const std::string ours = fmt::format(R"("rules":"{}")", state.shelf.box_of(reading, game)->rules().version());
    return store::line_of(reading, id, game.seq).value_or("").find(ours) == std::string::npos &&
           state.shelf.match_of(reading, game)->is_stalled();
}

}  // namespace

void meet_new_rules(Change& change) {
    if (!change.match().is_stalled()) return;
    if (change.edit().take_up_step(change.at())) {
        announce(change, store::Said::nobody,
                 "A new release has changed the rules of the action in progress. It goes on under the new rules, with "
                 "the dice and cards that you have seen. Look at the game as it stands now.");
    } else if (change.edit().ask_to_take_back()) {
        announce(change, store::Said::nobody,
                 "A new release has changed the rules of the action in progress, and the dice or cards that you have "
                 "seen no longer fit it. When every player has sent \"take back\", it begins again with fresh dice.");
    }
}

Words meet_new_rules(Host::State& state) {
    Words troubles;
    const Words games = store::all_games(store::Reading(state.store));
    for (const std::string& game : games) {
        try {
            if (!is_stalled_by_release(state, game)) continue;
            Change change(state, game);
            meet_new_rules(change);
            change.commit();
        } catch (const std::exception& failure) {
            troubles.push_back(fmt::format("Game {} could not be checked against the rules. {}", game, failure.what()));
        }
    }
    return troubles;
}

}  // namespace estafette
