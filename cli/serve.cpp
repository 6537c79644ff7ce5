#include <fmt/core.h>

#include <atomic>
#include <csignal>

#include "cli/commands.hpp"
#include "cli/computer.hpp"
#include "cli/console.hpp"
#include "host/lobby.hpp"
#include "mail/transport/postmaster.hpp"
#include "web/server.hpp"

namespace estafette::cli {
namespace {

// While one of these exists, Ctrl-C and SIGTERM let the server finish the requests in hand.
class StopOnSignal {
public:
    explicit StopOnSignal(web::Server& server) {
        serving = &server;
        handle_with([](int) { serving.load()->stop(); });
    }
    StopOnSignal(const StopOnSignal&) = delete;
    StopOnSignal& operator=(const StopOnSignal&) = delete;
    ~StopOnSignal() { handle_with(SIG_DFL); }

private:
    static void handle_with(void (*handler)(int)) {
        for (const int signal : {SIGINT, SIGTERM}) std::ignore = std::signal(signal, handler);
    }

    static inline std::atomic<web::Server*> serving;  // A signal handler can be given nothing.
};

}  // namespace

Exit serve(const Arguments& arguments) {
    Settings settings = settings_of(arguments);
    Host host(arguments.database);
    web::Server server(host, {.bind = arguments.bind,
                              .port = arguments.port,
                              .rate_limit = !arguments.no_rate_limit,
                              .public_url = settings.postmark.base_url,
                              .open = arguments.open});
    if (const std::string warning = web::Server::warning(); !warning.empty()) remark(warning);

    const StopOnSignal stopper(server);
    if (settings.postmark.base_url.empty()) settings.postmark.base_url = server.url();
    print(fmt::format("Estafette is serving at {}\nGames are kept in {}, and letters go to {}. Press Ctrl-C to stop.\n",
                      server.url(), arguments.database,
                      settings.smtp ? settings.smtp->host : "the folder " + settings.maildir.string()));
    const Postmaster postmaster(host, settings, [](const std::string& line) { remark(line); });
    const ServingComputer computer(host, arguments.sample);
    server.run();
    return Exit::Success;
}

Exit creation_key(const Arguments& arguments) {
    Host host = existing_host(arguments.database);
    Lobby lobby(host);
    print((arguments.replace ? lobby.replace_creation_key() : lobby.creation_key()) + '\n');
    return Exit::Success;
}

}  // namespace estafette::cli
