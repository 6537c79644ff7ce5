#pragma once

#include <chrono>
#include <stop_token>

#include "host/host.hpp"
#include "store/store.hpp"

namespace estafette {

// How a thread with work in the database sleeps until there may be more. Make it before the first look.
class Watch {
public:
    // It wakes at most once in `gap`, however busy the host is. The host must outlive it.
    Watch(Host& host, std::chrono::milliseconds gap);

    // Returns when something has been committed since it last did: at once if by this process, and within a second if
    // by another. It also returns after `longest`. False if it has been stopped.
    bool wait(const std::stop_token& stop, std::chrono::milliseconds longest);

private:
    store::Store& store_;
    store::Lookout lookout_;
    std::chrono::milliseconds gap_;
    std::chrono::steady_clock::time_point woken_;
};

// False if it was stopped first.
bool pause_for(std::chrono::steady_clock::duration time, const std::stop_token& stop);

}  // namespace estafette
