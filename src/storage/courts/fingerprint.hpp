#pragma once

#include <cstdint>
#include <string_view>

// Users' records are filed under these numbers, so neither may ever change for a given text.
namespace pong {

/// Of every byte.
std::uint64_t text_fingerprint(std::string_view text);

/// Of the keys and values in a valid court file. Release 1.1 filed records under it, and it is only for
/// finding those. Today's are under `game_key`.
std::uint64_t game_fingerprint(std::string_view court_text);

}  // namespace pong
