#pragma once

#include <cstdint>
#include <string_view>

// Users' records are filed under these numbers, so neither may ever change for a given text.
namespace pong {

/// Of every byte.
std::uint64_t text_fingerprint(std::string_view text);

/// Of the game that a valid court file describes. It takes no account of comments, order, layout, letter
/// case, how a number is spelt, or the court's name, description and look. Only keys that the file has are
/// counted, so a release that adds a key leaves it the same.
std::uint64_t game_fingerprint(std::string_view court_text);

}  // namespace pong
