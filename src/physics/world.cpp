#include "pong/physics/world.hpp"

#include "physics/pieces/meeting.hpp"
#include "physics/pieces/outline.hpp"
#include "physics/pieces/piece.hpp"
#include "physics/racket.hpp"

namespace pong {
namespace {

/// The strip that a paddle would sweep if it slid from edge to edge.
Box lane(const World& world, const Paddle& paddle) {
    Box box = paddle.box();
    box.low[slide_axis(paddle.side)] = 0;
    box.high[slide_axis(paddle.side)] = world.size[slide_axis(paddle.side)];
    return box;
}

bool has_room_for(const World& world, const Ball& ball) {
    const double radius = radius_of(world, ball);
    const auto covers = [&](const Box& box) {
        return overlaps(grown(box, radius), {ball.position, ball.position});
    };
    for (std::size_t index = 0; index < world.barriers.size(); ++index) {
        const Barrier& barrier = world.barriers[index];
        if (!covers(barrier.box) || !is_standing(world, index)) continue;
        if (!is_met_round(barrier, ball) ||
            gap_between(outline_of(barrier), {{ball.position}, radius}) < -piece_slack(world) / 2)
            return false;
    }
    return contains(grown({{}, world.size}, -radius), ball.position) &&
           std::ranges::none_of(world.paddles,
                                [&](const auto& paddle) { return paddle && covers(paddle->box()); });
}

}  // namespace

bool is_clear(const World& world, Vec2 position) {
    return has_room_for(world, {position});
}

bool is_clear(const World& world, Vec2 position, double radius) {
    return has_room_for(world, {.position = position, .radius = radius});
}

Box room_for(const World& world, Player player) {
    const Paddle& paddle = world.paddles[player].value();
    if (is_racket(paddle)) return racket_room(world, paddle);
    const Axis axis = slide_axis(paddle.side);
    const double gap = 2.02 * world.ball_radius;
    const Box strip = lane(world, paddle);
    Box room = grown(strip, on_axis(axis, -gap));

    const auto stop_short_of = [&](const Box& obstacle) {
        const Box keep_out = grown(obstacle, gap);
        if (!overlaps(keep_out, strip)) return;
        if (obstacle.high[axis] > paddle.position[axis])
            room.high[axis] = std::min(room.high[axis], keep_out.low[axis]);
        if (obstacle.low[axis] < paddle.position[axis])
            room.low[axis] = std::max(room.low[axis], keep_out.high[axis]);
    };
    for (const Barrier& barrier : world.barriers) {
        if (!barrier.piece) stop_short_of(barrier.box);
    }
    if (const auto& rival = world.paddles[other(player)]) stop_short_of(lane(world, *rival));
    return room;
}

}  // namespace pong
