#include "host/state.hpp"

#include <fmt/chrono.h>

#include "table/refusal.hpp"
#include "table/text.hpp"

namespace estafette {

Host::State::State(const std::string& database, Clock time)
    : store(database),
      clock(std::move(time)),
      secrets(store::host_secrets(store, {random_hex(), random_hex()})),
      signer(secrets.signing_seed) {}

std::int64_t Host::State::seconds() const {
    return std::chrono::system_clock::to_time_t(clock());
}

std::string Host::State::now() const {
    return time_text(seconds());
}

Receipt Host::State::receipt_for(const Match& match) const {
    return sign_receipt(signer, match.founding().game, match.now().seq, match.now().head);
}

Receipt Host::State::first_receipt(const store::Reading& reading, const std::string& game) const {
    const std::optional<std::string> line = store::line_of(reading, game, 0);
    if (!line) throw store::DamagedGame(fmt::format("Entry 0 of game {} is missing from the database.", game));
    return sign_receipt(signer, game, 0, sha256(*line));
}

std::string Host::State::invitation_code(const store::Who& who) const {
    const std::string subject = fmt::format("invitation:{}:{}", who.game, who.player);
    return key_from(KeyKind::Invitation, keyed_hash(secrets.secret, subject));
}

std::string Host::State::reply_key(const store::Member& member) const {
    const std::string subject =
        fmt::format("reply:{}:{}:{}", member.who.game, member.who.player, member.reply_generation);
    return key_from(KeyKind::Reply, keyed_hash(secrets.secret, subject));
}

std::string Host::State::offer_code(const store::Who& who, const store::Offer& offer) const {
    const std::string subject = fmt::format("offer:{}:{}:{}", who.game, who.player, offer.number);
    return key_from(KeyKind::Invitation, keyed_hash(secrets.secret, subject));
}

void Host::State::replace_reply_key(store::Writing& writing, store::Member& member) const {
    store::remove_keys(writing, member.who, name_of(KeyKind::Reply));
    ++member.reply_generation;
    store::update_member(writing, member);
    store::add_key(writing, hash_of_key(reply_key(member)), name_of(KeyKind::Reply), member.who);
}

std::string time_text(std::int64_t seconds) {
    return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(seconds));
}

std::int64_t seconds_at(const std::string& at) {
    std::tm time{};
    return strptime(at.c_str(), "%Y-%m-%dT%H:%M:%SZ", &time) == nullptr ? 0 : timegm(&time);
}

std::string new_token(store::Writing& writing, const store::Who& who) {
    std::string token = key_from(KeyKind::Token, random_hex());
    store::add_key(writing, hash_of_key(token), name_of(KeyKind::Token), who);
    return token;
}

void refuse_unknown_game() {
    refuse(Refusal::Kind::NotFound, "There is no such game, or it is private and you are not signed in as its player.");
}

std::string game_id_in(std::string_view typed) {
    return in_lower_case(trimmed(typed));
}

store::Game stored_game(const store::Reading& reading, const std::string& id) {
    std::optional<store::Game> game = store::game_called(reading, game_id_in(id));
    if (!game) refuse_unknown_game();
    return std::move(*game);
}

Transcript stored_transcript(Host::State& state, const store::Reading& reading, const std::string& game, int first,
                             std::optional<int> last) {
    const store::Game stored = stored_game(reading, game);
    const std::shared_ptr<const Box> box = state.shelf.box_of(reading, stored);
    return {box, stored_founding(reading, stored, box->pack()),
            store::entries_of(reading, stored.id, box->pack(), first, last.value_or(stored.seq)),
            sign_receipt(state.signer, stored.id, stored.seq, stored.head)};
}

store::Who who_is(const Caller& caller) {
    const std::optional<int> player = caller.player();
    if (!player)
        refuse(Refusal::Kind::Unidentified, "Only a player may do that. Give the token that you got on joining.");
    return {caller.game(), *player};
}

}  // namespace estafette
