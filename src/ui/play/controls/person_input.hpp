#pragma once

#include "ui/screen.hpp"

namespace pong {

/// Puts the people at the controls in their seats. `app` must outlive the seats.
Seats with_people(Seats seats, const Setup& setup, AppState& app);

/// Two people share the devices out, and one alone has them all.
inline std::optional<Player> seat_of(Player player, const Setup& setup) {
    return setup.has_two_people() ? std::optional(player) : std::nullopt;
}

/// What a person is pressing.
inline PlayerControls controls_of(Player player, const Setup& setup, const AppState& app) {
    return app.controls.of_player(seat_of(player, setup));
}

/// The name of the key that pushes a person's paddle in this direction on the court.
std::string push_key(Player player, const Setup& setup, const AppState& app, Vec2 way);

/// The keys that move a person's paddle, such as "W S".
std::string move_keys(Player player, const Setup& setup, const AppState& app);

std::vector<Hint> move_hints(const Setup& setup, const AppState& app);

}  // namespace pong
