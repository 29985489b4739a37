#include "game/discs/knock.hpp"

#include "game/forecast.hpp"
#include "physics/discs/collision.hpp"

namespace pong {

std::optional<Knock> foresee_knock(const World& world, Ball ball, Ball disc, double horizon) {
    constexpr double leg = 4 * tick_seconds;
    const double distance = radius_of(world, ball) + radius_of(world, disc);
    for (int legs = 0; legs * leg < horizon; ++legs) {
        const double wait =
            meeting_time({disc.position - ball.position, disc.velocity - ball.velocity}, distance, leg);
        ball = ball_after(world, ball, std::min(wait, leg));
        disc = ball_after(world, disc, std::min(wait, leg));
        if (wait == never) continue;
        const Approach approach = approach_of(world, ball, disc);
        push_apart(world, ball, disc, approach.normal,
                   (1 + world.collisions.value().restitution) * approach.speed);
        return Knock{ball, disc, legs * leg + wait};
    }
    return std::nullopt;
}

}  // namespace pong
