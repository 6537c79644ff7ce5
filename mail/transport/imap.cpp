#include "mail/transport/imap.hpp"

#include <charconv>
#include <set>
#include <sstream>

#include "mail/transport/connection.hpp"
#include "mail/wording.hpp"

namespace estafette {
namespace {

// libcurl cuts a long line of an answer short, and a search answers in one line.
constexpr std::int64_t most_in_a_search = 500;

// libcurl undoes percent signs in a command.
std::string imap_quoted(const std::string& text) {
    std::string quoted = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') quoted += '\\';
        quoted += letter == '%' ? "%25" : std::string(1, letter);
    }
    return quoted + '"';
}

std::int64_t status_item(const std::string& status, const std::string& item) {
    const std::size_t at = in_lower_case(status).rfind(item + " ");
    std::int64_t number = -1;
    if (at != std::string::npos)
        std::from_chars(status.data() + at + item.size() + 1, status.data() + status.size(), number);
    if (number < 0) refuse("The IMAP server did not give the mailbox's {}.", item);
    return number;
}

}  // namespace

Mailbox::Mailbox(const MailServer& server, const std::string& name, const std::stop_token& stop)
    : connection_(std::make_unique<MailConnection>("imap", server, stop)) {
    const std::string status = ask("", fmt::format("STATUS {} (MESSAGES UIDNEXT UIDVALIDITY)", imap_quoted(name)));
    validity_ = status_item(status, "uidvalidity");
    last_uid_ = status_item(status, "uidnext") - 1;
    messages_ = status_item(status, "messages");
    path_ = fmt::format("{};UIDVALIDITY={}", connection_->escaped(name), validity_);
}

Mailbox::~Mailbox() = default;

std::string Mailbox::ask(const std::string& path, const std::string& command) {
    const CURLcode code = connection_->perform(path, command);
    if (code != CURLE_OK) throw Refusal(connection_->trouble(code));
    return connection_->received();
}

std::vector<std::int64_t> Mailbox::search(std::int64_t after, const std::string& criteria) {
    std::set<std::int64_t> found;
    const auto search_among = [&](const std::string& among) {
        const std::string command = fmt::format("UID SEARCH {}UID {}:{} {}", among, after + 1, last_uid_, criteria);
        for (const std::string& line : lines_of(ask(path_, command))) {
            if (!in_lower_case(line).starts_with("* search")) continue;
            std::istringstream numbers(line.substr(8));
            for (std::int64_t uid = 0; numbers >> uid;) {
                if (uid > after && uid <= last_uid_) found.insert(uid);
            }
        }
    };
    if (after >= last_uid_ || messages_ == 0) return {};
    if (std::min(last_uid_ - after, messages_) <= most_in_a_search) {
        search_among("");
    } else {
        // From the end, so that a message deleted meanwhile moves the others towards the part not yet searched.
        for (std::int64_t end = messages_; end > 0; end -= most_in_a_search)
            search_among(fmt::format("{}:{} ", std::max<std::int64_t>(1, end - most_in_a_search + 1), end));
    }
    return {found.begin(), found.end()};
}

std::optional<std::string> Mailbox::fetch(std::int64_t uid) {
    const CURLcode code = connection_->perform(fmt::format("{}/;UID={};PARTIAL=0.{}", path_, uid, largest_mail + 1));
    if (code == CURLE_OK) return connection_->received();
    if (code == CURLE_REMOTE_FILE_NOT_FOUND || code == CURLE_WEIRD_SERVER_REPLY) return std::nullopt;
    throw Refusal(connection_->trouble(code));
}

}  // namespace estafette
