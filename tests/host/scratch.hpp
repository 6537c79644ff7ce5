#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

#include "dice/crypto.hpp"

namespace estafette {

// A new folder, which is removed with all that it holds when the test ends.
class ScratchFolder {
public:
    ScratchFolder() { std::filesystem::create_directory(path_); }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::string file(const std::string& name) const { return (path_ / name).string(); }

    void write(const std::string& name, const std::string& bytes) const {
        std::ofstream(file(name), std::ios::binary) << bytes;
    }
    [[nodiscard]] std::string read(const std::string& name) const {
        std::ostringstream bytes;
        bytes << std::ifstream(file(name), std::ios::binary).rdbuf();
        return bytes.str();
    }

private:
    std::filesystem::path path_ = std::filesystem::temp_directory_path() / ("estafette-" + random_hex(8));
};

}  // namespace estafette
