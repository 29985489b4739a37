#pragma once

#include "game/computer/tactics.hpp"

namespace pong {

/// For a paddle that slides along one side of the court.
class SlidingTactics : public Tactics {
public:
    Skill skill(PlayerKind level) const override;
    std::optional<Arrival> next_arrival(const Match& match, const Paddle& paddle,
                                        const Skill& skill) const override;
    Vec2 home(const World& world, const Paddle& paddle, Vec2 start) const override;
    Plan plan(const Court& court, const World& world, Player player, const Arrival& arrival,
              const Skill& skill, Random& random) const override;
    double error(const Court& court, const Match& match, const Paddle& paddle, const Arrival& arrival,
                 const Skill& skill) const override;
};

/// Seconds until a ball is level with the paddle if it flies straight on. Balls going away rank last.
double urgency(const Paddle& paddle, const Ball& ball);

}  // namespace pong
