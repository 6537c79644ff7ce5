#pragma once

#include "mail/message.hpp"

namespace estafette {

// What wrote a message. Only a human is ever answered: two machines would answer each other for ever.
enum class Author { Human, AutoReply, Bounce, List };

Author author_of(const MailMessage& message);

}  // namespace estafette
