#pragma once

#include <memory>
#include <string>

#include "ui/screen.hpp"

namespace pong {

/// The lesson that a link names: "momentum/4" at that page, and "momentum" where the student left it.
/// Throws `BadInput` if there is no such lesson or page.
std::shared_ptr<Screen> screen_for_lesson(const std::string& link, AppState& app);

}  // namespace pong
