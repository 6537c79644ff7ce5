// What is to be sent, and what came of sending it.
#include <algorithm>

#include "host/notices.hpp"
#include "host/post.hpp"
#include "host/talk.hpp"
#include "store/addresses.hpp"
#include "store/computer.hpp"

namespace estafette {
namespace {

constexpr std::int64_t first_retry_seconds = 2;
constexpr int most_doublings = 10;  // About half an hour.

Notice addressed_notice(const Host::State& state, const store::Reading& reading, const store::Outgoing& stored) {
    const store::Member member = store::member_for(reading, stored.to);
    Notice notice = stored_notice(stored);
    notice.awaits_computer = store::waits_for_computer(reading, notice.game);
    if (notice.kind != Notice::Kind::Farewell) {
        notice.name = member.name;
        notice.address = member.email;
    }
    notice.reply_key = state.reply_key(member);
    notice.reported = member.reported;
    if (notice.kind == Notice::Kind::Invitation) notice.code = state.invitation_code(member.who);
    if (notice.kind == Notice::Kind::Offer) {
        const store::Offer offer = store::offer_for(reading, member.who);
        notice.name = offer.name;
        notice.address = offer.email;
        notice.reply_key = notice.code = state.offer_code(member.who, offer);
    }
    if (!notice.code.empty()) notice.receipt = state.first_receipt(reading, notice.game);
    notice.stopped = store::address_called(reading, in_lower_case(notice.address)).stopped;
    return notice;
}

}  // namespace

std::vector<Notice> Post::unsent(int most, std::int64_t after) {
    const store::Reading reading(state_.store);
    const std::int64_t now = state_.seconds();
    std::vector<Notice> notices;
    for (const store::Outgoing& stored : store::unsent(reading, most, after)) {
        try {
            notices.push_back(addressed_notice(state_, reading, stored));
        } catch (const std::exception& failure) {
            notices.push_back({.id = stored.id,
                               .game = stored.to.game,
                               .player = stored.to.player,
                               .failures = stored.failures,
                               .damage = failure.what()});
        }
        notices.back().age = static_cast<int>(now - seconds_at(stored.at));
        notices.back().due = stored.retry <= now;
    }
    return notices;
}

void Post::mark_sent(const Notice& notice, int seq, std::int64_t talk) {
    store::Writing writing(state_.store);
    store::mark_sent(writing, notice.id, state_.now(), in_lower_case(notice.address));
    store::Member member = store::member_for(writing, {notice.game, notice.player});
    member.reported = std::max(member.reported, seq);
    member.talk_reported = std::max(member.talk_reported, talk);
    store::update_member(writing, member);
    writing.commit();
}

void Post::mark_covered(const Notice& notice) {
    store::Writing writing(state_.store);
    store::mark_sent(writing, notice.id, state_.now(), std::nullopt);
    writing.commit();
}

void Post::mark_failed(const std::vector<Notice>& notices) {
    store::Writing writing(state_.store);
    const std::int64_t now = state_.seconds();
    for (const Notice& notice : notices)
        store::mark_failed(writing, notice.id,
                           now + (first_retry_seconds << std::min(notice.failures, most_doublings)));
    writing.commit();
}

void Post::mark_bounced(const Notice& notice) {
    Change change(state_, notice.game);
    store::mark_sent(change.writing(), notice.id, change.at(), in_lower_case(notice.address));
    if (notice.kind == Notice::Kind::Offer) {
        announce(change, store::Said::nobody, fmt::format("The invitation to {} has bounced.", notice.name));
    } else if (notice.kind != Notice::Kind::Farewell) {
        tell_of_bounce(change, notice.player);
    }
    change.commit();
}

int Post::letters_in_the_last_hour(const std::string& address) {
    return store::letters_to(store::Reading(state_.store), in_lower_case(address),
                             time_text(state_.seconds() - seconds_in_an_hour));
}

UntoldTalk Post::untold_talk(const Notice& notice) {
    const store::Reading reading(state_.store);
    const store::Member member = store::member_for(reading, {notice.game, notice.player});
    UntoldTalk untold;
    for (const store::Said& said : store::talk_for(reading, member, member.talk_reported)) {
        if (said.speaker != notice.player) untold.remarks.push_back(remark_of(said));
        untold.last = said.id;
    }
    return untold;
}

std::string Post::sign_in_code(const Notice& notice) {
    std::string code = key_from(KeyKind::SignIn, keyed_hash(state_.secrets.secret, "sign-in:" + notice.stamp));
    const store::Who who{notice.game, notice.player};
    store::Writing writing(state_.store);
    store::remove_keys(writing, who, name_of(KeyKind::SignIn));
    store::add_key(writing, hash_of_key(code), name_of(KeyKind::SignIn), who,
                   state_.seconds() + sign_in_hours * seconds_in_an_hour);
    writing.commit();
    return code;
}

}  // namespace estafette
