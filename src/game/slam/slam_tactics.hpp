#pragma once

#include "game/computer/sliding_tactics.hpp"

namespace pong {

/// The computer on a court with slams. The higher its level, the more it slams and curves, the better its
/// timing, and the more of a curve it foresees.
class SlamTactics : public SlidingTactics {
public:
    Plan plan(const Court& court, const World& world, Player player, const Arrival& arrival,
              const Skill& skill, Random& random) const override;
};

}  // namespace pong
