#pragma once

#include <functional>
#include <string>

namespace estafette {

struct Apart {
    enum class End { Done, TooSlow, Crashed };
    End end = End::Done;
    std::string text;  // What the work returned, if it is done.
};

// Runs `work` in a copy of this process, with that much processor time and a gigabyte more memory, so that nothing it
// does can stop the host. The copy has no other thread, and none of the host's files or sockets.
Apart run_apart(const std::function<std::string()>& work, int seconds);

}  // namespace estafette
