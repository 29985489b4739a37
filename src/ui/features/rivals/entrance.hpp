#pragma once

#include "ui/hooks.hpp"

namespace pong {

/// The rival over its place, beside what there is to know of the game. Empty unless the computer plays one.
Entrance rival_entrance(const Series& series, AppState& app);

}  // namespace pong
