#include "ui/play/picture/court_picture.hpp"

#include <span>

#include "game/rules/serve.hpp"
#include "ui/hooks.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/text_box.hpp"
#include "ui/play/picture/court_palette.hpp"
#include "ui/play/presenter.hpp"

namespace pong {
namespace {

constexpr std::size_t most_glowing_balls = 12;
constexpr std::size_t crowd_that_buries = 200;  // balls, over a paddle

void draw_walls(Canvas& canvas, const World& world, const CourtView& view, Colour colour) {
    const double width = view.zoom() < 0.6 ? 2 : 4;
    for (const Side side : all_sides) {
        if (world.edges[side] != Edge::wall) continue;
        const Axis across = view.axis(normal_axis(side));
        Box bar = grown(view.frame, width);
        if (view.way(inward(side))[across] > 0) {
            bar.high[across] = view.frame.low[across];
        } else {
            bar.low[across] = view.frame.high[across];
        }
        canvas.rect(bar, colour, width / 2);
    }
}

/// The other barriers are a layer's to draw.
void draw_blocks(const Drawing& drawing) {
    const std::vector<Barrier>& barriers = drawing.scene.match.world.barriers;
    for (std::size_t index = 0; index < barriers.size(); ++index) {
        const Barrier& barrier = barriers[index];
        if (barrier.surface == Surface::barrier && barrier.hits == 0 && !barrier.piece)
            draw_block(drawing.canvas, drawing.view, barrier.box, style_of(drawing, index));
    }
}

Vec2 place_of_call(const CourtView& view) {
    return view.frame.centre() - Vec2{0, (view.is_turned() ? 0.24 : 0.11) * view.frame.size().y};
}

/// It leaves a gap for a call.
void draw_centre_line(Canvas& canvas, const CourtView& view, Axis along, bool has_call) {
    const double gap = has_call ? 0.8 * styled(canvas, Style::title).size : 0;
    const double pitch = 32 * view.zoom();
    const int dashes = static_cast<int>(view.frame.size()[along] / pitch);
    for (int dash = 0; dash < dashes; ++dash) {
        const Vec2 centre = view.frame.centre() + on_axis(along, (dash - (dashes - 1) / 2.0) * pitch);
        if (length(centre - place_of_call(view)) < gap) continue;
        canvas.rect(box_around(centre, on_axis(along, pitch / 2) + on_axis(other(along), pitch / 8)),
                    canvas.palette.lines, 1);
    }
}

/// The leader's score is the brighter, and a score swells as it changes. On a court that has turned, each is
/// on its player's side of the centre line. Among scenery or barriers it is faint, so as not to look solid.
void draw_score(const Drawing& drawing) {
    const auto& [canvas, scene, view, settings, detail] = drawing;
    const Palette& palette = canvas.palette;
    const Match& match = scene.match;
    const double cell = std::round(18 * view.zoom());
    const Vec2 top{view.frame.centre().x, view.frame.low.y + 1.8 * cell};
    const Scoreboard board = contest_on(scene.court).scoreboard(scene.court);
    if (board == Scoreboard::none) return;
    const bool is_busy = scene.court.staging.place || !match.world.barriers.empty();
    const double opacity = is_busy && !settings.high_contrast ? 0.45 : 1;
    if (board != Scoreboard::both_scores) {
        const int figure = board == Scoreboard::returns ? match.returns : match.score[Player::one];
        return draw_block_text(canvas, std::to_string(figure), top, cell,
                               faded(mix(palette.lines, palette.players[Player::one], 0.3), opacity),
                               Align::centre);
    }
    if (std::holds_alternative<MatchRules>(scene.court.rules))
        draw_centre_line(canvas, view, view.axis(slide_axis(side_of(match.world, Player::one))),
                         match.phase == Phase::waiting && scene.stakes());
    for (const Player player : both_players) {
        const double way = player == left_player(match.world) ? -1 : 1;
        const bool is_behind = match.score[player] < match.score[other(player)];
        const double glory = scene.presenter.points.glory(player);
        const double swollen = cell * (settings.reduced_motion ? 1 : 1 + 0.35 * glory * glory * glory);
        const Colour colour = mix(palette.background, palette.players[player], is_behind ? 0.58 : 0.9);
        const Colour lit = mix(palette.players[player], palette.bright, 0.4);
        const Vec2 middle = view.is_turned() ? Vec2{view.frame.low.x + 2 * cell, view.frame.centre().y} +
                                                   view.way({6 * way * cell, 0})
                                             : top + Vec2{4.4 * way * cell, 2.5 * cell};
        draw_block_text(canvas, std::to_string(match.score[player]), middle - Vec2{0, 2.5 * swollen}, swollen,
                        faded(mix(colour, lit, 2 * glory), std::lerp(opacity, 1.0, glory)),
                        way < 0 && !view.is_turned() ? Align::right : Align::left);
    }
}

/// Match point and deuce are called across the court before the serve.
void draw_call(Canvas& canvas, const CourtView& view, const Stakes& stakes) {
    const Palette& palette = canvas.palette;
    const TextStyle style =
        styled(canvas, Style::title, stakes.holder ? palette.players[*stakes.holder] : palette.bright);
    draw_label(canvas, stakes.words(), place_of_call(view), canvas.whole(), style);
}

double flash_of(const Drawing& drawing, Player player) {
    const bool is_calm =
        drawing.settings.reduced_motion || drawing.scene.match.world.balls.size() > crowd_that_buries;
    return is_calm ? 0 : drawing.scene.presenter.effects.flash(player, drawing.scene.blend);
}

/// A paddle that strikes is knocked back a little.
void draw_paddles(const Drawing& drawing) {
    const Scene& scene = drawing.scene;
    for (const Player player : both_players) {
        const std::optional<Paddle>& paddle = scene.match.world.paddles[player];
        const auto draws_it = [&](const auto& layer) { return layer->draw_paddle(drawing, player); };
        if (!paddle || std::ranges::any_of(scene.presenter.layers, draws_it)) continue;
        const Box box = paddle_box(drawing, player);
        const Vec2 knock = drawing.view.way(inward(paddle->side)) * (-4 * flash_of(drawing, player));
        draw_paddle_in(drawing, player, box_around(box.centre() + knock, box.size()));
    }
}

/// The waiting ball, with a mark on the side it will go to.
void draw_next_serve(Canvas& canvas, const Match& match, const CourtView& view) {
    const Ball& ball = match.next_serve;
    const double radius = view.ball_radius(match.world);
    const Vec2 at = view.point(ball.position);
    const double speed = length(ball.velocity);
    for (int pip = 1; pip <= 3 && speed > 0; ++pip) {
        canvas.disc(at + view.way(ball.velocity) * ((radius + 13 * pip * view.zoom()) / speed), 2.2,
                    faded(canvas.palette.quiet, 1.2 - 0.3 * pip));
    }
    canvas.disc(at, radius, canvas.palette.bright);
}

void draw_balls(const Drawing& drawing) {
    const auto& [canvas, scene, view, settings, detail] = drawing;
    const World& world = scene.match.world;
    const double radius = view.ball_radius(world);
    const bool glows = world.balls.size() <= most_glowing_balls && detail != Detail::diagram;
    bool has_plain_ball = false;
    for (const Ball& ball : world.balls) {
        has_plain_ball |= ball.radius == 0;
        const auto draws_it = [&](const auto& layer) { return layer->draw_ball(drawing, ball); };
        if (std::ranges::any_of(scene.presenter.layers, draws_it)) continue;
        const Vec2 at = view.point(scene.position_of(ball));
        if (glows)
            canvas.shapes.emplace_back(
                Glow{at, radius + 26 * view.zoom(), faded(canvas.palette.bright, 0.45)});
        canvas.disc(at, radius, canvas.palette.bright);
    }
    // A ball left from the last rally hides the next one. Balls that players add do not.
    if (scene.match.phase == Phase::waiting && scene.court.serve.count > 0 &&
        (!has_plain_ball || scene.court.serve.limit > 0))
        draw_next_serve(canvas, scene.match, view);
}

/// In seconds. It takes a longer trail to show a curve, and the last shot of a game is left on show.
double trail_span(const Scene& scene) {
    if (scene.match.phase == Phase::over) return 1;
    return scene.court.world.bounces_stop_spin ? 0.6 : Trail::brief_seconds;
}

/// All of these lie under the paddles and the balls, so that none can hide one.
void draw_effects(const Drawing& drawing) {
    const auto& [canvas, scene, view, settings, detail] = drawing;
    const Presenter& presenter = scene.presenter;
    if (detail == Detail::full) presenter.points.draw_goal_light(canvas, view);
    if (!settings.reduced_motion) presenter.effects.draw(canvas, view, scene.blend);
    if (!settings.reduced_motion && detail == Detail::full) presenter.points.draw_burst(canvas, view);
    draw_layers(drawing, Pass::effects);
}

void draw_usual_look(Drawing drawing) {
    auto& [canvas, scene, view, settings, detail] = drawing;
    const World& world = scene.match.world;
    const Palette& palette = canvas.palette;
    if (detail != Detail::diagram && !settings.high_contrast) {
        canvas.palette = with_court_colours(palette, scene.court.colours);
        for (const auto& layer : scene.presenter.layers) layer->edit_palette(canvas.palette);
    }
    if (!settings.reduced_motion)
        view.frame = box_around(view.frame.centre() + view.way(scene.presenter.effects.shake(scene.blend)),
                                view.frame.size());

    for (const Trail& trail : scene.presenter.trails)
        trail.draw(canvas, view, view.ball_radius(world), scene.seconds(), settings.trail, trail_span(scene));
    if (detail == Detail::full) draw_score(drawing);
    const std::optional<Stakes> stakes = detail == Detail::full ? scene.stakes() : std::nullopt;
    draw_blocks(drawing);
    if (detail != Detail::backdrop)
        draw_walls(canvas, world, view,
                   stakes && stakes->holder ? palette.players[*stakes->holder] : palette.lines);
    draw_layers(drawing, Pass::things);
    if (stakes && scene.match.phase == Phase::waiting) draw_call(canvas, view, *stakes);
    draw_effects(drawing);

    const bool is_crowded = world.balls.size() > crowd_that_buries;
    if (is_crowded) draw_balls(drawing);
    draw_paddles(drawing);
    if (!is_crowded) draw_balls(drawing);
}

}  // namespace

void draw_scenery(Canvas& canvas, const Scene& scene, const Box& box, double corner) {
    for (const auto& layer : scene.presenter.layers) layer->draw_scenery(canvas, box, corner);
}

void draw_court(const Drawing& drawing) {
    const auto draws_it = [&](const auto& layer) { return layer->draw_court(drawing); };
    if (std::ranges::none_of(drawing.scene.presenter.layers, draws_it)) draw_usual_look(drawing);
}

void draw_layers(const Drawing& drawing, Pass pass) {
    for (const auto& layer : drawing.scene.presenter.layers) layer->draw(drawing, pass);
}

Box paddle_box(const Drawing& drawing, Player player) {
    const Box box = drawing.view.box(drawing.scene.box_of(drawing.scene.match.world.paddles[player].value()));
    return box_around(box.centre(), {std::max(box.size().x, 3.0), std::max(box.size().y, 3.0)});
}

void draw_paddle_in(const Drawing& drawing, Player player, const Box& box) {
    const auto draws_it = [&](const auto& layer) { return layer->draw_body(drawing, player, box); };
    if (std::ranges::none_of(drawing.scene.presenter.layers, draws_it))
        drawing.canvas.rect(box, paddle_colour(drawing, player), 5);
}

Colour paddle_colour(const Drawing& drawing, Player player) {
    const Palette& palette = drawing.canvas.palette;
    return mix(palette.players[player], palette.bright, 0.7 * flash_of(drawing, player));
}

BarrierStyle style_of(const Drawing& drawing, std::size_t barrier) {
    const auto& [canvas, scene, view, settings, detail] = drawing;
    const World& world = scene.match.world;
    const Look look = detail == Detail::diagram ? Look::modern : scene.court.look;
    const bool is_plain = detail == Detail::diagram || settings.high_contrast || look == Look::arcade;
    BarrierStyle style{.look = look,
                       .colour = is_plain ? std::nullopt : barrier_colour(scene.court.colours, barrier),
                       .glows = !is_plain,
                       .damage = damage_of(world, barrier),
                       .offset = scene.offset_of(world.barriers[barrier]),
                       .material = is_plain ? std::nullopt : scene.court.staging.place};
    if (world.barriers[barrier].surface == Surface::portal) {
        const auto ends_before =
            std::ranges::count(std::span(world.barriers).first(barrier), Surface::portal, &Barrier::surface);
        style.pair = static_cast<std::size_t>(ends_before / 2);
    }
    return style;
}

void draw_block(Canvas& canvas, const CourtView& view, const Box& on_court, const BarrierStyle& style) {
    canvas.rect(within(view.box(on_court), view.frame),
                style.colour.value_or(mix(canvas.palette.lines, canvas.palette.quiet, 0.4)), 3);
}

}  // namespace pong
