#include "physics/pieces/meeting.hpp"

#include "physics/pieces/piece.hpp"

namespace pong {
namespace {

/// A ball cannot reach a convex shape before it reaches the shape's nearest tangent. So going from tangent to
/// tangent closes in on the meeting and never steps over it. A flat side takes one round, and a curve a few.
/// A path that would sink in by less than `slack` only grazes, as along two ramps laid end to end.
double touching_time(const Barrier& barrier, const Path& path, double radius, double horizon, double slack) {
    constexpr int most_rounds = 100;
    double time = 0;
    Nearness near = nearness(barrier, path.position);
    for (int round = 0; round < most_rounds; ++round) {
        const double gap = near.gap - radius;
        const double speed = dot(path.velocity_at(time), near.normal);
        const double acceleration = dot(path.acceleration, near.normal);
        const double sunk_at = time + closing_time(std::max(gap, 0.0) + slack, speed, acceleration);
        if (sunk_at > horizon) return never;
        near = nearness(barrier, path.position_at(sunk_at));
        if (near.gap - radius < std::min(gap, 0.0) - slack / 2)
            return time + closing_time(std::max(gap, 0.0), speed, acceleration);
        time = sunk_at;
    }
    return time;  // it is skimming along the surface
}

/// A centre that is already in the box, as on arrival, must leave before it can enter.
std::optional<Hit> enter_portal(const Barrier& portal, const Path& path, double horizon, double slack) {
    std::optional<Hit> entry;
    for (const Side side : all_sides) {
        const Vec2 normal = inward(side);
        const double gap =
            dot(path.position - (normal.x + normal.y > 0 ? portal.box.high : portal.box.low), normal);
        const double time = closing_time(gap > -slack ? std::max(gap, 0.0) : gap, dot(path.velocity, normal),
                                         dot(path.acceleration, normal));
        if (time > horizon || !contains(grown(portal.box, slack), path.position_at(time))) continue;
        entry = {time, path.position_at(time), normal, Surface::portal, Touch::pass, &portal, true};
        horizon = time;
    }
    return entry;
}

}  // namespace

std::optional<Hit> meet_as_circle(const World& world, const Barrier& barrier, const Path& path, double radius,
                                  double start, double horizon) {
    if (barrier.surface == Surface::portal) return enter_portal(barrier, path, horizon, piece_slack(world));

    // A mover stands still in its own frame, from one turn to the next.
    for (double time = 0; time < horizon;) {
        const Motion motion = motion_of(world, barrier, start + time);
        const Path seen{path.position_at(time) - motion.offset, path.velocity_at(time) - motion.velocity,
                        path.acceleration};
        const double wait =
            touching_time(barrier, seen, radius, std::min(motion.lasts, horizon - time), piece_slack(world));
        if (wait != never) {
            return Hit{.time = time + wait,
                       .position = path.position_at(time + wait),
                       .normal = nearness(barrier, seen.position_at(wait)).normal,
                       .surface = barrier.surface,
                       .barrier = &barrier,
                       .is_round = true,
                       .surface_velocity = motion.velocity};
        }
        time += motion.lasts;
    }
    return std::nullopt;
}

}  // namespace pong
