#pragma once

#include <array>

#include "storage/profile/records.hpp"
#include "ui/kit/column.hpp"
#include "ui/play/score/contest.hpp"

namespace pong {

/// A task and three medals, in place of the usual records.
const Contest& goal_contest();

/// What each medal asks, the best so far, and the prizes.
void show_medal_terms(Column& column, const Court& court, const Record& record);

// Pictures of medals. One that took an assist has a hole.

inline constexpr std::array all_medals{Medal::bronze, Medal::silver, Medal::gold};
inline constexpr EnumArray<Medal, Colour, 4> medal_colours{
    {Colour{0xF4, 0xF6, 0xFB}, Colour{0xD4, 0x90, 0x5C}, Colour{0xC5, 0xCE, 0xE4}, Colour{0xFF, 0xD1, 0x5C}}};

/// A disc if the record has this medal, and a thin ring if not.
void draw_medal(Canvas& canvas, Medal medal, const Record& record, Vec2 centre, double radius);

/// The record's best medal, large and in its own light. It must have one.
void show_large_medal(Column& column, const Record& record);

}  // namespace pong
