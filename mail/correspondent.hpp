#pragma once

#include "host/post.hpp"
#include "mail/message.hpp"

// Who a message is from, and what is stored of it.
namespace estafette {

// A key can hide in any encoding or attachment, so only the main headers and `text` are stored, decoded.
Incoming incoming_of(const MailMessage& message, std::string_view text);

// The keys that it carries, the surest first.
Words keys_of(const MailMessage& message, KeyKind kind);

struct Correspondent {
    Caller caller;  // The owner of the key.
    std::string key;
    // If not empty, it is not shown to be from them. One sentence is for the host's log, the other for the owner.
    std::string doubt;
    std::string warning;
};

// None if it has no player's key.
std::optional<Correspondent> correspondent_of(Post& post, const MailMessage& message,
                                              const std::string& trusted_server);

}  // namespace estafette
