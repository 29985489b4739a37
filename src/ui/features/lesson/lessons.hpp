#pragma once

#include "ui/screen.hpp"

namespace pong {

/// The lesson that a link names. Throws `BadInput` if there is none.
std::shared_ptr<Screen> screen_for_lesson(const std::string& name, AppState& app);

}  // namespace pong
