#pragma once

#include <optional>

#include "physics/sweep.hpp"

namespace pong {

/// The step sees the paddles. A forecast looks through them, since nobody knows where they will be.
enum class Paddles { solid, ignored };

/// A ball is going along a slope, and not bouncing on it.
struct Slide {
    Vec2 normal;
    Vec2 way;             ///< a unit vector along the slope, or zero if the ball is wedged
    Vec2 carried;         ///< the slope's own velocity
    double until = 0;     ///< the flight's time at which it ends
    double friction = 0;  ///< its acceleration along `way`
    double spin_up = 0;   ///< rad/s², from that friction
};

/// A ball on its way from contact to contact.
struct Flight {
    Ball ball;
    double time = 0;  ///< seconds flown
    /// On an axis where the ball cannot get away from a surface it moves with it, at this speed.
    /// That covers both a ball at rest on a floor and one pushed along by a paddle's end.
    EnumArray<Axis, std::optional<double>, 2> held;
    std::span<const std::size_t> foreseen_hits;  ///< see `Obstacles`
    /// The one way that a disc in a jammed row can move: a unit vector, or zero if it cannot move at all.
    std::optional<Vec2> track;
    bool is_in_heap = false;  ///< it lies on other discs, or they on it
    std::optional<Slide> slide;
};

/// The part of a velocity or a push that a jam lets the ball follow.
constexpr Vec2 along_track(const Flight& flight, Vec2 vector) {
    return flight.track ? *flight.track * dot(*flight.track, vector) : vector;
}

/// Whether this is a world of discs in which no bounce loses energy.
constexpr bool has_elastic_discs(const World& world) {
    return world.collisions && world.collisions->restitution == 1 && world.restitution == 1;
}

/// A rebound under g·dt/2 would be over within a tick, and ever smaller ones would follow without end. So
/// below that a ball rests. Elastic discs must keep their energy, and are followed through up to 64 bounces
/// in a tick.
constexpr double resting_speed(const World& world) {
    return world.gravity * tick_seconds / (has_elastic_discs(world) ? 128 : 2);
}

/// A ball at rest touches its surface on every tick. Those contacts change nothing, and are not reported.
constexpr bool has_changed_course(const Contact& contact) {
    return contact.after.velocity != contact.before.velocity || contact.touch == Touch::pass;
}

/// The way that the ball would go, from now to the time `until`, if it met nothing.
Path path_of(const World& world, const Flight& flight, double until);

/// Flies to the next contact and bounces there, or flies until the time `until` if nothing is in the way.
std::optional<Contact> fly(const World& world, Flight& flight, double until, Paddles paddles);

}  // namespace pong
