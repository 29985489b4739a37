#pragma once

#include <optional>

#include "ui/features/lab/lab_picture.hpp"

namespace pong {

/// A pointer's hold on the watched body, or on the ring that sets its velocity.
struct LabGrip {
    enum class Part { body, ring };

    Part part = Part::body;
    Vec2 start;              ///< where the pointer went down
    Vec2 offset;             ///< from the pointer to the centre of a disc that it holds
    bool has_moved = false;  ///< until then it is a tap, which only chooses
};

/// Takes the nearest thing within `reach`, chooses its body and pauses.
std::optional<LabGrip> grab(Bench& bench, const LabView& view, Vec2 at, double reach);

/// Moves what is held to a round value under the pointer, if there is room.
void drag(Bench& bench, const LabView& view, const LabGrip& grip, Vec2 at);

}  // namespace pong
