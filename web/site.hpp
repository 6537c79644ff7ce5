#pragma once

#include <functional>
#include <memory>

#include "host/host.hpp"
#include "web/http.hpp"
#include "web/rate_limit.hpp"
#include "web/router.hpp"
#include "web/settings.hpp"

namespace estafette::web {

// All that the server does but for the socket: it guards, routes and answers requests, from any thread.
class Site {
public:
    using Clock = std::function<RateLimit::Time()>;

    static constexpr std::size_t longest_target = 1024;
    // In bytes: for the request's route, and for any route.
    static std::size_t largest_body(const Request& request);
    static std::size_t largest_body();

    // Throws a Refusal if the settings will not do.
    Site(Host& host, const ServerSettings& settings, Clock clock = std::chrono::steady_clock::now);
    ~Site();

    // Whatever goes wrong is answered too.
    Response answer(const Request& request);
    // The answer to a request that could not be read whole, for the reason that `status` gives.
    static Response unreadable(const Request& request, int status);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace estafette::web
