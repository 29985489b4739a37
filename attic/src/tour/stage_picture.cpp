#include "ui/features/tour/stage_picture.hpp"

#include <algorithm>

#include "ui/features/bricks/brick_picture.hpp"
#include "ui/play/court_palette.hpp"
#include "ui/play/court_view.hpp"

namespace pong {
namespace {

constexpr int most_miniature_balls = 7;

/// Within the frame, and never too thin to see.
void draw_small_box(Canvas& canvas, const CourtView& view, const Box& on_court, Colour colour, double least) {
    const Box whole = view.box(on_court);
    const Box box{nearest_in(view.frame, whole.low), nearest_in(view.frame, whole.high)};
    canvas.rect(
        box_around(box.centre(), {std::max(box.size().x - 0.6, least), std::max(box.size().y - 0.6, least)}),
        colour, 0.5);
}

/// A dotted arc that bends the way that the balls fall.
void draw_gravity_arc(Canvas& canvas, const World& world, const CourtView& view) {
    for (int dot = -4; dot <= 4; ++dot) {
        const double height = 0.25 - 0.03 * dot * dot;
        canvas.disc(view.point({world.size.x * (0.5 + 0.07 * dot),
                                world.size.y * (0.5 + (world.gravity > 0 ? height : -height))}),
                    1.2, canvas.palette.quiet);
    }
}

}  // namespace

void draw_miniature(Canvas& canvas, const Court& court, const Box& area) {
    const World& world = court.world;
    const CourtView view = CourtView::fit(court, area);
    const bool has_own_colours = canvas.palette.background != high_contrast_palette.background;
    const Palette palette =
        has_own_colours ? with_court_colours(canvas.palette, court.colours) : canvas.palette;
    canvas.rect(view.frame, palette.background, 2);
    if (world.gravity != 0) draw_gravity_arc(canvas, world, view);
    for (const Barrier& barrier : world.barriers)
        draw_small_box(canvas, view, barrier.box,
                       barrier.hits > 0 ? brick_colour(palette, barrier, court.look) : palette.quiet, 1.5);
    for (const Player player : both_players) {
        if (const std::optional<Paddle>& paddle = world.paddles[player])
            draw_small_box(canvas, view, paddle->box(), palette.players[player], 3);
    }
    const Vec2 serve = view.point(world.balls.empty() ? court.serve.position : world.balls.front().position);
    for (int ball = 0; ball < std::min(court.serve.count, most_miniature_balls); ++ball)
        canvas.disc(nearest_in(view.frame, ball == 0 ? serve : serve + direction(60.0 * ball) * 9), 2.4,
                    palette.bright);
}

void draw_padlock(Canvas& canvas, Vec2 centre) {
    canvas.ring(centre - Vec2{0, 5}, 5.5, 2.5, canvas.palette.quiet);
    canvas.rect(box_around(centre + Vec2{0, 3}, {18, 14}), canvas.palette.quiet, 3);
}

}  // namespace pong
