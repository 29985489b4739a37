#include "physics/discs/rebound.hpp"

#include "physics/discs/collision.hpp"
#include "physics/discs/heap.hpp"
#include "physics/discs/jam.hpp"

namespace pong {
namespace {

constexpr double least_bounce = 1e-6;  // units a second

/// Touches slower than this are elastic pushes, which ends a chain of ever smaller collisions.
double faint_speed(const World& world, double speeds, Company company) {
    if (company == Company::clear) return 1e-7 * speeds + least_bounce;
    return 1e-7 * (speeds + length(world.size)) + resting_speed(world);
}

/// Whether gravity may be pressing these two together. It does not when both slide along a floor.
bool bear_weight(const Flight& first, const Flight& second) {
    const auto slides = [](const Flight& each) { return !each.is_in_heap && each.held[Axis::y] == 0.0; };
    if (first.slide || second.slide) return true;
    return (first.held[Axis::y] || second.held[Axis::y]) && !(slides(first) && slides(second));
}

/// As `push_apart`, for balls that may be jammed.
void part(const World& world, Flight& first, Flight& second, Vec2 normal, double gain) {
    if (!first.track && !second.track) return push_apart(world, first.ball, second.ball, normal, gain);
    const Vec2 first_yield = yield_to(world, first, normal);
    const Vec2 second_yield = yield_to(world, second, normal);
    const double ease = dot(first_yield + second_yield, normal);
    if (ease == 0) return;
    first.ball.velocity = first.ball.velocity - first_yield * (gain / ease);
    second.ball.velocity = second.ball.velocity + second_yield * (gain / ease);
}

}  // namespace

Rebound rebound(const World& world, Flight& first, Flight& second, Company company) {
    // A paddle's end gives no speed to a disc that it carries, until that disc runs into another.
    for (Flight* flight : {&first, &second}) {
        for (const Axis axis : both_axes)
            flight->ball.velocity[axis] = flight->held[axis].value_or(flight->ball.velocity[axis]);
    }
    const Approach approach = approach_of(world, first.ball, second.ball);
    const double speeds = length(first.ball.velocity) + length(second.ball.velocity);
    const double resting = bear_weight(first, second) ? resting_speed(world) : 0;
    const bool is_faint = approach.speed < std::max(faint_speed(world, speeds, company), resting / 8);
    const bool is_gentle = approach.speed < resting;
    const Rebound meeting{first.ball, second.ball, approach.normal, is_faint || is_gentle};

    // They part faster than rounding, or after a push gravity, could bring them straight back together.
    const double least_parting = std::max(1e-14 * (speeds + length(world.size)),
                                          meeting.is_push && !has_elastic_discs(world) ? resting / 16 : 0);
    const double parting = approach.speed * (is_faint ? 1 : world.collisions.value().restitution);
    part(world, first, second, approach.normal, approach.speed + std::max(parting, least_parting));

    // What lands gently on a resting disc rests too. Only an elastic knock frees it within the tick.
    for (Flight* flight : {&first, &second})
        let_go(world, *flight, is_gentle || (flight->held[Axis::y] && !has_elastic_discs(world)));
    return meeting;
}

bool is_push(const World& world, const Flight& flight, const Contact& contact) {
    if (contact.barrier && world.barriers[*contact.barrier].piece) return false;  // `settle` has judged that
    double least = flight.is_in_heap ? resting_speed(world) : 0;
    // Hops that are over within a tick are how a floor bears a disc's weight, even if they never die away.
    if (contact.normal.y > 0) least = world.gravity * tick_seconds / 2;
    return contact.touch == Touch::bounce &&
           -dot(contact.before.velocity, contact.normal) < std::max(least, least_bounce);
}

}  // namespace pong
