#pragma once

#include <memory>

#include "ui/play/court_layer.hpp"

namespace pong {

/// The spin of a ball, and a pointer to it when it is above the court.
std::unique_ptr<CourtLayer> flight_layer();

}  // namespace pong
