#include "physics/racket.hpp"

#include "physics/friction.hpp"
#include "pong/physics/bounce.hpp"

namespace pong {

Vec2 face_normal(const Paddle& paddle) {
    const Vec2 face = direction(paddle.tilt);
    return inward(paddle.side) * face.x + on_axis(slide_axis(paddle.side), face.y);
}

/// A stroke is more than the racket's own motion:
/// - Stepping back takes nothing from it, or a player still getting into place could not hit at all.
/// - A chop goes forward as well as down, or the ball would only be dragged to the table.
/// - The wrist doubles an upward brush, or topspin would be too weak to kick on.
void respond(const Racket& racket, const Paddle& paddle, Ball& ball, double radius) {
    const double forward = inward(paddle.side).x;
    const double assist = racket.swing > 0 ? std::abs(paddle.velocity.y) : 0;
    const double chop = paddle.velocity.y < 0 ? assist / 2 : 0;
    const double wrist = paddle.velocity.y > 0 ? assist : 0;
    const Vec2 stroke{forward * (std::max(paddle.velocity.x * forward, chop) + racket.swing),
                      paddle.velocity.y + wrist};
    ball = rub(ball, radius, {face_normal(paddle), stroke, racket.restitution, racket.friction});
}

Box racket_room(const World& world, const Paddle& racket) {
    Box room{{}, world.size};
    double middle = world.size.x / 2;
    for (const Barrier& barrier : world.barriers) {
        if (barrier.surface != Surface::table) continue;
        room.low.y = barrier.box.high.y;
        middle = barrier.box.centre().x;
    }
    (racket.side == Side::left ? room.high.x : room.low.x) =
        middle - inward(racket.side).x * racket.length() / 2;
    return room;
}

}  // namespace pong
