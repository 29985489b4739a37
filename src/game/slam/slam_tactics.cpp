#include "game/slam/slam_tactics.hpp"

#include "game/slam/slam.hpp"

namespace pong {

Plan SlamTactics::plan(const Court& court, const World& world, Player player, const Arrival& arrival,
                       const Skill& skill, Random& random) const {
    Plan plan = SlidingTactics::plan(court, world, player, arrival, skill, random);
    if (!court.slam) return plan;
    const Paddle& paddle = world.paddles[player].value();
    if (random.between(0, 1) < skill.attack) {
        // It aims for the middle of the window. A slow level is as unsure of the moment as it is slow.
        const double early = slam_window / 2 + random.bell() * skill.reaction / 6;
        plan.lunge_ticks = std::max(static_cast<Tick>(early * ticks_per_second), Tick{0});
    }
    // A sweep takes time to set up, so it is kept for a ball that is near.
    const Axis along = slide_axis(paddle.side);
    const bool has_time =
        std::abs((arrival.ball.position - paddle.position)[along]) < paddle.top_speed * arrival.seconds / 4;
    if (random.between(0, 1) < skill.attack / 2 && has_time)
        (along == Axis::x ? plan.swing.x : plan.swing.y) = static_cast<int>(random.sign()) * full_push;
    return plan;
}

}  // namespace pong
