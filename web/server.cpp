// The only file that sees the HTTP library, which is slow to compile.
#include "web/server.hpp"

#include <httplib.h>
#include <semaphore.h>

#include <atomic>
#include <system_error>
#include <thread>

#include "table/text.hpp"
#include "web/address.hpp"
#include "web/site.hpp"
#include "web/wire.hpp"

namespace estafette::web {
namespace {

#ifdef ESTAFETTE_OLD_HTTPLIB
constexpr bool safe_in_public = false;
#else
constexpr bool safe_in_public = true;
#endif

// Each may hold a connection to the database. Any more requests wait their turn.
constexpr int most_at_work = 64;
constexpr std::size_t most_requests_on_a_connection = 100'000;

// The connection that this thread is serving. The library has no way to hand it to a handler.
thread_local Wire* this_wire = nullptr;

using Handling = httplib::Server::HandlerResponse;

Request request_from(const httplib::Request& theirs) {
    Request request{.method = theirs.method, .target = theirs.target, .body = theirs.body, .peer = theirs.remote_addr};
    for (const auto& [name, value] : theirs.headers) {
        std::string& all = request.headers[in_lower_case(name)];
        if (!all.empty()) all += in_lower_case(name) == "cookie" ? "; " : ", ";
        all += value;
    }
    return request;
}

void copy_response(Response ours, httplib::Response& theirs) {
    theirs.status = ours.status;
    for (const auto& [name, value] : ours.headers) theirs.set_header(name, value);
    if (!ours.type.empty()) theirs.set_header("Content-Type", ours.type);
    theirs.body = std::move(ours.body);
}

Handling before_reading_body(const httplib::Request& request, httplib::Response& response) {
    // Without these the library takes a body as plain bytes, so its own parsers of forms, with their smaller limit,
    // are never run; and it sends each answer whole. The request is its own, and is not really const.
    auto& plain = const_cast<httplib::Request&>(request);  // NOLINT(cppcoreguidelines-pro-type-const-cast)
    plain.headers.erase("Content-Type");
    plain.ranges.clear();
    // It would wait for the end of a body that has no length.
    if (!request.has_header("Content-Length") && !request.has_header("Transfer-Encoding"))
        plain.set_header("Content-Length", "0");
    const std::size_t most = Site::largest_body({.method = request.method, .target = request.target});
    const std::size_t promised = std::strtoull(request.get_header_value("Content-Length").c_str(), nullptr, 10);
    if (request.target.size() > Site::longest_target || promised > most) {
        response.status = promised > most ? 413 : 414;
        return Handling::Handled;
    }
    // A body that comes in chunks has their lengths too.
    if (this_wire != nullptr) this_wire->expect_body(most + Wire::largest_head);
    return Handling::Unhandled;
}

// 0 if the library has read the request whole. After any other, there is no telling where the next one begins.
int trouble_with(const httplib::Response& response) {
    const int status = response.status == 404 ? 0 : response.status;
    if (this_wire == nullptr) return status;
    this_wire->give_up(status);
    return this_wire->trouble();
}

// The library's default adds SO_REUSEPORT, with which a second server would silently share the port.
void reuse_address_only(socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

class CrowdQueue : public httplib::TaskQueue {
public:
    explicit CrowdQueue(Crowd& crowd) : crowd_(crowd) {}
#ifdef ESTAFETTE_OLD_HTTPLIB
    using Admitted = decltype(std::declval<httplib::TaskQueue>().enqueue({}));
    Admitted enqueue(std::function<void()> serve) override {
        return Admitted(crowd_.admit(std::move(serve)));
    }
#else
    bool enqueue(std::function<void()> serve) override {
        return crowd_.admit(std::move(serve));
    }
#endif
    void shutdown() override {
        crowd_.disperse();
    }

private:
    Crowd& crowd_;
};

#ifndef ESTAFETTE_OLD_HTTPLIB
// The library's own stream waits afresh for each byte, so that a client could keep it for ever.
class WireStream : public httplib::Stream {
public:
    explicit WireStream(Wire& wire) : wire_(wire) {}
    ssize_t read(char* bytes, std::size_t size) override { return wire_.read({bytes, size}); }
    ssize_t write(const char* bytes, std::size_t size) override { return wire_.write({bytes, size}); }
    [[nodiscard]] socket_t socket() const override { return wire_.socket(); }
    // The wire does the waiting, and a server asks for none of the rest.
    [[nodiscard]] bool is_readable() const override { return true; }
    [[nodiscard]] bool wait_readable() const override { return true; }
    [[nodiscard]] bool wait_writable() const override { return true; }
    void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
    void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
    [[nodiscard]] time_t duration() const override { return 0; }

private:
    Wire& wire_;
};

std::string peer_of(socket_t socket) {
    sockaddr_storage storage{};
    auto* address = reinterpret_cast<sockaddr*>(&storage);
    socklen_t size = sizeof storage;
    std::array<char, NI_MAXHOST> name{};
    if (getpeername(socket, address, &size) == 0)
        getnameinfo(address, size, name.data(), name.size(), nullptr, 0, NI_NUMERICHOST);
    return name.data();
}
#endif

class Listener : public httplib::Server {
public:
    Listener() {
        new_task_queue = [this] { return new CrowdQueue(crowd_); };
    }
    // The library closes its listening socket only when it is stopped while running.
    ~Listener() override {
        if (!listened_ && svr_sock_ != INVALID_SOCKET) close(svr_sock_);
    }
    bool serve() {
        listened_ = true;
        return listen_after_bind();
    }

private:
#ifndef ESTAFETTE_OLD_HTTPLIB
    bool process_and_close_socket(socket_t socket) override try {
        const std::string peer = peer_of(socket);
        Wire wire(socket, crowd_);
        WireStream stream(wire);
        this_wire = &wire;
        for (bool last = false; !last && wire.await_request();) {
            const bool stopping = svr_sock_ == INVALID_SOCKET;
            if (!process_request(stream, peer, 0, {}, 0, stopping, last, nullptr) || stopping) break;
        }
        return true;
    } catch (const std::bad_alloc&) {
        return false;
    }
#endif

    Crowd crowd_;
    bool listened_ = false;
};

}  // namespace

struct Server::State {
    State(Host& host, const ServerSettings& settings) : site(host, settings), bind(settings.bind) {
        sem_init(&stopping, 0, 0);
    }
    ~State() { sem_destroy(&stopping); }

