#include "web/wire.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "web/router.hpp"

namespace estafette::web {
namespace {

constexpr std::chrono::seconds longest_linger{2};

bool would_block() {
    return errno == EAGAIN || errno == EINTR;
}

}  // namespace

Wire::~Wire() {
    uploading_ = {};
    shutdown(socket_, SHUT_WR);
    // Closing on a client that is still sending would reset the connection, and it would never read the refusal.
    if (trouble_ != 0 && trouble_ != 408) {
        start_clock(longest_linger);
        while (Crowd::Clock::now() < until_ && receive(true)) {
        }
    }
    close(socket_);
}

bool Wire::await_request() {
    uploading_ = {};
    if (trouble_ != 0) return false;
    start_clock(longest_idle);
    if (unread_.empty() && !receive(true)) return false;
    start_clock(patience);
    read_ = 0;
    most_ = largest_head;
    in_body_ = false;
    return true;
}

void Wire::expect_body(std::size_t most) {
    read_ = 0;
    most_ = most;
    in_body_ = true;
}

void Wire::give_up(int status) {
    if (trouble_ == 0) trouble_ = status;
}

ssize_t Wire::read(std::span<char> into) {
    if (read_ == most_) give_up(in_body_ ? 413 : 431);
    if (trouble_ == 0 && most_ > 2 * usual_largest_body && read_ > usual_largest_body && !uploading_) {
        uploading_ = std::unique_lock(crowd_.uploads, std::try_to_lock);
        if (!uploading_) give_up(503);
    }
    if (trouble_ == 0 && unread_.empty()) {
        if (!receive(false)) give_up(Crowd::Clock::now() < until_ ? 400 : 408);
        credit(unread_.size());
    }
    if (trouble_ != 0) return 0;
    const std::size_t count = unread_.copy(into.data(), std::min(into.size(), most_ - read_));
    unread_.remove_prefix(count);
    read_ += count;
    return static_cast<ssize_t>(count);
}

ssize_t Wire::write(std::string_view bytes) {
    start_clock(patience);
    for (std::string_view rest = bytes; !rest.empty();) {
        const ssize_t sent = send(socket_, rest.data(), rest.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        if (sent > 0) {
            rest.remove_prefix(sent);
            credit(sent);
        } else if (!would_block() || !crowd_.wait_for(socket_, {POLLOUT, since_, until_})) {
            return -1;
        }
    }
    return static_cast<ssize_t>(bytes.size());
}

bool Wire::receive(bool idle) {
    while (crowd_.wait_for(socket_, {POLLIN, since_, until_, idle})) {
        const ssize_t count = recv(socket_, buffer_.data(), buffer_.size(), MSG_DONTWAIT);
        if (count < 0 && would_block()) continue;
        unread_ = {buffer_.data(), static_cast<std::size_t>(std::max<ssize_t>(count, 0))};
        return count > 0;
    }
    return false;
}

void Wire::start_clock(std::chrono::seconds allowed) {
    since_ = Crowd::Clock::now();
    until_ = since_ + allowed;
}

// A client cannot save up time by being quick at first.
void Wire::credit(std::size_t bytes) {
    until_ += std::chrono::microseconds(bytes * 1'000'000 / slowest_bytes_a_second);
    until_ = std::min(until_, Crowd::Clock::now() + 3 * patience);
}

}  // namespace estafette::web
