#include "host/turnstile.hpp"

namespace estafette {

void Turnstile::lock() {
    std::unique_lock lock(mutex_);
    freed_.wait(lock, [&] { return free_ > 0; });
    --free_;
}

bool Turnstile::try_lock_for(std::chrono::milliseconds longest) {
    std::unique_lock lock(mutex_);
    if (!freed_.wait_for(lock, longest, [&] { return free_ > 0; })) return false;
    --free_;
    return true;
}

void Turnstile::unlock() {
    const std::scoped_lock lock(mutex_);
    ++free_;
    freed_.notify_one();
}

}  // namespace estafette
