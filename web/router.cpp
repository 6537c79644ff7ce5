#include "web/router.hpp"

namespace estafette::web {
namespace {

// Takes "/part" from the front of a path, and returns the part.
std::string_view take_part(std::string_view& path) {
    const std::string_view part = path.substr(1, path.find('/', 1) - 1);
    path.remove_prefix(part.size() + 1);
    return part;
}

std::optional<Fields> parts_matching(std::string_view pattern, std::string_view path) {
    Fields parts;
    while (!pattern.empty() && path.starts_with('/')) {
        const std::string_view wanted = take_part(pattern);
        const std::string_view given = take_part(path);
        if (wanted.starts_with(':') && !given.empty()) {
            parts.emplace(wanted.substr(1), url_decoded(given));
        } else if (wanted != given) {
            return std::nullopt;
        }
    }
    return pattern.empty() && path.empty() ? std::optional(parts) : std::nullopt;
}

}  // namespace

Routing find_route(std::span<const Route> routes, std::string_view method, std::string_view path) {
    Routing routing;
    for (const Route& route : routes) {
        std::optional<Fields> parts = parts_matching(route.pattern, path);
        if (!parts) continue;
        if (route.method == (method == "HEAD" ? "GET" : method)) return {&route, std::move(*parts)};
        routing.allowed += (routing.allowed.empty() ? "" : ", ") + std::string(route.method);
    }
    return routing;
}

}  // namespace estafette::web
