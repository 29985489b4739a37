#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>

#include "pong/game/match.hpp"
#include "storage/files.hpp"

namespace pong {

/// What `load` makes of the bytes, or nothing if it refuses them. Any other exception is a finding.
template <class Load>
std::optional<std::invoke_result_t<Load, std::string_view>> accepted(const std::uint8_t* data,
                                                                     std::size_t size, const Load& load) {
    try {
        return load(std::string_view(reinterpret_cast<const char*>(data), size));
    } catch (const BadInput&) {
        return std::nullopt;
    }
}

/// Roughly the work of the latest tick, so that a crowded court is given fewer ticks.
inline std::size_t work_of(const Match& match, const Events& events) {
    return (1 + match.world.balls.size() + events.contacts.size()) * (1 + match.world.barriers.size() / 8);
}

inline constexpr std::size_t most_work = 2000;

}  // namespace pong
