#include "mail/transport/settings.hpp"

#include <toml++/toml.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>

#include "table/text.hpp"

namespace estafette {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t largest_settings = std::size_t{64} * 1024;

// One table of the file. It remembers what was asked of it, so that anything else can be called a mistake.
class Section {
public:
    Section(const toml::table& table, std::string name) : table_(table), name_(std::move(name)) {}

    std::string text(const std::string& key, const std::string& otherwise = {}) {
        const toml::node* node = find(key);
        if (node == nullptr) return otherwise;
        const std::optional<std::string> value = node->value_exact<std::string>();
        if (!value || !is_one_line(*value)) reject(key, "must be one line of text, in quotation marks");
        return *value;
    }
    int number(const std::string& key, int otherwise, int least, int most) {
        const toml::node* node = find(key);
        if (node == nullptr) return otherwise;
        const std::optional<std::int64_t> value = node->value_exact<std::int64_t>();
        if (!value || *value < least || *value > most)
            reject(key, fmt::format("must be a whole number from {} to {}, with no quotation marks", least, most));
        return static_cast<int>(*value);
    }
    bool flag(const std::string& key, bool otherwise) {
        const toml::node* node = find(key);
        if (node != nullptr && !node->is_boolean()) reject(key, "must be true or false, with no quotation marks");
        return node == nullptr ? otherwise : node->value_or(otherwise);
    }
    std::optional<Section> section(const std::string& key) {
        const toml::node* node = find(key);
        if (node == nullptr) return std::nullopt;
        if (!node->is_table()) reject(key, fmt::format("must be a heading, written [{}]", key));
        return Section(*node->as_table(), key);
    }

    void check_all_were_read() const {
        for (const auto& [key, node] : table_) {
            if (std::ranges::count(known_, key.str()) == 0)
                reject(std::string(key.str()), "is not a setting. Here there can be " + listed(known_));
        }
    }

    [[noreturn]] void reject(const std::string& key, const std::string& why) const {
        const toml::node* node = table_.get(key);
        refuse("Line {}: \"{}\"{} {}.", (node == nullptr ? table_.source() : node->source()).begin.line, key,
               name_.empty() ? "" : " under [" + name_ + "]", why);
    }

private:
    const toml::node* find(const std::string& key) {
        known_.push_back(key);
        return table_.get(key);
    }

