#pragma once

#include "mail/transport/postmaster.hpp"

namespace estafette {

// `mail check`: signs in to each server, and sends a letter to the host's own mailbox, for which it waits so long.
// It says what it finds a line at a time, and returns whether all is well.
bool check_mail(const Settings& settings, std::chrono::seconds wait, const MailLog& say);

}  // namespace estafette
