#include "pong/physics/bounce.hpp"

#include "physics/friction.hpp"

namespace pong {
namespace {

/// From the paddle's centre to the ball's, along the paddle. Up or right is positive.
double offset(const Paddle& paddle, const Ball& ball) {
    return (ball.position - paddle.position)[slide_axis(paddle.side)];
}

void respond(const Mirror& /*mirror*/, const Paddle& paddle, Ball& ball, double /*radius*/) {
    ball.velocity = reflect(ball.velocity, inward(paddle.side));
}

void respond(const Aimed& aimed, const Paddle& paddle, Ball& ball, double /*radius*/) {
    constexpr double steepest = 80;  // degrees; at 90 the ball would never leave the paddle
    const double percent = 100 * offset(paddle, ball) / paddle.length();
    const Vec2 heading = direction(std::clamp(aimed.degrees_per_percent * percent, -steepest, steepest));
    const Vec2 unit = inward(paddle.side) * heading.x + on_axis(slide_axis(paddle.side), heading.y);
    ball.velocity = unit * length(ball.velocity);
}

void respond(const Segments& segments, const Paddle& paddle, Ball& ball, double /*radius*/) {
    // The board's paddle is 15 scan lines long. Its zones meet at these lines from the centre.
    constexpr std::array borders{-5.0, -3.0, -1.0, 3.0, 5.0, 7.0};
    const double lines = 15 * offset(paddle, ball) / paddle.length();
    const auto zone = std::ranges::count_if(borders, [&](double border) { return lines > border; }) - 3;
    ball.velocity = reflect(ball.velocity, inward(paddle.side));
    ball.velocity[slide_axis(paddle.side)] = static_cast<double>(zone) * segments.step;
}

/// A stroke is more than the racket's own motion:
/// - Stepping back takes nothing from it, or a player still getting into place could not hit at all.
/// - A chop goes forward as well as down, or the ball would only be dragged to the table.
/// - The wrist doubles an upward brush, or topspin would be too weak to kick on.
Vec2 stroke_velocity(const Racket& racket, const Paddle& paddle) {
    const double forward = inward(paddle.side).x;
    const double assist = racket.swing > 0 ? std::abs(paddle.velocity.y) : 0;
    const double chop = paddle.velocity.y < 0 ? assist / 2 : 0;
    const double wrist = paddle.velocity.y > 0 ? assist : 0;
    return {forward * (std::max(paddle.velocity.x * forward, chop) + racket.swing),
            paddle.velocity.y + wrist};
}

void respond(const Racket& racket, const Paddle& paddle, Ball& ball, double radius) {
    ball = rub(ball, radius,
               {face_normal(paddle), stroke_velocity(racket, paddle), racket.restitution, racket.friction});
}

}  // namespace

Vec2 face_normal(const Paddle& paddle) {
    const Vec2 face = direction(paddle.tilt);
    return inward(paddle.side) * face.x + on_axis(slide_axis(paddle.side), face.y);
}

Ball strike(const Paddle& paddle, Ball ball, double ball_radius) {
    std::visit([&](const auto& response) { respond(response, paddle, ball, ball_radius); }, paddle.response);
    return ball;
}

}  // namespace pong
