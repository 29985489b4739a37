#pragma once

#include <memory>

#include "ui/play/court_layer.hpp"

namespace pong {

/// The 1972 board: white on black, square, with no effects, and three beeps.
std::unique_ptr<CourtLayer> arcade_layer();

}  // namespace pong
