#pragma once

#include <memory>

#include "ui/play/court_layer.hpp"

namespace pong {

/// Bricks, their shards and sounds, and the prizes that they give.
std::unique_ptr<CourtLayer> brick_layer();

}  // namespace pong
