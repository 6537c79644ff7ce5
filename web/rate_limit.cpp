#include "web/rate_limit.hpp"

#include <arpa/inet.h>

#include <algorithm>

namespace estafette::web {
namespace {

constexpr std::size_t most_clients = 50'000;

}  // namespace

std::string client_at(const std::string& address) {
    in6_addr parsed{};
    if (inet_pton(AF_INET6, address.c_str(), &parsed) != 1 || IN6_IS_ADDR_V4MAPPED(&parsed)) return address;
    return {parsed.s6_addr, parsed.s6_addr + 8};
}

std::chrono::seconds RateLimit::charge(const std::string& address, int cost, Time now) {
    constexpr auto unit = std::chrono::milliseconds(1000 / restored_each_second);
    const std::scoped_lock lock(mutex_);
    if (whole_again_.size() >= most_clients) {
        std::erase_if(whole_again_, [&](const auto& client) { return client.second <= now; });
        // Forgiving everyone is better than growing without bound, or sweeping on every request.
        if (whole_again_.size() > most_clients / 2) whole_again_.clear();
    }
    Time& whole = whole_again_.try_emplace(client_at(address), now).first->second;
    const Time after = std::max(whole, now) + cost * unit;
    const auto overdrawn = after - now - allowance * unit;
    if (overdrawn.count() > 0) return std::chrono::ceil<std::chrono::seconds>(overdrawn);
    whole = after;
    return {};
}

}  // namespace estafette::web
