#include "ui/lab/lab_picture.hpp"

#include <fmt/format.h>

#include <numbers>

#include "pong/physics/bounce.hpp"

namespace pong {
namespace {

constexpr double left = lab_panel.low.x + 20;
constexpr double right = lab_panel.high.x - 20;
constexpr double middle_column = right - 122;

double row_y(int row) {
    return lab_panel.low.y + 22 + 26 * row;
}

/// At most seven characters, with as many decimals as are worth reading.
std::string figure(double value) {
    const double size = std::abs(value);
    if (size >= 1e7) return fmt::format("{:.2e}", value);
    return fmt::format("{:.{}f}", value + 0.0, size >= 10000 ? 0 : size >= 100 ? 1 : 2);
}

std::string signed_figure(double value) {
    return (value > 0 ? "+" : "") + figure(value);
}

/// 1, 2 or 5 times a power of ten, and no less than `least`.
double round_step(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

/// Degrees between a velocity and the normal of a surface.
double angle_to(Vec2 normal, Vec2 velocity) {
    return std::atan2(std::abs(dot({-normal.y, normal.x}, velocity)), std::abs(dot(normal, velocity))) * 180 /
           std::numbers::pi;
}

Colour colour_of(const Palette& palette, Axis axis) {
    return palette.players[axis == Axis::x ? Player::one : Player::two];
}

/// The paddle whose face was hit, if one was.
const Paddle* striker_of(const World& world, const Contact& contact) {
    return contact.touch == Touch::strike ? &world.paddles[player_of(contact.surface).value()].value()
                                          : nullptr;
}

/// A racket is swept upright, but the ball bounces off its tilted face.
Vec2 normal_of(const World& world, const Contact& contact) {
    const Paddle* paddle = striker_of(world, contact);
    return paddle != nullptr ? face_normal(*paddle) : contact.normal;
}

void draw_labels(Canvas& canvas, std::string_view fifth, std::string_view sixth) {
    const Palette& palette = canvas.palette;
    const std::array<std::string_view, 6> labels{"vx", "vy", "speed", "kinetic", fifth, sixth};
    for (int row = 0; row < 6; ++row) {
        canvas.text(labels.at(static_cast<std::size_t>(row)), {left, row_y(row + 1)},
                    {17, row < 2 ? colour_of(palette, static_cast<Axis>(row)) : palette.bright});
    }
}

void draw_column(Canvas& canvas, double x, std::string_view heading,
                 const std::array<std::string, 6>& cells) {
    canvas.text(heading, {x, row_y(0)}, {15, canvas.palette.quiet, Align::right});
    for (int row = 0; row < 6; ++row)
        canvas.text(cells.at(static_cast<std::size_t>(row)), {x, row_y(row + 1)},
                    {17, canvas.palette.bright, Align::right});
}

std::array<std::string, 6> cells_of(const World& world, const Ball& ball, const std::string& fifth,
                                    const std::string& sixth) {
    return {signed_figure(ball.velocity.x),
            signed_figure(ball.velocity.y),
            figure(length(ball.velocity)),
            figure(LabLog::kinetic_energy(world, ball)),
            fifth,
            sixth};
}

std::string spin_of(const Ball& ball) {
    return ball.spin == 0 ? "" : signed_figure(ball.spin);
}

}  // namespace

void draw_grid(Canvas& canvas, const World& world, const CourtView& view) {
    const Palette& palette = canvas.palette;
    for (const Axis axis : both_axes) {
        const double gap = round_step(56 / view.scale[axis]);
        for (int line = 0; line * gap <= world.size[axis] * (1 + 1e-9); ++line) {
            const Vec2 foot = on_axis(axis, line * gap);
            canvas.rect(grown(view.box({foot, foot + on_axis(other(axis), world.size[other(axis)])}), 0.5),
                        mix(palette.background, palette.lines, 0.5));
            const Vec2 label = view.point(foot) + (axis == Axis::x ? Vec2{0, 16} : Vec2{-10, 0});
            canvas.text(fmt::format("{:g}", line * gap), label,
                        {13, palette.quiet, axis == Axis::x ? Align::centre : Align::right});
        }
    }
    canvas.text("x", view.frame.high + Vec2{-8, -14}, {15, palette.quiet, Align::right});
    canvas.text("y", view.frame.low + Vec2{10, 14}, {15, palette.quiet});
}

void draw_velocity(Canvas& canvas, const Box& frame, Vec2 at, Vec2 tip) {
    for (const Axis axis : both_axes) {
        const double part = (tip - at)[axis];
        const Colour colour = colour_of(canvas.palette, axis);
        if (std::abs(part) < 12) continue;
        canvas.arrow(at, at + on_axis(axis, part), colour);
        // Past the part's tip and ahead of the ball, since behind it is the surface it has just left.
        const Vec2 place = at + on_axis(axis, part + std::copysign(18.0, part)) +
                           on_axis(other(axis), std::copysign(14.0, (tip - at)[other(axis)]));
        canvas.text(axis == Axis::x ? "vx" : "vy", nearest_in(grown(frame, -14), place),
                    {16, colour, Align::centre});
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
    const Vec2 touch = at - normal * view.ball_radius(world);
    const Vec2 along = Vec2{-normal.y, normal.x} * 50;
    const Box limit = grown(view.frame, 2);
    canvas.line(nearest_in(limit, touch - along), nearest_in(limit, touch + along), 4, canvas.palette.good);
    for (int dash = 1; dash <= 8; ++dash)
        canvas.line(at + normal * (dash * 16), at + normal * (dash * 16 + 6), 1.2, canvas.palette.good);
}

void draw_readings(Canvas& canvas, const World& world, const Ball* ball) {
    draw_labels(canvas, "potential", "total");
    if (ball == nullptr) return draw_column(canvas, right, "no ball in flight", {});
    const double potential = world.gravity * ball->position.y;
    draw_column(
        canvas, right, "now",
        cells_of(world, *ball, figure(potential), figure(LabLog::kinetic_energy(world, *ball) + potential)));
    canvas.text("Energies are per unit mass.", {left, row_y(7) + 4}, {15, canvas.palette.quiet});
    if (ball->spin != 0)
        canvas.text(fmt::format("Spin {} rad/s, in kinetic.", spin_of(*ball)), {left, row_y(8)},
                    {15, canvas.palette.quiet});
}

void draw_bounce_table(Canvas& canvas, const World& world, const Contact& contact,
                       const std::optional<Boost>& boost) {
    const Palette& palette = canvas.palette;
    const Paddle* paddle = striker_of(world, contact);
    const bool is_mirror = paddle == nullptr || std::holds_alternative<Mirror>(paddle->response);
    for (const Axis axis : both_axes) {
        if (contact.normal[axis] == 0 || contact.before.velocity[axis] * contact.after.velocity[axis] >= 0)
            continue;
        const double y = row_y(1 + static_cast<int>(axis));
        canvas.rect({{left - 8, y - 12}, {right + 8, y + 12}}, palette.lines, 5);
        canvas.text(is_mirror            ? "flipped"
                    : is_racket(*paddle) ? "struck"
                                         : "aimed",
                    {left + 32, y}, {14, colour_of(palette, axis), Align::left, Weight::bold});
    }
    if (!is_mirror && !is_racket(*paddle))
        canvas.text("No mirror: this paddle aims.", {left, row_y(6)}, {15, palette.quiet});
    draw_labels(canvas, "to normal", contact.before.spin != 0 || contact.after.spin != 0 ? "spin" : "");
    const auto column = [&](const Ball& ball) {
        return cells_of(world, ball,
                        fmt::format("{:.1f}°", angle_to(normal_of(world, contact), ball.velocity)),
                        spin_of(ball));
    };
    draw_column(canvas, middle_column, "before", column(contact.before));
    draw_column(canvas, right, "after", column(contact.after));

    const double before = LabLog::kinetic_energy(world, contact.before);
    const double gain = LabLog::kinetic_energy(world, contact.after) - before;
    std::string verdict = "Elastic: no energy lost";
    if (gain < -1e-9 * before) verdict = fmt::format("{:.3g}% of kinetic energy lost", -100 * gain / before);
    if (gain > 1e-9 * before) verdict = fmt::format("The paddle added {} energy", figure(gain));
    canvas.text(verdict, {left, row_y(7) + 2},
                {17, std::abs(gain) <= 1e-9 * before ? palette.good : palette.players[Player::two]});
    if (boost && boost->ball == contact.after.id && contact.touch == Touch::strike) {
        canvas.text(fmt::format("Then the rules set speed {}", figure(boost->speed)), {left, row_y(8)},
                    {15, palette.bright});
    }
}

void draw_energy_graph(Canvas& canvas, const LabLog& log, Tick now) {
    const Palette& palette = canvas.palette;
    const Box frame{{left, 330}, {right, 426}};
    canvas.rect(frame, palette.background, 6);
    double top = 1e-12;
    for (const LabLog::Sample& sample : log.samples()) top = std::max(top, sample.kinetic + sample.potential);
    top = round_step(top / 8) * std::ceil(top / round_step(top / 8) + 0.5);

    if (top > 1e-9) canvas.text(fmt::format("{:g}", top), frame.low + Vec2{6, 10}, {12, palette.quiet});
    canvas.text("last 6 s", {frame.high.x - 6, frame.low.y + 10}, {12, palette.quiet, Align::right});

    // Each line has its own width as well as its own colour.
    const auto plot = [&](std::string_view name, double x, double width, Colour colour,
                          const auto& energy_of) {
        canvas.line({x, 315}, {x + 14, 315}, width, colour);
        canvas.text(name, {x + 22, 315}, {14, palette.quiet});
        const LabLog::Sample* last = nullptr;
        const auto point = [&](const LabLog::Sample& sample) {
            const double age = static_cast<double>(now - sample.tick) / LabLog::span;
            return Vec2{frame.high.x - 8 - age * (frame.size().x - 16),
                        frame.high.y - 8 - std::max(energy_of(sample), 0.0) / top * (frame.size().y - 28)};
        };
        for (const LabLog::Sample& sample : log.samples()) {
            if (sample.tick % 8 != 0 && sample.tick != now) continue;
            if (last != nullptr && sample.tick - last->tick <= 8)
                canvas.line(point(*last), point(sample), width, colour);
            last = &sample;
        }
    };
    plot("total", left, 4.5, palette.good,
         [](const LabLog::Sample& each) { return each.kinetic + each.potential; });
    plot("kinetic", left + 92, 2.2, palette.bright, [](const LabLog::Sample& each) { return each.kinetic; });
    plot("potential", left + 204, 1.2, palette.players[Player::two],
         [](const LabLog::Sample& each) { return each.potential; });
}

std::string_view name_of(Surface surface) {
    switch (surface) {
        case Surface::left: return "left wall";
        case Surface::right: return "right wall";
        case Surface::bottom: return "floor";
        case Surface::top: return "ceiling";
        case Surface::barrier: return "barrier";
        case Surface::paddle1: return "paddle 1";
        case Surface::paddle2: return "paddle 2";
        case Surface::table: return "table";
        case Surface::net: return "net";
        case Surface::ball: return "disc";
    }
    return "";
}

}  // namespace pong
