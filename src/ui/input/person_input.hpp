#pragma once

#include "ui/widgets/hints.hpp"

namespace pong {

/// Puts the people at the controls in their seats. `app` must outlive the seats.
Seats with_people(Seats seats, const Setup& setup, const AppState& app);

/// What a person is pressing. Two people share the devices out, and one alone has them all.
PlayerControls controls_of(Player player, const Setup& setup, const AppState& app);

/// The name of the key or button with which this person slams.
std::string slam_key(Player player, const Setup& setup, const AppState& app);

/// The hints for moving and for adding balls.
std::vector<Hint> move_hints(const Setup& setup, const AppState& app);

}  // namespace pong
