#pragma once

#include "host/state.hpp"
#include "store/lobby.hpp"
#include "table/refusal.hpp"

// How many invitations are mailed in any 24 hours, so that nobody can use a host to send spam.
namespace estafette {

class TooManyInvitations : public Refusal {
public:
    using Refusal::Refusal;
};

class Allowance {
public:
    static constexpr int most_to_a_mailbox = 5;
    static constexpr int most_from_a_client = 20;
    static constexpr int most_from_the_host = 200;

    // `client` is whoever asks for the letters: a network address, or a game.
    Allowance(const Host::State& state, const store::Reading& reading, const std::string& client);

    // Throws TooManyInvitations if that letter would be one too many.
    void spend(const std::string& player, const std::string& address);
    void save(store::Writing& writing) const;

private:
    [[nodiscard]] std::string hidden(const std::string& text) const;

    const Host::State& state_;
    std::string yesterday_;
    std::string client_;
    std::vector<store::MailedInvitation> mailed_;
    std::size_t saved_;
};

}  // namespace estafette
