#pragma once

#include <string_view>

// What is checked before toml++ sees a file. These throw `BadInput`, naming `origin`.
namespace pong {

/// Refuses what is not UTF-8 text.
void check_text(std::string_view text, std::string_view origin);

/// Refuses TOML that is nested deeply enough to overflow the stack, or has enough values to fill the memory.
void check_limits(std::string_view text, std::string_view origin);

}  // namespace pong
