// What the host does for each request.
#include <algorithm>

#include "host/absence.hpp"
#include "host/change.hpp"
#include "host/clocks.hpp"
#include "host/notices.hpp"
#include "host/succession.hpp"
#include "host/talk.hpp"
#include "store/addresses.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

constexpr std::size_t most_other_addresses = 5;

void change_addresses(store::Writing& writing, store::Member member, const Request& request,
                      const std::string& sender) {
    Words others = store::other_addresses_of(writing, member.who);
    const std::string address = in_lower_case(request.kind == Request::Kind::MailHere ? sender : request.address);
    const bool is_first = address == in_lower_case(member.email);
    const bool was_known = std::erase(others, address) > 0;
    if (request.kind == Request::Kind::RemoveAddress) {
        if (is_first) refuse("Your letters go to that address. First send \"mail me here\" from another of yours.");
        if (!was_known) refuse("That is not one of your addresses.");
    } else if (request.kind == Request::Kind::AddAddress && !is_first) {
        if (others.size() >= most_other_addresses) refuse("You can add at most {} addresses.", most_other_addresses);
        others.push_back(address);
    } else if (!is_first) {
        others.push_back(in_lower_case(std::exchange(member.email, sender)));
        store::update_member(writing, member);
    }
    store::set_other_addresses(writing, member.who, others);
}

void stop_or_start_mail(Change& change, const store::Member& member, bool stop) {
    store::Address address = store::address_called(change.writing(), in_lower_case(member.email));
    if (std::exchange(address.stopped, stop) == stop) return;
    store::update_address(change.writing(), address);
    announce(change, member.who.player,
             fmt::format("{} {} by mail.", member.name, stop ? "no longer gets reports" : "gets reports again"));
}

}  // namespace

void Change::obey(int player, const Request& request, const std::string& sender) {
    using Kind = Request::Kind;
    check_is_person(player);
    store::Member member = store::member_for(writing_, {game_.id, player});
    switch (request.kind) {
        case Kind::Say:
            return speak(*this, player, store::Said::nobody, request.text);
        case Kind::Tell:
            return speak(*this, player, request.listener, request.text);
        case Kind::Note:
            return add_private_note(*this, player, request.text);
        case Kind::Vacation:
            return stay_away_until(*this, player,
                                   request.until > 0 ? request.until : seconds_ + request.days * seconds_in_a_day);
        case Kind::Successor:
            make_own_offer(*this, player, request.text, request.address);
            return;
        case Kind::Computer:
            return ask_for_computer(*this, player, request.subject);
        case Kind::NewKey:
            return state_.replace_reply_key(writing_, member);
        case Kind::EveryMove:
        case Kind::WhenNeeded:
            member.every_move = request.kind == Kind::EveryMove;
            return store::update_member(writing_, member);
        case Kind::AddAddress:
        case Kind::RemoveAddress:
        case Kind::MailHere:
            return change_addresses(writing_, member, request, sender);
        case Kind::StartMail:
        case Kind::StopMail:
            return stop_or_start_mail(*this, member, request.kind == Kind::StopMail);
        case Kind::WebLink:
            return renew_notice(writing_, member, Notice::Kind::SignIn, at_);
        default:
            return;  // The answer will hold what was asked for.
    }
}

}  // namespace estafette
