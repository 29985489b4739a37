#pragma once

#include <memory>

#include "ui/play/court_layer.hpp"

namespace pong {

/// The picture of discs, and their knocks.
std::unique_ptr<CourtLayer> disc_layer();

}  // namespace pong
