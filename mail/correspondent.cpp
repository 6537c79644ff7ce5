#include "mail/correspondent.hpp"

#include <array>

#include "host/address.hpp"
#include "mail/forgery.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

constexpr std::array<std::string_view, 8> headers_with_keys{"to",          "cc",      "delivered-to", "x-original-to",
                                                            "envelope-to", "subject", "in-reply-to",  "references"};
constexpr std::array<std::string_view, 8> stored_headers{"from",    "to",         "cc",          "date",
                                                         "subject", "message-id", "in-reply-to", "references"};
constexpr std::string_view if_not_you = "If it was not from you, somebody has your reply key: send \"new key\".";

// It leaves out the headers that servers add on the way, which differ from one delivery to the next.
std::string identity_of(const MailMessage& message) {
    Words parts{message.sender, message.header("message-id"), message.header("date"), message.header("to"),
                message.header("in-reply-to")};
    if (message.header("message-id").empty()) parts.push_back(message.header("subject"));
    for (const std::string& line : lines_of(message.text)) parts.push_back(line);
    return trimmed(joined(parts, "\n"));
}

std::string wrong_address_warning(const std::string& sender) {
    if (!is_address(sender)) return fmt::format("A message with your key came from no clear address. {}", if_not_you);
    return fmt::format(
        "A message with your key came from {0}, which is not one of your addresses. To write from there, reply to this "
        "letter with \"add address {0}\". {1}",
        sender, if_not_you);
}

}  // namespace

Incoming incoming_of(const MailMessage& message, std::string_view text) {
    std::string stored;
    for (const std::string_view name : stored_headers) {
        for (const std::string& value : lines_of(message.header(name))) stored += fmt::format("{}: {}\n", name, value);
    }
    return {.identity = identity_of(message),
            .message_id = message.header("message-id"),
            .sender = message.sender,
            .raw = with_keys_blanked(fmt::format("{}\n{}", stored, text))};
}

Words keys_of(const MailMessage& message, KeyKind kind) {
    std::string places;
    for (const std::string_view name : headers_with_keys) places += message.header(name) + '\n';
    return keys_in(places + message.text, kind);
}

std::optional<Correspondent> correspondent_of(Post& post, const MailMessage& message,
                                              const std::string& trusted_server) {
    std::optional<Correspondent> doubted;
    for (const std::string& key : keys_of(message, KeyKind::Reply)) {
        const std::optional<Caller> owner = post.owner_of(key);
        if (!owner) continue;
        try {
            Correspondent from{post.identify(key, message.sender), key};
            if (is_forged(message, trusted_server)) {
                from.doubt = "The mail provider says that its sender is forged.";
                from.warning = fmt::format(
                    "A message came with your key and your address, but the host's mail provider says that it was not "
                    "sent from there. If it was yours, send it through your own provider's server. {}",
                    if_not_you);
            }
            return from;
        } catch (const Refusal&) {
            if (!doubted) {
                doubted = {*owner, key, "It is not from an address of the key's owner.",
                           wrong_address_warning(message.sender)};
            }
        }
    }
    return doubted;
}

}  // namespace estafette
