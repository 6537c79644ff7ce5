#pragma once

#include <string>
#include <string_view>

#include "web/http.hpp"
#include "web/settings.hpp"

namespace estafette::web {

// Whether a name or address, without port or brackets, can only mean this machine.
bool is_loopback(const std::string& name);

// What a server's settings make of the addresses in a request: who sent it, from what site, and to what name.
class Addressing {
public:
    // Throws a Refusal if the public address will not do.
    explicit Addressing(const ServerSettings& settings);

    // "http://127.0.0.1:8080": the start of a link that leads here. Throws a Refusal if the request was addressed to
    // a name that is not ours, which is how a page elsewhere would reach a server on its reader's own machine.
    [[nodiscard]] std::string origin_of(const Request& request) const;
    // Whether a browser says that another site's page made it.
    [[nodiscard]] bool is_cross_site(const Request& request) const;
    [[nodiscard]] std::string client_of(const Request& request) const;
    // Whether other machines can reach the server.
    [[nodiscard]] bool is_public() const { return !loopback_ || !public_origin_.empty(); }

private:
    [[nodiscard]] bool answers_to(const std::string& name) const;

    bool loopback_;
    std::string public_origin_;
    std::string public_name_;
};

}  // namespace estafette::web
