// How a player who has no token, or no longer trusts it, gets another.
#include "host/state.hpp"
#include "table/refusal.hpp"

namespace estafette {
namespace {

store::Member member_signing_in(const Host::State& state, const store::Reading& reading, const std::string& game,
                                const std::string& code) {
    const store::Game stored = stored_game(reading, game);
    const std::optional<store::Who> who =
        store::holder_of(reading, hash_of_key(code), name_of(KeyKind::SignIn), state.seconds());
    if (who && who->game == stored.id) return store::member_for(reading, *who);
    if (stored.is_private) refuse_unknown_game();
    refuse(Refusal::Kind::Forbidden,
           "That link has been used or has expired. For another, reply \"link\" to any letter about this game.");
}

}  // namespace

std::string Host::signing_in(const std::string& game, const std::string& code) {
    return member_signing_in(*state_, store::Reading(state_->store), game, code).name;
}

Admission Host::sign_in(const std::string& game, const std::string& code) {
    store::Writing writing(state_->store);
    const store::Member member = member_signing_in(*state_, writing, game, code);
    const store::Game stored = stored_game(writing, game);
    store::remove_key(writing, hash_of_key(code));
    Admission admission{member.name, new_token(writing, member.who),
                        sign_receipt(state_->signer, stored.id, stored.seq, stored.head), member.email};
    writing.commit();
    return admission;
}

std::string Host::replace_token(const Caller& caller) {
    const store::Who who = who_is(caller);
    store::Writing writing(state_->store);
    for (const KeyKind kind : {KeyKind::Token, KeyKind::SignIn}) store::remove_keys(writing, who, name_of(kind));
    std::string token = new_token(writing, who);
    writing.commit();
    return token;
}

}  // namespace estafette
