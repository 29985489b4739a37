#pragma once

#include <optional>

#include "pong/physics/world.hpp"

namespace pong {

/// A ball and a disc just after they have met.
struct Knock {
    Ball ball;
    Ball disc;
    double seconds = 0;  ///< from now
};

/// Looks ahead for a ball's next collision with one disc, through the paddles and any other discs. It is
/// near enough for a player: a meeting at the very moment of a bounce can be misjudged.
std::optional<Knock> foresee_knock(const World& world, Ball ball, Ball disc, double horizon);

}  // namespace pong
