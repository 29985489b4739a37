#pragma once

#include <string_view>

#include "pong/physics/enum_array.hpp"

namespace pong {

/// Who moves a paddle.
enum class PlayerKind { human, easy, normal, hard, expert, follow, still };

inline constexpr EnumArray<PlayerKind, std::string_view, 7> player_kind_names{
    {"human", "easy", "normal", "hard", "expert", "follow", "still"}};

/// The computer's levels of skill, weakest first.
inline constexpr std::array levels{PlayerKind::easy, PlayerKind::normal, PlayerKind::hard,
                                   PlayerKind::expert};

constexpr bool is_level(PlayerKind who) {
    return who >= PlayerKind::easy && who <= PlayerKind::expert;
}

}  // namespace pong
