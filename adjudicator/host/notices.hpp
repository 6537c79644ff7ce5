#pragma once

#include <optional>

#include "host/post.hpp"
#include "record/match.hpp"
#include "store/mail.hpp"

// Who must be told what, and how that is kept in the outbox.
namespace estafette {

// Of the notice, only the kind, time, game and player are kept, and the particulars of an answer.
void queue_notice(store::Writing& writing, const Notice& notice);
Notice stored_notice(const store::Outgoing& stored);
void withdraw_notice(store::Writing& writing, const store::Who& who, Notice::Kind kind);
// In place of any of its kind that is still unsent. It does nothing for a player with no address.
void renew_notice(store::Writing& writing, const store::Member& member, Notice::Kind kind, const std::string& at);

// Whether the game wants something of the player that it did not want before.
bool is_asked_anew(const Match& before, const Match& after, int player);

// Queues what a change means for each player who has an address, going only by what that player may see.
// One who is `answered` by mail learns it all from that letter.
void queue_news(store::Writing& writing, const std::vector<store::Member>& members, const Match& before,
                const Match& after, std::optional<int> answered, const std::string& at);

}  // namespace estafette
