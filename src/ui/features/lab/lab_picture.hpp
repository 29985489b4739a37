#pragma once

#include "ui/features/lab/bench.hpp"
#include "ui/features/lab/diagram.hpp"

// What the lab draws on the court.
namespace pong {

/// Where the lab has its court, which is never turned.
struct LabView : CourtView {
    /// The area also holds the axes' numbers and the legend.
    static LabView in(const Box& area, const Court& court, const Canvas& canvas);

    Vec2 arrow_of(const Ball& body) const { return way(body.velocity) * arrow_scale; }

    /// The ring that sets a velocity is at its arrow's tip, or as far along the arrow as a pointer can reach.
    Vec2 ring_of(const Ball& body) const;

    Box area;
    double arrow_scale = 1;  ///< canvas units for a unit of speed; it is the same for every arrow and instant
};

Colour colour_of(const Palette& palette, const Ball& body);

/// The court on a grid, with its bodies, their velocities and any contact on show.
void draw_bench(Canvas& canvas, const Bench& bench, const Scene& scene, const LabView& view);

}  // namespace pong
