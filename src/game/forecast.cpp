#include "game/forecast.hpp"

#include "physics/flight.hpp"

namespace pong {
namespace {

constexpr int most_bounces = 24;
constexpr double furthest_seconds = 60;

}  // namespace

std::optional<Arrival> forecast(const World& world, const Ball& ball, const Paddle& paddle) {
    const Vec2 normal = inward(paddle.side);
    const double standoff = paddle.size[normal_axis(paddle.side)] / 2 + world.ball_radius;
    Flight flight{ball};
    for (int bounces = 0; bounces < most_bounces; ++bounces) {
        const double gap = dot(flight.ball.position - paddle.position, normal) - standoff;
        const double due =
            flight.time + closing_time(gap, dot(flight.ball.velocity, normal), -world.gravity * normal.y);
        const std::optional<Contact> contact =
            fly(world, flight, std::min(due, furthest_seconds), Paddles::ignored);
        if (!contact && due <= furthest_seconds) return Arrival{flight.ball, due, bounces};
        if (!contact || contact->touch == Touch::out) break;
    }
    return std::nullopt;
}

Ball ball_after(const World& world, const Ball& ball, double seconds) {
    Flight flight{ball};
    for (int bounces = 0; bounces < most_bounces; ++bounces) {
        const std::optional<Contact> contact = fly(world, flight, seconds, Paddles::ignored);
        if (!contact || contact->touch == Touch::out) break;
    }
    return flight.ball;
}

}  // namespace pong
