// libFuzzer's way in. scripts/fuzz runs it as: fuzzer --target=NAME --seeds=FOLDER [LIBFUZZER_OPTION...]
#include <fmt/core.h>

#include <cstdint>
#include <fstream>
#include <span>

#include "fuzz/targets.hpp"

namespace {

const estafette::fuzz::Target* fuzzed = nullptr;

// libFuzzer passes over options that begin with two dashes.
std::string option_in(std::span<char*> arguments, std::string_view opening) {
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(opening)) return std::string(argument.substr(opening.size()));
    }
    return {};
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter, misc-use-internal-linkage): libFuzzer's.
extern "C" int LLVMFuzzerInitialize(int* count, char*** values) {
    const std::span arguments(*values, *count);
    fuzzed = &estafette::fuzz::target_called(option_in(arguments, "--target="));
    const std::string folder = option_in(arguments, "--seeds=");
    int number = 0;
    for (const std::string& seed : fuzzed->seeds()) {
        if (!folder.empty()) std::ofstream(fmt::format("{}/seed-{}", folder, ++number), std::ios::binary) << seed;
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    estafette::fuzz::feed(*fuzzed, {reinterpret_cast<const char*>(bytes), size});
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter, misc-use-internal-linkage)
