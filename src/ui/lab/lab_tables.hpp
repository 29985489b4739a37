#pragma once

#include <optional>
#include <span>

#include "paint/canvas.hpp"
#include "ui/lab/freeze.hpp"

// The numbers at the top of the lab's panel. At `Moment::before`, all that follows a contact is held back.
namespace pong {

/// The velocity and energy of the chosen body, which may be null, and the totals if there are discs.
void draw_readings(Canvas& canvas, const Court& court, const World& world, std::span<const Ball> bodies,
                   const Ball* chosen);

/// One body before and after it meets a surface, with the angles and what became of the energy.
void draw_bounce_table(Canvas& canvas, const Court& court, const World& world, const Contact& contact,
                       const std::optional<Boost>& boost, Moment moment);

/// Two bodies and their total, before and after they collide.
void draw_collision_table(Canvas& canvas, const Court& court, const Contact& first, const Contact& second,
                          Moment moment);

}  // namespace pong
