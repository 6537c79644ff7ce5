#include "mail/transport/smtp.hpp"

#include "mail/transport/connection.hpp"
#include "mail/wording.hpp"

namespace estafette {
namespace {

std::string with_crlf(std::string_view letter) {
    std::string bytes;
    for (const char byte : letter) {
        if (byte == '\n') bytes += '\r';
        if (byte != '\r') bytes += byte;
    }
    return bytes;
}

void send_by_smtp(MailConnection& connection, const std::string& from, const std::string& letter,
                  const std::string& to) {
    const std::string bytes = with_crlf(letter);
    std::string_view unsent = bytes;
    const std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> recipients(
        curl_slist_append(nullptr, ("<" + to + ">").c_str()), curl_slist_free_all);
    connection.set(CURLOPT_MAIL_FROM, ("<" + from + ">").c_str());
    connection.set(CURLOPT_MAIL_RCPT, recipients.get());
    connection.set(CURLOPT_UPLOAD, 1L);
    connection.set(CURLOPT_INFILESIZE_LARGE, static_cast<curl_off_t>(bytes.size()));
    connection.set(CURLOPT_READDATA, &unsent);
    connection.set<curl_read_callback>(CURLOPT_READFUNCTION,
                                       [](char* buffer, std::size_t, std::size_t room, void* rest) {
                                           std::string_view& left = *static_cast<std::string_view*>(rest);
                                           const std::size_t size = left.copy(buffer, room);
                                           left.remove_prefix(size);
                                           return size;
                                       });
    // The path is the name that we greet the server with.
    const CURLcode code = connection.perform(connection.escaped(from.substr(from.rfind('@') + 1)));
    if (code == CURLE_OK) return;
    const std::string& refusal = connection.refusal();
    const bool of_recipient = connection.refused_verb() == "RCPT";
    const bool of_letter = connection.refused_verb() == "DATA" || refusal.starts_with("552");
    // With 421 a server is closing down, whatever it was asked.
    if ((of_recipient || of_letter) && !refusal.starts_with("421"))
        throw LetterRefused(connection.trouble(code), of_recipient && is_dead_address(refusal));
    throw Refusal(connection.trouble(code));
}

}  // namespace

// By the codes of RFC 3463. Any other refusal may be the fault of our own settings, and is tried again. So may 5.1.7
// and 5.1.8, which are about the sender.
bool is_dead_address(std::string_view refusal) {
    const std::string_view status = refusal.substr(std::min<std::size_t>(refusal.size(), 4));
    const Phrases dead("|5.1.1|5.1.2|5.1.3|5.1.6|5.1.10|5.2.1|");
    return refusal.starts_with('5') && dead.has(status.substr(0, status.find(' ')));
}

Postbox smtp_postbox(const MailServer& server, const std::string& from, const std::stop_token& stop) {
    return [connection = std::shared_ptr<MailConnection>(), server, from, stop](const std::string& letter,
                                                                                const std::string& to) mutable {
        if (!connection) connection = std::make_shared<MailConnection>("smtp", server, stop);
        send_by_smtp(*connection, from, letter, to);
    };
}

}  // namespace estafette
