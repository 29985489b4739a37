#include "pong/physics/bounce.hpp"

#include "physics/racket.hpp"

// Each kind of `Response` has a `respond`, which sends back a ball that is touching the paddle's face.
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

}  // namespace

Ball strike(const Paddle& paddle, Ball ball, double ball_radius) {
    std::visit([&](const auto& response) { respond(response, paddle, ball, ball_radius); }, paddle.response);
    return ball;
}

}  // namespace pong
