#include "ui/picture/court_picture.hpp"

#include "game/discs/plain_ball.hpp"
#include "game/rules/serve.hpp"
#include "ui/effects/stakes.hpp"
#include "ui/picture/arcade_picture.hpp"
#include "ui/picture/brick_picture.hpp"
#include "ui/picture/court_palette.hpp"
#include "ui/picture/disc_picture.hpp"
#include "ui/picture/table_picture.hpp"
#include "ui/widgets/block_text.hpp"

namespace pong {
namespace {

constexpr double wall_width = 4;
constexpr std::size_t most_glowing_balls = 12;

void draw_walls(Canvas& canvas, const World& world, const CourtView& view, Colour colour) {
    for (const Side side : all_sides) {
        if (world.edges[side] != Edge::wall) continue;
        const Axis across = normal_axis(side);
        Box bar = grown(view.frame, wall_width);
        if (flipped(inward(side))[across] > 0) {
            bar.high[across] = view.frame.low[across];
        } else {
            bar.low[across] = view.frame.high[across];
        }
        canvas.rect(bar, colour, wall_width / 2);
    }
    for (const Barrier& barrier : world.barriers) {
        if (barrier.surface != Surface::barrier || barrier.hits > 0)
            continue;  // these have their own pictures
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

/// The leader's score is the brighter, and a score swells as it changes.
void draw_score(Canvas& canvas, const Scene& scene, const CourtView& view, bool is_lively) {
    const Palette& palette = canvas.palette;
    const Vec2 top{view.frame.centre().x, play_area.low.y + 36};
    const bool is_clearing =
        scene.court.goal && scene.court.goal->task == Task::clear;  // returns do not score
    const bool is_points = scoring(scene.court) == Scoring::points;
    const bool is_lone_task = scene.court.goal && !scene.match.world.paddles[Player::two];  // no rival scores
    if ((scoring(scene.court) == Scoring::returns || is_lone_task) && !is_clearing) {
        draw_block_text(
            canvas, std::to_string(scene.court.goal ? scene.match.score[Player::one] : scene.match.returns),
            top, 20, mix(palette.lines, palette.players[Player::one], 0.3), Align::centre);
    }
    if (!is_points || is_lone_task) return;
    if (std::holds_alternative<MatchRules>(scene.court.rules))
        draw_centre_line(canvas, view, slide_axis(side_of(scene.match.world, Player::one)));
    for (const Player player : both_players) {
        const bool is_left = player == left_player(scene.match.world);
        const bool is_behind = scene.match.score[player] < scene.match.score[other(player)];
        const double glory = scene.presenter.points.glory(player);
        const double swell = is_lively ? 7 * glory * glory * glory : 0;
        const Colour colour = mix(palette.background, palette.players[player], is_behind ? 0.58 : 0.9);
        draw_block_text(canvas, std::to_string(scene.match.score[player]),
                        top + Vec2{is_left ? -80.0 : 80.0, -2.5 * swell}, 20 + swell,
                        mix(colour, mix(palette.players[player], palette.bright, 0.4), 2 * glory),
                        is_left ? Align::right : Align::left);
    }
}

/// Match point and deuce are called across the court before the serve.
void draw_call(Canvas& canvas, const Stakes& stakes) {
    constexpr Vec2 at{play_area.centre().x, 296};
    const Palette& palette = canvas.palette;
    canvas.rect(box_around(at, {8, 56}), palette.background);  // a gap in the centre line
    canvas.text(
        stakes.words(), at,
        {44, stakes.holder ? palette.players[*stakes.holder] : palette.bright, Align::centre, Weight::bold});
}

/// A paddle that strikes lights up and is knocked back a little. One that slams is thrown forward.
void draw_paddle(Canvas& canvas, const Scene& scene, const CourtView& view, Player player, bool is_lively) {
    const std::optional<Paddle>& paddle = scene.match.world.paddles[player];
    if (!paddle) return;
    const Box box = view.box(scene.box_of(*paddle));
    const double flash = is_lively ? scene.presenter.effects.flash(player, scene.blend) : 0;
    const Colour own = canvas.palette.players[player];
    const Colour colour = mix(own, canvas.palette.bright, 0.7 * flash);
    if (is_racket(*paddle)) return draw_racket(canvas, *paddle, box, colour);

    const Vec2 size{std::max(box.size().x, 2.0), std::max(box.size().y, 2.0)};
    const bool is_playing = scene.match.phase != Phase::over;
    const int recovery_ticks = scene.match.lunges[player].recovery_ticks;
    if (is_playing && recovery_ticks > 0 && scene.court.slam) {
        const double recovered = 1 - recovery_ticks * tick_seconds / scene.court.slam->recovery;
        return draw_recovering_paddle(canvas, box_around(box.centre(), size), paddle->side, own, recovered);
    }
    const double lunge = is_lively && is_playing ? scene.presenter.slams.lunge(scene.match, player) : 0;
    if (lunge > 0) canvas.rect(box, faded(own, 0.35), 5);
    const double forward = lunge > 0 ? 22 * lunge : -4 * flash;
    canvas.rect(box_around(box.centre() + flipped(inward(paddle->side)) * forward, size), colour, 5);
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
        if (is_disc(ball)) {
            draw_disc(canvas, at, view.radius(world, ball));
            continue;
        }
        if (world.balls.size() <= most_glowing_balls && detail != Detail::diagram) {
            canvas.shapes.emplace_back(
                ball.slams > 0 ? Glow{at, radius + 42, canvas.palette.players[scene.match.striker]}
                               : Glow{at, radius + 26, faded(canvas.palette.bright, 0.45)});
        }
        if (ball.is_charged) canvas.ring(at, radius + 4, 4, prize_colour);
        canvas.disc(at, radius, canvas.palette.bright);
    }
    // A ball left from the last rally hides the next one. Balls that players add do not.
    if (scene.match.phase == Phase::waiting && scene.court.serve.count > 0 &&
        (!has_plain_ball(world) || scene.court.serve.limit > 0))
        draw_next_serve(canvas, scene.match, view);
}

/// In seconds. It takes a longer trail to show a curve, and the last shot of a game is left on show.
double trail_span(const Scene& scene) {
    if (scene.match.phase == Phase::over) return 1;
    return scene.court.slam ? 0.6 : Trail::brief_seconds;
}

/// All of these lie under the paddles and the balls, so that none can hide one.
void draw_effects(Canvas& canvas, const Scene& scene, const CourtView& view, const Settings& settings,
                  Detail detail) {
    const Presenter& presenter = scene.presenter;
    if (detail == Detail::full) presenter.points.draw_goal_light(canvas, view);
    if (!settings.reduced_motion) presenter.effects.draw(canvas, view, scene.blend);
    if (detail != Detail::full) return;
    if (!settings.reduced_motion) {
        presenter.points.draw_burst(canvas, view);
        presenter.slams.draw_shocks(canvas, scene.match.world, view);
    }
    presenter.slams.draw_captions(canvas, scene.match.world, view);
    presenter.coach.draw(canvas, scene, view, settings);
}

void draw_modern(Canvas& canvas, const Scene& scene, CourtView view, const Settings& settings,
                 Detail detail) {
    const World& world = scene.match.world;
    const Palette& palette = canvas.palette;
    if (detail != Detail::diagram && !settings.high_contrast)
        canvas.palette = with_court_colours(palette, scene.court.colours);
    const bool is_lively = !settings.reduced_motion;
    if (is_lively)
        view.frame =
            box_around(view.frame.centre() + scene.presenter.effects.shake(scene.blend), view.frame.size());

    for (const Trail& trail : scene.presenter.trails)
        trail.draw(canvas, view, view.ball_radius(world), scene.seconds(), settings.trail, trail_span(scene));
    if (detail == Detail::full) draw_score(canvas, scene, view, is_lively);
    const std::optional<Stakes> stakes = detail == Detail::full ? scene.stakes() : std::nullopt;
    draw_walls(canvas, world, view,
               stakes && stakes->holder ? palette.players[*stakes->holder] : palette.lines);
    draw_bricks_and_prizes(canvas, scene, view, settings, detail);
    if (stakes && scene.match.phase == Phase::waiting) draw_call(canvas, *stakes);
    draw_table_tennis(canvas, scene, view, detail);
    draw_effects(canvas, scene, view, settings, detail);

    const bool is_crowded = world.balls.size() > 200;  // enough to bury the paddle
    if (is_crowded) draw_balls(canvas, scene, view, detail);
    for (const Player player : both_players)
        draw_paddle(canvas, scene, view, player, is_lively && !is_crowded);
    if (!is_crowded) draw_balls(canvas, scene, view, detail);
}

}  // namespace

void draw_bricks_and_prizes(Canvas& canvas, const Scene& scene, const CourtView& view,
                            const Settings& settings, Detail detail) {
    const Look look = detail == Detail::diagram ? Look::modern : scene.court.look;
    draw_bricks(canvas, scene.match.world, view, look);
    if (!settings.reduced_motion) scene.presenter.bricks.draw_bursts(canvas, scene.match.world, view, look);
    if (detail != Detail::bare) draw_prize_timers(canvas, scene.court, scene.match, view);
    if (detail == Detail::full) scene.presenter.bricks.draw_captions(canvas, view);
}

void draw_court(Canvas& canvas, const Scene& scene, const CourtView& view, const Settings& settings,
                Detail detail) {
    switch (detail == Detail::diagram ? Look::modern : scene.court.look) {
        case Look::modern: draw_modern(canvas, scene, view, settings, detail); break;
        case Look::arcade: draw_arcade(canvas, scene, view, settings, detail); break;
    }
}

}  // namespace pong
