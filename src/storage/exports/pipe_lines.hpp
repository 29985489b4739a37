#pragma once

#include <string>
#include <string_view>

#include "pong/game/match.hpp"

// The lines that pass between the game and a program that plays it.
namespace pong {

inline constexpr std::size_t longest_answer = 200;  ///< bytes
inline constexpr int longest_hold = 1'000'000'000;  ///< ticks

/// A line of JSON. `phase` is given apart from the match, since a game that is cut short is over too.
std::string state_line(std::int64_t game, Phase phase, const Match& match);

struct Answer {
    Input input;
    int ticks = 1;  ///< for how long to hold it
};

/// Reads `X Y` or `X Y TICKS`. Throws `BadInput`, with the line's number and what is allowed.
Answer parse_answer(std::string_view line, std::int64_t line_number);

}  // namespace pong
