#pragma once

#include <cstddef>

#include "game/replay/replay.hpp"

// The bytes that each part of a replay takes in its file, at most. They are exact but for the digits of
// fractions, which would be slow to count while a game is played.
namespace pong {

/// The row for `changes.back()`.
std::size_t bytes_of_last_row(const std::vector<InputChange>& changes);

std::size_t bytes_of(const Checkpoint& checkpoint);

/// The room to keep for the rest: the court, and the last tick's inputs and checkpoint.
std::size_t bytes_to_keep_free(const Court& court);

}  // namespace pong
