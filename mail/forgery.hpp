#pragma once

#include "mail/message.hpp"

namespace estafette {

// The name that the topmost Authentication-Results header gives its server. Empty if there is no such header or name.
std::string checking_server(const MailMessage& message);

// Whether the receiving provider says that the From address is forged. Its headers are those of `trusted_server` or a
// host below it; if that is empty, those of the checking server.
bool is_forged(const MailMessage& message, const std::string& trusted_server);

}  // namespace estafette
