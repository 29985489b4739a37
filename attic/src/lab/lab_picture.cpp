#include "ui/features/lab/lab_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "pong/physics/bounce.hpp"
#include "ui/features/lab/bodies.hpp"
#include "ui/features/lab/disc_labels.hpp"

namespace pong {
namespace {

constexpr std::size_t most_labelled_bodies = 8;  // in a bigger crowd only those of interest have words

void draw_cross(Canvas& canvas, Vec2 at) {
    for (const Axis axis : both_axes)
        canvas.line(at - on_axis(axis, 9), at + on_axis(axis, 9), 7, canvas.palette.background);
    for (const Axis axis : both_axes)
        canvas.line(at - on_axis(axis, 9), at + on_axis(axis, 9), 3, canvas.palette.bright);
}

}  // namespace

double arrow_scale(const Court& court) {
    return (court.world.collisions ? 140 : 110) / usual_speed(court);
}

Vec2 ring_place(const Court& court, const CourtView& view, const Ball& body) {
    constexpr Box reach{lab_area.low - Vec2{60, 30}, lab_area.high + Vec2{10, 40}};
    const Vec2 centre = view.point(body.position);
    const Vec2 arrow = flipped(body.velocity) * arrow_scale(court);
    const Vec2 allowed = nearest_in(reach, centre + arrow) - centre;
    double share = 1;
    for (const Axis axis : both_axes) {
        if (arrow[axis] != 0) share = std::min(share, std::max(allowed[axis] / arrow[axis], 0.0));
    }
    return nearest_in(reach, centre + arrow * share);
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
    const auto is_of_interest = [&](const Ball& body) {
        return frozen != nullptr ? body.id == frozen->before.id || body.id == frozen->other
                                 : body.id == chosen_id;
    };
    std::vector<DrawnBody> drawn;
    for (const Ball& body : bodies) {
        const Vec2 centre = view.point(body.position);
        const double radius = std::max(radius_of(court.world, body) * view.scale.y, 3.0);
        canvas.disc(centre, radius, colour_of(canvas.palette, body));
        if (body.id == chosen_id) canvas.ring(centre, radius + 1, 3, canvas.palette.bright);
        drawn.push_back({.body = body,
                         .centre = centre,
                         .radius = radius,
                         .tip = centre + flipped(body.velocity) * arrow_scale(court),
                         .has_words = bodies.size() <= most_labelled_bodies || is_of_interest(body)});
    }
    for (const DrawnBody& each : drawn) {
        if (each.has_words) canvas.arrow(each.centre, each.tip, canvas.palette.bright);
    }
    draw_labels(canvas, court, view.frame, drawn);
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
