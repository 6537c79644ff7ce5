// From a message to the host: what it orders and which question it answers.
#include <nlohmann/json.hpp>

#include "dice/crypto.hpp"
#include "mail/author.hpp"
#include "mail/correspondent.hpp"
#include "mail/door.hpp"
#include "mail/forgery.hpp"
#include "mail/order_lines.hpp"
#include "mail/reference.hpp"

namespace estafette {
namespace {

constexpr int most_attempts = 5;

// None if the message is not a reply.
std::optional<std::string> moment_answered(const MailMessage& message, const std::string& key) {
    for (const std::string& place :
         {message.header("in-reply-to"), message.header("references"), message.header("subject"), message.text}) {
        if (std::optional<std::string> moment = moment_referred_to(place, key)) return moment;
    }
    return std::nullopt;
}

// Why orders cannot be run in reply to a letter that asked nothing, if they cannot.
std::string objection_to(const OrderLines& sorted, const std::string& moment, const Outlook& outlook) {
    if (outlook.status == Status::Joining) return "No order can be taken yet. " + outlook.waiting_for;
    if (moment != moment_of(outlook))
        return "You replied to a letter that asked you nothing, and the game has moved on since.";
    // Were these passed on, a question that opened in the meantime would take them.
    return sorted.opens_with_command ? "" : "Nothing is asked of you now. " + outlook.waiting_for;
}

std::string why_ignored(Author author) {
    if (author == Author::Bounce) return "It is a bounce.";
    return author == Author::List ? "It comes from a mailing list." : "It is an automatic message.";
}

std::string kind_of(Author author) {
    if (author == Author::Human) return "human";
    return author == Author::Bounce ? "bounce" : "auto-reply";
}

Reception reception_of(const Handling& handling, Reception::Result result, std::string reason) {
    if (handling.fate == Handling::Fate::Repeated) return {Reception::Result::Repeated, "It was delivered before."};
    return {result, std::move(reason)};
}

Reception failed_reception(const std::exception& error) {
    return {Reception::Result::TryLater, with_keys_blanked(joined(lines_of(error.what())))};
}

// Deals with one message. Its functions throw only if the host is failing.
class Receiver {
public:
    using Result = Reception::Result;

    Receiver(Host& host, std::string trusted_server)
        : host_(host), post_(host), trusted_server_(std::move(trusted_server)) {}

    Reception take_up(const Arrival& arrival) {
        const std::string given_up = "The host failed each time that it tried to act on the message.";
        if (arrival.attempts > most_attempts) return put_by({.identity = arrival.bytes}, Result::SetAside, given_up);
        if (arrival.attempts == most_attempts) return unreadable(arrival.bytes, given_up);
        MailMessage message;
        try {
            message = parse_message(arrival.bytes);
        } catch (const Refusal& refusal) {
            return unreadable(arrival.bytes, refusal.what());
        }
        if (author_of(message) != Author::Human) return from_machine(message, arrival.bytes);
        const std::optional<Correspondent> from = correspondent_of(post_, message, trusted_server_);
        if (!from) return from_stranger(message);
        if (from->doubt.empty()) return from_player(message, *from);
        Incoming incoming = incoming_of(message, message.text);
        // Otherwise a forgery that came first would make the true message a repeat.
        incoming.identity += from->doubt;
        return reception_of(post_.decline(incoming, from->caller, from->warning), Result::Ignored, from->doubt);
    }

private:
    Reception put_by(const Incoming& incoming, Result result, const std::string& reason) {
        return reception_of(post_.set_aside(incoming, reason), result, reason);
    }

    // A player would otherwise take silence for success.
    Reception unreadable(std::string_view bytes, const std::string& reason) {
        const MailMessage headers = parse_headers(bytes);
        Incoming incoming = incoming_of(headers, {});
        if (incoming.message_id.empty()) incoming.identity = bytes;
        const std::optional<Correspondent> from = correspondent_of(post_, headers, trusted_server_);
        if (!from || !from->doubt.empty() || author_of(headers) != Author::Human)
            return put_by(incoming, Result::SetAside, reason);
        return reception_of(post_.decline(incoming, from->caller, reason), Result::SetAside, reason);
    }

