#pragma once

#include <span>
#include <string_view>

#include "web/http.hpp"

namespace estafette::web {

struct Visit;

// Room for the longest message of orders, with every byte escaped.
inline constexpr std::size_t usual_largest_body = std::size_t{512} * 1024;

struct Route {
    std::string_view method;
    std::string_view pattern;  // A path, in which a part such as ":game" stands for any one part.
    Response (*handler)(const Visit&);
    int cost = 1;  // Against the client's rate limit.
    std::size_t largest_body = usual_largest_body;
};

struct Routing {
    const Route* route = nullptr;
    Fields parts;         // What each ":name" stood for, decoded.
    std::string allowed;  // If there is no route: the methods that the path does have.
};

// HEAD goes where GET does.
Routing find_route(std::span<const Route> routes, std::string_view method, std::string_view path);

}  // namespace estafette::web
