#pragma once

#include <memory>
#include <string>

#include "host/host.hpp"
#include "web/settings.hpp"

namespace estafette::web {

// Serves a host's games over HTTP: the API and the pages.
class Server {
public:
    // Binds the port, so that a client may connect as soon as this returns. Throws a Refusal that says why it cannot.
    Server(Host& host, const ServerSettings& settings);
    ~Server();

    [[nodiscard]] int port() const;
    // What to open in a browser, such as "http://127.0.0.1:8080/".
    [[nodiscard]] std::string url() const;
    // What whoever starts the server must be told about this build. Usually empty.
    [[nodiscard]] static std::string warning();

    // Answers requests until stop() is called, and finishes those in hand.
    void run();
    // May be called from any thread or a signal handler, and before run().
    void stop() noexcept;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace estafette::web
