#include "cli/command_line.hpp"

// jemalloc's settings, where it is linked. Left to itself it keeps four heaps for each core, freed memory for ten
// seconds and a large cache for each thread, which takes a busy server past 200 MB.
extern "C" {
// NOLINTNEXTLINE(misc-use-internal-linkage): jemalloc looks for it by name.
const char* malloc_conf = "narenas:2,dirty_decay_ms:1000,tcache_nslots_small_max:64,tcache_nslots_large:4";
}

int main(int argc, char** argv) {
    return estafette::cli::run(argc, argv);
}
