#pragma once

#include <span>

#include "ui/features/lab/lab_log.hpp"
#include "ui/features/lab/lab_words.hpp"
#include "ui/play/presenter.hpp"

// What the lab draws on the court. The lessons borrow from it.
namespace pong {

inline constexpr Box lab_area{{84, 144}, {724, 606}};
inline constexpr Box lab_panel{{744, 12}, {1268, 668}};
inline constexpr double panel_left = lab_panel.low.x + 16;
inline constexpr double panel_right = lab_panel.high.x - 16;

/// The smallest text that reads from the back of a room.
inline constexpr double lab_text = 20;

/// Canvas units of arrow for each unit of speed. It is one scale for every arrow, and never changes.
double arrow_scale(const Court& court);

/// Where the ring that sets a body's velocity is: at its arrow's tip, or as far along the arrow as a pointer
/// can reach.
Vec2 ring_place(const Court& court, const CourtView& view, const Ball& body);

Colour colour_of(const Palette& palette, Axis axis);
Colour colour_of(const Palette& palette, const Ball& body);

/// The paddle whose face was hit, if one was.
const Paddle* striker_of(const World& world, const Contact& contact);

/// A racket is swept upright, but the ball bounces off its tilted face.
Vec2 normal_of(const World& world, const Contact& contact);

/// A grid over the court, with its axes numbered.
void draw_grid(Canvas& canvas, const Court& court, const CourtView& view);

/// A velocity as an arrow from `at` to `tip`, with its vx and vy parts.
void draw_velocity(Canvas& canvas, const Box& frame, Vec2 at, Vec2 tip);

/// The path, as a dot for every twentieth of a second. Wider gaps mean a faster ball.
void draw_dots(Canvas& canvas, const LabLog& log, const CourtView& view);

/// Lights up the surface of a contact.
void draw_surface(Canvas& canvas, const World& world, const CourtView& view, const Contact& contact);

/// The bodies of a court with discs: each with its name, mass and velocity, and their centre of mass.
/// `frozen` is the contact on show, or null.
void draw_bodies(Canvas& canvas, const Court& court, const CourtView& view, std::span<const Ball> bodies,
                 int chosen_id, const Contact* frozen);

/// Under the court: the scale of the arrows, and the mark for the centre of mass.
void draw_legend(Canvas& canvas, const Court& court);

}  // namespace pong
