#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "table/json.hpp"
#include "table/refusal.hpp"

// Requests and responses as plain values, so that only server.cpp needs the HTTP library or a socket.
namespace estafette::web {

// Named texts: headers, cookies, a query or a form.
struct Fields : std::map<std::string, std::string, std::less<>> {
    using map::map;

    // Empty if there is no such field.
    [[nodiscard]] std::string get(std::string_view name) const;
};

struct Request {
    std::string method = "GET";
    std::string target;  // The path and query, still encoded.
    Fields headers;      // Their names are in lower case.
    std::string body;
    std::string peer;  // The address at the other end of the connection.

    [[nodiscard]] std::string_view path() const;
    [[nodiscard]] Fields query() const;
    [[nodiscard]] Fields cookies() const;
    // The token in the Authorization header, if it has one.
    [[nodiscard]] std::string bearer() const;
};

struct Response {
    int status = 200;
    std::string type;
    std::string body;
    std::vector<std::pair<std::string, std::string>> headers;

    // The first header of that name, or nothing.
    [[nodiscard]] std::string header(std::string_view name) const;
};

Response json_response(const Json& json, int status = 200);
// "See other": the browser follows it with a GET.
Response redirect_to(std::string location);

int status_of(const Refusal& refusal);

// A query, or a form's body. Its values are valid UTF-8, whatever was sent.
Fields read_fields(std::string_view encoded);
std::string url_encoded(std::string_view text);
std::string url_decoded(std::string_view text);

// Nothing unless the text is digits alone, and few enough of them.
std::optional<int> whole_number(std::string_view text);

}  // namespace estafette::web
