#pragma once

#include <optional>
#include <string>

#include "ui/input/device_event.hpp"

namespace pong {

/// The digit, minus sign or decimal point on a key of the top row or the keypad. A comma is a point too.
std::optional<char> number_character(Key key, const KeyLabels& labels);

/// Nothing unless all of the text is one number.
std::optional<double> typed_number(const std::string& text);

}  // namespace pong
