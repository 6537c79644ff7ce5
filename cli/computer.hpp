#pragma once

#include <thread>

#include "host/computer.hpp"

namespace estafette::cli {

// It logs to standard error.
Computer computer_for(Host& host);

// While one exists, the computer makes its moves on a thread of its own. The samples are played on another.
class ServingComputer {
public:
    ServingComputer(Host& host, bool with_samples);

private:
    std::jthread mover_;
    std::jthread sampler_;
};

}  // namespace estafette::cli
