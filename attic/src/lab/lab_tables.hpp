#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "paint/canvas.hpp"
#include "ui/features/lab/freeze.hpp"

// The numbers at the top of the lab's panel. At `Moment::before`, all that follows a contact is held back.
namespace pong {

/// The velocity and energy of the chosen body, which may be null, and the totals if there are discs.
/// `last_push` is what last changed their total momentum.
void draw_readings(Canvas& canvas, const Court& court, const World& world, std::span<const Ball> bodies,
                   const Ball* chosen, std::string_view last_push);

/// One body before and after it meets a surface, with the angles and what became of the energy.
/// `bodies` are all of them, at that instant.
void draw_bounce_table(Canvas& canvas, const Court& court, const World& world, const Contact& contact,
                       std::span<const Ball> bodies, const std::optional<Boost>& boost, Moment moment);

/// Two bodies and their total, before and after they collide.
void draw_collision_table(Canvas& canvas, const Court& court, const Contact& first, const Contact& second,
                          std::size_t bodies_on_court, Moment moment);

}  // namespace pong
