#pragma once

#include <string_view>

#include "ui/kit/widgets.hpp"

namespace pong {

/// The text as a QR code on a white card, which fills the largest square in its box. It is empty if the text
/// is over 2953 bytes, the most that a code holds. Making one takes a while, so keep it between frames.
Picture qr_picture(std::string_view text);

}  // namespace pong
