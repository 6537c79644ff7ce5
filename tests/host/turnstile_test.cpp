#include "host/turnstile.hpp"

#include <gtest/gtest.h>

#include <future>

namespace estafette {
namespace {

TEST(Turnstile, ItLetsInSoManyAndThenOneForEachThatLeaves) {
    Turnstile two(2);
    two.lock();
    EXPECT_TRUE(two.try_lock());
    EXPECT_FALSE(two.try_lock());
    EXPECT_FALSE(two.try_lock_for(std::chrono::milliseconds(1)));
    std::future<bool> waiter =
        std::async(std::launch::async, [&] { return two.try_lock_for(std::chrono::minutes(1)); });
    two.unlock();
    EXPECT_TRUE(waiter.get());
    EXPECT_FALSE(two.try_lock());
}

}  // namespace
}  // namespace estafette
