#pragma once

#include <list>
#include <memory>
#include <mutex>

#include "host/shelf.hpp"
#include "record/reel.hpp"

namespace estafette {

// The games that were last replayed, within a fixed amount of memory. Threads may share it.
// A reel holds every secret, so nothing of one leaves the host but through a caller's eyes.
class Reels {
public:
    struct Loaded {
        std::shared_ptr<const Box> box;  // Keeps the reel's pack alive.
        Reel reel;
    };
    using Shared = std::shared_ptr<const Loaded>;

    static constexpr std::size_t usual_room = 24 << 20;
    // The last reel is kept even if it alone is larger than `room`.
    explicit Reels(std::size_t room = usual_room) : room_(room) {}

    // It reaches the game's last entry at least. Only the entries that it lacked are read.
    Shared of(Shelf& shelf, const store::Reading& reading, const store::Game& game);
    [[nodiscard]] bool has(const std::string& game) { return find(game) != nullptr; }

private:
    Shared find(const std::string& game);
    void keep(const Shared& loaded);

    std::size_t room_;
    std::mutex loading_;  // One game is read at a time, so that many requests do not each hold a copy.
    std::mutex guard_;
    std::list<Shared> kept_;  // The last used first.
};

}  // namespace estafette
