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
constexpr double track_left = 24;
constexpr double track_right = 664;
constexpr double pixels_per_metre = 28;
constexpr double pixels_per_speed = 18;  // of an arrow, for each m/s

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

void DiscTrack::draw(Canvas& canvas, std::string_view title, double y, Numbers numbers, double blend) const {
    const Palette& palette = canvas.palette;
    canvas.rect({{track_left, y - 102}, {track_right, y + 78}}, palette.panel, 10);
    canvas.line({track_left + 12, y}, {track_right - 12, y}, 2, palette.lines);
    canvas.text(title, {track_left + 16, y - 83}, {lesson_text, palette.quiet});
    const Vec2 key{track_right - 116, y - 83};
    canvas.arrow(key, key + Vec2{2 * pixels_per_speed, 0}, palette.quiet);
    canvas.text("2 m/s", {track_right - 12, key.y}, {lesson_text, palette.quiet, Align::right});

    const double lag = ticks_ == 0 || is_done() ? 0 : (1 - blend) * tick_seconds;
    // The smaller goes on top, so that it stays in sight if a prediction sends it through the other.
    std::vector<Ball> discs = world_.balls;
    std::ranges::stable_sort(discs, std::ranges::greater{}, &Ball::radius);
    for (const Ball& disc : discs) {
        const bool is_a = disc.id == 0;
        const Colour colour = palette.players[is_a ? Player::one : Player::two];
        const double velocity = disc.velocity.x;
        const double x = (track_left + track_right) / 2 +
                         (disc.position.x - velocity * lag - rink.x / 2) * pixels_per_metre;
        canvas.disc({x, y}, disc.radius * pixels_per_metre, colour);
        canvas.text(lesson_number(disc.mass) + " kg", {x, y},
                    {lesson_text, palette.background, Align::centre, Face::bold});

        // A's arrow is above and B's below, each with its words behind it, so that none covers another.
        const Vec2 tail{x, y + (is_a ? -55 : 57)};
        const bool is_hidden = has_collided_ && numbers == Numbers::hidden;
        const std::string label =
            fmt::format("{} {} m/s", is_a ? "A" : "B", is_hidden ? "?" : lesson_number(velocity));
        const bool goes_left = velocity < -1e-9;
        canvas.arrow(tail, tail + Vec2{velocity * pixels_per_speed, 0}, colour);
        canvas.text(label, tail + Vec2{goes_left ? 8.0 : -8.0, 0},
                    {lesson_text, colour, goes_left ? Align::left : Align::right});
    }
}

}  // namespace pong
