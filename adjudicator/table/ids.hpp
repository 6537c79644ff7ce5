#pragma once

#include <compare>
#include <cstdint>
#include <initializer_list>
#include <vector>

namespace estafette {

// A position in one of the pack's lists. A default id is "none", and is false.
template <class Tag>
struct Id {
    std::int16_t index = -1;

    constexpr Id() = default;
    constexpr explicit Id(int position) : index(static_cast<std::int16_t>(position)) {}
    constexpr explicit operator bool() const { return index >= 0; }
    friend constexpr auto operator<=>(Id, Id) = default;
};

using Side = Id<struct SideTag>;
using Seat = Id<struct SeatTag>;
using Place = Id<struct PlaceTag>;
using Link = Id<struct LinkTag>;
using Piece = Id<struct PieceTag>;
using Troop = Id<struct TroopTag>;  // A kind of strength point. They are counted, not told apart.
using Pile = Id<struct PileTag>;
using Card = Id<struct CardTag>;
using Track = Id<struct TrackTag>;
using Marker = Id<struct MarkerTag>;
using Terrain = Id<struct TerrainTag>;  // A kind of hex, hexside or road.
using Region = Id<struct RegionTag>;

// Every id of a list, for a range-based for.
template <class Key>
class IdRange {
public:
    struct Iterator {
        int at;
        Key operator*() const { return Key(at); }
        void operator++() { ++at; }
        bool operator!=(Iterator other) const { return at != other.at; }
    };
    explicit IdRange(int count) : count_(count) {}
    [[nodiscard]] Iterator begin() const { return {0}; }
    [[nodiscard]] Iterator end() const { return {count_}; }

private:
    int count_;
};

// Throws std::out_of_range. It is apart from its callers so that they stay small enough to inline.
[[noreturn]] void no_such_index(int index);

// A flat array indexed by one kind of id. Ids can come from a stranger's pack or record, so each is checked.
template <class Key, class Value>
class ById {
public:
    ById() = default;
    explicit ById(int count, const Value& value = {}) : values_(count, value) {}

    [[gnu::always_inline]] Value& operator[](Key key) { return values_[checked(key)]; }
    [[gnu::always_inline]] const Value& operator[](Key key) const { return values_[checked(key)]; }
    Key add(Value value) {
        values_.push_back(std::move(value));
        return Key(size() - 1);
    }
    [[nodiscard]] int size() const { return static_cast<int>(values_.size()); }
    [[nodiscard]] IdRange<Key> ids() const { return IdRange<Key>(size()); }
    [[nodiscard]] auto begin() const { return values_.begin(); }
    [[nodiscard]] auto end() const { return values_.end(); }
    bool operator==(const ById&) const = default;

private:
    [[nodiscard, gnu::always_inline]] std::size_t checked(Key key) const {
        const auto index = static_cast<std::size_t>(key.index);
        if (index >= values_.size()) [[unlikely]]
            no_such_index(key.index);
        return index;
    }

    std::vector<Value> values_;
};

// The seats through whose eyes something is seen. A spectator has none.
class Seats {
public:
    static constexpr int most = 16;

    constexpr Seats() = default;
    constexpr Seats(std::initializer_list<Seat> seats) {
        for (const Seat seat : seats) add(seat);
    }
    // Sees even what no seat may, as everyone does once a game is over.
    static constexpr Seats all_seeing() {
        Seats seats;
        seats.bits_ = ~0U;
        return seats;
    }

    constexpr void add(Seat seat) { bits_ |= 1U << seat.index; }
    constexpr void add(Seats others) { bits_ |= others.bits_; }
    [[nodiscard]] constexpr bool has(Seat seat) const { return seat && (bits_ >> seat.index & 1U) != 0; }
    [[nodiscard]] constexpr bool is_within(Seats others) const { return (bits_ & ~others.bits_) == 0; }
    [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
    [[nodiscard]] constexpr bool sees_all() const { return bits_ == ~0U; }
    bool operator==(const Seats&) const = default;

private:
    std::uint32_t bits_ = 0;
};

}  // namespace estafette
