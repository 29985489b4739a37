#pragma once

#include <memory>

#include "ui/play/court_layer.hpp"

namespace pong {

/// Whichever of these the court has: rackets, a table and net, whose serve it is, where the ball will land,
/// and the umpire's words.
std::unique_ptr<CourtLayer> table_layer();

/// The spin of a ball, and a pointer to it when it is above the court.
std::unique_ptr<CourtLayer> flight_layer();

}  // namespace pong
