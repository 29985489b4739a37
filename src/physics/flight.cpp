#include "physics/flight.hpp"

#include "physics/air.hpp"
#include "physics/friction.hpp"
#include "pong/physics/bounce.hpp"

namespace pong {
namespace {

/// The paddle that was hit, where it is at that instant.
std::optional<Paddle> paddle_at(const World& world, Surface surface, double time) {
    const std::optional<Player> player = player_of(surface);
    std::optional<Paddle> paddle = player ? world.paddles[*player] : std::nullopt;
    if (paddle) paddle->position = paddle->position + paddle->velocity * time;
    return paddle;
}

Ball bounce(const World& world, const Hit& hit, const std::optional<Paddle>& paddle, Ball ball) {
    // Nothing for a plain paddle. A racket may not hit the ball again until it has bounced.
    ball.struck_by = paddle && is_racket(*paddle) ? player_of(hit.surface) : std::nullopt;
    if (paddle && hit.touch == Touch::strike) return strike(*paddle, ball, radius_of(world, ball));
    if (world.bounces_stop_spin) ball.spin = 0;
    double restitution = paddle ? 1 : world.restitution;
    if (hit.barrier != nullptr) restitution = hit.barrier->restitution.value_or(restitution);
    if (hit.barrier != nullptr && hit.barrier->friction > 0 && length(hit.normal) == 1) {
        return rub(ball, radius_of(world, ball), {hit.normal, {}, restitution, hit.barrier->friction});
    }
    ball.velocity = reflect(ball.velocity, hit.normal, restitution);
    return ball;
}

/// A ball that barely rebounds rests. And since a paddle adds no speed, one that is faster than the ball
/// carries it.
void hold_if_caught(const World& world, const Hit& hit, Vec2 surface_velocity, Flight& flight) {
    for (const Axis axis : both_axes) {
        const double outward = hit.normal[axis];
        if (outward == 0) continue;
        const double least_rebound = axis == Axis::y && outward > 0 ? resting_speed(world) : 0;
        double& speed = flight.ball.velocity[axis];
        if ((speed - surface_velocity[axis]) * outward < least_rebound)
            flight.held[axis] = surface_velocity[axis];
        if (speed * outward < least_rebound) speed = 0;
    }
}

}  // namespace

Path path_of(const World& world, const Flight& flight, double until) {
    Path path{flight.ball.position, flight.ball.velocity, {0, -world.gravity}};
    if (world.air != Air{}) path.acceleration = mean_acceleration(world, flight.ball, until - flight.time);
    for (const Axis axis : both_axes) {
        if (const std::optional<double> speed = flight.held[axis]) {
            path.velocity[axis] = *speed;
            path.acceleration[axis] = 0;
        }
    }
    return {path.position, along_track(flight, path.velocity), along_track(flight, path.acceleration)};
}

std::optional<Contact> fly(const World& world, Flight& flight, double until, Paddles paddles) {
    const Path path = path_of(world, flight, until);
    PerPlayer<bool> is_solid;
    for (const Player player : both_players)
        is_solid[player] = paddles == Paddles::solid && flight.ball.struck_by != player;
    const std::optional<Hit> hit = sweep(world, path, radius_of(world, flight.ball), flight.time, until,
                                         {is_solid, flight.foreseen_hits});
    const double time = hit ? hit->time : until - flight.time;
    flight.ball.position = hit ? hit->position : path.position_at(time);
    flight.ball.velocity = flight.ball.velocity + path.acceleration * time;
    flight.time = hit ? flight.time + time : until;
    if (!hit) return std::nullopt;

    Contact contact{hit->touch, hit->surface, flight.time, hit->normal, flight.ball, flight.ball};
    if (hit->touch != Touch::out) {
        const std::optional<Paddle> paddle = paddle_at(world, hit->surface, flight.time);
        // The report has the whole rebound, even if that is a hop too short to follow.
        flight.ball = contact.after = bounce(world, *hit, paddle, contact.before);
        if (contact.after.velocity != contact.before.velocity) flight.held = {};
        if (!flight.ball.struck_by) hold_if_caught(world, *hit, paddle ? paddle->velocity : Vec2{}, flight);
        if (flight.ball.velocity != contact.after.velocity) contact.settled = flight.ball.velocity;
    }
    if (hit->barrier != nullptr)
        contact.barrier = static_cast<std::size_t>(hit->barrier - world.barriers.data());
    return contact;
}

}  // namespace pong
