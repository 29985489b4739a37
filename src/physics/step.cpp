#include "pong/physics/step.hpp"

#include "physics/flight.hpp"
#include "physics/open_space.hpp"

namespace pong {
namespace {

/// Only a ball rattling in a very narrow gap gets this far. It then waits out the tick.
constexpr int most_contacts_per_tick = 256;

/// Marks a ball that has left, until it is erased.
constexpr int gone = -1;

/// A ball that waits out a tick must still give way to a paddle that slides onto it.
void give_way(const World& world, Flight& flight) {
    for (const auto& paddle : world.paddles) {
        if (!paddle || is_racket(*paddle)) continue;
        const Axis axis = slide_axis(paddle->side);
        const Box centres =
            box_between(paddle->position + paddle->velocity * flight.time, destination(*paddle));
        const Box swept = grown(grown(centres, paddle->size / 2), world.ball_radius);
        Vec2& position = flight.ball.position;
        if (paddle->velocity[axis] != 0 && overlaps(swept, {position, position})) {
            position[axis] = paddle->velocity[axis] > 0 ? swept.high[axis] : swept.low[axis];
        }
    }
}

Ball fly_one_tick(const World& world, const Ball& ball, std::vector<Contact>& contacts) {
    Flight flight{ball};
    for (int count = 0; count < most_contacts_per_tick; ++count) {
        const std::optional<Contact> contact = fly(world, flight, tick_seconds, Paddles::solid);
        if (!contact) return flight.ball;
        if (contact->touch == Touch::out) {
            contacts.push_back(*contact);
            return {.id = gone};
        }
        // A ball that rests on a surface touches it on every tick, and that is no news.
        if (contact->after.velocity != contact->before.velocity) contacts.push_back(*contact);
    }
    give_way(world, flight);
    return flight.ball;
}

}  // namespace

void step(World& world, std::vector<Contact>& contacts) {
    PerPlayer<Vec2> destinations;
    for (const Player player : both_players) {
        if (auto& paddle = world.paddles[player]) {
            destinations[player] = destination(*paddle);
            paddle->velocity = (destinations[player] - paddle->position) * ticks_per_second;
        }
    }

    const std::size_t known = contacts.size();
    const OpenSpace open_space(world);
    for (Ball& ball : world.balls) {
        if (!open_space.coast(ball)) ball = fly_one_tick(world, ball, contacts);
    }
    if (contacts.size() > known) std::erase_if(world.balls, [](const Ball& ball) { return ball.id == gone; });

    for (const Player player : both_players) {
        if (auto& paddle = world.paddles[player]) paddle->position = destinations[player];
    }
}

}  // namespace pong
