#pragma once

#include <string>

namespace estafette::web {

struct ServerSettings {
    std::string bind = "127.0.0.1";
    int port = 0;  // 0 picks a free one.
    bool rate_limit = true;
    // The address at which players reach a proxy in front of the server, such as "https://games.example.org".
    std::string public_url;
    // Whether anyone may create games on a public host, with no key.
    bool open = false;
};

}  // namespace estafette::web
