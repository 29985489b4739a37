#pragma once

#include "game/session.hpp"
#include "net/play/tick_log.hpp"

namespace pong {

/// What the rival has really done, played back a little late and at an even speed. So their paddle never
/// shows a move that they did not make.
class RivalTrack {
public:
    RivalTrack(Player rival, const Session& start);

    /// Call after each confirmed tick.
    void add(const Session& confirmed);

    /// Moves on for one shown tick, so as to be at tick `goal` in about `ticks` of them.
    void follow(Tick goal, double ticks);

    /// Moves on to the last confirmed tick, as it must where the paddle meets the ball.
    void catch_up();

    /// Replaces all that a shown tick guessed about the rival. Call once for each.
    void put_into(Session& shown);

private:
    struct Pose {
        Paddle paddle;
        Lunge lunge;
        Input input;
        int mistimings = 0;  // so far in the game
    };

    Player rival_;
    TickLog<Pose> poses_;
    double place_ = 0;  // the tick that is drawn, with its fraction
    Vec2 shown_position_;
    int shown_mistimings_ = 0;
};

}  // namespace pong
