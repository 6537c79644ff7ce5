#include "host/post.hpp"

#include "host/change.hpp"
#include "host/notices.hpp"
#include "table/refusal.hpp"
#include "table/text.hpp"

namespace estafette {
namespace {

store::Member member_for(const store::Reading& reading, const store::Who& who) {
    return store::members_of(reading, who.game).at(who.player);
}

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

// `handle` is given the change to the player's game, and says what came of the message.
template <class Handler>
Handling answer_once(Host::State& state, const Incoming& message, const store::Who& who, const Handler& handle) {
    Change change(state, who.game);
    if (store::was_received(change.writing(), sha256(message.identity))) return {Handling::Fate::Repeated};
    Handling handling = handle(change);
    add_to_inbox(change.writing(), message, who, handling, change.at());
    queue_notice(change.writing(), {.kind = Notice::Kind::Answer,
                                    .at = change.at(),
                                    .game = who.game,
                                    .player = who.player,
                                    .in_reply_to = message.message_id,
                                    .outcome = handling.outcome,
                                    .refusal = handling.reason,
                                    .unread = message.unread});
    change.commit(who.player);
    return handling;
}

}  // namespace

std::string Post::reply_key(const Caller& caller) {
    return state_.reply_key(member_for(store::Reading(state_.store), who_is(caller)));
}

std::string Post::replace_reply_key(const Caller& caller) {
    store::Writing writing(state_.store);
    store::Member member = member_for(writing, who_is(caller));
    store::remove_key(writing, hash_of_key(state_.reply_key(member)));
    store::set_reply_generation(writing, member.who, ++member.reply_generation);
    std::string key = state_.reply_key(member);
    store::add_key(writing, hash_of_key(key), name_of(KeyKind::Reply), member.who);
    writing.commit();
    return key;
}

Caller Post::identify(const std::string& reply_key, const std::string& sender) {
    const store::Reading reading(state_.store);
    const std::optional<store::Who> who = store::holder_of(reading, hash_of_key(reply_key), name_of(KeyKind::Reply));
    if (!who) refuse(Refusal::Kind::Unidentified, "That is not the reply key of any player.");
    const std::string registered = member_for(reading, *who).email;
    if (registered.empty() || in_lower_case(registered) != in_lower_case(trimmed(sender))) {
        refuse(Refusal::Kind::Forbidden, "The message did not come from the address of the player whose key it has.");
    }
    return {who->game, who->player};
}

Handling Post::take(const Incoming& message, const Caller& caller, const Orders& orders) {
    const store::Who who = who_is(caller);
    return answer_once(state_, message, who, [&](Change& change) -> Handling {
        try {
            const Outcome outcome = change.submit(who.player, orders);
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

std::vector<Notice> Post::unsent(int most, std::int64_t after) {
    const store::Reading reading(state_.store);
    std::vector<Notice> notices;
    for (const store::Outgoing& stored : store::unsent(reading, most, after)) {
        const store::Member member = member_for(reading, stored.to);
        Notice& notice = notices.emplace_back(stored_notice(stored));
        notice.name = member.name;
        notice.address = member.email;
        notice.reply_key = state_.reply_key(member);
        notice.reported = member.reported;
        if (notice.kind == Notice::Kind::Invitation) {
            notice.code = state_.invitation_code(member.who);
            notice.receipt = state_.first_receipt(reading, notice.game);
        }
    }
    return notices;
}

void Post::mark_sent(const Notice& notice, int seq) {
    store::Writing writing(state_.store);
    store::mark_sent(writing, notice.id, state_.now());
    store::raise_reported(writing, {notice.game, notice.player}, seq);
    writing.commit();
}

}  // namespace estafette
