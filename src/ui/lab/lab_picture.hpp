#pragma once

#include "ui/lab/lab_log.hpp"
#include "ui/match/presenter.hpp"

// What the lab draws. The lesson borrows the first few.
namespace pong {

inline constexpr Box lab_area{{64, 64}, {872, 640}};
inline constexpr Box lab_panel{{896, 56}, {1256, 664}};

/// A grid over the court, with its axes numbered.
void draw_grid(Canvas& canvas, const World& world, const CourtView& view);

/// A velocity as an arrow from `at` to `tip`, with its vx and vy parts.
void draw_velocity(Canvas& canvas, const Box& frame, Vec2 at, Vec2 tip);

/// The path, as a dot for every twentieth of a second. Wider gaps mean a faster ball.
void draw_dots(Canvas& canvas, const LabLog& log, const CourtView& view);

/// Lights up the surface of a contact.
void draw_surface(Canvas& canvas, const World& world, const CourtView& view, const Contact& contact);

/// vx, vy, speed and energy, at the top of the panel.
void draw_readings(Canvas& canvas, const World& world, const Ball* ball);

/// The same before and after a bounce, with the angles and what became of the energy.
void draw_bounce_table(Canvas& canvas, const World& world, const Contact& contact,
                       const std::optional<Boost>& boost);

void draw_energy_graph(Canvas& canvas, const LabLog& log, Tick now);

/// "ceiling", "paddle 1".
std::string_view name_of(Surface surface);

}  // namespace pong
