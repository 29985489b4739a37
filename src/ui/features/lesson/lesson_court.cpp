#include "ui/features/lesson/lesson_court.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/features/lesson/exercise.hpp"
#include "ui/play/picture/court_view.hpp"

namespace pong {
namespace {

constexpr Vec2 size{560, 460};
constexpr double unit = 32;  // court units a second, for each of the student's
constexpr double radius = 10;
constexpr Box paddle{{180, 30}, {380, 44}};
constexpr double approach_seconds = 1.4;
constexpr double surround = 28;  // in which a ball that has got out is still seen

void draw_normal(Canvas& canvas, DiagramLabels& labels, const CourtView& view, const Contact& contact) {
    const Colour colour = canvas.palette.good;
    const Vec2 normal = contact.normal;
    const Vec2 touch = contact.before.position - normal * radius;
    const Vec2 along = Vec2{-normal.y, normal.x} * 50;
    const auto out = [&](double distance) { return view.point(touch + normal * distance); };
    canvas.line(view.point(touch - along), view.point(touch + along), 4, colour);
    for (int dash = 1; dash <= 9; ++dash) canvas.line(out(dash * 16), out(dash * 16 + 6), 1.5, colour);
    const Vec2 way = view.way(normal);
    const Align align = way.x > 0 ? Align::left : way.x < 0 ? Align::right : Align::centre;
    labels.write(tr("normal"), out(160) + Vec2{0, way.y * lesson_line(canvas) / 2},
                 diagram_style(canvas, colour, align));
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

void LessonCourt::draw_key(Canvas& canvas, Box row, double arrow_scale) const {
    const Palette& palette = canvas.palette;
    const TextStyle quiet = diagram_style(canvas, palette.quiet, Align::right);
    if (world_.gravity > 0) return draw_text(canvas, tr("time →"), row, quiet);
    const double width = canvas.width_of("vx -8.88 ", quiet);
    for (const Axis axis : both_axes) {
        draw_text(canvas, velocity_name(axis) + " " + lesson_number(velocity()[axis]), cut_left(row, width),
                  diagram_style(canvas, colour_of(palette, axis)));
    }
    const Vec2 tip{row.high.x, row.centre().y};
    canvas.arrow(tip - Vec2{5 * arrow_scale, 0}, tip, palette.quiet);
    cut_right(row, 5 * arrow_scale + spacing);
    draw_text(canvas, tr("A speed of 5"), row, quiet);
}

void LessonCourt::draw(Canvas& canvas, Box box, double blend) const {
    const Palette& palette = canvas.palette;
    const Box key = cut_bottom(box, lesson_line(canvas));
    const double scale =
        std::min(box.size().x / (size.x + 2 * surround), box.size().y / (size.y + 2 * surround));
    const CourtView view{box_around(box.centre(), size * scale), {scale, scale}};
    const double arrow_scale = std::max(14 * scale, 8.0);  // for each of the student's units of speed
    draw_key(canvas, key, arrow_scale);

    const Vec2 top_right{view.frame.high.x, view.frame.low.y};
    const Vec2 bottom_left{view.frame.low.x, view.frame.high.y};
    const Colour wall = mix(palette.lines, palette.quiet, 0.4);
    canvas.rect(view.frame, palette.background);
    canvas.line(view.frame.low, top_right, 3, wall);
    canvas.line(view.frame.low, bottom_left, 3, wall);
    canvas.line(top_right, view.frame.high, 3, wall);
    if (world_.barriers.empty()) canvas.line(bottom_left, view.frame.high, 3, wall);
    for (const Barrier& barrier : world_.barriers)
        canvas.rect(view.box(barrier.box), palette.players[Player::one], 5 * scale);
    DiagramLabels labels(canvas, view.frame);
    if (touched_at_ && answer_) draw_normal(canvas, labels, view, *touched_at_);

    const Box visible = grown(view.frame, surround * scale);
    for (const Vec2 dot : dots_) {
        if (contains(visible, view.point(dot)))
            canvas.disc(view.point(dot), std::max(2 * scale, 1.2), palette.quiet);
    }
    const Ball& ball = world_.balls.front();
    const bool is_moving = !is_done() && !dots_.empty() && world_.gravity == 0;
    const Vec2 at = view.point(ball.position - ball.velocity * (is_moving ? (1 - blend) * tick_seconds : 0));
    if (!contains(visible, at)) return;
    if (world_.gravity == 0 && contains(view.frame, at))
        draw_velocity(canvas, labels, at, view.way(velocity()) * arrow_scale, view.frame);
    canvas.disc(at, view.ball_radius(world_), palette.bright);
}

}  // namespace pong
