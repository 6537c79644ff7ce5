#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "host/turnstile.hpp"

namespace estafette::web {

// The open connections, each with a thread. When there is no room for another, the one that has kept its thread waiting
// longest is closed, so idle and slow clients cannot keep out a quick one.
class Crowd {
public:
    using Clock = std::chrono::steady_clock;

    static constexpr std::size_t most_connections = 512;
    static constexpr int most_uploads = 4;

    struct Wait {
        short event = 0;          // POLLIN or POLLOUT.
        Clock::time_point since;  // When this client began to keep us.
        Clock::time_point until;
        bool idle = false;  // It has not begun a request.
    };

    // Runs `serve` on a thread, as soon as there is room. False if the system has no thread to give.
    bool admit(std::function<void()> serve);
    // Whether the socket is ready in time. One that was closed to make room is ready, and at its end.
    bool wait_for(int socket, const Wait& wait);
    // Closes the idle connections, and returns when the others are done.
    void disperse();

    // For requests with large bodies, which are held in memory.
    Turnstile uploads{most_uploads};

private:
    void work();
    void close_the_slowest();

    std::mutex mutex_;
    std::condition_variable arrived_;
    std::condition_variable left_;
    std::deque<std::function<void()>> arrivals_;
    std::size_t connections_ = 0;
    std::map<int, Wait> waiting_;  // By socket.
    bool dispersing_ = false;
    std::vector<std::thread> threads_;
};

}  // namespace estafette::web