    const toml::table& table_;
    std::string name_;
    Words known_;
};

struct Protocol {
    int tls_port;
    int starttls_port;
    int plain_port;
    const char* password_variable;
};
constexpr Protocol smtp_protocol{465, 587, 25, "ESTAFETTE_SMTP_PASSWORD"};
constexpr Protocol imap_protocol{993, 143, 143, "ESTAFETTE_IMAP_PASSWORD"};

void read_security(Section& section, const Protocol& protocol, MailServer& server) {
    server.port = section.number("port", 0, 1, 65'535);
    const bool upgrades = server.port == protocol.starttls_port || server.port == protocol.plain_port;
    const std::string security = in_lower_case(section.text("security", upgrades ? "starttls" : "tls"));
    int usual_port = protocol.tls_port;
    if (security == "starttls") {
        server.security = Security::StartTls;
        usual_port = protocol.starttls_port;
    } else if (security == "none") {
        server.security = Security::None;
        usual_port = protocol.plain_port;
    } else if (security != "tls" && security != "ssl") {
        section.reject("security", "must be \"tls\", \"starttls\" or \"none\"");
    }
    if (server.port == 0) server.port = usual_port;
    const bool is_here = server.host == "localhost" || server.host == "127.0.0.1" || server.host == "::1";
    if (server.security == Security::None && !is_here)
        section.reject("security", "can be \"none\" only for localhost, since letters hold hands and keys");
}

MailServer read_server(Section& section, const Protocol& protocol, const fs::path& folder) {
    MailServer server{.host = in_lower_case(trimmed(section.text("host")))};
    const bool is_name = server.host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_") == std::string::npos;
    const bool is_ipv6 = std::ranges::count(server.host, ':') > 1 &&
                         server.host.find_first_not_of("abcdef0123456789:") == std::string::npos;
    if (server.host.empty() || (!is_name && !is_ipv6))
        section.reject("host", "must be the server's name alone, such as \"mail.example.org\"");
    read_security(section, protocol, server);
    server.user = section.text("user");
    server.password = section.text("password");
    // NOLINTNEXTLINE(concurrency-mt-unsafe): Nothing here changes the environment.
    if (const char* secret = std::getenv(protocol.password_variable); secret != nullptr && *secret != '\0')
        server.password = secret;
    if (const std::string ca_file = section.text("ca_file"); !ca_file.empty()) server.ca_file = folder / ca_file;
    return server;
}

void read_mail_section(Section& mail, const fs::path& folder, Settings& settings) {
    Postmark& postmark = settings.postmark;
    postmark.from = mail.text("from", postmark.from);
    postmark.plus_addressing = mail.flag("plus_addressing", postmark.plus_addressing);
    postmark.pictures = mail.flag("pictures", postmark.pictures);
    postmark.letters_per_hour = mail.number("letters_per_hour", postmark.letters_per_hour, 1, 100'000);
    postmark.delay_seconds = mail.number("delay_seconds", postmark.delay_seconds, 0, 3600);
    settings.trusted_server = mail.text("trusted_server");
    if (const std::string maildir = mail.text("maildir"); !maildir.empty()) settings.maildir = folder / maildir;
    mail.check_all_were_read();
}

void read_sections(const toml::table& table, Settings& settings) {
    const fs::path folder = settings.file.parent_path();
    const std::string no_sender = settings.postmark.from;
    Section top(table, "");
    settings.postmark.base_url = top.text("public_url");
    if (std::optional<Section> smtp = top.section("smtp")) {
        settings.smtp = read_server(*smtp, smtp_protocol, folder);
        settings.postmark.seven_bit = true;
        settings.postmark.delay_seconds = 60;
        smtp->check_all_were_read();
    }
    if (std::optional<Section> imap = top.section("imap")) {
        settings.imap = read_server(*imap, imap_protocol, folder);
        settings.mailbox = imap->text("mailbox", settings.mailbox);
        settings.poll_seconds = imap->number("poll_seconds", settings.poll_seconds, 1, 3600);
        imap->check_all_were_read();
        if (settings.imap->user.empty()) imap->reject("user", "is needed, to sign in to the mailbox");
    }
    if (std::optional<Section> mail = top.section("mail")) read_mail_section(*mail, folder, settings);
    top.check_all_were_read();
    if (settings.smtp && settings.postmark.from == no_sender)
        refuse("Under [mail], \"from\" must give the address that letters come from.");
    check_postmark(settings.postmark);
}

std::string settings_text(const fs::path& file) {
    std::ifstream in(file, std::ios::binary);
    std::error_code unknown;
    if (!in || fs::is_directory(file, unknown)) refuse("It is not there, or this user may not read it.");
    std::string bytes(largest_settings + 1, '\0');
    bytes.resize(in.read(bytes.data(), std::ssize(bytes)).gcount());
    if (bytes.size() > largest_settings) refuse("It is larger than {} KB.", largest_settings / 1024);
    return joined(lines_of(as_utf8(bytes)), "\n") + '\n';
}

}  // namespace

Settings read_settings(const fs::path& database, const fs::path& file) {
    const fs::path stem = fs::path(database).replace_extension();
    Settings settings{.file = file.empty() ? fs::path(stem.string() + ".toml") : file,
                      .maildir = stem.string() + "-mail",
                      .lock = database.string() + "-sending"};
    std::error_code unknown;
    if (file.empty() && !fs::exists(settings.file, unknown)) {
        settings.file.clear();
        return settings;
    }
    try {
        read_sections(toml::parse(settings_text(settings.file)), settings);
    } catch (const toml::parse_error& error) {
        // Its description may quote the line, which may be a password.
        refuse(
            "The settings in {} will not do. Line {} is not TOML, at character {}. Write name = \"text\", name = 12 or "
            "[heading], each name once, with straight quotation marks. Put text that has \\ or \" in it between ' and "
            "'.",
            settings.file.string(), error.source().begin.line, error.source().begin.column);
    } catch (const Refusal& refusal) {
        refuse("The settings in {} will not do. {}", settings.file.string(), refusal.what());
    }
    return settings;
}

}  // namespace estafette
