#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "mail/door.hpp"

// The host's settings file. docs/mail-hosting.md is the manual.
namespace estafette {

enum class Security { Tls, StartTls, None };

struct MailServer {
    std::string host;
    int port = 0;
    Security security = Security::Tls;
    std::string user;
    std::string password;
    std::string ca_file;  // In place of the system's certificates.
};

struct Settings {
    std::filesystem::path file;  // Empty if there is none.
    Postmark postmark{.from = "estafette@localhost"};
    std::string trusted_server;
    std::filesystem::path maildir;  // Where letters go if there is no SMTP server.
    std::optional<MailServer> smtp;
    std::optional<MailServer> imap;
    std::string mailbox = "INBOX";
    int poll_seconds = 60;
    std::filesystem::path lock;  // Held by whichever process is sending.
};

// If no `file` is named, the one beside the database is read if it is there. Throws a Refusal that names the fault.
Settings read_settings(const std::filesystem::path& database, const std::filesystem::path& file = {});

}  // namespace estafette
