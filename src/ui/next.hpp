#pragma once

#include <variant>

#include "game/setup.hpp"

namespace pong {

struct Stay {};
struct GoBack {};
struct Quit {};
struct OpenSettings {};
struct OpenKeys {};

struct OpenGame {
    Setup setup;
};

/// Where a screen wants to go after a command.
using Next = std::variant<Stay, GoBack, Quit, OpenSettings, OpenKeys, OpenGame>;

}  // namespace pong
