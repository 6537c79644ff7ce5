#pragma once

#include <string_view>
#include <vector>

#include "packs/file.hpp"
#include "web/http.hpp"

// A form that carries files: multipart/form-data. Its boundary is taken from its first line.
namespace estafette::web {

bool is_multipart(std::string_view body);

// These throw a Refusal if the body is cut short. A file chooser that was left empty gives no file.
Fields fields_in_multipart(std::string_view body);
std::vector<packs::File> files_in_multipart(std::string_view body);

}  // namespace estafette::web
