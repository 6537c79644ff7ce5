#pragma once

#include <algorithm>
#include <atomic>
#include <thread>

#include "host/host.hpp"
#include "host/keys.hpp"
#include "host/reels.hpp"
#include "host/shelf.hpp"
#include "host/turnstile.hpp"
#include "store/batches.hpp"
#include "store/players.hpp"

namespace estafette {

// What a Host and its Post share. For the host's own files only.
struct Host::State {
    State(const std::string& database, Clock time);

    [[nodiscard]] std::int64_t seconds() const;  // Since 1970.
    [[nodiscard]] std::string now() const;
    [[nodiscard]] Receipt receipt_for(const Match& match) const;
    [[nodiscard]] Receipt first_receipt(const store::Reading& reading, const std::string& game) const;

    // Derived whenever they are wanted, since a letter written later must carry them and neither may be stored.
    [[nodiscard]] std::string invitation_code(const store::Who& who) const;
    [[nodiscard]] std::string reply_key(const store::Member& member) const;
    [[nodiscard]] std::string offer_code(const store::Who& who, const store::Offer& offer) const;

    // Held while a game is loaded and its rules are run. A big game takes megabytes for that, and more threads than
    // processors would finish no sooner. After a second the caller goes on without it, so slow orders stop no others.
    [[nodiscard]] std::unique_lock<Turnstile> share_of_processors() { return {processors, std::chrono::seconds(1)}; }

    // The old one is then unknown. It stores the member.
    void replace_reply_key(store::Writing& writing, store::Member& member) const;

    store::Store store;
    store::Batches batches{store};
    Shelf shelf;
    Reels reels;
    Clock clock;
    store::HostSecrets secrets;
    Signer signer;
    Turnstile processors{2 * std::max(1, static_cast<int>(std::thread::hardware_concurrency()))};
    std::atomic<bool> has_kept_time = false;
};

inline constexpr std::int64_t seconds_in_an_hour = 3600;
inline constexpr std::int64_t seconds_in_a_day = 24 * seconds_in_an_hour;

// As entries have it, such as "2026-01-31T18:00:00Z".
std::string time_text(std::int64_t seconds);
// The reverse, or 0.
std::int64_t seconds_at(const std::string& at);

// Stores a fresh token for the player, and returns it.
std::string new_token(store::Writing& writing, const store::Who& who);

std::string game_id_in(std::string_view typed);
// The same refusal for a game that there is not, and for one that the caller may not know of.
[[noreturn]] void refuse_unknown_game();
store::Game stored_game(const store::Reading& reading, const std::string& id);

// With every note.
Transcript stored_transcript(Host::State& state, const store::Reading& reading, const std::string& game, int first,
                             std::optional<int> last);

// Throws a Refusal for a spectator.
store::Who who_is(const Caller& caller);

}  // namespace estafette
