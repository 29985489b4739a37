#pragma once

#include <string>

#include "ui/screen.hpp"

namespace pong {

/// `kind` is "court", "lesson" or "experiment", as in a web page's `?lesson=momentum`, "join" with a
/// game's code, or "shared" with a link to a court or a replay. Throws `BadInput` if there is no such thing.
std::shared_ptr<Screen> screen_for_link(std::string_view kind, const std::string& name, AppState& app);

}  // namespace pong
