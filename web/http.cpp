#include "web/http.hpp"

#include <algorithm>
#include <charconv>

#include "host/allowance.hpp"
#include "table/text.hpp"

namespace estafette::web {
namespace {

// The first of each name counts.
Fields split_pairs(std::string_view text, char between, std::string (*decode)(std::string_view)) {
    Fields fields;
    for (std::size_t start = 0; start < text.size();) {
        const std::string_view pair = text.substr(start, text.find(between, start) - start);
        const std::size_t equals = std::min(pair.find('='), pair.size());
        fields.emplace(decode(pair.substr(0, equals)), decode(pair.substr(std::min(equals + 1, pair.size()))));
        start += pair.size() + 1;
    }
    return fields;
}

std::string decode_form_text(std::string_view text) {
    std::string spaced(text);
    std::ranges::replace(spaced, '+', ' ');
    return url_decoded(spaced);
}

std::string decode_cookie_text(std::string_view text) {
    return trimmed(url_decoded(text));
}

}  // namespace

std::string Fields::get(std::string_view name) const {
    const auto found = find(name);
    return found == end() ? "" : found->second;
}

std::string_view Request::path() const {
    return std::string_view(target).substr(0, target.find('?'));
}

Fields Request::query() const {
    return read_fields(std::string_view(target).substr(std::min(path().size() + 1, target.size())));
}

Fields Request::cookies() const {
    return split_pairs(headers.get("cookie"), ';', decode_cookie_text);
}

std::string Request::bearer() const {
    constexpr std::string_view scheme = "bearer ";
    const std::string header = trimmed(as_utf8(headers.get("authorization")));
    return in_lower_case(header).starts_with(scheme) ? trimmed(header.substr(scheme.size())) : "";
}

std::string Response::header(std::string_view name) const {
    const auto found = std::ranges::find(headers, name, [](const auto& header) { return header.first; });
    return found == headers.end() ? "" : found->second;
}

Response json_response(const Json& json, int status) {
    return {status, "application/json", dump_json(json) + "\n"};
}

Response redirect_to(std::string location) {
    return {.status = 303, .headers = {{"Location", std::move(location)}}};
}

int status_of(const Refusal& refusal) {
    if (dynamic_cast<const TooManyInvitations*>(&refusal) != nullptr) return 429;
    switch (refusal.kind()) {
        case Refusal::Kind::Unidentified:
            return 401;
        case Refusal::Kind::Forbidden:
            return 403;
        case Refusal::Kind::NotFound:
            return 404;
        case Refusal::Kind::Conflict:
            return 409;
        case Refusal::Kind::Invalid:
            break;
    }
    return 400;
}

Fields read_fields(std::string_view encoded) {
    return split_pairs(encoded, '&', decode_form_text);
}

std::string url_encoded(std::string_view text) {
    std::string encoded;
    for (const char c : text) {
        const bool plain = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '-' ||
                           c == '_' || c == '.';
        encoded += plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
    }
    return encoded;
}

std::string url_decoded(std::string_view text) {
    std::string bytes;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char byte = 0;
        const char* digits = text.data() + i + 1;
        const bool escape =
            text[i] == '%' && i + 2 < text.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        bytes += escape ? static_cast<char>(byte) : text[i];
        if (escape) i += 2;
    }
    return as_utf8(bytes);
}

std::optional<int> whole_number(std::string_view text) {
    if (text.empty() || text.size() > 9 || text.find_first_not_of("0123456789") != std::string_view::npos) {
        return std::nullopt;
    }
    return std::stoi(std::string(text));
}

}  // namespace estafette::web
