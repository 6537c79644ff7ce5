#include <malloc.h>

#include "cli/command_line.hpp"

int main(int argc, char** argv) {
#ifdef M_ARENA_MAX
    // glibc would keep eight heaps for each core, and each would stay as large as it had ever been.
    mallopt(M_ARENA_MAX, 2);  // NOLINT(concurrency-mt-unsafe): there is one thread so far.
#endif
    return estafette::cli::run(argc, argv);
}
