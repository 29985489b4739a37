#pragma once

#include <memory>

#include "ui/play/court_layer.hpp"

namespace pong {

/// Ramps, bumpers, portals and movers, with their flashes and sounds.
std::unique_ptr<CourtLayer> piece_layer();

}  // namespace pong
