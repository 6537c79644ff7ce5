#pragma once

#include "host/lobby.hpp"
#include "web/http.hpp"

namespace estafette::web {

// One page of the public games.
struct GamesFound {
    bool finished = true;
    std::string words;
    int page = 1;
    std::vector<ListedGame> games;
    bool more = false;
};

// By the query's "status", "q" and "page". Throws a Refusal if one will not do.
GamesFound find_games(Lobby& lobby, const Fields& query);

}  // namespace estafette::web
