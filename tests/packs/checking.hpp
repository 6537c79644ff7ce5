#pragma once

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "packs/check.hpp"

namespace estafette::packs {

// With no trial games.
inline Checked checked_as(const std::string& base, const std::vector<File>& files) {
    return check_pack(files, base, {.games = 0});
}

// Its faults, or failing those its differences, one to a line.
inline std::string told_of(const Checked& checked) {
    Words lines = checked.passed() ? checked.differences : Words();
    for (const Finding& fault : checked.findings.faults) lines.push_back(fault.line());
    return joined(lines, "\n");
}

struct FileCase {
    std::string bytes;
    std::string told;
};

inline void expect_told(const std::string& base, const std::string& name, const std::vector<FileCase>& cases) {
    for (const auto& [bytes, told] : cases) EXPECT_EQ(told_of(checked_as(base, {{name, bytes}})), told) << bytes;
}

// Only the header, which is all that the host reads.
inline std::string png_of_size(int width, int height) {
    std::string bytes("\x89PNG\r\n\x1A\n\0\0\0\x0DIHDR", 16);
    for (const int size : {width, height})
        bytes += {0, 0, static_cast<char>(size / 256), static_cast<char>(size % 256)};
    return bytes;
}

}  // namespace estafette::packs