    Site site;
    std::string bind;
    int port = 0;
    Turnstile at_work{most_at_work};
    Listener http;
    sem_t stopping{};  // Posting to it is one of the few things that a signal handler may do.
};

Server::Server(Host& host, const ServerSettings& settings) : state_(std::make_unique<State>(host, settings)) {
    if (!safe_in_public && !is_loopback(settings.bind)) refuse("Cannot serve on {}. {}", settings.bind, warning());
    if (settings.port < 0 || settings.port > 65535) refuse("A port is a number from 0 to 65535.");
    Listener& http = state_->http;
    http.set_payload_max_length(Site::largest_body());
    http.set_keep_alive_timeout(Wire::longest_idle.count());
    http.set_keep_alive_max_count(most_requests_on_a_connection);
    http.set_tcp_nodelay(true);
    http.set_socket_options(reuse_address_only);
    http.set_pre_routing_handler(before_reading_body);
    // The library has no routes, since its catch-all would be a regular expression. So each request that it has read
    // whole comes here as its 404, and each that it could not read with another status.
    http.set_error_handler(
        httplib::Server::HandlerWithResponse([this](const httplib::Request& theirs, httplib::Response& response) {
            const Request request = request_from(theirs);
            const int trouble = trouble_with(response);
            const std::scoped_lock turn(state_->at_work);
            copy_response(trouble == 0 ? state_->site.answer(request) : Site::unreadable(request, trouble), response);
            return Handling::Handled;
        }));

    errno = 0;
    if (settings.port == 0) {
        state_->port = http.bind_to_any_port(settings.bind);
    } else if (http.bind_to_port(settings.bind, settings.port)) {
        state_->port = settings.port;
    }
    if (state_->port > 0) return;
    const int cause = errno;
    const bool telling = cause == EADDRINUSE || cause == EACCES || cause == EADDRNOTAVAIL;
    refuse("Cannot listen on port {} of {}: {}.{}", settings.port, settings.bind,
           telling ? std::generic_category().message(cause) : "that is not an address of this machine",
           cause == EADDRINUSE ? " Stop the program that has it, or choose another with --port." : "");
}

Server::~Server() = default;

int Server::port() const {
    return state_->port;
}

std::string Server::url() const {
    const std::string& bind = state_->bind;
    if (bind == "0.0.0.0" || bind == "::") return fmt::format("http://localhost:{}/", port());
    return fmt::format("http://{}:{}/", bind.find(':') == std::string::npos ? bind : "[" + bind + "]", port());
}

std::string Server::warning() {
    return safe_in_public ? ""
                          : "This program was built with a cpp-httplib older than 0.43.2, which is not safe on a "
                            "public port, so it serves only on loopback.";
}

void Server::run() {
    std::atomic<bool> ended = false;
    std::thread stopper([&] {
        while (sem_wait(&state_->stopping) != 0) {
            // A signal broke the wait.
        }
        // The library ignores a stop that comes before it has begun to listen.
        while (!ended && !state_->http.is_running()) std::this_thread::yield();
        if (!ended) state_->http.stop();
    });
    const bool stopped = state_->http.serve();
    ended = true;
    stop();
    stopper.join();
    if (!stopped) throw std::runtime_error("the server can no longer accept connections");
}

void Server::stop() noexcept {
    sem_post(&state_->stopping);
}

}  // namespace estafette::web
