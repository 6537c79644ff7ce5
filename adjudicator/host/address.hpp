#pragma once

#include <string_view>

namespace estafette {

// Whether it is a bare e-mail address in ASCII, such as ann@example.org, that can stand in a header as it is.
bool is_address(std::string_view text);

}  // namespace estafette
