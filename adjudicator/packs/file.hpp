#pragma once

#include <string>

namespace estafette::packs {

struct File {
    std::string name;
    std::string bytes;
};

}  // namespace estafette::packs
