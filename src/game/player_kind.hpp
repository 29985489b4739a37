#pragma once

#include <string_view>

#include "game/enum_table.hpp"

namespace pong {

/// Who moves a paddle.
enum class PlayerKind { human, easy, normal, hard, expert, follow, still, pipe, count };

/// As they are written in files and on the command line.
inline constexpr EnumTable<PlayerKind, std::string_view> player_kind_names{
    {"human", "easy", "normal", "hard", "expert", "follow", "still", "pipe"}};

/// The computer's levels of skill, weakest first.
inline constexpr std::array levels{PlayerKind::easy, PlayerKind::normal, PlayerKind::hard,
                                   PlayerKind::expert};

constexpr bool is_level(PlayerKind kind) {
    return kind == PlayerKind::easy || kind == PlayerKind::normal || kind == PlayerKind::hard ||
           kind == PlayerKind::expert;
}

}  // namespace pong
