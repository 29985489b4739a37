#pragma once

#include "storage/profile/settings.hpp"
#include "ui/match/presenter.hpp"

namespace pong {

enum class Detail {
    full,
    bare,     ///< with no score, as behind a menu
    diagram,  ///< with no glow either, and with walls in every look, as in the lab
};

/// For every look to call before it draws the paddles and the balls, so that nothing here hides one.
void draw_bricks_and_prizes(Canvas& canvas, const Scene& scene, const CourtView& view,
                            const Settings& settings, Detail detail);

/// Draws a match in its court's look.
void draw_court(Canvas& canvas, const Scene& scene, const CourtView& view, const Settings& settings,
                Detail detail);

}  // namespace pong
