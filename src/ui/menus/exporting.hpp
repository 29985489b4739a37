#pragma once

#include "ui/app_state.hpp"

namespace pong {

/// Writes the player's records and courts as one file, and tells them where, or why not.
void export_progress(AppState& app);

}  // namespace pong
