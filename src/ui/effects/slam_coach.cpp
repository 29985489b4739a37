#include "ui/effects/slam_coach.hpp"

#include "game/slam/slam.hpp"
#include "ui/input/person_input.hpp"
#include "ui/match/presenter.hpp"

namespace pong {
namespace {

constexpr double warning_seconds = 0.7;

/// Until the first ball comes level with the paddle's face, if one is on its way.
std::optional<double> seconds_to_face(const Scene& scene, const Paddle& paddle) {
    const World& world = scene.match.world;
    const Vec2 normal = inward(paddle.side);
    const double clearance = paddle.size[normal_axis(paddle.side)] / 2 + world.ball_radius;
    std::optional<double> soonest;
    for (const Ball& ball : world.balls) {
        const double gap = dot(scene.position_of(ball) - paddle.position, normal) - clearance;
        const double speed = -dot(ball.velocity, normal);
        if (gap >= 0 && speed > 0 && (!soonest || gap / speed < *soonest)) soonest = gap / speed;
    }
    return soonest;
}

/// A ring closes on the one round the paddle. They meet, and light up, while a tap would slam.
void draw_timing_rings(Canvas& canvas, const Box& paddle, Colour colour, double seconds, bool may_move) {
    const double radius = length(paddle.size()) / 2 + 8;
    if (seconds <= slam_window) {
        canvas.ring(paddle.centre(), radius, 6, canvas.palette.good);
        return;
    }
    const double to_go = (seconds - slam_window) / (warning_seconds - slam_window);
    canvas.ring(paddle.centre(), radius, 2, faded(colour, 0.6));
    if (may_move) canvas.ring(paddle.centre(), radius + 70 * to_go, 3, faded(colour, 1.1 - to_go));
}

void draw_slam_advice(Canvas& canvas, const std::string& key, Vec2 centre, Colour cap_colour) {
    constexpr std::string_view advice = "as the ball arrives: SLAM";
    constexpr double size = 20;
    const double cap_width = text_width(key, size) + 24;
    const double left = centre.x - (cap_width + 12 + text_width(advice, size)) / 2;
    const Box cap{{left, centre.y - 18}, {left + cap_width, centre.y + 18}};
    canvas.rect(cap, cap_colour, 7);
    canvas.text(key, cap.centre(), {size, canvas.palette.background, Align::centre, Weight::bold});
    canvas.text(advice, {cap.high.x + 12, centre.y}, {size, canvas.palette.quiet});
}

}  // namespace

void SlamCoach::observe(const Session& session, const AppState& app) {
    if (!session.setup.court.slam) return;
    for (const Slam& slam : session.events.slams) has_slammed_[slam.player] = true;
    for (const Player player : both_players) {
        if (!session.setup.is_person(player) || has_slammed_[player] || session.is_over()) {
            keys_[player].clear();
        } else {
            keys_[player] = app.settings.one_button ? "Press" : slam_key(player, session.setup, app);
        }
    }
}

void SlamCoach::draw(Canvas& canvas, const Scene& scene, const CourtView& view,
                     const Settings& settings) const {
    for (const Player player : both_players) {
        if (keys_[player].empty()) continue;
        const Paddle& paddle = scene.match.world.paddles[player].value();
        const Colour colour = canvas.palette.players[player];
        const double seconds = seconds_to_face(scene, paddle).value_or(warning_seconds);
        const double x = play_area.centre().x + (player == left_player(scene.match.world) ? -290 : 290);
        draw_slam_advice(canvas, keys_[player], {x, play_area.high.y - 60},
                         seconds <= slam_window ? canvas.palette.good : colour);
        if (seconds < warning_seconds && scene.match.lunges[player].recovery_ticks == 0)
            draw_timing_rings(canvas, view.box(scene.box_of(paddle)), colour, seconds,
                              !settings.reduced_motion);
    }
}

}  // namespace pong
