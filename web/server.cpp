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

namespace estafette::web {
namespace {

#ifdef ESTAFETTE_OLD_HTTPLIB
constexpr bool safe_in_public = false;
#else
constexpr bool safe_in_public = true;
#endif

// A connection holds a thread for as long as it is open, and a browser opens several.
constexpr std::size_t pool_threads = 64;
constexpr time_t idle_connection_seconds = 2;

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
    if (request.target.size() > Site::longest_target) {
        response.status = 414;
        return Handling::Handled;
    }
    const std::size_t promised = std::strtoull(request.get_header_value("Content-Length").c_str(), nullptr, 10);
    if (promised <= Site::largest_body({.method = request.method, .target = request.target}))
        return Handling::Unhandled;
    response.status = 413;
    return Handling::Handled;
}

// The library's default adds SO_REUSEPORT, with which a second server would silently share the port.
void reuse_address_only(socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

// The library closes its listening socket only when it is stopped while running.
class Listener : public httplib::Server {
public:
    ~Listener() override {
        if (!listened_ && svr_sock_ != INVALID_SOCKET) close(svr_sock_);
    }
    bool serve() {
        listened_ = true;
        return listen_after_bind();
    }

private:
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
    Listener http;
    sem_t stopping{};  // Posting to it is one of the few things that a signal handler may do.
};

Server::Server(Host& host, const ServerSettings& settings) : state_(std::make_unique<State>(host, settings)) {
    if (!safe_in_public && !is_loopback(settings.bind)) refuse("Cannot serve on {}. {}", settings.bind, warning());
    if (settings.port < 0 || settings.port > 65535) refuse("A port is a number from 0 to 65535.");
    Listener& http = state_->http;
    http.new_task_queue = [] { return new httplib::ThreadPool(pool_threads); };
    http.set_payload_max_length(Site::largest_body());
    http.set_keep_alive_timeout(idle_connection_seconds);
    http.set_tcp_nodelay(true);
    http.set_socket_options(reuse_address_only);
    http.set_pre_routing_handler(before_reading_body);
    // The library has no routes, since its catch-all would be a regular expression. So each request that it has read
    // whole comes here as its 404, and each that it could not read with another status.
    http.set_error_handler(
        httplib::Server::HandlerWithResponse([this](const httplib::Request& theirs, httplib::Response& response) {
            const Request request = request_from(theirs);
            const bool whole = response.status == 404;
            copy_response(whole ? state_->site.answer(request) : Site::unreadable(request, response.status), response);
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
