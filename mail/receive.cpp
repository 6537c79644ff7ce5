// From a message to the host: who sent it, what it orders and which question it answers.
#include <array>
#include <nlohmann/json.hpp>

#include "dice/crypto.hpp"
#include "host/post.hpp"
#include "mail/author.hpp"
#include "mail/door.hpp"
#include "mail/order_lines.hpp"
#include "mail/reference.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

// The surest first.
constexpr std::array<std::string_view, 8> headers_with_keys{"to",          "cc",      "delivered-to", "x-original-to",
                                                            "envelope-to", "subject", "in-reply-to",  "references"};
constexpr std::array<std::string_view, 8> stored_headers{"from",    "to",         "cc",          "date",
                                                         "subject", "message-id", "in-reply-to", "references"};

// A key can hide in any encoding or attachment, so only what has been decoded is stored.
Incoming incoming_of(const MailMessage& message, std::string_view identity, std::string_view text) {
    std::string stored;
    for (const std::string_view name : stored_headers) {
        for (const std::string& value : lines_of(message.header(name))) stored += fmt::format("{}: {}\n", name, value);
    }
    return {.identity = sha256(identity),
            .message_id = message.header("message-id"),
            .sender = message.sender,
            .raw = with_keys_blanked(fmt::format("{}\n{}", stored, text))};
}

// It leaves out the headers that servers add on the way, which differ from one delivery to the next.
std::string identity_of(const MailMessage& message) {
    Words parts{message.sender, message.header("message-id"), message.header("date"), message.header("to"),
                message.header("in-reply-to")};
    if (message.header("message-id").empty()) parts.push_back(message.header("subject"));
    for (const std::string& line : lines_of(message.text)) parts.push_back(line);
    return trimmed(joined(parts, "\n"));
}

struct Correspondent {
    Caller caller;
    std::string key;
};

// Throws a Refusal, for the host's log, unless the message has a player's key and comes from that player's address.
Correspondent correspondent_of(Post& post, const MailMessage& message) {
    std::string places;
    for (const std::string_view name : headers_with_keys) places += message.header(name) + '\n';
    const Words keys = keys_in(places + message.text, KeyKind::Reply);
    std::string reason = keys.empty() ? "It has no reply key." : "Its reply key is not known.";
    for (const std::string& key : keys) {
        try {
            return {post.identify(key, message.sender), key};
        } catch (const Refusal& refusal) {
            if (refusal.kind() == Refusal::Kind::Forbidden) reason = "It is not from the address of the key's owner.";
        }
    }
    throw Refusal(reason);
}

// None if the message is not a reply.
std::optional<std::string> moment_answered(const MailMessage& message, const std::string& key) {
    for (const std::string& place : {message.header("in-reply-to"), message.header("references"), message.text}) {
        if (std::optional<std::string> moment = moment_referred_to(place, key)) return moment;
    }
    return std::nullopt;
}

// Throws a Refusal, for the player, if there is nothing to put to the referee.
Orders orders_from(const OrderLines& sorted, const std::optional<std::string>& moment, const Outlook& outlook) {
    if (!sorted.any) {
        refuse(
            "I found no order in your message. Quoted lines and attachments are not read, so write your orders at "
            "the top, one to a line.");
    }
    Orders orders{.text = joined(sorted.lines, "\n")};
    if (!moment || sorted.timeless || outlook.status == Status::Finished) return orders;
    if (is_question(*moment)) {
        orders.question = *moment;
    } else if (outlook.status == Status::Joining) {
        refuse("No order can be taken yet. {}", outlook.waiting_for);
    } else if (*moment != moment_of(outlook)) {
        refuse("You replied to a letter that asked you nothing, and the game has moved on since.");
    } else if (!sorted.opens_with_command) {
        // Were these passed on, a question that opened in the meantime would take them.
        refuse("Nothing is asked of you now. {}", outlook.waiting_for);
    }
    return orders;
}

Reception reception_of(const Handling& handling, Reception::Result result, std::string reason) {
    if (handling.fate == Handling::Fate::Repeated) return {Reception::Result::Repeated, "It was delivered before."};
    return {result, std::move(reason)};
}

Reception answer_player(Host& host, const MailMessage& message, const Correspondent& from) {
    Post post(host);
    Incoming incoming = incoming_of(message, identity_of(message), message.text);
    const Outlook outlook = host.view(from.caller);
    Orders orders;
    std::string objection;
    try {
        const OrderLines sorted = order_lines_of(new_text_of(with_keys_blanked(message.text)), outlook);
        incoming.unread = sorted.unread;
        orders = orders_from(sorted, moment_answered(message, from.key), outlook);
    } catch (const Refusal& refusal) {
        objection = refusal.what();
    }
    const Handling handling =
        objection.empty() ? post.take(incoming, from.caller, orders) : post.decline(incoming, from.caller, objection);
    return reception_of(handling, Reception::Result::Answered,
                        fmt::format("{} in game {}, and the answer is queued.",
                                    handling.fate == Handling::Fate::Taken ? "Orders were taken" : "No order was taken",
                                    from.caller.game()));
}

std::string why_ignored(Author author) {
    if (author == Author::Bounce) return "It is a bounce.";
    return author == Author::List ? "It comes from a mailing list." : "It is an automatic message.";
}

std::string kind_of(Author author) {
    if (author == Author::Human) return "human";
    return author == Author::Bounce ? "bounce" : "auto-reply";
}

Reception receive_or_throw(Host& host, std::string_view bytes) {
    Post post(host);
    const auto put_by = [&](const Incoming& incoming, Reception::Result result, const std::string& reason) {
        return reception_of(post.set_aside(incoming, reason), result, reason);
    };
    MailMessage message;
    try {
        message = parse_message(bytes);
    } catch (const Refusal& refusal) {
        return put_by(incoming_of(parse_headers(bytes), bytes, {}), Reception::Result::SetAside, refusal.what());
    }
    if (const Author author = author_of(message); author != Author::Human) {
        // Its body may hold one of our letters, still encoded.
        return put_by(incoming_of(message, identity_of(message), {}), Reception::Result::Ignored, why_ignored(author));
    }
    std::optional<Correspondent> from;
    try {
        from = correspondent_of(post, message);
    } catch (const Refusal& refusal) {
        return put_by(incoming_of(message, identity_of(message), message.text), Reception::Result::Ignored,
                      refusal.what());
    }
    return answer_player(host, message, *from);
}

}  // namespace

Json read_mail(std::string_view message) {
    const MailMessage parsed = parse_message(message);
    return {{"kind", kind_of(author_of(parsed))}, {"text", joined(new_text_of(parsed.text).lines, "\n")}};
}

Reception receive_mail(Host& host, std::string_view message) {
    try {
        return receive_or_throw(host, message);
    } catch (const std::exception& error) {
        return {Reception::Result::TryLater, with_keys_blanked(joined(lines_of(error.what())))};
    }
}

}  // namespace estafette
