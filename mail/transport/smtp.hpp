#pragma once

#include <stop_token>

#include "mail/transport/settings.hpp"

namespace estafette {

// It keeps its connection for as long as it lasts. `from` is a bare address, to which bounces will come.
Postbox smtp_postbox(const MailServer& server, const std::string& from, const std::stop_token& stop = {});

// Whether a server's refusal of a recipient means that there is no such mailbox, or that it takes no mail.
bool is_dead_address(std::string_view refusal);

}  // namespace estafette
