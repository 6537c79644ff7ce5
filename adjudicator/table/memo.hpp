#pragma once

#include <memory>
#include <mutex>

namespace estafette {

// Holds one value that is worked out from its owner when first wanted, by any thread. A copy starts empty, since its
// owner may then be changed.
class Memo {
public:
    Memo() = default;
    Memo(const Memo& /*other*/) {}
    Memo(Memo&& /*other*/) noexcept {}
    Memo& operator=(const Memo& other) {
        if (this != &other) value_.reset();
        return *this;
    }
    Memo& operator=(Memo&& /*other*/) noexcept {
        value_.reset();
        return *this;
    }
    ~Memo() = default;

    // Every call on one Memo must ask for the same type.
    template <class Value, class Make>
    const Value& get(const Make& make) const {
        const std::scoped_lock lock(mutex_);
        if (!value_) value_ = std::make_shared<const Value>(make());
        return *static_cast<const Value*>(value_.get());
    }

private:
    mutable std::mutex mutex_;
    mutable std::shared_ptr<const void> value_;
};

}  // namespace estafette
