#include "game/slam/slam.hpp"

#include <numbers>
#include <utility>

namespace pong {
namespace {

constexpr double recovering_speed = 0.4;  // share of the paddle's own

double seconds_into(const Lunge& lunge) {
    return (lunge.ticks - 1) * tick_seconds;
}

}  // namespace

Input with_lunge(Input input, const Paddle& paddle) {
    const Vec2 push = inward(paddle.side) * full_push;
    (push.x != 0 ? input.x : input.y) = static_cast<int>(push.x + push.y);
    return input;
}

void follow_lunges(const SlamRules& rules, Match& match, const Inputs& inputs, Events& events) {
    for (const Player player : both_players) {
        std::optional<Paddle>& paddle = match.world.paddles[player];
        if (!paddle) continue;
        Lunge& lunge = match.lunges[player];
        const Vec2 push{static_cast<double>(inputs[player].x), static_cast<double>(inputs[player].y)};
        const bool was_pushing =
            std::exchange(lunge.is_pushing, dot(push, inward(paddle->side)) >= least_slam_push);

        // Recovery starts only when the push ends, so holding or mashing keeps the paddle slow.
        const auto recovery_ticks = static_cast<int>(rules.recovery * ticks_per_second);
        if (lunge.recovery_ticks > 0) {
            lunge.recovery_ticks = lunge.is_pushing ? recovery_ticks : lunge.recovery_ticks - 1;
        } else if (lunge.ticks > 0 || (lunge.is_pushing && !was_pushing)) {
            ++lunge.ticks;
        }
        if (seconds_into(lunge) > slam_window) {
            lunge = {0, recovery_ticks, lunge.is_pushing};
            events.mistimed = player;
        }
        if (lunge.recovery_ticks > 0) paddle->velocity = paddle->velocity * recovering_speed;
    }
}

bool spend_lunge(Lunge& lunge, const Contact& strike) {
    const bool is_slam = lunge.ticks > 0 && seconds_into(lunge) + strike.time <= slam_window;
    if (is_slam) lunge.ticks = 0;
    return is_slam;
}

double curving_spin(const SlamRules& rules, const World& world, Player player, const Ball& ball) {
    const Paddle& paddle = world.paddles[player].value();
    if (paddle.top_speed == 0 || world.air.lift == 0) return 0;
    const Vec2 normal = inward(paddle.side);
    const double brush = dot({normal.y, -normal.x}, paddle.velocity) / paddle.top_speed;
    const double radians_per_length =
        rules.curve * (std::numbers::pi / 180) / world.size[normal_axis(paddle.side)];
    return brush * radians_per_length * length(ball.velocity) / world.air.lift;
}

}  // namespace pong
