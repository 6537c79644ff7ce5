// Taking in a message.
#include "host/post.hpp"

#include <algorithm>

#include "host/change.hpp"
#include "host/notices.hpp"
#include "host/succession.hpp"
#include "host/talk.hpp"
#include "store/addresses.hpp"
#include "table/refusal.hpp"
#include "table/text.hpp"

namespace estafette {
namespace {

// Past this many in a day, the sender may be a machine that does not say so, and answering would never end.
constexpr int most_fruitless_answers = 20;
constexpr int most_offers_repeated = 2;

std::string fit_to_store(const std::string& text) {
    return with_keys_blanked(as_utf8(text));
}

std::string stored_name(Handling::Fate fate) {
    if (fate == Handling::Fate::Taken) return "taken";
    return fate == Handling::Fate::Refused ? "refused" : "set_aside";
}

void add_to_inbox(store::Writing& writing, const Incoming& message, std::optional<store::Who> from,
                  const Handling& handling, const std::string& at) {
    store::add_received(writing, {.identity = sha256(message.identity),
                                  .at = at,
                                  .sender = fit_to_store(message.sender),
                                  .message_id = fit_to_store(message.message_id),
                                  .from = std::move(from),
                                  .fate = stored_name(handling.fate),
                                  .reason = fit_to_store(handling.reason),
                                  .raw = with_keys_blanked(message.raw)});
}

// How many messages in a row from this address, this one included, have changed nothing.
int count_fruitless(Change& change, const std::string& email, const Handling& handling) {
    const auto enquiries =
        std::ranges::count_if(change.heeded(), [](Request::Kind kind) { return kind >= Request::Kind::Status; });
    const std::optional<Outcome>& outcome = handling.outcome;
    const bool bore_fruit =
        outcome && (std::ssize(outcome->done) > enquiries || !outcome->queued.empty() || !outcome->skipped.empty());
    store::Address address = store::address_called(change.writing(), in_lower_case(email));
    if (bore_fruit || change.seconds() - address.fruitless_since >= seconds_in_a_day) address.fruitless = 0;
    if (!bore_fruit && address.fruitless++ == 0) address.fruitless_since = change.seconds();
    store::update_address(change.writing(), address);
    return address.fruitless;
}

// `handle` is given the change to the player's game, and says what came of the message.
template <class Handler>
Handling answer_once(Host::State& state, const Incoming& message, const store::Who& who, const Handler& handle) {
    Change change(state, who.game);
    if (store::was_received(change.writing(), sha256(message.identity))) return {Handling::Fate::Repeated};
    Handling handling = handle(change);
    store::Member member = store::member_for(change.writing(), who);
    if (handling.outcome && std::exchange(member.bouncing, false)) store::update_member(change.writing(), member);
    const int fruitless = member.email.empty() ? 0 : count_fruitless(change, member.email, handling);
    if (fruitless > most_fruitless_answers) {
        handling = {.fate = Handling::Fate::SetAside,
                    .reason = "Too many messages in a row from this player have changed nothing."};
    } else if (!member.email.empty()) {
        queue_notice(change.writing(), {.kind = Notice::Kind::Answer,
                                        .at = change.at(),
                                        .game = who.game,
                                        .player = who.player,
                                        .in_reply_to = message.message_id,
                                        .outcome = handling.outcome,
                                        .refusal = handling.reason,
                                        .unread = message.unread,
                                        .heeded = change.heeded(),
                                        .is_last_answer = fruitless == most_fruitless_answers});
    }
    add_to_inbox(change.writing(), message, who, handling, change.at());
    change.commit(who.player);
    return handling;
}

}  // namespace

std::string Post::reply_key(const Caller& caller) {
    return state_.reply_key(store::member_for(store::Reading(state_.store), who_is(caller)));
}

std::optional<Caller> Post::owner_of(const std::string& reply_key) {
    const std::optional<store::Who> who =
        store::holder_of(store::Reading(state_.store), hash_of_key(reply_key), name_of(KeyKind::Reply));
    return who ? std::optional(Caller(who->game, who->player)) : std::nullopt;
}

Caller Post::identify(const std::string& reply_key, const std::string& sender) {
    const std::optional<Caller> owner = owner_of(reply_key);
    if (!owner) refuse(Refusal::Kind::Unidentified, "That is not the reply key of any player.");
    const store::Reading reading(state_.store);
    Words registered = store::other_addresses_of(reading, who_is(*owner));
    registered.push_back(in_lower_case(store::member_for(reading, who_is(*owner)).email));
    if (registered.back().empty() || std::ranges::count(registered, in_lower_case(trimmed(sender))) == 0) {
        refuse(Refusal::Kind::Forbidden, "The message did not come from the address of the player whose key it has.");
    }
    return *owner;
}

bool Post::is_offer(const std::string& code, const std::string& sender) {
    const store::Reading reading(state_.store);
    const std::optional<store::Who> who = offered_by(reading, code);
    return who && !sender.empty() && in_lower_case(store::offer_for(reading, *who).email) == in_lower_case(sender);
}

Handling Post::take(const Incoming& message, const Caller& caller, const Orders& orders) {
    const store::Who who = who_is(caller);
    return answer_once(state_, message, who, [&](Change& change) -> Handling {
        try {
            const Outcome outcome = change.submit(who.player, orders, message.sender);
            return {outcome.taken() ? Handling::Fate::Taken : Handling::Fate::Refused, outcome};
        } catch (const Refusal& refusal) {
            return {.fate = Handling::Fate::Refused, .reason = refusal.what()};
        }
    });
}

Handling Post::decline(const Incoming& message, const Caller& caller, const std::string& reason) {
    return answer_once(state_, message, who_is(caller),
                       [&](Change&) { return Handling{.fate = Handling::Fate::Refused, .reason = reason}; });
}

Handling Post::set_aside(const Incoming& message, const std::string& reason) {
    store::Writing writing(state_.store);
    if (store::was_received(writing, sha256(message.identity))) return {Handling::Fate::Repeated};
    Handling handling{.fate = Handling::Fate::SetAside, .reason = reason};
    add_to_inbox(writing, message, std::nullopt, handling, state_.now());
    writing.commit();
    return handling;
}

Handling Post::bounced(const Incoming& message, const Caller& caller, const std::string& reason) {
    const store::Who who = who_is(caller);
    Change change(state_, who.game);
    if (store::was_received(change.writing(), sha256(message.identity))) return {Handling::Fate::Repeated};
    Handling handling{.fate = Handling::Fate::SetAside, .reason = reason};
    add_to_inbox(change.writing(), message, who, handling, change.at());
    tell_of_bounce(change, who.player);
    change.commit();
    return handling;
}

Handling Post::accept_offer(const Incoming& message, const std::string& code, const std::string& phrase) {
    const std::optional<store::Who> who = offered_by(store::Reading(state_.store), code);
    if (!who) refuse("The offer is no longer open.");
    Change change(state_, who->game);
    if (store::was_received(change.writing(), sha256(message.identity))) return {Handling::Fate::Repeated};
    if (!offered_by(change.writing(), code)) refuse("The offer is no longer open.");
    take_over(change, who->player, phrase);
    Handling handling{.fate = Handling::Fate::Taken};
    add_to_inbox(change.writing(), message, who, handling, change.at());
    change.commit();
    return handling;
}

Handling Post::repeat_offer(const Incoming& message, const std::string& code, const std::string& reason) {
    const std::optional<store::Who> who = offered_by(store::Reading(state_.store), code);
    if (!who) return set_aside(message, reason);
    Change change(state_, who->game);
    if (store::was_received(change.writing(), sha256(message.identity))) return {Handling::Fate::Repeated};
    Handling handling{.fate = Handling::Fate::SetAside, .reason = reason};
    if (count_fruitless(change, message.sender, handling) <= most_offers_repeated) {
        queue_notice(change.writing(),
                     {.kind = Notice::Kind::Offer, .at = change.at(), .game = who->game, .player = who->player});
    }
    add_to_inbox(change.writing(), message, std::nullopt, handling, change.at());
    change.commit();
    return handling;
}

}  // namespace estafette
