#include "pong/physics/step.hpp"

#include "physics/damage.hpp"
#include "physics/discs/discs.hpp"
#include "physics/flight.hpp"
#include "physics/open_space.hpp"

namespace pong {
namespace {

/// Only a ball rattling in a very narrow gap gets this far. It then waits out the tick.
constexpr int most_contacts_per_tick = 256;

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

/// Moves the ball on, and says whether it is still in the world.
bool fly_one_tick(World& world, Ball& ball, std::vector<Contact>& contacts) {
    Flight flight{ball};
    int count = 0;
    while (const std::optional<Contact> contact = fly(world, flight, tick_seconds, Paddles::solid)) {
        const bool is_out = contact->touch == Touch::out;
        const bool is_bounce = has_changed_course(*contact);
        if (is_out || is_bounce) contacts.push_back(*contact);
        if (is_out) return false;
        if (is_bounce && contact->barrier) take_hit(world, *contact->barrier);
        if (++count == most_contacts_per_tick) break;
    }
    if (count == most_contacts_per_tick) give_way(world, flight);
    ball = flight.ball;
    return true;
}

void move_balls(World& world, std::vector<Contact>& contacts) {
    const OpenSpace open_space(world);
    auto kept = world.balls.begin();  // those that stay close up over any that have left
    for (Ball& ball : world.balls) {
        if (!open_space.coast(ball) && !fly_one_tick(world, ball, contacts)) continue;
        if (&*kept != &ball) *kept = ball;
        ++kept;
    }
    world.balls.erase(kept, world.balls.end());
}

}  // namespace

void step(World& world, std::vector<Contact>& contacts) {
    PerPlayer<Vec2> destinations;
    for (const Player player : both_players) {
        if (auto& paddle = world.paddles[player]) {
            destinations[player] = paddle->velocity == Vec2{} ? paddle->position : destination(*paddle);
            paddle->velocity = (destinations[player] - paddle->position) * ticks_per_second;
        }
    }

    if (world.collisions) {
        move_with_discs(world, contacts);
    } else {
        move_balls(world, contacts);
    }

    for (const Player player : both_players) {
        if (auto& paddle = world.paddles[player]) paddle->position = destinations[player];
    }
    ++world.tick;
}

}  // namespace pong
