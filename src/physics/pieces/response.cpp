#include "physics/pieces/response.hpp"

#include "physics/friction.hpp"
#include "physics/pieces/meeting.hpp"
#include "physics/pieces/piece.hpp"

namespace pong {
namespace {

/// Gives up as much of the rebound as would take the ball past the top speed. It must still get out of a
/// mover's way.
Vec2 within_top_speed(const World& world, const Hit& hit, Vec2 before, Vec2 after) {
    const double top = std::max(world.top_speed, length(before));
    if (length(after) <= top) return after;
    const double along = dot(after, turned_left(hit.normal));
    const double outward = dot(after, hit.normal);
    const double allowed =
        std::max(std::sqrt(std::max(top * top - along * along, 0.0)), dot(hit.surface_velocity, hit.normal));
    return outward > allowed ? after - hit.normal * (outward - allowed) : after;
}

}  // namespace

Ball bounce_off_piece(const World& world, const Hit& hit, Ball ball, double restitution) {
    const Vec2 before = ball.velocity;
    const double kick = shape_of(*hit.barrier).kick;
    ball = rub(ball, radius_of(world, ball),
               {hit.normal, hit.surface_velocity, restitution, hit.barrier->friction});
    ball.velocity = ball.velocity + hit.normal * kick;
    if (kick > 0 || is_mover(*hit.barrier))
        ball.velocity = within_top_speed(world, hit, before, ball.velocity);
    return ball;
}

Ball into_portal(const World& world, const Barrier& portal, Ball ball) {
    ball.position = nearest_in(grown(portal.box, -2 * piece_slack(world)), ball.position);
    return ball;
}

Ball through_portal(const World& world, const Barrier& portal, Ball ball) {
    const Vec2 travel = shape_of(portal).travel;
    ball.position = into_portal(world, portal, ball).position + travel;
    // A ball that falls through a portal to a higher place would gain speed for ever. So past the top speed,
    // it pays for the lift as it would for a climb.
    const double speed = length(ball.velocity);
    const double cost = 2 * world.gravity * travel.y;
    if (cost > 0 && speed > world.top_speed) {
        const double left = std::sqrt(std::max(speed * speed - cost, world.top_speed * world.top_speed));
        ball.velocity = ball.velocity * (left / speed);
    }
    return ball;
}

}  // namespace pong
