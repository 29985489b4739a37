#pragma once

#include "game/computer/sliding_tactics.hpp"

namespace pong {

/// Whether points are to be had by knocking a disc into a goal with a ball.
bool is_puck_match(const Court& court);

/// The computer in such a match. Its puck is the disc that is nearest to a goal. A level that aims at all
/// aims at the puck, and foresees roughly how the ball will come off it. Easy only sees where it has gone.
class PuckTactics : public SlidingTactics {
public:
    std::optional<Arrival> next_arrival(const Match& match, const Paddle& paddle,
                                        const Skill& skill) const override;
    Plan plan(const Court& court, const World& world, Player player, const Arrival& arrival,
              const Skill& skill, Random& random) const override;
};

}  // namespace pong
