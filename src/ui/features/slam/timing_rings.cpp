#include "ui/features/slam/timing_rings.hpp"

#include "game/slam/slam.hpp"

namespace pong {
namespace {

constexpr double warning_seconds = 0.7;

/// Until the first ball comes level with the paddle's face, or the whole warning if that is sooner.
double seconds_to_face(const Scene& scene, const Paddle& paddle) {
    const World& world = scene.match.world;
    const Vec2 normal = inward(paddle.side);
    const double clearance = paddle.size[normal_axis(paddle.side)] / 2 + world.ball_radius;
    double soonest = warning_seconds;
    for (const Ball& ball : world.balls) {
        const double gap = dot(scene.position_of(ball) - paddle.position, normal) - clearance;
        const double speed = -dot(ball.velocity, normal);
        if (gap >= 0 && speed > 0) soonest = std::min(soonest, gap / speed);
    }
    return soonest;
}

}  // namespace

void draw_timing_rings(const Drawing& drawing, Player player) {
    const auto& [canvas, scene, view, settings, detail] = drawing;
    const double seconds = seconds_to_face(scene, scene.match.world.paddles[player].value());
    if (seconds >= warning_seconds || scene.match.lunges[player].recovery_ticks > 0) return;
    const Box paddle = paddle_box(drawing, player);
    const double radius = length(paddle.size()) / 2 + 8;
    if (seconds <= slam_window) return canvas.ring(paddle.centre(), radius, 6, canvas.palette.good);
    const double to_go = (seconds - slam_window) / (warning_seconds - slam_window);
    const Colour colour = canvas.palette.players[player];
    canvas.ring(paddle.centre(), radius, 2, faded(colour, 0.6));
    if (!settings.reduced_motion)
        canvas.ring(paddle.centre(), radius + 70 * view.zoom() * to_go, 3, faded(colour, 1.1 - to_go));
}

}  // namespace pong
