#pragma once

// In seconds.
namespace pong {

inline constexpr double silence_to_notice = 0.75;
inline constexpr double patience_with_a_call = 10;
inline constexpr double patience_with_silence = 130;  ///< a phone locked for two minutes, and its way back
inline constexpr double patience_with_a_pause = 120;
inline constexpr double countdown_seconds = 3;

}  // namespace pong
