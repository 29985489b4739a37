#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "paint/canvas.hpp"
#include "ui/features/lesson/disc_track.hpp"

namespace pong {

/// One quantity of two discs, before and after they meet.
struct QuantityTable {
    using Quantity = CollisionQuestion::Quantity;

    Quantity quantity = Quantity::momentum;
    std::array<double, 2> masses{};
    DiscVelocities before{};
    std::optional<DiscVelocities> after;  ///< nothing until they have met
    bool has_total = true;
    bool is_guess = false;  ///< `after` is a prediction, and not what really happens

    double of_disc(std::size_t disc, const DiscVelocities& velocities) const;
    double total(const DiscVelocities& velocities) const {
        return of_disc(0, velocities) + of_disc(1, velocities);
    }
    bool is_conserved() const;

    /// `corner` is its top left.
    void draw(Canvas& canvas, Vec2 corner) const;
};

inline constexpr Vec2 quantity_table_size{314, 222};

}  // namespace pong
