#pragma once

#include <algorithm>
#include <span>

#include "pong/physics/step.hpp"

namespace pong {

/// One ball's share of the contacts of one step.
inline std::span<const Contact> contacts_of(std::span<const Contact> contacts, int ball_id) {
    const auto found =
        std::ranges::equal_range(contacts, ball_id, {}, [](const Contact& each) { return each.before.id; });
    return {found.begin(), found.end()};
}

}  // namespace pong
