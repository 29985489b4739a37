#pragma once

#include <deque>

#include "game/discs/plain_ball.hpp"
#include "game/key_ramp.hpp"
#include "pong/game/match.hpp"

namespace pong {

/// A scripted stand-in for someone new to the game. It is a model, and no study of people.
///
/// It sees the ball as it was 300 ms ago. For each shot it makes up for a random share of that delay, from
/// none to all, by supposing that the ball flew straight on. It looks no further ahead, never aims, and has
/// only keys, which it can press or let go fifteen times a second.
class Beginner {
public:
    explicit Beginner(std::uint64_t seed) : random_{seed} {}

    Input decide(const Match& match, Player player) {
        return ramp_.ease(choose_keys(match, player), match.world.paddles[player].value(), 1);
    }

private:
    Input choose_keys(const Match& match, Player player) {
        constexpr std::size_t delay = 36;  // ticks
        seen_.push_back(match.world.balls.empty() ? std::nullopt : std::optional(main_ball(match.world)));
        if (seen_.size() > delay + 1) seen_.pop_front();
        if (match.tick == match.last_action) lead_ = random_.between(0, 0.3);
        if (match.tick % 8 != 0) return keys_;

        const Paddle& paddle = match.world.paddles[player].value();
        const std::optional<Ball>& ball = seen_.front();
        const double way =
            (ball ? ball->position.y + ball->velocity.y * lead_ : paddle.room.centre().y) - paddle.position.y;
        const double half_a_press = paddle.top_speed * 4 * tick_seconds;
        keys_.y = std::abs(way) <= half_a_press ? 0 : way > 0 ? full_push : -full_push;
        return keys_;
    }

    KeyRamp ramp_;
    std::deque<std::optional<Ball>> seen_;
    Input keys_;
    Random random_;
    double lead_ = 0;  // seconds
};

}  // namespace pong
