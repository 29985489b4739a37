#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "paint/canvas.hpp"
#include "pong/physics/step.hpp"
#include "storage/lesson.hpp"

namespace pong {

/// Of discs A and B, in m/s.
using DiscVelocities = std::array<double, 2>;

/// Two discs that meet on a line. The real step finds the collision and its outcome, unless the track has
/// been given an outcome to put in its place.
class DiscTrack {
public:
    enum class Numbers { shown, hidden };

    explicit DiscTrack(const CollisionQuestion& question, std::optional<DiscVelocities> outcome = {});

    void tick();
    bool has_collided() const { return has_collided_; }
    bool is_done() const;
    DiscVelocities velocities() const;

    /// `numbers` is for the velocities after the collision.
    void draw(Canvas& canvas, const Box& box, std::string_view title, Numbers numbers, double blend) const;

    /// The height that it takes at this width: as near to `wanted` as suits its discs.
    static double height_for(const Canvas& canvas, double width, double wanted);

private:
    World world_;
    std::optional<DiscVelocities> outcome_;
    int ticks_ = 0;
    bool has_collided_ = false;
};

}  // namespace pong
