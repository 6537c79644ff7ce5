#include "host/succession.hpp"

#include "host/address.hpp"
#include "host/notices.hpp"
#include "store/addresses.hpp"
#include "store/talk.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

constexpr std::string_view offer_kind = "offer";

}  // namespace

void check_contact(const std::string& name, const std::string& email) {
    if (email.empty()) return;
    if (!is_address(email))
        refuse("\"{}\" is not an e-mail address. Give the address alone, such as ann@example.org.", email);
    if (in_lower_case(name).find(in_lower_case(email)) != std::string::npos)
        refuse("A player's name is published, so it must not hold their e-mail address.");
}

std::string make_offer(Change& change, int player, const std::string& name, const std::string& email) {
    check_contact(name, email);
    change.match().check_successor(name);
    const store::Who who{change.game().id, player};
    const store::Offer offer{name, email, store::offer_for(change.writing(), who).number + 1};
    std::string code = change.state().offer_code(who, offer);
    store::set_offer(change.writing(), who, offer);
    store::remove_keys(change.writing(), who, offer_kind);
    store::add_key(change.writing(), hash_of_key(code), offer_kind, who);
    withdraw_notice(change.writing(), who, Notice::Kind::Offer);
    if (!email.empty())
        queue_notice(change.writing(),
                     {.kind = Notice::Kind::Offer, .at = change.at(), .game = who.game, .player = player});
    return code;
}

std::optional<store::Who> offered_by(const store::Reading& reading, const std::string& code) {
    return store::holder_of(reading, hash_of_key(code), offer_kind);
}

void take_over(Change& change, int player, const std::string& phrase) {
    store::Writing& writing = change.writing();
    const store::Member old = store::member_for(writing, {change.game().id, player});
    const store::Offer offer = store::offer_for(writing, old.who);
    const std::int64_t said = store::last_said(writing, old.who.game);
    store::Member member{old.who, offer.name, offer.email, old.reply_generation, change.match().now().seq, said, said};
    change.edit().replace(player, offer.name, change.at());
    if (change.match().now().status() == Status::Joining && change.match().now().eras.back().phrases[player].empty())
        change.join(player, phrase);
    store::set_offer(writing, old.who, {.number = offer.number});
    store::set_other_addresses(writing, old.who, {});
    store::set_private_notes(writing, old.who, "");
    store::withdraw_unsent(writing, old.who);
    store::remove_keys(writing, old.who);
    change.state().replace_reply_key(writing, member);
    renew_notice(writing, member, Notice::Kind::News, change.at());
}

std::string Host::offer_seats(const std::string& game, const std::string& player, const std::string& name,
                              const std::string& email) {
    Change change(*state_, game);
    std::string code = make_offer(change, player_called(change.match(), player), trimmed(name), trimmed(email));
    change.commit();
    return code;
}

}  // namespace estafette
