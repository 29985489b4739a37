#pragma once

#include <deque>

#include "game/forecast.hpp"
#include "game/key_ramp.hpp"
#include "game/table_tennis/table.hpp"
#include "pong/game/match.hpp"

namespace pong {

/// A scripted stand-in for someone new to table tennis, as player 1. It is a model, and no study of people.
///
/// It has four keys, which it can press or let go every 67 ms, and what it knows is 300 ms old. It reads the
/// landing mark, stands a fixed way behind it, and waits at the height where hops usually are. Once it has
/// seen the bounce it follows the ball's height. It never swings.
class RacketBeginner {
public:
    Input decide(const Court& court, const Match& match) {
        return ramp_.ease(keys_for(court, match), match.world.paddles[Player::one].value(), court.pace);
    }

private:
    Input keys_for(const Court& court, const Match& match) {
        const auto delay = static_cast<std::size_t>(0.3 * court.pace * ticks_per_second);
        seen_.push_back(place_for(match));
        if (seen_.size() > delay + 1) seen_.pop_front();
        if (match.tick % 4 != 0) return keys_;

        const Paddle& racket = match.world.paddles[Player::one].value();
        const auto key = [&](double way) {
            return std::abs(way) <= racket.top_speed * 3 * tick_seconds ? 0
                   : way > 0                                            ? full_push
                                                                        : -full_push;
        };
        const Vec2 way = seen_.front() - racket.position;
        return keys_ = {key(way.x), key(way.y)};
    }

    Vec2 place_for(const Match& match) {
        if (match.world.balls.empty() || match.world.balls[0].velocity.x > 0) return place_ = {0.45, 1.08};
        const Ball& ball = match.world.balls[0];
        if (match.due == Due::stroke) return {place_.x, std::max(ball.position.y, place_.y)};
        Flight flight{ball};
        const std::optional<Contact> mark = next_contact(match.world, flight, 3);
        if (mark && is_on_table(*mark) && mark->before.position.x < 2.1)
            place_.x = mark->before.position.x - 0.7;
        return place_;
    }

    std::deque<Vec2> seen_;
    Vec2 place_;
    Input keys_;
    KeyRamp ramp_;
};

}  // namespace pong
