#include "web/templates.hpp"

#include <kainjow/mustache.hpp>
#include <nlohmann/json.hpp>

#include "dice/crypto.hpp"
#include "web/browser.hpp"
#include "web/handlers.hpp"

namespace estafette {
const std::map<std::string_view, std::string_view>& web_files();  // NOLINT(misc-use-internal-linkage)
}

namespace estafette::web {
namespace {

namespace mustache = kainjow::mustache;

// The library's own set and push_back would copy each value again at every level above it.
mustache::data template_data(const Json& json) {
    if (json.is_object()) {
        mustache::data object;
        for (const auto& [name, value] : json.items()) object[name] = template_data(value);
        return object;
    }
    if (json.is_array()) {
        mustache::data list(mustache::data::type::list);
        auto& items = const_cast<mustache::list&>(list.list_value());
        items.reserve(json.size());
        for (const Json& item : json) items.push_back(template_data(item));
        return list;
    }
    if (json.is_number()) return json.dump();
    if (json.is_string() && !json.get_ref<const std::string&>().empty()) return json.get<std::string>();
    return json == true;
}

// A map is most of its page, and the library would copy it many times over, so it is put in afterwards. Text that has
// been escaped cannot hold this.
constexpr const char* map_stand_in = "<the-map>";

std::string with_map(std::string html, std::string_view map) {
    const std::string_view stand_in = map_stand_in;
    const std::size_t at = map.empty() ? std::string::npos : html.find(stand_in);
    if (at != std::string::npos) html.replace(at, stand_in.size(), map);
    return html;
}

// Parts are put in once, here: the library would parse each again wherever it is used.
std::string template_source(std::string_view name) {
    constexpr std::string_view opening = "{{> ";
    std::string source(web_files().at(fmt::format("templates/{}.html", name)));
    if (source.ends_with('\n')) source.pop_back();
    for (std::size_t at = source.find(opening); at != std::string::npos; at = source.find(opening, at)) {
        const std::size_t start = at + opening.size();
        const std::size_t end = source.find("}}", start);
        source.replace(at, end + 2 - at, template_source(source.substr(start, end - start)));
    }
    return source;
}

// It is in the path of each asset, so that a browser may keep them, and the modules that they import, until a new
// release changes one.
const std::string& assets_edition() {
    static const std::string edition = [] {
        std::string digests;
        for (const auto& [path, bytes] : web_files()) digests += sha256(bytes);
        return sha256(digests).substr(0, 12);
    }();
    return edition;
}

std::string media_type_of(std::string_view file) {
    if (file.ends_with(".css")) return "text/css; charset=utf-8";
    return file.ends_with(".js") ? "text/javascript; charset=utf-8" : "image/svg+xml";
}

}  // namespace

Response html_response(std::string_view name, const Json& values, int status) {
    // Rendering is not const, so threads cannot share a template.
    thread_local std::map<std::string, mustache::mustache, std::less<>> parsed;  // NOLINT(misc-use-internal-linkage)
    auto found = parsed.find(name);
    if (found == parsed.end()) found = parsed.emplace(name, template_source(name)).first;
    mustache::data data;
    std::string_view map;
    for (const auto& [key, value] : values.items()) {
        if (key == "map") map = value.get_ref<const std::string&>();
        data[key] = key == "map" ? mustache::data(map_stand_in) : template_data(value);
    }
    data.set("assets", "/assets/" + assets_edition());
    std::string html = with_map(found->second.render(data), map);
    if (!found->second.is_valid()) throw std::logic_error(found->second.error_message());
    return {status, "text/html; charset=utf-8", std::move(html)};
}

Response page_response(const Visit& visit, std::string_view name, Json values, int status) {
    values.update({{"csrf", form_token(visit)}, {"key", random_hex(12)}});
    return html_response(name, values, status);
}

std::string_view asset_text(const std::string& file) {
    return web_files().at("assets/" + file);
}

Response asset_file(const Visit& visit) {
    const std::string file = visit.parts.get("file");
    const auto found = web_files().find("assets/" + file);
    if (found == web_files().end()) refuse(Refusal::Kind::NotFound, "There is no such file.");
    const bool current = visit.parts.get("edition") == assets_edition();
    return {200,
            media_type_of(file),
            std::string(found->second),
            {{"Cache-Control", current ? "max-age=31536000, immutable" : "no-cache"}}};
}

}  // namespace estafette::web
