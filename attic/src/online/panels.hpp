#pragma once

#include <string>
#include <string_view>

#include "paint/canvas.hpp"
#include "pong/game/court.hpp"

// The two panels, side by side, that the online screens share.
namespace pong {

inline constexpr Box left_panel{{40, 84}, {630, 644}};
inline constexpr Box right_panel{{650, 84}, {1240, 644}};

/// A row inside a panel's margins.
constexpr Box row_of(const Box& panel, double top, double height) {
    return {{panel.low.x + 30, top}, {panel.high.x - 30, top + height}};
}

/// The screen's name and both panels, each with its heading.
void draw_online_panels(Canvas& canvas, std::string_view left_heading, std::string_view right_heading);

/// A quiet line from a panel's left margin.
void draw_caption(Canvas& canvas, const Box& panel, double y, std::string_view words);

/// "First to 11", or nothing if the court has no such target.
std::string length_of_game(const Court& court);

}  // namespace pong
