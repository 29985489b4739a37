#pragma once

#include <memory>

#include "ui/play/court_layer.hpp"

// What features add to a court. Each is in its feature's folder, and features.cpp says which courts have it.
namespace pong {

/// The 1972 board: white on black, square, with no effects, and three beeps.
std::unique_ptr<CourtLayer> arcade_layer();

/// Bricks, their shards and sounds, and the prizes that they give.
std::unique_ptr<CourtLayer> brick_layer();

/// The picture of discs, and their knocks.
std::unique_ptr<CourtLayer> disc_layer();

/// Ramps, bumpers, portals and movers, with their flashes and sounds.
std::unique_ptr<CourtLayer> piece_layer();

/// Whichever of these the court has: rackets, a table and net, whose serve it is, where the ball will land,
/// and the umpire's words.
std::unique_ptr<CourtLayer> table_layer();

/// The spin of a ball, and a pointer to it when it is above the court.
std::unique_ptr<CourtLayer> flight_layer();

/// The lunge, the shock and the sound of a slam, and the rings that teach its timing.
std::unique_ptr<CourtLayer> slam_layer();

/// A click, a second finger or the A of a pad lunges, as a push towards the rival does.
Seats with_slam_controls(Seats seats, const Setup& setup, AppState& app);

/// The hint and the button for adding balls.
std::unique_ptr<CourtLayer> pouring_layer();

/// Adds the balls that a person pours to the first seat, so that they can pour while the computer plays too.
Seats with_pouring_controls(Seats seats, AppState& app);

/// A court with no place, music or rival, such as the classic one. Nothing on it ever has a face.
inline bool is_plain(const Court& court) {
    const Staging& staging = court.staging;
    return !staging.place && staging.music == Music::none && !staging.rival;
}

/// Faces on the paddles, and the rival's last word on the result.
std::unique_ptr<CourtLayer> face_layer();

/// The progress, the medal in reach and the lives, in the top bar.
std::unique_ptr<CourtLayer> goal_layer();

/// Words over the court just before its twist, and as it happens.
std::unique_ptr<CourtLayer> twist_layer();

/// A court's scenery, and walls that take its light.
std::unique_ptr<CourtLayer> place_layer(Place place);

}  // namespace pong
