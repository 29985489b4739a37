#pragma once

#include <optional>

#include "paint/canvas.hpp"
#include "pong/game/court.hpp"

// A paddle with a face. Everything here is in the canvas's units.
namespace pong {

enum class Mood { calm, stern, straining, wincing, gloating, beaten };

struct Character {
    Colour colour;
    std::optional<Crest> crest;
};

struct Expression {
    Mood mood = Mood::stern;
    Vec2 gaze{-1, 0};  ///< where the eyes look, at most 1 long
};

/// Where a paddle is, and the room that its body may take.
struct Stance {
    Box solid;
    Vec2 back;             ///< a unit vector along an axis, away from the side that hits
    double thickness = 0;  ///< of the body, if that is more than the paddle's
};

/// The rival of a court that has one, in its own colour unless the palette is the one for high contrast.
Character character_of(const Court& court, const Palette& palette);

/// A portrait, as large as fits, standing on the middle of the box's foot. Gives the box that it fills.
Box draw_rival(Canvas& canvas, const Box& box, const Character& character, const Expression& expression = {});

/// Nothing is drawn in front of the paddle or past its ends, and what is behind it is in shade.
void draw_character(Canvas& canvas, const Stance& stance, const Character& character,
                    const Expression& expression);

}  // namespace pong
