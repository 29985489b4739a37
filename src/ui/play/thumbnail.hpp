#pragma once

#include <memory>

#include "ui/app_state.hpp"
#include "ui/kit/widgets.hpp"

namespace pong {

/// A small picture of a court a moment after its first serve, on a ground of the court's own colour.
Picture thumbnail_of(const Court& court, AppState& app);

}  // namespace pong
