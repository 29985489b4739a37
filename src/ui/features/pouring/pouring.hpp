#pragma once

#include <memory>

#include "ui/play/court_layer.hpp"

namespace pong {

/// The hint and the button for adding balls.
std::unique_ptr<CourtLayer> pouring_layer();

/// Adds the balls that a person pours to the first seat, so that they can pour while the computer plays too.
Seats with_pouring_controls(Seats seats, AppState& app);

}  // namespace pong
