#pragma once

#include <span>
#include <string>

#include "paint/canvas.hpp"
#include "ui/app_state.hpp"

namespace pong {

/// A key and what it does, in the row at the foot of every screen. A click on a hint does its action,
/// which is how the mouse alone reaches everything.
struct Hint {
    std::string keys;
    std::string words;
    Action action = Action::none;
};

/// The hint for an action, naming its bound key, or its button if a pad was used last.
Hint hint(const AppState& app, Action action, std::string words);

/// The hint for the two arrows that work a menu along this axis.
Hint menu_hint(Axis axis, std::string words);

/// The keys that move a seat's paddle along an axis.
std::string move_keys(const AppState& app, Player seat, Axis axis);

void draw_hints(Canvas& canvas, std::span<const Hint> hints);
Action hint_at(std::span<const Hint> hints, Vec2 point);

}  // namespace pong
