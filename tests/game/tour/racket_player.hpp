#pragma once

#include <deque>

#include "game/key_ramp.hpp"
#include "game/table_tennis/racket.hpp"
#include "game/table_tennis/table.hpp"

namespace pong {

/// A practised player with a racket and human limits, as player 1. It is a model, and no study of people.
///
/// What it knows is 250 ms old, and it misjudges each shot's height. It has four keys, which it can press or
/// let go every 67 ms, and it only blocks.
class RacketPlayer {
public:
    explicit RacketPlayer(std::uint64_t seed) : random_{scramble(seed)} {}

    Input decide(const Court& court, const Match& match) {
        const Paddle& racket = match.world.paddles[Player::one].value();
        if (match.tick % ticks_per_look == 0) look(court, match, racket);
        return ramp_.ease(keys_, racket, court.pace);
    }

private:
    static constexpr int ticks_per_look = 4;
    static constexpr double reaction = 0.25;  // real seconds
    static constexpr double error = 0.15;     // a standard deviation, as a share of its reach

    void look(const Court& court, const Match& match, const Paddle& racket) {
        const std::optional<Arrival> arrival = racket_tactics().next_arrival(match, racket, {});
        if (!arrival) bias_ = random_.bell() * error * reach(match.world, racket);
        seen_.push_back(arrival ? arrival->ball.position + Vec2{-racket.length() / 2, bias_}
                                : table_of(match.world).value().spot(racket.side, 1.2) + Vec2{0, 0.3});
        const double looks_behind = reaction * court.pace * ticks_per_second / ticks_per_look;
        if (static_cast<double>(seen_.size()) > looks_behind + 2) seen_.pop_front();

        const auto key = [&](double way) {
            if (std::abs(way) <= racket.top_speed * 3 * tick_seconds) return 0;
            return way > 0 ? full_push : -full_push;
        };
        const Vec2 way = seen_.front() - racket.position;
        keys_ = {key(way.x), key(way.y)};
    }

    Random random_;
    KeyRamp ramp_;
    std::deque<Vec2> seen_;
    Input keys_;
    double bias_ = 0;
};

}  // namespace pong
