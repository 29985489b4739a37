#pragma once

#include "physics/sweep.hpp"

namespace pong {

/// How far a ball may go into a piece by rounding alone.
constexpr double piece_slack(const World& world) {
    return 1e-14 * (world.size.x + world.size.y);
}

/// Where a round ball first meets a barrier of any kind, or its centre enters a portal. The path begins
/// `start` seconds into the tick, and is followed for `horizon` more.
std::optional<Hit> meet_as_circle(const World& world, const Barrier& barrier, const Path& path, double radius,
                                  double start, double horizon);

}  // namespace pong
