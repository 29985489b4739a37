#include "ui/lab/lab_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "pong/physics/bounce.hpp"
#include "ui/lab/bodies.hpp"

namespace pong {
namespace {

constexpr std::size_t most_labelled_bodies = 8;  // in a bigger crowd only those of interest have words

void draw_cross(Canvas& canvas, Vec2 at) {
    for (const Axis axis : both_axes)
        canvas.line(at - on_axis(axis, 9), at + on_axis(axis, 9), 7, canvas.palette.background);
    for (const Axis axis : both_axes)
        canvas.line(at - on_axis(axis, 9), at + on_axis(axis, 9), 3, canvas.palette.bright);
}

/// On a dark patch, since it may lie over other discs.
void draw_label(Canvas& canvas, const std::string& words, Vec2 place, Colour colour) {
    const Vec2 size{text_width(words, lab_text) + 6, 22};
    const Vec2 at = nearest_in(grown(lab_area, size / -2), place);
    canvas.rect(box_around(at, size), faded(canvas.palette.background, 0.85), 4);
    canvas.text(words, at, {lab_text, colour, Align::centre});
}

/// Inside the body if they fit, on either side of its arrow, and under it if not.
void draw_name_and_mass(Canvas& canvas, const Court& court, const Ball& body, Vec2 at, double radius) {
    const std::string unit = symbols_of(court).mass;
    const std::string mass =
        with_unit(fmt::format("{}{:g}", unit.empty() ? "m=" : "", mass_of(court.world, body)), unit);
    if (radius < std::hypot(text_width(mass, lab_text) / 2, 24))
        return draw_label(canvas, name_of(body) + " " + mass, at + Vec2{0, radius + 16},
                          colour_of(canvas.palette, body));
    const TextStyle style{lab_text, canvas.palette.background, Align::centre, Weight::bold};
    canvas.text(name_of(body), at - Vec2{0, 20}, style);
    canvas.text(mass, at + Vec2{0, 15}, style);
}

/// A level velocity has a sign, and any other a direction. Level arrows lie along one line, so their words
/// take turns at two heights above it.
void draw_speed(Canvas& canvas, const Court& court, const Ball& body, Vec2 at, Vec2 tip, double radius) {
    const double speed = length(body.velocity);
    if (speed < 1e-9) return;
    const bool is_level = std::abs(body.velocity.y) < 1e-9 * speed;
    std::string words =
        name_of(body) + " " +
        with_unit(is_level ? signed_figure(body.velocity.x) : figure(speed), symbols_of(court).speed);
    if (!is_level)
        words += fmt::format(" at {:+.0f}°",
                             std::atan2(body.velocity.y, body.velocity.x) * 180 / std::numbers::pi);
    const Vec2 place = is_level              ? Vec2{at.x, at.y - radius - 24 - 32 * (body.id % 2)}
                       : body.velocity.y > 0 ? Vec2{tip.x, std::min(tip.y, at.y - radius) - 22}
                                             : Vec2{tip.x, std::max(tip.y, at.y + radius + 20) + 22};
    draw_label(canvas, words, place, colour_of(canvas.palette, body));
}

}  // namespace

double arrow_scale(const Court& court) {
    return (court.world.collisions ? 140 : 110) / usual_speed(court);
}

Colour colour_of(const Palette& palette, Axis axis) {
    return palette.players[axis == Axis::x ? Player::one : Player::two];
}

Colour colour_of(const Palette& palette, const Ball& body) {
    const std::array colours{palette.players[Player::one], palette.players[Player::two], palette.good,
                             palette.bad, mix(palette.players[Player::one], palette.bad, 0.5)};
    return is_disc(body) ? colours.at(static_cast<std::size_t>(body.id) % colours.size()) : palette.bright;
}

const Paddle* striker_of(const World& world, const Contact& contact) {
    return contact.touch == Touch::strike ? &world.paddles[player_of(contact.surface).value()].value()
                                          : nullptr;
}

Vec2 normal_of(const World& world, const Contact& contact) {
    const Paddle* paddle = striker_of(world, contact);
    return paddle != nullptr ? face_normal(*paddle) : contact.normal;
}

void draw_grid(Canvas& canvas, const Court& court, const CourtView& view) {
    const World& world = court.world;
    const Palette& palette = canvas.palette;
    for (const Axis axis : both_axes) {
        const double gap = round_step(72 / view.scale[axis]);
        for (int line = 0; line * gap <= world.size[axis] * (1 + 1e-9); ++line) {
            const Vec2 foot = on_axis(axis, line * gap);
            canvas.rect(grown(view.box({foot, foot + on_axis(other(axis), world.size[other(axis)])}), 0.5),
                        mix(palette.background, palette.lines, 0.5));
            const std::string number = fmt::format("{:g}", line * gap);
            Vec2 label = view.point(foot) + (axis == Axis::x ? Vec2{0, 18} : Vec2{-10, 0});
            label.x = std::min(label.x, lab_panel.low.x - 4 - text_width(number, lab_text) / 2);
            canvas.text(number, label,
                        {lab_text, palette.quiet, axis == Axis::x ? Align::centre : Align::right});
        }
    }
    canvas.text(with_unit("x", court.units.length.empty() ? "" : "in " + court.units.length),
                view.frame.high + Vec2{-8, -14}, {lab_text, palette.quiet, Align::right});
    canvas.text(with_unit("y", court.units.length.empty() ? "" : "in " + court.units.length),
                view.frame.low + Vec2{10, 14}, {lab_text, palette.quiet});
}

void draw_velocity(Canvas& canvas, const Box& frame, Vec2 at, Vec2 tip) {
    for (const Axis axis : both_axes) {
        const double part = (tip - at)[axis];
        const Colour colour = colour_of(canvas.palette, axis);
        if (std::abs(part) < 12) continue;
        canvas.arrow(at, at + on_axis(axis, part), colour);
        // Past the part's tip and ahead of the ball, since behind it is the surface it has just left.
        const Vec2 place = at + on_axis(axis, part + std::copysign(18.0, part)) +
                           on_axis(other(axis), std::copysign(16.0, (tip - at)[other(axis)]));
        canvas.text(axis == Axis::x ? "vx" : "vy", nearest_in(grown(frame, -14), place),
                    {lab_text, colour, Align::centre});
    }
    canvas.arrow(at, tip, canvas.palette.bright);
}

void draw_dots(Canvas& canvas, const LabLog& log, const CourtView& view) {
    for (const LabLog::Sample& sample : log.samples()) {
        const double age = static_cast<double>(log.samples().back().tick - sample.tick) / LabLog::span;
        if (sample.is_on_path && sample.tick % 6 == 0)
            canvas.disc(view.point(sample.position), 2,
                        faded(canvas.palette.quiet, 1 - 0.2 * std::floor(age * 4)));
    }
}

void draw_surface(Canvas& canvas, const World& world, const CourtView& view, const Contact& contact) {
    const Vec2 normal = flipped(normal_of(world, contact));
    const Vec2 at = view.point(contact.before.position);
    const Vec2 touch = at - normal * (is_disc(contact.before) ? contact.before.radius * view.scale.y
                                                              : view.ball_radius(world));
    const Vec2 along = Vec2{-normal.y, normal.x} * 50;
    const Box limit = grown(view.frame, 2);
    canvas.line(nearest_in(limit, touch - along), nearest_in(limit, touch + along), 4, canvas.palette.good);
    for (int dash = 1; dash <= 8; ++dash)
        canvas.line(at + normal * (dash * 16), at + normal * (dash * 16 + 6), 1.2, canvas.palette.good);
}

void draw_bodies(Canvas& canvas, const Court& court, const CourtView& view, std::span<const Ball> bodies,
                 int chosen_id, const Contact* frozen) {
    if (bodies.empty()) return;
    const auto radius = [&](const Ball& body) {
        return std::max(radius_of(court.world, body) * view.scale.y, 3.0);
    };
    for (const Ball& body : bodies) {
        canvas.disc(view.point(body.position), radius(body), colour_of(canvas.palette, body));
        if (body.id == chosen_id)
            canvas.ring(view.point(body.position), radius(body) + 1, 3, canvas.palette.bright);
    }
    const auto is_of_interest = [&](const Ball& body) {
        return frozen != nullptr ? body.id == frozen->before.id || body.id == frozen->other
                                 : body.id == chosen_id;
    };
    for (const Ball& body : bodies) {
        if (bodies.size() > most_labelled_bodies && !is_of_interest(body)) continue;
        const Vec2 at = view.point(body.position);
        const Vec2 tip = at + flipped(body.velocity) * arrow_scale(court);
        canvas.arrow(at, tip, canvas.palette.bright);
        draw_name_and_mass(canvas, court, body, at, radius(body));
        draw_speed(canvas, court, body, at, tip, radius(body));
    }
    draw_cross(canvas, view.point(centre_of_mass(court.world, bodies)));
}

void draw_legend(Canvas& canvas, const Court& court) {
    constexpr Vec2 start{lab_area.low.x, 656};
    const TextStyle style{lab_text, canvas.palette.quiet};
    const double speed = round_step(usual_speed(court) / 2.5);
    const Vec2 tip = start + Vec2{speed * arrow_scale(court), 0};
    canvas.arrow(start, tip, canvas.palette.bright);
    canvas.text("is a speed of " + with_unit(fmt::format("{:g}", speed), symbols_of(court).speed),
                tip + Vec2{10, 0}, style);
    if (!court.world.collisions) return;
    draw_cross(canvas, {lab_area.high.x - 186, start.y});
    canvas.text("centre of mass", {lab_area.high.x - 168, start.y}, style);
}

}  // namespace pong
