#pragma once

#include "pong/game/match.hpp"

// The slam and the curve, for a court that has `SlamRules`.
namespace pong {

inline constexpr double slam_window = 0.12;  ///< seconds from the start of a push to the contact, at most
inline constexpr int least_slam_push = 50;
inline constexpr int most_slams = 6;  ///< in a row; further ones keep the ball's speed

/// The input with a full push towards the rival.
Input with_lunge(Input input, const Paddle& paddle);

/// Before the physics: notes the pushes that begin, and slows a paddle whose push has come to nothing.
void follow_lunges(const SlamRules& rules, Match& match, const Inputs& inputs, Events& events);

/// Whether this strike is a slam. One push makes one slam.
bool spend_lunge(Lunge& lunge, const Contact& strike);

/// The spin that turns the player's return by the rules' angle on its way across. As with a bat, a paddle
/// that brushes upward makes it dip.
double curving_spin(const SlamRules& rules, const World& world, Player player, const Ball& ball);

}  // namespace pong
