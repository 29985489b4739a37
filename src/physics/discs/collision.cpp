#include "physics/discs/collision.hpp"

namespace pong {
namespace {

/// The earlier root of |p + v·t|² = distance², in the form that subtracts no near-equal numbers.
double straight_meeting_time(Vec2 position, Vec2 velocity, double distance) {
    const double closing = -dot(position, velocity);
    if (closing <= 0) return never;
    const double across = position.x * velocity.y - position.y * velocity.x;
    const double discriminant = dot(velocity, velocity) * distance * distance - across * across;
    if (discriminant <= 0) return never;
    return std::max(dot(position, position) - distance * distance, 0.0) / (closing + std::sqrt(discriminant));
}

/// A curved path cannot reach the circle before it reaches the circle's nearest tangent. Going from tangent
/// to tangent closes in on the meeting from before it, and a few rounds leave only rounding.
double curved_meeting_time(const Path& path, double distance, double horizon) {
    constexpr int most_rounds = 64;
    double time = 0;
    for (int round = 0; round < most_rounds && time <= horizon; ++round) {
        const Vec2 position = path.position_at(time);
        if (position == Vec2{}) return never;
        const Vec2 outward = position / length(position);
        const double gap = std::max(length(position) - distance, 0.0);
        const double wait =
            closing_time(gap, dot(path.velocity_at(time), outward), dot(path.acceleration, outward));
        time += wait;
        if (wait <= 1e-13 * horizon) break;
    }
    return time;
}

}  // namespace

Approach approach_of(const World& world, const Ball& first, const Ball& second) {
    const Vec2 between = second.position - first.position;
    const double distance = length(between);
    const Vec2 normal = distance > 0 ? between / distance : Vec2{1, 0};
    return {normal, distance - radius_of(world, first) - radius_of(world, second),
            dot(first.velocity - second.velocity, normal)};
}

double meeting_time(const Path& path, double distance, double horizon) {
    // Gravity pulls both discs alike, so each sees the other fly straight unless one rests or there is air.
    const double time = path.acceleration == Vec2{}
                            ? straight_meeting_time(path.position, path.velocity, distance)
                            : curved_meeting_time(path, distance, horizon);
    if (time <= horizon) return time;
    return never;
}

void push_apart(const World& world, Ball& first, Ball& second, Vec2 normal, double gain) {
    const double first_mass = mass_of(world, first);
    const double second_mass = mass_of(world, second);
    const double impulse = gain / (1 / first_mass + 1 / second_mass);
    first.velocity = first.velocity - normal * (impulse / first_mass);
    second.velocity = second.velocity + normal * (impulse / second_mass);
}

}  // namespace pong
