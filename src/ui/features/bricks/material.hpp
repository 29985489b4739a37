#pragma once

#include "paint/canvas.hpp"
#include "pong/game/staging.hpp"
#include "ui/play/sound/sound.hpp"

// What bricks are made of in each place: roof tiles, fruit, ice, iron and crystal.
namespace pong {

/// A rectangle on the canvas, at any angle.
struct Slab {
    Vec2 centre;
    Vec2 along;  ///< a unit vector, the long way
    double length = 0;
    double breadth = 0;

    /// The point this far from its centre, the long way and the short.
    Vec2 at(double on, double across = 0) const {
        return centre + along * on + Vec2{along.y, -along.x} * across;
    }
};

struct Material {
    /// One of the game's sounds at another pitch.
    struct Note {
        Cue cue = Cue::brick;
        double semitones = 0;
    };

    Colour colour;
    Colour tough;  ///< of a brick that takes several hits
    Colour crack;
    double kink = 1;  ///< how crooked a crack is
    double fall = 0;  ///< how far a shard drops in its life, in the canvas's units
    Note cracking;
    Note breaking;
    Note debris;  ///< sounds under `breaking`
};

const Material& material_of(Place place);

/// In a slab narrower than this, such as in a thumbnail, there is no room for grain.
inline constexpr double least_grained_breadth = 6;

/// Fruit comes in a crate, which shows how far the brick is solid.
inline constexpr Colour crate_colour{0xA8, 0x74, 0x48};

/// The pattern on a brick of this colour. It stays inside the slab.
void draw_grain(Canvas& canvas, Place place, const Slab& slab, Colour colour);

/// One piece of a brick that has burst, on the canvas.
struct Shard {
    Vec2 at;
    Vec2 heading;  ///< a unit vector
    double size = 0;
    Colour colour;
    double life = 1;  ///< falls to 0
};

void draw_shard(Canvas& canvas, Place place, const Shard& shard);

}  // namespace pong
