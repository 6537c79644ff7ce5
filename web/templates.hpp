#pragma once

#include <string_view>

#include "web/visit.hpp"

namespace estafette::web {

// Fills templates/NAME.html. An empty text or list, or null, counts as false in a section.
// The lists "styles" and "modules" name the page's own files in assets/, without their endings. In a template,
// {{assets}} is that folder's address, and "map" is used at most once, as {{{map}}}.
Response html_response(std::string_view name, const Json& values, int status = 200);

// The same, with what a form needs: "csrf", and a fresh "key" by which a double submit is known.
Response page_response(const Visit& visit, std::string_view name, Json values, int status = 200);

// A file of assets/, which must be there.
std::string_view asset_text(const std::string& file);

}  // namespace estafette::web
