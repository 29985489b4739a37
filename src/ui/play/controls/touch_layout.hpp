#pragma once

#include <string>
#include <vector>

#include "game/setup.hpp"
#include "ui/play/controls/controls.hpp"
#include "ui/play/presenter.hpp"

// Where fingers steer and fire. Each person has a pad off the court, so that no finger need cover a paddle.
namespace pong {

struct TouchLayout {
    std::vector<TouchZone> zones;
    PerPlayer<std::optional<Box>> pads;
    PerPlayer<std::optional<Box>> fire_buttons;
    PerPlayer<bool> is_trackpad;
};

/// One person has the whole window, and two a half each. With `has_pads` it also cuts those off `area`.
/// Only the way up of `view` counts.
TouchLayout lay_out_touch(const Setup& setup, const CourtView& view, const Box& window, Box& area,
                          bool can_fire, bool has_pads);

void draw_touch_pads(Canvas& canvas, const TouchLayout& layout, const Scene& scene, const CourtView& view,
                     const std::string& fire_label);

}  // namespace pong
