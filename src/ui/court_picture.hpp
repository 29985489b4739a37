#pragma once

#include "storage/settings.hpp"
#include "ui/stage.hpp"

namespace pong {

/// A match in full, or only what moves and what it hits, as behind a menu or under the lab's grid.
enum class Detail { full, bare };

/// Draws a match in its court's look.
void draw_court(Canvas& canvas, const Scene& scene, const View& view, const Settings& settings,
                Detail detail);

}  // namespace pong
