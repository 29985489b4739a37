#pragma once

#include <memory>

#include "ui/screen.hpp"

namespace pong {

/// The editor, on a copy of this court. Saving it replaces no file, so the court may be a stranger's.
std::shared_ptr<Screen> screen_for_editing(const Court& court, AppState& app);

/// The choice of what to start from: an empty court, a kept draft or any other court.
std::shared_ptr<Screen> screen_for_making(AppState& app);

Card make_card(AppState& app);

}  // namespace pong
