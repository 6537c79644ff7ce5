#include "host/succession.hpp"

#include "host/address.hpp"
#include "host/allowance.hpp"
#include "host/notices.hpp"
#include "host/talk.hpp"
#include "store/addresses.hpp"
#include "store/computer.hpp"
#include "store/talk.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

constexpr std::string_view offer_kind = "offer";
// Each one may mail an address that the player chooses.
constexpr int most_offers = 5;

// Nothing of the player's is left to whoever comes next. Returns the member to be stored in their place.
store::Member vacate(Change& change, int player, const std::string& name, const std::string& email) {
    store::Writing& writing = change.writing();
    const store::Member old = store::member_for(writing, {change.game().id, player});
    const std::int64_t said = store::last_said(writing, old.who.game);
    store::set_offer(writing, old.who, {.number = store::offer_for(writing, old.who).number});
    store::set_other_addresses(writing, old.who, {});
    store::set_private_notes(writing, old.who, "");
    store::withdraw_unsent(writing, old.who);
    store::remove_keys(writing, old.who);
    store::remove_absence(writing, old.who);
    return {old.who, name, email, old.reply_generation, change.game().seq, said, said};
}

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

std::string make_own_offer(Change& change, int player, const std::string& name, const std::string& email) {
    if (store::offer_for(change.writing(), {change.game().id, player}).number >= most_offers)
        refuse("Your seats have been offered {} times. Ask the host to find you a replacement.", most_offers);
    Allowance allowance(change.state(), change.writing(), change.game().id);
    allowance.spend(name, email);
    std::string code = make_offer(change, player, name, email);
    allowance.save(change.writing());
    return code;
}

std::optional<store::Who> offered_by(const store::Reading& reading, const std::string& code) {
    return store::holder_of(reading, hash_of_key(code), offer_kind);
}

void take_over(Change& change, int player, const std::string& phrase) {
    const store::Offer offer = store::offer_for(change.writing(), {change.game().id, player});
    change.edit().replace(player, offer.name, change.at());
    if (change.match().now().status() == Status::Joining && change.match().now().eras.back().phrases[player].empty())
        change.join(player, phrase);
    store::Member member = vacate(change, player, offer.name, offer.email);
    change.state().replace_reply_key(change.writing(), member);
    renew_notice(change.writing(), member, Notice::Kind::News, change.at());
}

void hand_to_computer(Change& change, int player, const std::string& why) {
    const store::Member old = store::member_for(change.writing(), {change.game().id, player});
    change.edit().give_to_computer(player, why, change.at());
    store::update_member(change.writing(), vacate(change, player, change.match().now().names[player], ""));
    announce(change, player, fmt::format("The computer takes over from {}. {}", old.name, why));
    if (old.email.empty()) return;
    queue_notice(change.writing(), {.kind = Notice::Kind::Farewell,
                                    .at = change.at(),
                                    .game = old.who.game,
                                    .player = player,
                                    .name = old.name,
                                    .address = old.email,
                                    .refusal = why});
}

std::string Host::offer_seats(const std::string& game, const std::string& player, const std::string& name,
                              const std::string& email) {
    Change change(*state_, game);
    std::string code = make_offer(change, player_called(change.match(), player), trimmed(name), trimmed(email));
    change.commit();
    return code;
}

std::string Host::offer_own_seats(const Caller& caller, const std::string& name, const std::string& email) {
    const store::Who who = who_is(caller);
    Change change(*state_, who.game);
    std::string code = make_own_offer(change, who.player, trimmed(name), trimmed(email));
    change.commit();
    return code;
}

void Host::give_to_computer(const std::string& game, const std::string& player) {
    Change change(*state_, game);
    hand_to_computer(change, player_called(change.match(), player), "The host has decided so.");
    change.commit();
}

}  // namespace estafette
