#pragma once

#include <algorithm>

#include "pong/physics/enum_array.hpp"

namespace pong {

/// How many values an enum has, given that it ends with `count`.
template <class Enum>
inline constexpr auto count_of = static_cast<std::size_t>(Enum::count);

/// An `EnumArray` whose list of entries cannot fall short of the enum.
template <class Enum, class Value>
struct EnumTable : EnumArray<Enum, Value, count_of<Enum>> {
    constexpr EnumTable() = default;

    template <std::size_t Count>
    constexpr EnumTable(const Value (&entries)[Count]) {
        static_assert(Count == count_of<Enum>, "give one entry for each value of the enum");
        std::ranges::copy(entries, this->begin());
    }
};

}  // namespace pong
