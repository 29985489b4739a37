#pragma once

#include <optional>
#include <string>

#include "paint/canvas.hpp"

namespace pong {

/// A labelled track with a knob.
struct Slider {
    Box box;  ///< around the label and the track
    std::string label;
    std::string value;
    double share = 0;  ///< where the knob is, from 0 to 1

    double share_at(Vec2 point) const { return std::clamp((point.x - box.low.x) / box.size().x, 0.0, 1.0); }
    bool is_under(Vec2 point) const { return contains(grown(box, {12, 0}), point); }

    void draw(Canvas& canvas, bool is_selected) const {
        const Palette& palette = canvas.palette;
        const Weight weight = is_selected ? Weight::bold : Weight::regular;
        canvas.text(label, box.low + Vec2{0, 11},
                    {20, is_selected ? palette.bright : palette.quiet, Align::left, weight});
        canvas.text(is_selected ? "‹ " + value + " ›" : value, {box.high.x, box.low.y + 11},
                    {20, palette.bright, Align::right});
        draw_track(canvas, is_selected);
    }

    void draw_track(Canvas& canvas, bool is_selected) const {
        const Palette& palette = canvas.palette;
        const double y = box.high.y - 10;
        canvas.rect({{box.low.x, y - 2}, {box.high.x, y + 2}}, palette.lines, 2);
        canvas.disc({box.low.x + std::clamp(share, 0.0, 1.0) * box.size().x, y}, 7,
                    is_selected ? palette.players[Player::one] : palette.bright);
    }
};

}  // namespace pong
