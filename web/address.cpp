#include "web/address.hpp"

#include <arpa/inet.h>

#include "table/text.hpp"

namespace estafette::web {
namespace {

bool is_authority(std::string_view text) {
    return !text.empty() && text.size() < 260 &&
           text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789.-_:[]") == std::string_view::npos;
}

std::string name_in(const std::string& authority) {
    if (authority.starts_with('[')) return authority.substr(1, authority.find(']') - 1);
    return authority.substr(0, authority.find(':'));
}

// Empty unless it is an HTTP or HTTPS address.
std::string after_scheme(const std::string& url) {
    return url.starts_with("http://") || url.starts_with("https://") ? url.substr(url.find("//") + 2) : "";
}

}  // namespace

bool is_loopback(const std::string& name) {
    in_addr four{};
    in6_addr six{};
    if (inet_pton(AF_INET, name.c_str(), &four) == 1) return ntohl(four.s_addr) >> 24 == IN_LOOPBACKNET;
    if (inet_pton(AF_INET6, name.c_str(), &six) == 1) return IN6_IS_ADDR_LOOPBACK(&six);
    return name == "localhost";
}

Addressing::Addressing(const ServerSettings& settings)
    : loopback_(is_loopback(settings.bind)), public_origin_(in_lower_case(settings.public_url)) {
    if (public_origin_.empty()) return;
    if (public_origin_.ends_with('/')) public_origin_.pop_back();
    if (!is_authority(after_scheme(public_origin_))) {
        refuse("The public address must be like https://games.example.org, with no path; \"{}\" is not.",
               settings.public_url);
    }
    public_name_ = name_in(after_scheme(public_origin_));
}

// A stranger can point a name of their own at any address, but not a number, or a name that only a local network has.
bool Addressing::answers_to(const std::string& name) const {
    if (is_loopback(name) || (!public_name_.empty() && name == public_name_)) return true;
    const bool is_number = name.find_first_not_of("0123456789.") == std::string::npos;
    return !loopback_ && (is_number || name.find('.') == std::string::npos || name.ends_with(".local"));
}

std::string Addressing::origin_of(const Request& request) const {
    const std::string authority = in_lower_case(request.headers.get("host"));
    if (!is_authority(authority)) refuse("The request needs a Host header that names this server.");
    if (!answers_to(name_in(authority))) {
        refuse(Refusal::Kind::Forbidden,
               "This server does not answer to that name. Its host can give it one with --public-url.");
    }
    return public_origin_.empty() ? "http://" + authority : public_origin_;
}

bool Addressing::is_cross_site(const Request& request) const {
    if (const std::string site = request.headers.get("sec-fetch-site"); !site.empty()) {
        return site != "same-origin" && site != "none";
    }
    const std::string origin = in_lower_case(request.headers.get("origin"));
    return !origin.empty() && origin != public_origin_ &&
           after_scheme(origin) != in_lower_case(request.headers.get("host"));
}

// Only the last forwarded address is the proxy's own word; a client can make up the others.
std::string Addressing::client_of(const Request& request) const {
    const std::string forwarded = request.headers.get("x-forwarded-for");
    if (public_origin_.empty() || forwarded.empty() || !is_loopback(request.peer)) return request.peer;
    return trimmed(as_utf8(forwarded.substr(forwarded.rfind(',') + 1, INET6_ADDRSTRLEN)));
}

}  // namespace estafette::web
