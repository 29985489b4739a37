#pragma once

#include <array>
#include <cstddef>

namespace pong {

/// An array with one element for each value of an enum, and indexed by it.
template <class Key, class Value, std::size_t Count>
struct EnumArray {
    std::array<Value, Count> values{};

    constexpr Value& operator[](Key key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Key key) const { return values[static_cast<std::size_t>(key)]; }
    constexpr auto begin() { return values.begin(); }
    constexpr auto end() { return values.end(); }
    constexpr auto begin() const { return values.begin(); }
    constexpr auto end() const { return values.end(); }
    friend constexpr bool operator==(const EnumArray& a, const EnumArray& b) { return a.values == b.values; }
};

}  // namespace pong
