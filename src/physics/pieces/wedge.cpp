#include "physics/pieces/wedge.hpp"

#include <utility>

#include "physics/pieces/outline.hpp"
#include "physics/pieces/piece.hpp"

namespace pong {
namespace {

/// Bounces across a gap wider than this share of the ball's radius can be seen, and are all made.
constexpr double widest_play = 1.0 / 16;

/// One side of a wedge.
struct Jaw {
    Vec2 normal;  ///< a unit vector
    double restitution = 1;
};

/// What breaks, moves or kicks holds no ball.
std::optional<Jaw> jaw_at(const World& world, const Hit& hit) {
    if (hit.touch != Touch::bounce) return std::nullopt;
    const Vec2 normal = hit.normal / length(hit.normal);
    if (hit.barrier == nullptr) return Jaw{normal, world.restitution};
    if (hit.barrier->hits > 0 || is_mover(*hit.barrier) || shape_of(*hit.barrier).kick > 0)
        return std::nullopt;
    return Jaw{normal, hit.barrier->restitution.value_or(world.restitution)};
}

/// Plays out the bounces from jaw to jaw. The ball is caught if they go on until it has all but no energy.
bool is_caught(Vec2 velocity, Jaw next, Jaw last) {
    constexpr int fewest_bounces = 16;  // so that a dead jaw alone does not decide it
    if (next.restitution * last.restitution > 0.998) return false;  // that would take 10,000 bounces
    double energy_left = 1;  // a ball that gets out has about the product of its bounces' restitutions
    for (int bounces = 0;; ++bounces) {
        const double approach = -dot(velocity, next.normal);
        if (approach <= 0) return false;
        if (bounces >= fewest_bounces && energy_left < 1e-4) return true;
        velocity = velocity + next.normal * ((1 + next.restitution) * approach);
        energy_left *= next.restitution;
        std::swap(next, last);
    }
}

/// The barrier that was hit, or all that is behind the wall.
Outline outline_at(const World& world, const Hit& hit) {
    if (hit.barrier != nullptr) return outline_of(*hit.barrier);
    const Vec2 behind{-hit.normal.x * world.size.x, -hit.normal.y * world.size.y};
    return outline_of(Box{behind, behind + world.size});
}

/// Two surfaces may close in and still let a ball through, as two bumpers or the sides of a slot do.
bool lets_through(const World& world, const Hit& first, const Hit& second, double radius) {
    return gap_between(outline_at(world, first), outline_at(world, second)) >= 2 * radius * (1 - 1e-9);
}

}  // namespace

std::optional<Vec2> velocity_in_wedge(const World& world, const Hit& hit, const Flight& flight) {
    const std::optional<Jaw> jaw = jaw_at(world, hit);
    if (!jaw) return std::nullopt;
    const Ball& ball = flight.ball;
    const double radius = radius_of(world, ball);
    const double rebound = dot(ball.velocity, jaw->normal);
    const double play = widest_play * radius;
    const double seconds = rebound > play ? play / rebound : 1;  // to cross it, within reason
    const std::optional<Hit> ahead = sweep(world, {ball.position, ball.velocity}, radius, flight.time,
                                           flight.time + seconds, {{}, flight.foreseen_hits, is_disc(ball)});
    const std::optional<Jaw> facing = ahead ? jaw_at(world, *ahead) : std::nullopt;
    if (!facing || !is_caught(ball.velocity, *facing, *jaw) || lets_through(world, hit, *ahead, radius))
        return std::nullopt;

    const Vec2 along = ball.velocity - jaw->normal * rebound;
    const bool is_pinched = length(ahead->position - ball.position) < 1e-6 * radius &&
                            dot(along, facing->normal) < -1e-9 * length(along);
    return is_pinched ? Vec2{} : along;
}

}  // namespace pong
