#pragma once

#include <string>

namespace pong {

/// Shows the message in a dialog of the system's, and waits until that is closed. It needs no window.
void show_error_box(const std::string& message);

}  // namespace pong
