#include "ui/picture/table_picture.hpp"

#include <fmt/format.h>

#include <numbers>

#include "game/forecast.hpp"
#include "game/table_tennis/laws.hpp"
#include "game/table_tennis/table.hpp"

namespace pong {
namespace {

constexpr double handle_width = 6;

void draw_landing(Canvas& canvas, const Match& match, const Ball& ball, const CourtView& view) {
    const World& world = match.world;
    Flight flight{ball};
    const std::optional<Contact> contact = next_contact(world, flight, 3);
    if (!contact || !is_on_table(*contact)) return;
    const Vec2 mark = view.point(contact->before.position - Vec2{0, world.ball_radius});
    canvas.rect(box_around(mark - Vec2{0, 2}, {28, 4}), canvas.palette.players[match.striker], 2);

    // Counted back from the landing, so that the dots stand still while the ball passes over them.
    constexpr double gap = 0.03;  // seconds
    for (int dot = 1; dot <= 6 && dot * gap < flight.time; ++dot) {
        canvas.disc(view.point(ball_after(world, ball, flight.time - dot * gap).position), 1.6,
                    faded(canvas.palette.quiet, 1 - dot / 8.0));
    }
}

void draw_spin(Canvas& canvas, const Ball& ball, Vec2 at, double seconds) {
    const double turns = std::abs(ball.spin) / (2 * std::numbers::pi);
    if (turns < 3) return;
    // Two arcs go round it, at a tenth of the true rate so that the eye can follow.
    const double angle = std::fmod(ball.spin * seconds * 18 / std::numbers::pi, 360);
    const double way = ball.spin > 0 ? 1 : -1;
    for (const double start : {angle, angle + 180}) {
        for (int piece = 0; piece < 3; ++piece) {
            const auto end = [&](int step) {
                return Stroke::End{at + flipped(direction(start + way * 25 * step)) * 11, 0.6 + 0.6 * step,
                                   canvas.palette.quiet};
            };
            canvas.shapes.emplace_back(Stroke{end(piece), end(piece + 1)});
        }
    }
    if (turns < 19) return;  // a plain block can leave this much, and it is not worth a name
    const bool is_topspin = ball.spin * ball.velocity.x < 0;
    const Vec2 label = nearest_in(grown(play_area, {-90, -40}), at - Vec2{0, 64});  // clear of a racket
    canvas.text(fmt::format("{} {:.0f} rev/s", is_topspin ? "topspin" : "backspin", turns), label,
                {15, canvas.palette.quiet, Align::centre});
}

void draw_table_part(Canvas& canvas, const Barrier& barrier, const CourtView& view) {
    const Palette& palette = canvas.palette;
    const Box box = view.box(barrier.box);
    if (barrier.surface == Surface::net)
        return canvas.rect(box_around(box.centre(), {4, box.size().y}),
                           mix(palette.quiet, palette.bright, 0.7), 1);
    if (barrier.surface != Surface::table) return;
    for (const double share : {0.11, 0.89}) {
        const double x = box.low.x + share * box.size().x;
        canvas.rect({{x - 5, box.high.y}, {x + 5, view.frame.high.y}}, palette.lines);
    }
    canvas.rect(box, mix(palette.background, palette.good, 0.6), 2);
    canvas.rect({box.low, {box.high.x, box.low.y + 2}}, mix(palette.quiet, palette.bright, 0.7));
}

void draw_high_ball(Canvas& canvas, const Ball& ball, Vec2 tip, const CourtView& view) {
    canvas.shapes.emplace_back(Triangle{{tip, tip + Vec2{-9, 14}, tip + Vec2{9, 14}}, canvas.palette.bright});
    const bool is_left = tip.x < view.frame.centre().x;
    canvas.text(fmt::format("height {:.1f}", ball.position.y), tip + Vec2{is_left ? 16.0 : -16.0, 8},
                {15, canvas.palette.quiet, is_left ? Align::left : Align::right});
}

void draw_server(Canvas& canvas, const Scene& scene, const CourtView& view) {
    const auto* rules = std::get_if<TableTennisRules>(&scene.court.rules);
    if (rules == nullptr) return;
    const Player serving = server(*rules, scene.match);
    const double x = view.frame.centre().x + (serving == left_player(scene.match.world) ? -110 : 110);
    canvas.text("serve", {x, play_area.low.y + 154}, {15, canvas.palette.players[serving], Align::centre});
}

}  // namespace

void draw_racket(Canvas& canvas, const Paddle& racket, const Box& on_canvas, Colour colour) {
    const Vec2 lean = direction(90 + racket.tilt * inward(racket.side).x);
    const Vec2 half = flipped(lean) * (on_canvas.size().y / 2);
    const Vec2 neck = on_canvas.centre() - half * 0.9;

    // Near the table the handle folds back. The racket is drawn between two ticks, so take the lower.
    const double lowest = racket.position.y - std::max(racket.velocity.y, 0.0) * tick_seconds;
    const double clearance = (lowest - racket.room.low.y) * on_canvas.size().y / racket.size.y;
    const double most_drop = on_canvas.centre().y + clearance - neck.y - handle_width / 2;
    Vec2 handle = half * -0.75;
    if (handle.y > most_drop) {
        const double back = std::sqrt(std::max(dot(handle, handle) - most_drop * most_drop, 0.0));
        handle = {-inward(racket.side).x * back, most_drop};
    }
    canvas.line(neck, neck + handle, handle_width, canvas.palette.quiet);
    canvas.line(on_canvas.centre() - half * 0.9, on_canvas.centre() + half * 0.9,
                std::max(on_canvas.size().x, 9.0), colour);
}

void draw_table_tennis(Canvas& canvas, const Scene& scene, const CourtView& view, Detail detail) {
    const World& world = scene.match.world;
    if (detail == Detail::full) draw_server(canvas, scene, view);
    for (const Barrier& barrier : world.barriers) draw_table_part(canvas, barrier, view);
    if (world.balls.size() != 1) return;

    const Ball& ball = world.balls.front();
    const Vec2 at = view.point(scene.position_of(ball));
    const bool shows_aids = detail == Detail::full && scene.match.phase == Phase::rally;
    if (shows_aids && table_of(world)) draw_landing(canvas, scene.match, ball, view);
    if (at.y < view.frame.low.y) return draw_high_ball(canvas, ball, {at.x, view.frame.low.y}, view);
    if (shows_aids) draw_spin(canvas, ball, at, scene.seconds());
}

}  // namespace pong
