#pragma once

#include <algorithm>
#include <list>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

namespace estafette::web {

// The last values that were put in, by key, in memory only. It may be called from several threads.
template <class Value>
class Recent {
public:
    Recent() = default;
    explicit Recent(std::size_t most) : most_(most) {}

    void put(const std::string& key, Value value) {
        const std::scoped_lock lock(mutex_);
        add(key, std::move(value));
    }

    std::optional<Value> find(const std::string& key) {
        const std::scoped_lock lock(mutex_);
        const auto found = place_of(key);
        return found == items_.end() ? std::nullopt : std::optional(found->second);
    }

    // Finds and forgets.
    std::optional<Value> take(const std::string& key) {
        const std::scoped_lock lock(mutex_);
        const auto found = place_of(key);
        if (found == items_.end()) return std::nullopt;
        std::optional<Value> value = std::move(found->second);
        items_.erase(found);
        return value;
    }

    // The key's value, made if there is none. Of two calls at the same moment, only one makes it.
    template <class Maker>
    Value once(const std::string& key, const Maker& make) {
        const std::scoped_lock lock(mutex_);
        if (place_of(key) == items_.end()) add(key, make());
        return place_of(key)->second;
    }

private:
    using Item = std::pair<std::string, Value>;

    auto place_of(const std::string& key) { return std::ranges::find(items_, key, &Item::first); }

    void add(const std::string& key, Value value) {
        if (const auto old = place_of(key); old != items_.end()) items_.erase(old);
        items_.emplace_front(key, std::move(value));
        if (items_.size() > most_) items_.pop_back();
    }

    std::size_t most_ = 256;
    std::mutex mutex_;
    std::list<Item> items_;
};

}  // namespace estafette::web
