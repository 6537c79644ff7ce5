#pragma once

#include <functional>
#include <list>
#include <mutex>
#include <string>

#include "store/store.hpp"

namespace estafette::store {

// Lets the writers of different games share one sync of the disk. One of their threads does the writing for all, since
// the store would stand idle each time that it passed from one thread to the next.
class Batches {
public:
    // It must not commit. It returns whether to keep what it has written; if it throws, nothing is kept.
    using Job = std::function<bool(Writing&)>;

    explicit Batches(Store& store) : store_(store) {}

    // The job is about that game alone, and sees nothing of it that is not on disk. When this returns, what it wrote is
    // on disk. Throws what the job threw, or a Failure.
    void write(const std::string& game, const Job& job);
    // How many jobs are waiting to begin.
    [[nodiscard]] std::size_t queuing();

private:
    struct Errand;
    using Errands = std::list<Errand*>;

    void lead() noexcept;
    void run(Errands& batch);
    bool take_next(Errands& batch);

    Store& store_;
    std::mutex guard_;
    Errands waiting_;
    bool has_leader_ = false;
};

}  // namespace estafette::store
