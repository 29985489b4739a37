#include "pong/game/input.hpp"

#include "pong/physics/step.hpp"

namespace pong {

Input steer_towards(const Paddle& paddle, Vec2 target) {
    const double stride = paddle.top_speed * tick_seconds;
    const Vec2 way = nearest_in(grown(paddle.room, paddle.size * -0.5), target) - paddle.position;
    const auto push = [&](double distance) {
        if (std::abs(distance) * 2 * full_push <= stride || stride == 0) return 0;
        if (std::abs(distance) >= stride) return distance > 0 ? full_push : -full_push;
        return static_cast<int>(std::floor(distance / stride * full_push + 0.5));
    };
    return {push(way.x), push(way.y)};
}

}  // namespace pong
