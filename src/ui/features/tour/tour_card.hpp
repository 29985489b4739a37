#pragma once

#include "ui/screen.hpp"

namespace pong {

Card tour_card(AppState& app);

}  // namespace pong
