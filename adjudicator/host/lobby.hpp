#pragma once

#include <mutex>
#include <string>
#include <vector>

#include "host/host.hpp"

// What the web needs of a host outside any one game. A `browser` is the secret in that browser's cookie.
namespace estafette {

struct ListedGame {
    std::string game;
    std::string scenario;
    std::string title;
    std::vector<std::string> players;
    Status status = Status::Joining;
    bool is_private = false;
    int seq = 0;
    std::string created_at;
    std::string last_at;  // Of its last entry.
    std::string result;
};

struct GameSearch {
    bool finished = false;
    std::string words;  // Each must begin a word of the title, of a player's name, or the game's id.
    int most = 20;
    int skip = 0;
};

// Like the host, which must outlive it, it may be used from several threads.
class Lobby {
public:
    explicit Lobby(Host& host) : host_(host), state_(*host.state_) {}

    // Public games, the newest first.
    std::vector<ListedGame> search(const GameSearch& search);
    ListedGame listed(const Caller& caller);

    void remember(const std::string& browser, const std::string& token);
    void forget(const std::string& browser, const Caller& caller);
    // The newest game first. A token that has been replaced no longer counts.
    std::vector<Caller> players_of(const std::string& browser);

    struct Creator {
        std::string browser;  // Empty through the API.
        std::string client;   // Its network address. If that is empty, its invitations have no Allowance.
    };
    CreatedGame create(const NewGame& game, const Creator& creator);

    // A game that a browser made, with the invitations that nobody has used yet.
    struct Inviting {
        ListedGame game;
        Receipt receipt;  // For entry 0.
        struct Invitation {
            std::string player;
            std::string code;
            bool mailed = false;
        };
        std::vector<Invitation> unused;
    };
    // Only the games that have any.
    std::vector<Inviting> invitations_of(const std::string& browser);

    // What a public host asks of whoever would create a game.
    std::string creation_key();
    std::string replace_creation_key();
    bool is_creation_key(const std::string& key);

private:
    Host& host_;
    Host::State& state_;
    std::mutex creating_;  // So that two games cannot both take the last of an allowance.
};

}  // namespace estafette
