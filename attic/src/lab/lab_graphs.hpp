#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "paint/canvas.hpp"
#include "ui/features/lab/lab_log.hpp"

// The picture in the middle of the lab's panel.
namespace pong {

/// The watched ball's energy, up to the tick `now`.
void draw_energy_graph(Canvas& canvas, const Court& court, const LabLog& log, Tick now);

struct MomentumChain {
    std::string_view title;
    std::vector<Ball> bodies;
};

/// Each chain's momenta tip to tail, with their total, side by side and to one scale.
void draw_momenta(Canvas& canvas, const World& world, std::span<const MomentumChain> chains);

}  // namespace pong
