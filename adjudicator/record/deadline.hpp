#pragma once

#include <string>

namespace estafette {

// Both times are as entries have them, such as "2026-01-31T18:00:00Z", and so sort as text. Empty if `at` is not one.
std::string hours_after(const std::string& at, int hours);

}  // namespace estafette
