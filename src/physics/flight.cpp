#include "physics/flight.hpp"

#include "physics/air.hpp"
#include "physics/friction.hpp"
#include "physics/pieces/response.hpp"
#include "physics/pieces/slide.hpp"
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
    if (hit.is_round) return bounce_off_piece(world, hit, ball, restitution);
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

/// Sends the flight on from a hit. The report has the whole rebound, even if that is a hop too short to
/// follow.
void go_on(const World& world, const Hit& hit, Flight& flight, Contact& contact) {
    const std::optional<Paddle> paddle = paddle_at(world, hit.surface, flight.time);
    flight.ball = contact.after = hit.touch == Touch::pass
                                      ? through_portal(world, *hit.barrier, contact.before)
                                      : bounce(world, hit, paddle, contact.before);
    if (!paddle && hit.touch != Touch::pass && may_slide(world, hit, flight))
        return settle(world, hit, flight, contact);
    flight.slide.reset();
    if (has_changed_course(contact)) flight.held = {};
    if (hit.touch != Touch::pass && !flight.ball.struck_by)
        hold_if_caught(world, hit, paddle ? paddle->velocity : Vec2{}, flight);
    if (flight.ball.velocity != contact.after.velocity) contact.settled = flight.ball.velocity;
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
    if (flight.slide) path = along_slide(*flight.slide, path);
    return {path.position, along_track(flight, path.velocity), along_track(flight, path.acceleration)};
}

std::optional<Contact> fly(const World& world, Flight& flight, double until, Paddles paddles) {
    if (flight.slide && flight.slide->until < until) return finish_slide(world, flight, paddles);
    const Path path = path_of(world, flight, until);
    PerPlayer<bool> is_solid;
    for (const Player player : both_players)
        is_solid[player] = paddles == Paddles::solid && flight.ball.struck_by != player;
    const std::optional<Hit> hit = sweep(world, path, radius_of(world, flight.ball), flight.time, until,
                                         {is_solid, flight.foreseen_hits, is_disc(flight.ball)});
    const double time = hit ? hit->time : until - flight.time;
    flight.ball.position = hit ? hit->position : path.position_at(time);
    flight.ball.velocity = flight.ball.velocity + path.acceleration * time;
    if (flight.slide) flight.ball.spin += flight.slide->spin_up * time;
    flight.time = hit ? flight.time + time : until;
    if (!hit) return std::nullopt;

    Contact contact{hit->touch, hit->surface, flight.time, hit->normal, flight.ball, flight.ball};
    contact.surface_velocity = hit->surface_velocity;
    if (hit->touch != Touch::out) go_on(world, *hit, flight, contact);
    if (hit->barrier != nullptr)
        contact.barrier = static_cast<std::size_t>(hit->barrier - world.barriers.data());
    return contact;
}

}  // namespace pong
