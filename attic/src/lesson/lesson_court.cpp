#include "ui/features/lesson/lesson_court.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/features/lesson/exercise.hpp"
#include "ui/play/court_view.hpp"

namespace pong {
namespace {

constexpr Vec2 size{560, 460};
constexpr CourtView view{{{60, 130}, {60 + size.x, 130 + size.y}}, {1, 1}};
constexpr double unit = 32;  // court units a second, for each of the student's
constexpr double radius = 10;
constexpr Box paddle{{180, 30}, {380, 44}};
constexpr double approach_seconds = 1.4;
constexpr double arrow_pixels = 14;  // for each of the student's units of speed

/// A velocity and its two parts, all to one scale.
void draw_velocity_parts(Canvas& canvas, Vec2 at, Vec2 velocity) {
    const Vec2 arrow = flipped(velocity) * arrow_pixels;
    for (const Axis axis : both_axes) {
        if (arrow[axis] == 0) continue;
        const Colour colour = canvas.palette.players[axis == Axis::x ? Player::one : Player::two];
        const Vec2 tip = at + on_axis(axis, arrow[axis]);
        canvas.arrow(at, tip, colour);
        const Vec2 label = tip + on_axis(axis, std::copysign(20.0, arrow[axis]));
        if (contains(grown(view.frame, -14), label))
            canvas.text(axis == Axis::x ? "vx" : "vy", label, {lesson_text, colour, Align::centre});
    }
    canvas.arrow(at, at + arrow, canvas.palette.bright);
}

void draw_normal(Canvas& canvas, const Contact& contact) {
    const Colour colour = canvas.palette.good;
    const Vec2 normal = flipped(contact.normal);
    const Vec2 touch = view.point(contact.before.position) - normal * radius;
    const Vec2 along = Vec2{-normal.y, normal.x} * 50;
    canvas.line(touch - along, touch + along, 4, colour);
    for (int dash = 1; dash <= 9; ++dash)
        canvas.line(touch + normal * (dash * 16), touch + normal * (dash * 16 + 6), 1.5, colour);
    canvas.text("normal", touch + normal * 196, {lesson_text, colour, Align::centre});
}

void draw_arrow_scale(Canvas& canvas) {
    const Vec2 at{view.frame.low.x, 662};
    canvas.arrow(at, at + Vec2{5 * arrow_pixels, 0}, canvas.palette.quiet);
    canvas.text("is a speed of 5", at + Vec2{5 * arrow_pixels + 12, 0}, {lesson_text, canvas.palette.quiet});
}

}  // namespace

LessonCourt::LessonCourt(const Ball& ball, double gravity, int ticks)
    : world_{.size = size,
             .gravity = gravity,
             .ball_radius = radius,
             .balls = {ball},
             .barriers = {{paddle}}},
      first_energy_(energy_of(ball)),
      ticks_left_(ticks) {}

LessonCourt LessonCourt::broken(std::size_t shot) {
    constexpr std::array<Vec2, broken_shots> velocities{{{4, 6}, {-2, -7}, {-8, 3}}};
    LessonCourt court({size / 2, velocities.at(shot) * unit}, 0, 2 * ticks_per_second);
    court.is_ghost_ = true;
    return court;
}

LessonCourt LessonCourt::trial(Side side, Vec2 velocity, Vec2 answer) {
    Vec2 touch = nearest_in(grown({{}, size}, -radius), size / 2 - inward(side) * size.x);
    if (side == Side::bottom) touch.y = paddle.high.y + radius;
    LessonCourt court({touch - velocity * (unit * approach_seconds), velocity * unit}, 0,
                      static_cast<int>(2 * approach_seconds * ticks_per_second));
    court.answer_ = answer * unit;
    return court;
}

LessonCourt LessonCourt::drop(double elasticity) {
    LessonCourt court({{30, 420}, {}}, 900, 7 * ticks_per_second);
    court.world_.barriers.clear();
    court.world_.restitution = elasticity;
    return court;
}

void LessonCourt::tick() {
    if (is_done()) return;
    Ball& ball = world_.balls.front();
    if (--ticks_left_ % (world_.gravity > 0 ? 4 : 12) == 0) dots_.push_back(ball.position);
    // A dropped ball is drawn along to the right, like a pen on a chart, so that its bounces stand side by
    // side.
    if (world_.gravity > 0) ball.position.x += 72 * tick_seconds;
    if (is_ghost_) {
        ball.position = ball.position + ball.velocity * tick_seconds;
        return;
    }

    std::vector<Contact> contacts;
    step(world_, contacts);
    if (contacts.empty() || touched_at_) return;
    touched_at_ = contacts.front();
    if (answer_) {
        ball = {touched_at_->before.position + *answer_ * (tick_seconds - touched_at_->time), *answer_};
        is_ghost_ = true;
    }
}

double LessonCourt::energy_of(const Ball& ball) const {
    return std::max(energy(world_, ball) - world_.gravity * radius, 0.0);
}

Vec2 LessonCourt::velocity() const {
    return world_.balls.front().velocity / unit;
}

void LessonCourt::draw(Canvas& canvas, double blend) const {
    const Palette& palette = canvas.palette;
    const Vec2 top_right{view.frame.high.x, view.frame.low.y};
    const Vec2 bottom_left{view.frame.low.x, view.frame.high.y};
    canvas.line(view.frame.low, top_right, 4, palette.lines);
    canvas.line(view.frame.low, bottom_left, 4, palette.lines);
    canvas.line(top_right, view.frame.high, 4, palette.lines);
    if (world_.barriers.empty()) canvas.line(bottom_left, view.frame.high, 4, palette.lines);
    for (const Barrier& barrier : world_.barriers)
        canvas.rect(view.box(barrier.box), palette.players[Player::one], 5);
    if (world_.gravity > 0) {
        canvas.text("time →", view.frame.high + Vec2{0, 24}, {lesson_text, palette.quiet, Align::right});
    } else {
        draw_arrow_scale(canvas);
    }
    if (touched_at_ && answer_) draw_normal(canvas, *touched_at_);

    // A ball that has got out is followed a little way, and then is gone.
    const Box visible = grown(view.frame, 48);
    for (const Vec2 dot : dots_) {
        if (contains(visible, view.point(dot))) canvas.disc(view.point(dot), 2, palette.quiet);
    }
    const Ball& ball = world_.balls.front();
    const bool is_moving = !is_done() && !dots_.empty() && world_.gravity == 0;
    const Vec2 at = view.point(ball.position - ball.velocity * (is_moving ? (1 - blend) * tick_seconds : 0));
    if (!contains(visible, at)) return;
    if (world_.gravity == 0 && contains(view.frame, at)) draw_velocity_parts(canvas, at, velocity());
    canvas.disc(at, radius, palette.bright);
}

}  // namespace pong
