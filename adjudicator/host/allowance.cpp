#include "host/allowance.hpp"

#include <algorithm>

#include "table/text.hpp"

namespace estafette {
namespace {

// Many servers deliver "Ann+1@..." and "a.n.n@..." to "ann@...".
std::string mailbox_behind(const std::string& address) {
    const std::string lower = in_lower_case(trimmed(address));
    const std::size_t at = std::min(lower.rfind('@'), lower.size());
    std::string name = lower.substr(0, std::min(at, lower.find('+')));
    std::erase(name, '.');
    return name + lower.substr(at);
}

}  // namespace

Allowance::Allowance(const Host::State& state, const store::Reading& reading, const std::string& client)
    : state_(state),
      yesterday_(time_text(state.seconds() - seconds_in_a_day)),
      client_(hidden(client)),
      mailed_(store::invitations_mailed(reading, yesterday_)),
      saved_(mailed_.size()) {}

std::string Allowance::hidden(const std::string& text) const {
    return keyed_hash(state_.secrets.secret, "mailed:" + text);
}

void Allowance::spend(const std::string& player, const std::string& address) {
    if (trimmed(address).empty()) return;
    using Mailed = store::MailedInvitation;
    const std::string mailbox = hidden(mailbox_behind(address));
    std::string why;
    if (std::ssize(mailed_) >= most_from_the_host) {
        why = fmt::format("This host mails at most {} invitations a day.", most_from_the_host);
    } else if (std::ranges::count(mailed_, client_, &Mailed::client) >= most_from_a_client) {
        why = fmt::format("You can have at most {} invitations mailed in a day.", most_from_a_client);
    } else if (std::ranges::count(mailed_, mailbox, &Mailed::mailbox) >= most_to_a_mailbox) {
        why = fmt::format("One address is mailed at most {} invitations a day.", most_to_a_mailbox);
    }
    if (!why.empty()) {
        throw TooManyInvitations(fmt::format("{} None can go to {} now, so nothing was done.", why, player));
    }
    mailed_.push_back({state_.now(), client_, mailbox});
}

void Allowance::save(store::Writing& writing) const {
    store::forget_mailed_invitations(writing, yesterday_);
    for (std::size_t i = saved_; i < mailed_.size(); ++i) store::add_mailed_invitation(writing, mailed_[i]);
}

}  // namespace estafette
