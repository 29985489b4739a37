#pragma once

#include <string_view>

#include "sdl/handle.hpp"

namespace pong {

/// A character in white block capitals, for a program that was built on a machine with no font.
/// `pixels` is the em. Anything but ASCII is a small square.
SurfaceHandle spare_glyph(std::string_view character, int pixels);

}  // namespace pong
