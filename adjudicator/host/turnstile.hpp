#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>

namespace estafette {

// A lock that so many threads may hold at once. The standard semaphore of GCC 12 can miss a wake-up.
class Turnstile {
public:
    explicit Turnstile(int most) : free_(most) {}
    void lock();
    bool try_lock() { return try_lock_for({}); }
    bool try_lock_for(std::chrono::milliseconds longest);
    void unlock();

private:
    std::mutex mutex_;
    std::condition_variable freed_;
    int free_;
};

}  // namespace estafette
