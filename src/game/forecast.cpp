#include "game/forecast.hpp"

#include "game/table_tennis/table.hpp"

namespace pong {
namespace {

constexpr int most_bounces = 24;

/// In a vacuum a path is exact for as long as it is free. In air it must be followed in short legs.
double leg_seconds(const World& world) {
    return world.air == Air{} ? 60 : 4 * tick_seconds;
}

}  // namespace

std::optional<Contact> next_contact(const World& world, Flight& flight, double until) {
    std::optional<Contact> contact;
    while (!contact && flight.time < until)
        contact = fly(world, flight, std::min(until, flight.time + leg_seconds(world)), Paddles::ignored);
    return contact;
}

std::optional<Arrival> forecast(const World& world, const Ball& ball, const Paddle& paddle) {
    const Vec2 normal = inward(paddle.side);
    const double standoff = paddle.size[normal_axis(paddle.side)] / 2 + world.ball_radius;
    Flight flight{ball};
    for (int bounces = 0; bounces < most_bounces && flight.time < 20;) {
        const double gap = dot(flight.ball.position - paddle.position, normal) - standoff;
        const double due =
            flight.time + closing_time(gap, dot(flight.ball.velocity, normal), -world.gravity * normal.y);
        const std::optional<Contact> contact =
            fly(world, flight, std::min(due, flight.time + leg_seconds(world)), Paddles::ignored);
        if (!contact && flight.time == due) return Arrival{flight.ball, due, bounces};
        if (contact && contact->touch == Touch::out) break;
        bounces += contact ? 1 : 0;
    }
    return std::nullopt;
}

std::optional<Arrival> forecast_stroke(const World& world, const Ball& ball, const Paddle& racket,
                                       bool has_landed) {
    const std::optional<Table> table = table_of(world);
    if (!table) return forecast(world, ball, racket);

    Flight flight{ball};
    int bounces = 0;
    for (; !has_landed; ++bounces) {
        const std::optional<Contact> contact = next_contact(world, flight, 4);
        if (!contact || contact->touch == Touch::out || bounces == 4) return std::nullopt;
        const bool is_coming = dot(contact->after.velocity, inward(racket.side)) < 0;
        has_landed =
            is_coming && is_on_table(*contact) && table->half_at(contact->after.position.x) == racket.side;
    }
    // It is taken at the top of the hop, or sooner if that would be far behind the table.
    const Vec2 back = table->spot(racket.side, 1.3);
    const double until = flight.time + 2;
    while (flight.ball.velocity.y > 0 && dot(flight.ball.position - back, inward(racket.side)) > 0 &&
           flight.time < until) {
        if (next_contact(world, flight, flight.time + 2 * tick_seconds)) break;
    }
    return Arrival{flight.ball, flight.time, bounces};
}

Ball ball_after(const World& world, const Ball& ball, double seconds) {
    Flight flight{ball};
    for (int bounces = 0; bounces < most_bounces; ++bounces) {
        const std::optional<Contact> contact = next_contact(world, flight, seconds);
        if (!contact || contact->touch == Touch::out) break;
    }
    return flight.ball;
}

}  // namespace pong
