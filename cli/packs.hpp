#pragma once

#include "cli/commands.hpp"
#include "packs/check.hpp"

// What other commands need of an owner's pack.
namespace estafette::cli {

struct OwnPack {
    std::vector<packs::File> files;
    packs::Checked checked;

    // Ours, if there are no files.
    [[nodiscard]] std::shared_ptr<const Box> box_with(const std::string& scenario) const;
};

// The files and folders of --pack, checked, with any notes on standard error. Throws a Refusal that lists its faults.
OwnPack own_pack_of(const Arguments& arguments);

// Empty if there are none.
std::string differences_section(const Words& differences);

}  // namespace estafette::cli
