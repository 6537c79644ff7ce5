#pragma once

#include <sys/types.h>

#include <array>
#include <span>
#include <string_view>

#include "web/crowd.hpp"

namespace estafette::web {

// One client's connection, which it closes. It bounds the bytes and the time that each request may take.
class Wire {
public:
    static constexpr std::size_t largest_head = 32'000;
    static constexpr std::chrono::seconds longest_idle{5};
    // A request has this long to arrive, and an answer to be taken, with a second more for each so many bytes.
    static constexpr std::chrono::seconds patience{10};
    static constexpr int slowest_bytes_a_second = 10'000;

    Wire(int socket, Crowd& crowd) : socket_(socket), crowd_(crowd) {}
    Wire(const Wire&) = delete;
    Wire& operator=(const Wire&) = delete;
    ~Wire();

    // Waits for the next request to begin. False if there will be none.
    bool await_request();
    // The request's headers have been read, and its body may take this many bytes.
    void expect_body(std::size_t most);
    // The request is given up, for the reason that an HTTP status names, and so is the connection.
    void give_up(int status);
    // That status, or 0.
    [[nodiscard]] int trouble() const { return trouble_; }

    // As the system's calls do. A request that has been given up is at its end.
    ssize_t read(std::span<char> into);
    ssize_t write(std::string_view bytes);
    [[nodiscard]] int socket() const { return socket_; }

private:
    bool receive(bool idle);
    void start_clock(std::chrono::seconds allowed);
    void credit(std::size_t bytes);

    int socket_;
    Crowd& crowd_;
    std::array<char, 16'384> buffer_{};
    std::string_view unread_;
    std::size_t read_ = 0;  // Of the head, and then of the body.
    std::size_t most_ = 0;
    bool in_body_ = false;
    int trouble_ = 0;
    std::unique_lock<Turnstile> uploading_;
    Crowd::Clock::time_point since_;
    Crowd::Clock::time_point until_;
};

}  // namespace estafette::web
