#pragma once

#include <deque>

#include "game/games.hpp"

namespace pong {

/// A scripted stand-in for someone new to the game. It is a model, and no study of people.
///
/// It sees the ball as it was 300 ms ago and supposes that it has flown straight on since, so every serve,
/// hit and bounce takes it that long to notice. It looks no further ahead, never aims, and has only keys,
/// which it can press or let go ten times a second.
class Beginner {
public:
    Input decide(const Match& match, Player player) {
        constexpr std::size_t delay = 36;  // ticks
        seen_.push_back(match.world.balls.empty() ? std::nullopt : std::optional(match.world.balls.front()));
        if (seen_.size() > delay + 1) seen_.pop_front();
        if (match.tick % 12 != 0) return keys_;

        const Paddle& paddle = match.world.paddles[player].value();
        const std::optional<Ball>& ball = seen_.front();
        const double way =
            (ball ? ball->position.y + ball->velocity.y * 0.3 : paddle.room.centre().y) - paddle.position.y;
        const double half_a_press = paddle.top_speed * 0.05;
        keys_.y = std::abs(way) <= half_a_press ? 0 : way > 0 ? full_push : -full_push;
        return keys_;
    }

private:
    std::deque<std::optional<Ball>> seen_;
    Input keys_;
};

}  // namespace pong
