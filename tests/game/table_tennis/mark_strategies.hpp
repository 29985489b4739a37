#pragma once

#include <deque>
#include <vector>

#include "game/forecast.hpp"
#include "game/key_ramp.hpp"
#include "game/table_tennis/table.hpp"

namespace pong {

/// A way for player 1 to play by what the screen shows, with no stroke and no error.
struct MarkStrategy {
    double behind = 0;      // metres from the landing mark to where it waits
    double height = 0;      // above the table, or above the ball if it follows. 0 is as low as it can go
    bool follows = false;   // it keeps to the ball's height
    std::size_t delay = 0;  // ticks by which what it sees is out of date

    Vec2 place;  // what it last made of the screen
    std::deque<Vec2> seen;

    Input decide(const Court& /*court*/, const Match& match, KeyRamp& /*ramp*/) {
        look(match);
        seen.push_back(place);
        if (seen.size() > delay + 1) seen.pop_front();
        return steer_towards(match.world.paddles[Player::one].value(), seen.front());
    }

    void look(const Match& match) {
        const Table table = table_of(match.world).value();
        if (match.phase != Phase::rally || match.world.balls.empty() || match.striker == Player::one) {
            place = table.spot(Side::left, 0.7) + Vec2{-behind, height};
            return;
        }
        Flight flight{match.world.balls.front()};
        if (follows) place.y = flight.ball.position.y + height;
        if (match.due == Due::stroke || match.tick % ticks_per_look != 0) return;
        const std::optional<Contact> mark = next_contact(match.world, flight, 3);
        if (mark && is_on_table(*mark) && table.half_at(mark->before.position.x) == Side::left)
            place.x = mark->before.position.x - behind;
    }

    static constexpr Tick ticks_per_look = 4;
};

/// Each distance behind the mark, at each height or following the ball, at once or 15 ticks late.
inline std::vector<MarkStrategy> mark_strategies() {
    std::vector<MarkStrategy> all;
    for (const double behind : {0.05, 0.08, 0.12, 0.2, 0.3, 0.45, 0.7, 1.0}) {
        for (const std::size_t delay : {0U, 15U}) {
            for (const double height : {0.0, 0.18, 0.24, 0.35}) all.push_back({behind, height, false, delay});
            for (const double height : {-0.15, -0.08, 0.0, 0.15})
                all.push_back({behind, height, true, delay});
        }
    }
    return all;
}

}  // namespace pong
