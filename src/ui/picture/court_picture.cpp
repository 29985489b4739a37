#include "ui/picture/court_picture.hpp"

#include "game/rules/serve.hpp"
#include "ui/picture/arcade_picture.hpp"
#include "ui/picture/table_picture.hpp"
#include "ui/widgets/block_text.hpp"

namespace pong {
namespace {

constexpr double wall_width = 4;
constexpr std::size_t most_glowing_balls = 12;

void draw_walls(Canvas& canvas, const World& world, const CourtView& view) {
    for (const Side side : all_sides) {
        if (world.edges[side] != Edge::wall) continue;
        const Axis across = normal_axis(side);
        Box bar = grown(view.frame, wall_width);
        if (flipped(inward(side))[across] > 0) {
            bar.high[across] = view.frame.low[across];
        } else {
            bar.low[across] = view.frame.high[across];
        }
        canvas.rect(bar, canvas.palette.lines, wall_width / 2);
    }
    for (const Barrier& barrier : world.barriers) {
        if (barrier.surface != Surface::barrier) continue;  // other surfaces have pictures of their own
        const Box box = view.box(barrier.box);
        canvas.rect({nearest_in(view.frame, box.low), nearest_in(view.frame, box.high)},
                    mix(canvas.palette.lines, canvas.palette.quiet, 0.4), 3);
    }
}

void draw_centre_line(Canvas& canvas, const CourtView& view, Axis along) {
    const int dashes = static_cast<int>(view.frame.size()[along] / 32);
    for (int dash = 0; dash < dashes; ++dash) {
        const Vec2 centre = view.frame.centre() + on_axis(along, (dash - (dashes - 1) / 2.0) * 32);
        canvas.rect(box_around(centre, on_axis(along, 16) + on_axis(other(along), 4)), canvas.palette.lines,
                    1);
    }
}

void draw_score(Canvas& canvas, const Scene& scene, const CourtView& view) {
    const Palette& palette = canvas.palette;
    const Vec2 top{view.frame.centre().x, play_area.low.y + 36};
    if (scoring(scene.court) == Scoring::returns) {
        draw_block_text(canvas, std::to_string(scene.match.returns), top, 20,
                        mix(palette.lines, palette.players[Player::one], 0.3), Align::centre);
    }
    if (scoring(scene.court) != Scoring::points) return;
    if (std::holds_alternative<MatchRules>(scene.court.rules))
        draw_centre_line(canvas, view, slide_axis(side_of(scene.match.world, Player::one)));
    for (const Player player : both_players) {
        const bool is_left = player == left_player(scene.match.world);
        draw_block_text(
            canvas, std::to_string(scene.match.score[player]), top + Vec2{is_left ? -80.0 : 80.0, 0}, 20,
            mix(palette.background, palette.players[player], 0.85), is_left ? Align::right : Align::left);
    }
}

/// A paddle that strikes lights up and is knocked back a little.
void draw_paddle(Canvas& canvas, const Scene& scene, const CourtView& view, Player player, double flash) {
    const std::optional<Paddle>& paddle = scene.match.world.paddles[player];
    if (!paddle) return;
    const Box box = view.box(scene.box_of(*paddle));
    const Colour colour = mix(canvas.palette.players[player], canvas.palette.bright, 0.7 * flash);
    if (is_racket(*paddle)) return draw_racket(canvas, *paddle, box, colour);
    const Vec2 size{std::max(box.size().x, 2.0), std::max(box.size().y, 2.0)};
    canvas.rect(box_around(box.centre() - flipped(inward(paddle->side)) * (4 * flash), size), colour, 5);
}

/// The waiting ball, with a mark on the side it will go to.
void draw_next_serve(Canvas& canvas, const Match& match, const CourtView& view) {
    const Ball& ball = match.next_serve;
    const double radius = view.ball_radius(match.world);
    const Vec2 at = view.point(ball.position);
    const double speed = length(ball.velocity);
    for (int pip = 1; pip <= 3 && speed > 0; ++pip) {
        canvas.disc(at + flipped(ball.velocity) * ((radius + 13 * pip) / speed), 2.2,
                    faded(canvas.palette.quiet, 1.2 - 0.3 * pip));
    }
    canvas.disc(at, radius, canvas.palette.bright);
}

void draw_balls(Canvas& canvas, const Scene& scene, const CourtView& view, Detail detail) {
    const World& world = scene.match.world;
    const double radius = view.ball_radius(world);
    for (const Ball& ball : world.balls) {
        const Vec2 at = view.point(scene.position_of(ball));
        if (world.balls.size() <= most_glowing_balls && detail != Detail::diagram)
            canvas.shapes.emplace_back(Glow{at, radius + 26, faded(canvas.palette.bright, 0.45)});
        canvas.disc(at, radius, canvas.palette.bright);
    }
    // A ball left from the last rally hides the next one. Balls that players add do not.
    if (scene.match.phase == Phase::waiting && (world.balls.empty() || scene.court.serve.limit > 0))
        draw_next_serve(canvas, scene.match, view);
}

void draw_modern(Canvas& canvas, const Scene& scene, CourtView view, const Settings& settings,
                 Detail detail) {
    const Effects& effects = scene.presenter.effects;
    const bool is_lively = !settings.reduced_motion;
    if (is_lively)
        view.frame = box_around(view.frame.centre() + effects.shake(scene.blend), view.frame.size());

    for (const Trail& trail : scene.presenter.trails) {
        trail.draw(canvas, view, view.ball_radius(scene.match.world), scene.seconds(), settings.trail);
    }
    if (detail == Detail::full) draw_score(canvas, scene, view);
    draw_walls(canvas, scene.match.world, view);
    draw_table_tennis(canvas, scene, view, detail);
    if (is_lively) effects.draw(canvas, view, scene.blend);
    const bool is_crowded = scene.match.world.balls.size() > 200;  // enough to bury the paddle
    if (is_crowded) draw_balls(canvas, scene, view, detail);
    for (const Player player : both_players)
        draw_paddle(canvas, scene, view, player,
                    is_lively && !is_crowded ? effects.flash(player, scene.blend) : 0);
    if (!is_crowded) draw_balls(canvas, scene, view, detail);
}

}  // namespace

void draw_court(Canvas& canvas, const Scene& scene, const CourtView& view, const Settings& settings,
                Detail detail) {
    switch (detail == Detail::diagram ? Look::modern : scene.court.look) {
        case Look::modern: draw_modern(canvas, scene, view, settings, detail); break;
        case Look::arcade: draw_arcade(canvas, scene, view, settings, detail); break;
    }
}

}  // namespace pong
