#include "ui/lesson/lesson_court.hpp"

#include "ui/lab/lab_picture.hpp"

namespace pong {
namespace {

constexpr Vec2 size{600, 460};
constexpr CourtView view{{{70, 130}, {70 + size.x, 130 + size.y}}, {1, 1}};
constexpr double unit = 32;  // court units a second, for each of the student's
constexpr double radius = 10;
constexpr Box paddle{{200, 30}, {400, 44}};
constexpr double approach_seconds = 1.4;

}  // namespace

LessonCourt::LessonCourt(const Ball& ball, double gravity, int ticks)
    : world_{.size = size,
             .gravity = gravity,
             .ball_radius = radius,
             .balls = {ball},
             .barriers = {{paddle}}},
      first_energy_(energy(world_, ball)),
      ticks_left_(ticks) {}

LessonCourt LessonCourt::broken(int shot) {
    constexpr std::array<Vec2, 3> velocities{{{4, 6}, {-2, -7}, {-8, 3}}};
    LessonCourt court({size / 2, velocities.at(static_cast<std::size_t>(shot) % velocities.size()) * unit}, 0,
                      2 * ticks_per_second);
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
    if (world_.gravity > 0) ball.position.x += 76 * tick_seconds;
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
    if (world_.barriers.empty())
        canvas.text("time →", view.frame.high + Vec2{0, 22}, {16, palette.quiet, Align::right});
    if (touched_at_ && answer_) {
        draw_surface(canvas, world_, view, *touched_at_);
        canvas.text("normal", view.point(touched_at_->before.position + touched_at_->normal * 170),
                    {15, palette.good, Align::centre});
    }

    // A ball that has got out is followed a little way, and then is gone.
    const Box visible = grown(view.frame, 56);
    for (const Vec2 dot : dots_) {
        if (contains(visible, view.point(dot))) canvas.disc(view.point(dot), 2, palette.quiet);
    }
    const Ball& ball = world_.balls.front();
    const bool is_moving = !is_done() && !dots_.empty() && world_.gravity == 0;
    const Vec2 at = view.point(ball.position - ball.velocity * (is_moving ? (1 - blend) * tick_seconds : 0));
    if (!contains(visible, at)) return;
    if (world_.gravity == 0 && contains(view.frame, at))
        draw_velocity(canvas, view.frame, at, at + flipped(velocity()) * 14);
    canvas.disc(at, radius, palette.bright);
}

}  // namespace pong
