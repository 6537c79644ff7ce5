#pragma once

#include <chrono>
#include <mutex>
#include <string>
#include <unordered_map>

namespace estafette::web {

// One IPv6 subscriber has a whole network of addresses, which share their first eight bytes.
std::string client_at(const std::string& address);

// Gives each client an allowance that requests use up and time restores. It may be called from several threads.
class RateLimit {
public:
    using Time = std::chrono::steady_clock::time_point;

    static constexpr int allowance = 300;
    static constexpr int restored_each_second = 10;

    // Takes `cost` from the address's allowance and returns zero, or returns how long it must wait for that much.
    std::chrono::seconds charge(const std::string& address, int cost, Time now);

private:
    std::mutex mutex_;
    std::unordered_map<std::string, Time> whole_again_;  // When each client's allowance will be whole.
};

}  // namespace estafette::web
