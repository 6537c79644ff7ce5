#pragma once

#include "mail/message.hpp"

namespace estafette {

// What wrote a message. Only a human is ever answered: two machines would answer each other for ever.
enum class Author { Human, AutoReply, Bounce, List };

Author author_of(const MailMessage& message);

// Whether a bounce says that delivery has been given up, and not that it is delayed or done. `bytes` is all of it.
bool is_final_bounce(const MailMessage& message, std::string_view bytes);

}  // namespace estafette