    // Its body may hold one of our letters, still encoded, so that is not stored.
    Reception from_machine(const MailMessage& message, std::string_view bytes) {
        const Incoming incoming = incoming_of(message, {});
        const std::string reason = why_ignored(author_of(message));
        if (is_final_bounce(message, bytes)) {
            for (const std::string& key : keys_in(std::string(bytes) + message.text, KeyKind::Reply)) {
                if (const std::optional<Caller> owner = post_.owner_of(key))
                    return reception_of(post_.bounced(incoming, *owner, reason), Result::Ignored, reason);
            }
        }
        return put_by(incoming, Result::Ignored, reason);
    }

    Reception from_stranger(const MailMessage& message) {
        for (const std::string& code : keys_of(message, KeyKind::Invitation)) {
            if (post_.is_offer(code, message.sender) && !is_forged(message, trusted_server_))
                return from_successor(message, code);
        }
        return put_by(
            incoming_of(message, message.text), Result::Ignored,
            keys_of(message, KeyKind::Reply).empty() ? "It has no reply key." : "Its reply key is not known.");
    }

    Reception from_successor(const MailMessage& message, const std::string& code) {
        const Incoming incoming = incoming_of(message, message.text);
        try {
            std::optional<std::string> phrase;
            for (const std::string& line : new_text_of(message.text).lines) {
                const Words words = words_of(line);
                if (!phrase && is_acceptance(line)) phrase = "";
                if (words.size() > 1 && words.front() == "phrase") phrase = trimmed(line.substr(line.find(' ') + 1));
            }
            if (!phrase) refuse("It answers an offer of seats, but does not accept it.");
            return reception_of(post_.accept_offer(incoming, code, *phrase), Result::Answered,
                                "An offer of seats was accepted.");
        } catch (const Refusal& refusal) {
            return reception_of(post_.repeat_offer(incoming, code, refusal.what()), Result::Ignored, refusal.what());
        }
    }

    Reception from_player(const MailMessage& message, const Correspondent& from) {
        Incoming incoming = incoming_of(message, message.text);
        const Outlook outlook = host_.view(from.caller);
        Orders orders;
        try {
            const OrderLines sorted = order_lines_of(new_text_of(with_keys_blanked(message.text)), outlook);
            incoming.unread = sorted.unread;
            orders = orders_from(sorted, moment_answered(message, from.key), from.caller, outlook);
        } catch (const Refusal& refusal) {
            orders.objection = refusal.what();
        }
        const Handling handling = post_.take(incoming, from.caller, orders);
        if (handling.fate == Handling::Fate::SetAside) return {Result::SetAside, handling.reason};
        return reception_of(
            handling, Result::Answered,
            fmt::format("{} in game {}, and the answer is queued.",
                        handling.fate == Handling::Fate::Taken ? "Orders were taken" : "No order was taken",
                        from.caller.game()));
    }

    Orders orders_from(const OrderLines& sorted, const std::optional<std::string>& moment, const Caller& caller,
                       const Outlook& outlook) {
        if (!sorted.any) {
            refuse(
                "I found no order in your message. Quoted lines and attachments are not read, so write your orders at "
                "the top, one to a line. To talk to the table, begin a line with \"say\".");
        }
        Orders orders{.text = joined(sorted.lines, "\n")};
        if (!moment || sorted.timeless || outlook.status == Status::Finished) return orders;
        if (is_question(*moment)) {
            orders.question = question_now(host_, caller, outlook, *moment);
        } else {
            orders.objection = objection_to(sorted, *moment, outlook);
        }
        return orders;
    }

    Host& host_;
    Post post_;
    std::string trusted_server_;
};

}  // namespace

Json read_mail(std::string_view message) {
    const MailMessage parsed = parse_message(message);
    return {{"kind", kind_of(author_of(parsed))}, {"text", joined(new_text_of(parsed.text).lines, "\n")}};
}

Reception act_on_arrival(Host& host, std::int64_t arrival, const std::string& trusted_server) {
    try {
        Post post(host);
        const std::optional<Arrival> taken_up = post.take_up(arrival);
        if (!taken_up) return {Reception::Result::Repeated, "It has been dealt with."};
        Reception reception = Receiver(host, trusted_server).take_up(*taken_up);
        post.dismiss(arrival);
        return reception;
    } catch (const std::exception& error) {
        return failed_reception(error);
    }
}

Reception receive_mail(Host& host, std::string_view message, const std::string& trusted_server) {
    try {
        return act_on_arrival(host, Post(host).keep_arrival(message.substr(0, largest_mail + 1)), trusted_server);
    } catch (const std::exception& error) {
        return failed_reception(error);
    }
}

}  // namespace estafette
