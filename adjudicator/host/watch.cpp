#include "host/watch.hpp"

#include "host/state.hpp"

namespace estafette {

Watch::Watch(Host& host, std::chrono::milliseconds gap) : store_(host.state_->store), lookout_(store_), gap_(gap) {}

bool Watch::wait(const std::stop_token& stop, std::chrono::milliseconds longest) {
    const auto now = std::chrono::steady_clock::now;
    const auto deadline = now() + longest;
    pause_for(woken_ + gap_ - now(), stop);
    while (!stop.stop_requested()) {
        const std::int64_t seen = store_.commits();
        woken_ = now();
        if (lookout_.sees_change() || woken_ >= deadline) return true;
        store_.await_commit(seen, std::min(deadline, woken_ + std::chrono::seconds(1)), stop);
    }
    return false;
}

bool pause_for(std::chrono::steady_clock::duration time, const std::stop_token& stop) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
    return !stop.stop_requested();
}

}  // namespace estafette
