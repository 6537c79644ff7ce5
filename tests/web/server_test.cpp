#include "web/server.hpp"

#include <arpa/inet.h>
#include <unistd.h>

#include <array>
#include <thread>

#include "web/site_fixture.hpp"

namespace estafette::web {
namespace {

// Sends one request to this machine, as bytes, and returns all that comes back.
std::string exchange_on(int port, const std::string& request) {
    const int connection = socket(AF_INET, SOCK_STREAM, 0);
    sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    std::string answer;
    if (connect(connection, reinterpret_cast<sockaddr*>(&address), sizeof address) == 0) {
        send(connection, request.data(), request.size(), MSG_NOSIGNAL);
        std::array<char, 4096> bytes{};
        for (ssize_t count = 0; (count = read(connection, bytes.data(), bytes.size())) > 0;) {
            answer.append(bytes.data(), count);
            // The library is slow to hang up after refusing a body, so an error is read only to its end.
            if (answer.ends_with("\"}\n")) break;
        }
    }
    close(connection);
    return answer;
}

class Sockets : public SiteTest {
protected:
    ~Sockets() override { server.stop(); }

    std::string ask(const std::string& line, const std::string& headers = "", const std::string& body = "") {
        const std::string length = body.empty() ? "" : "Content-Length: " + std::to_string(body.size()) + "\r\n";
        return exchange_on(server.port(), line + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n" + headers +
                                              length + "\r\n" + body);
    }

    Server server{game_host, {}};
    std::jthread running{[this] { server.run(); }};
};

TEST_F(Sockets, CarryAnOrderWithItsHeadersAndBody) {
    const TwoPlayers game = start();
    EXPECT_EQ(server.url(), "http://127.0.0.1:" + std::to_string(server.port()) + "/");
    // This is the type that curl gives, and the library has a small limit of its own for it.
    const std::string headers =
        "AUTHORIZATION: bearer " + game.tokens[0] + "\r\nContent-Type: application/x-www-form-urlencoded\r\n";
    const std::string answer =
        ask("POST " + game.api + "/orders", headers, R"({"text": "resign"})" + std::string(20'000, ' '));
    EXPECT_THAT(answer, StartsWith("HTTP/1.1 200"));
    EXPECT_THAT(answer, HasSubstr(R"("done":["resign"])"));
    EXPECT_EQ(view(game)["status"], "finished");
}

TEST_F(Sockets, HeadGivesNoBody) {
    EXPECT_THAT(ask("GET /help"), HasSubstr("</html>"));
    EXPECT_THAT(ask("HEAD /help"), testing::AllOf(StartsWith("HTTP/1.1 200"), testing::EndsWith("\r\n\r\n")));
}

TEST_F(Sockets, WhatTheLibraryRefusesIsStillAnErrorInJson) {
    const auto is_error = [](const std::string& status) {
        return testing::AllOf(StartsWith("HTTP/1.1 " + status), HasSubstr("{\"error\":"));
    };
    EXPECT_THAT(ask("GET /api/" + std::string(2000, 'a')), is_error("414"));
    EXPECT_THAT(ask("POST /api/games/g/orders", "", std::string(usual_largest_body + 1, ' ')), is_error("413"));
    EXPECT_THAT(ask("GET /api/none"), is_error("404"));
}

TEST_F(Sockets, ASecondServerCannotShareThePort) {
    const auto bind_again = [&] { const Server second(game_host, {.port = server.port()}); };
    EXPECT_THAT(bind_again, testing::ThrowsMessage<Refusal>(HasSubstr("in use")));
}

TEST_F(Sockets, AStopThatComesBeforeRunningIsHeeded) {
    Server early(game_host, {});
    early.stop();
    early.run();
    EXPECT_EQ(exchange_on(early.port(), "GET / HTTP/1.1\r\n\r\n"), "");
}

}  // namespace
}  // namespace estafette::web
