#pragma once

#include <functional>
#include <string>
#include <vector>

#include "store/games.hpp"
#include "store/players.hpp"

// Lists of games, for everyone and for one browser, and what limits the making of new ones.
namespace estafette::store {

// Offers each public game's id, and its title and players' names as one text, the newest first, until `more` is false.
void scan_public_games(const Reading& reading, bool finished,
                       const std::function<bool(const std::string& game, const std::string& words)>& more);

// It takes the place of any other token that the browser had for that player. An unknown token is ignored.
void add_sign_in(Writing& writing, const std::string& browser, const std::string& token_hash);
void remove_sign_in(Writing& writing, const std::string& browser, const Who& who);
// The newest game first.
std::vector<Who> signed_in_as(const Reading& reading, const std::string& browser);

void add_creator(Writing& writing, const std::string& game, const std::string& browser);
// Those of its games that have not finished, the newest first.
std::vector<std::string> games_created_by(const Reading& reading, const std::string& browser);

struct MailedInvitation {
    std::string at;
    std::string client;
    std::string mailbox;
};
void add_mailed_invitation(Writing& writing, const MailedInvitation& invitation);
void forget_mailed_invitations(Writing& writing, const std::string& until);
// The oldest first.
std::vector<MailedInvitation> invitations_mailed(const Reading& reading, const std::string& after);

int creation_generation(const Reading& reading);
void raise_creation_generation(Writing& writing);

}  // namespace estafette::store
