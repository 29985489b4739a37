#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "pong/game/court.hpp"
#include "ui/kit/theme.hpp"

namespace pong {

/// The lab's text reads from the back of a room, and on a phone it leaves room for the picture.
inline TextStyle lab_style(const Canvas& canvas, Colour colour, Align align = Align::left) {
    return styled(canvas, is_compact(canvas) ? Style::small : Style::body, colour, align);
}

/// A body where the lab draws it, in canvas units.
struct DrawnBody {
    Ball body;
    Colour colour;
    Vec2 centre;
    double radius = 0;
    Vec2 tip;  ///< of its arrow
    bool has_words = true;
};

/// Writes on the lab's picture. No words cover others, and they keep off the bodies where there is room.
class CourtLabels {
public:
    CourtLabels(Canvas& canvas, const Box& limit) : canvas_(canvas), limit_(limit) {}

    /// Left out if other words are there.
    void write(std::string_view words, Vec2 at, const TextStyle& style);

    /// Each body's name, mass and velocity.
    void describe(const Court& court, std::span<const DrawnBody> bodies);

private:
    Box box_for(std::string_view words, Vec2 at, const TextStyle& style) const;
    bool is_free(const Box& box) const;
    bool write_inside(const DrawnBody& drawn, std::string_view mass);
    void write_near(std::string_view words, Colour colour, std::span<const Vec2> places,
                    std::span<const DrawnBody> bodies);

    Canvas& canvas_;
    Box limit_;
    std::vector<Box> taken_;
};

}  // namespace pong
