#include "web/crowd.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace estafette::web {
namespace {

// Time for a newcomer's request to cross the world.
constexpr std::chrono::milliseconds newcomers_grace{250};
constexpr std::chrono::milliseconds between_closings{10};

}  // namespace

bool Crowd::admit(std::function<void()> serve) {
    std::unique_lock lock(mutex_);
    while (connections_ == most_connections) {
        close_the_slowest();
        left_.wait_for(lock, between_closings);
    }
    try {
        if (threads_.size() == connections_) threads_.emplace_back([this] { work(); });
    } catch (const std::system_error&) {
        close_the_slowest();
        return false;
    }
    ++connections_;
    arrivals_.push_back(std::move(serve));
    lock.unlock();
    arrived_.notify_one();
    return true;
}

bool Crowd::wait_for(int socket, const Wait& wait) {
    std::unique_lock lock(mutex_);
    const Clock::time_point until = wait.idle && dispersing_ ? Clock::time_point() : wait.until;
    waiting_[socket] = wait;
    lock.unlock();
    pollfd watched{.fd = socket, .events = wait.event};
    int ready = 0;
    do {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(until - Clock::now()).count();
        ready = poll(&watched, 1, left > 0 ? static_cast<int>(left) : 0);
    } while (ready < 0 && errno == EINTR);
    lock.lock();
    waiting_.erase(socket);
    return ready > 0;
}

void Crowd::disperse() {
    {
        const std::scoped_lock lock(mutex_);
        dispersing_ = true;
        // A request that arrives this instant can still be read and answered.
        for (const auto& [socket, wait] : waiting_) {
            if (wait.idle) shutdown(socket, SHUT_RD);
        }
    }
    arrived_.notify_all();
    for (std::thread& thread : threads_) thread.join();
    threads_.clear();
}

void Crowd::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        arrived_.wait(lock, [&] { return dispersing_ || !arrivals_.empty(); });
        if (arrivals_.empty()) return;
        const std::function<void()> serve = std::move(arrivals_.front());
        arrivals_.pop_front();
        lock.unlock();
        serve();
        lock.lock();
        --connections_;
        left_.notify_one();
    }
}

void Crowd::close_the_slowest() {
    const auto slowest = std::ranges::min_element(waiting_, {}, [](const auto& one) { return one.second.since; });
    if (slowest == waiting_.end() || Clock::now() - slowest->second.since < newcomers_grace) return;
    shutdown(slowest->first, SHUT_RDWR);
    waiting_.erase(slowest);
}

}  // namespace estafette::web
