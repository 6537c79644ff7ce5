#include "web/visit.hpp"

#include "dice/crypto.hpp"

namespace estafette::web {
namespace {

constexpr std::size_t key_half = 16;

// A key's second half ties its first to one browser, so a link that is passed on shows nothing.
std::string key_for(const std::string& browser, const std::string& first_half) {
    return first_half + keyed_hash(browser, "key " + first_half).substr(0, key_half);
}

}  // namespace

std::string Visit::form_key() const {
    return key_for(browser, keyed_hash(browser, request.target + "\n" + request.body).substr(0, key_half));
}

std::string Visit::key_in(std::string_view field) const {
    const std::string key = fields.get(field);
    return same_secret(key, key_for(browser, key.substr(0, key_half))) ? key : "";
}

}  // namespace estafette::web
