// Mail is stored as it comes, and acted on afterwards.
#include <fmt/core.h>

#include "dice/cipher.hpp"
#include "host/post.hpp"
#include "host/state.hpp"
#include "store/arrivals.hpp"
#include "store/mail.hpp"

namespace estafette {
namespace {

// The first attempt that fails is repeated at once, since it is most likely that the program was stopped.
constexpr std::int64_t seconds_for_each_failure = 300;

}  // namespace

std::int64_t Post::keep_arrival(std::string_view bytes, const std::optional<Bookmark>& place) {
    const std::string sealed = enciphered(state_.secrets.secret, bytes);
    const std::string digest = sha256(bytes);
    store::Writing writing(state_.store);
    const std::int64_t id = store::add_arrival(writing, digest, sealed);
    if (place) store::set_bookmark(writing, {place->mailbox, place->validity, place->last});
    writing.commit();
    return id;
}

std::optional<Arrival> Post::take_up(std::int64_t arrival) {
    store::Writing writing(state_.store);
    const std::optional<store::Arrived> arrived = store::arrival(writing, arrival);
    if (!arrived) return std::nullopt;
    store::count_attempt(writing, arrival, state_.seconds() + arrived->attempts * seconds_for_each_failure);
    writing.commit();
    return Arrival{deciphered(state_.secrets.secret, arrived->message), arrived->attempts};
}

void Post::dismiss(std::int64_t arrival) {
    store::Writing writing(state_.store);
    store::remove_arrival(writing, arrival);
    writing.commit();
}

std::vector<std::int64_t> Post::arrivals() {
    return store::arrivals_due(store::Reading(state_.store), state_.seconds());
}

Bookmark Post::bookmark_in(const std::string& mailbox) {
    const store::Bookmark stored = store::bookmark_in(store::Reading(state_.store), mailbox);
    return {stored.mailbox, stored.validity, stored.last};
}

void Post::keep_bookmark(const Bookmark& place) {
    store::Writing writing(state_.store);
    store::set_bookmark(writing, {place.mailbox, place.validity, place.last});
    writing.commit();
}

std::string Post::first_game_at() {
    return store::first_game_at(store::Reading(state_.store)).value_or(state_.now());
}

std::vector<std::string> Post::lately_set_aside(int most) {
    std::vector<std::string> lines;
    for (const store::Received& message : store::set_aside(store::Reading(state_.store), most))
        lines.push_back(fmt::format("{}  {}  {}", message.at, message.sender.empty() ? "(no sender)" : message.sender,
                                    message.reason));
    return lines;
}

}  // namespace estafette
