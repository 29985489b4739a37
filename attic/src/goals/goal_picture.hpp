#pragma once

#include <array>

#include "paint/canvas.hpp"
#include "pong/game/match.hpp"
#include "storage/profile/records.hpp"

// Medals, and a goal before and during play. Each court here must have one.
namespace pong {

inline constexpr std::array all_medals{Medal::bronze, Medal::silver, Medal::gold};
inline constexpr EnumArray<Medal, std::string_view, 4> medal_labels{{"No medal", "Bronze", "Silver", "Gold"}};
inline constexpr EnumArray<Medal, Colour, 4> medal_colours{
    {Colour{0xF4, 0xF6, 0xFB}, Colour{0xD4, 0x90, 0x5C}, Colour{0xC5, 0xCE, 0xE4}, Colour{0xFF, 0xD1, 0x5C}}};

/// A disc if the record has this medal, and a thin ring if not. One that took an assist has a hole.
void draw_medal(Canvas& canvas, Medal medal, const Record& record, Vec2 centre, double radius);

/// All three, side by side.
void draw_medal_row(Canvas& canvas, const Record& record, Vec2 centre, double radius);

/// All three across a box, each over its name and what it asks.
void draw_medal_cards(Canvas& canvas, const Court& court, const Record& record, const Box& box);

/// The panel before the first serve: the task, the medals and the prizes that the court holds.
void draw_briefing(Canvas& canvas, const Court& court, const Record& record, std::string_view prompt);

/// The progress to the left of a gap in the top bar, and the medal that is still in reach to its right.
void draw_goal_status(Canvas& canvas, const Court& court, const Match& match, Vec2 centre, double gap);

/// A dot for each life, the first at `first` and each `step` on from the last.
void draw_lives(Canvas& canvas, const Goal& goal, const Match& match, Vec2 first, Vec2 step);

}  // namespace pong
