#pragma once

namespace estafette::cli {

// Runs the command that the arguments name, and returns its exit code.
int run(int argc, const char* const* argv);

}  // namespace estafette::cli
