#include "ui/features/goals/medals.hpp"

namespace pong {

void draw_medal(Canvas& canvas, Medal medal, const Record& record, Vec2 centre, double radius) {
    const Colour colour = medal_colours[medal];
    if (record.unaided.medal >= medal) return canvas.disc(centre, radius, colour);
    const bool is_won = record.assisted.medal >= medal;
    const double width = is_won ? radius * 0.62 : 2;
    canvas.ring(centre, radius - width / 2, width, faded(colour, is_won ? 1 : 0.6));
}

void show_large_medal(Column& column, const Record& record) {
    Canvas& canvas = column.canvas;
    const Medal medal = record.best_feat().medal;
    const Colour colour = medal_colours[medal];
    const double radius = canvas.size.y < 480 ? 28 : 46;
    const Vec2 centre = column.take(2 * radius + spacing).centre();
    canvas.shapes.emplace_back(Glow{centre, 2.3 * radius, faded(colour, 0.7)});
    draw_medal(canvas, medal, record, centre, radius);
    canvas.ring(centre, 0.74 * radius, 0.06 * radius, mix(colour, Colour{}, 0.25));
}

}  // namespace pong
