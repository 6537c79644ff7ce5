#include "web/game_search.hpp"

#include "table/text.hpp"

namespace estafette::web {
namespace {

constexpr int games_on_a_page = 20;
constexpr int last_games_page = 1'000'000;

}  // namespace

GamesFound find_games(Lobby& lobby, const Fields& query) {
    const std::string status = query.get("status");
    if (!status.empty() && status != "playing" && status != "finished") {
        refuse("The status to list is \"playing\" or \"finished\".");
    }
    GamesFound found{status != "playing", trimmed(query.get("q"))};
    if (query.contains("page")) found.page = whole_number(query.get("page")).value_or(0);
    if (found.page < 1 || found.page > last_games_page) refuse("A page is a number from 1 to {}.", last_games_page);
    found.games = lobby.search({found.finished, found.words, games_on_a_page + 1, (found.page - 1) * games_on_a_page});
    found.more = std::ssize(found.games) > games_on_a_page;
    if (found.more) found.games.pop_back();
    return found;
}

}  // namespace estafette::web
