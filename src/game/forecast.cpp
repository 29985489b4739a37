#include "game/forecast.hpp"

namespace pong {
namespace {

constexpr int most_bounces = 24;

/// In a vacuum a path is exact for as long as it is free. In air it must be followed in short legs.
double leg_seconds(const World& world) {
    return world.air == Air{} ? 60 : 4 * tick_seconds;
}

/// Most short flights meet nothing, and need no sweep. It is a short cut only: `fly` would give the same
/// bits.
bool coast_in_empty_court(const World& world, Ball& ball, double seconds) {
    if (world.air != Air{} || !world.barriers.empty() || seconds <= 0 || seconds > 1) return false;
    const Path path{ball.position, ball.velocity, {0, -world.gravity}};
    const double margin = radius_of(world, ball) + 1e-9 * (world.size.x + world.size.y);
    const Box inside = grown({{}, world.size}, -margin);
    const Box bounds = path.bounds(seconds);
    if (!contains(inside, bounds.low) || !contains(inside, bounds.high)) return false;
    ball.position = path.position_at(seconds);
    ball.velocity = path.velocity_at(seconds);
    return true;
}

}  // namespace

std::optional<Contact> next_contact(const World& world, Flight& flight, double until, Paddles paddles) {
    std::optional<Contact> contact;
    while (!contact && flight.time < until)
        contact = fly(world, flight, std::min(until, flight.time + leg_seconds(world)), paddles);
    return contact;
}

std::optional<Arrival> forecast(const World& world, const Ball& ball, const Paddle& paddle, double delay) {
    if (!meets_paddles(world, ball)) return std::nullopt;
    const Vec2 normal = inward(paddle.side);
    const double standoff = paddle.size[normal_axis(paddle.side)] / 2 + radius_of(world, ball);
    Flight flight{ball, delay};
    std::array<std::size_t, most_bounces> barriers_hit{};
    std::size_t hits = 0;
    int pieces = 0;
    for (int bounces = 0; bounces < most_bounces && flight.time < delay + 20;) {
        const double gap = dot(flight.ball.position - paddle.position, normal) - standoff;
        const double due =
            flight.time + closing_time(gap, dot(flight.ball.velocity, normal), -world.gravity * normal.y);
        const std::optional<Contact> contact =
            fly(world, flight, std::min(due, flight.time + leg_seconds(world)), Paddles::ignored);
        if (!contact && flight.time == due) return Arrival{flight.ball, due - delay, bounces, pieces};
        if (contact && contact->touch == Touch::out) break;
        bounces += contact ? 1 : 0;
        if (!contact || !contact->barrier) continue;
        barriers_hit.at(hits++) = *contact->barrier;
        pieces += world.barriers[*contact->barrier].piece ? 1 : 0;
        flight.foreseen_hits = std::span(barriers_hit).first(hits);
    }
    return std::nullopt;
}

Ball ball_after(const World& world, const Ball& ball, double seconds, double delay) {
    const double until = delay + seconds;
    if (Ball coasting = ball; coast_in_empty_court(world, coasting, until - delay)) return coasting;
    Flight flight{ball, delay};
    for (int bounces = 0; bounces < most_bounces; ++bounces) {
        const std::optional<Contact> contact = next_contact(world, flight, until);
        if (!contact || contact->touch == Touch::out) break;
    }
    return flight.ball;
}

}  // namespace pong
