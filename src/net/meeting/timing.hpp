#pragma once

// In seconds.
namespace pong {

inline constexpr double silence_to_notice = 0.75;
inline constexpr double patience_before_play = 10;
inline constexpr double patience_in_play = 30;
inline constexpr double countdown_seconds = 3;

}  // namespace pong
