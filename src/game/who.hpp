#pragma once

#include <string_view>

#include "pong/physics/enum_array.hpp"

namespace pong {

/// Who moves a paddle.
enum class Who { human, easy, normal, hard, expert, follow, still };

inline constexpr EnumArray<Who, std::string_view, 7> who_names{
    {"human", "easy", "normal", "hard", "expert", "follow", "still"}};

/// The computer's levels of skill, weakest first.
inline constexpr std::array levels{Who::easy, Who::normal, Who::hard, Who::expert};

constexpr bool is_level(Who who) {
    return who >= Who::easy && who <= Who::expert;
}

}  // namespace pong
