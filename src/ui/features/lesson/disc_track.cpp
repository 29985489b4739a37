#include "ui/features/lesson/disc_track.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <string>
#include <vector>

#include "ui/features/lesson/exercise.hpp"

namespace pong {
namespace {

constexpr Vec2 rink{100, 10};  // metres: no disc reaches a wall
constexpr double seconds_to_meet = 1.5;
constexpr double track_seconds = 2.7;
constexpr Vec2 metres_shown{20, 3};
constexpr double arrow_seconds = 0.5;  // an arrow is as long as the way that its disc goes in this time

}  // namespace

DiscTrack::DiscTrack(const CollisionQuestion& question, std::optional<DiscVelocities> outcome)
    : world_{.size = rink, .collisions = Collisions{question.elasticity}}, outcome_(outcome) {
    for (std::size_t index = 0; index < 2; ++index) {
        const double radius = std::cbrt(question.masses.at(index));
        const Vec2 velocity{question.velocities.at(index), 0};
        const Vec2 meeting = rink / 2 + Vec2{index == 0 ? -radius : radius, 0};
        world_.balls.push_back({.position = meeting - velocity * seconds_to_meet,
                                .velocity = velocity,
                                .id = static_cast<int>(index),
                                .radius = radius,
                                .mass = question.masses.at(index)});
    }
}

bool DiscTrack::is_done() const {
    return ticks_ >= track_seconds * ticks_per_second;
}

DiscVelocities DiscTrack::velocities() const {
    return {world_.balls[0].velocity.x, world_.balls[1].velocity.x};
}

void DiscTrack::tick() {
    if (is_done()) return;
    ++ticks_;
    if (has_collided_ && outcome_) {
        for (Ball& disc : world_.balls) disc.position = disc.position + disc.velocity * tick_seconds;
        return;
    }
    std::vector<Contact> contacts;
    step(world_, contacts);
    for (const Contact& contact : contacts) {
        has_collided_ = true;
        if (!outcome_) return;
        const auto index = static_cast<std::size_t>(contact.before.id);
        Ball& disc = world_.balls.at(index);
        disc.velocity.x = outcome_->at(index);
        disc.position = contact.before.position + disc.velocity * (tick_seconds - contact.time);
    }
}

double DiscTrack::height_for(const Canvas& canvas, double width, double wanted) {
    const double words = 3 * lesson_line(canvas) + 2 * spacing;
    const double most = (width - margin_of(canvas)) * metres_shown.y / metres_shown.x;
    return std::floor(words + std::clamp(wanted - words, 0.85 * most, most));
}

void DiscTrack::draw(Canvas& canvas, const Box& box, std::string_view title, Numbers numbers,
                     double blend) const {
    const Palette& palette = canvas.palette;
    const double line = lesson_line(canvas);
    Box ice = lesson_ground(canvas, box);
    Box heading = cut_top(ice, line);
    // A's arrow is above and B's below, each with its words behind it, so that none covers another.
    const std::array rows{cut_top(ice, line), cut_bottom(ice, line)};
    const double scale = ice.size().y / metres_shown.y;
    const double y = ice.centre().y;
    canvas.line({ice.low.x, y}, {ice.high.x, y}, 2, palette.lines);

    const TextStyle quiet = diagram_style(canvas, palette.quiet);
    const Box key = cut_right(heading, canvas.width_of("2 m/s", quiet));
    const Vec2 key_tip{key.low.x - spacing, key.centre().y};
    draw_text(canvas, title, heading, quiet);
    canvas.arrow(key_tip - Vec2{2 * arrow_seconds * scale, 0}, key_tip, palette.quiet);
    draw_text(canvas, "2 m/s", key, quiet);

    const double lag = ticks_ == 0 || is_done() ? 0 : (1 - blend) * tick_seconds;
    // The smaller goes on top, so that it stays in sight if a prediction sends it through the other.
    std::vector<Ball> discs = world_.balls;
    std::ranges::stable_sort(discs, std::ranges::greater{}, &Ball::radius);
    const bool is_covered =
        std::abs(discs[0].position.x - discs[1].position.x) < discs[0].radius + 0.9 * discs[1].radius;
    for (const Ball& disc : discs) {
        const bool is_a = disc.id == 0;
        const Colour colour = palette.players[is_a ? Player::one : Player::two];
        const double velocity = disc.velocity.x;
        const double x = ice.centre().x + (disc.position.x - velocity * lag - rink.x / 2) * scale;
        canvas.disc({x, y}, disc.radius * scale, colour);
        if (!is_covered || disc.id == discs[1].id)
            canvas.text(lesson_number(disc.mass) + " kg", {x, y},
                        diagram_style(canvas, palette.background, Align::centre, Face::bold));

        const bool is_hidden = has_collided_ && numbers == Numbers::hidden;
        const std::string words =
            fmt::format("{} {} m/s", is_a ? "A" : "B", is_hidden ? "?" : lesson_number(velocity));
        const double way = velocity < -1e-9 ? -1 : 1;
        const double behind = way * (canvas.width_of(words, quiet) + spacing) / 2;
        const Box& row = rows.at(is_a ? 0 : 1);
        const Box label =
            draw_label(canvas, words, {x - behind, row.centre().y}, row, diagram_style(canvas, colour));
        const Vec2 tail = label.centre() + Vec2{behind, 0};
        canvas.arrow(tail, tail + Vec2{velocity * arrow_seconds * scale, 0}, colour);
    }
}

}  // namespace pong
