#pragma once

#include <memory>

#include "ui/play/court_layer.hpp"

namespace pong {

/// The lunge, the shock and the sound of a slam, and the rings that teach its timing.
std::unique_ptr<CourtLayer> slam_layer();

/// A click, a second finger or the A of a pad lunges, as a push towards the rival does.
Seats with_slam_controls(Seats seats, const Setup& setup, AppState& app);

}  // namespace pong
