#include "ui/features/lab/diagram.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <optional>
#include <string>

#include "ui/features/lab/lab_words.hpp"
#include "ui/kit/layout.hpp"
#include "ui/kit/words.hpp"

namespace pong {
namespace {

/// On either side of a body in turn, and further out each time. With a negative pitch the first is above.
std::vector<Vec2> places_around(const DrawnBody& drawn, double pitch) {
    std::vector<Vec2> places;
    for (int line = 0; line < 4; ++line) {
        const Vec2 out{0, std::copysign(drawn.radius, pitch) + (line + 0.7) * pitch};
        places.insert(places.end(), {drawn.centre + out, drawn.centre - out});
    }
    return places;
}

std::string mass_words(const Court& court, const Ball& body) {
    const std::string unit = symbols_of(court).mass;
    return with_unit(tr_number(fmt::format("{}{:g}", unit.empty() ? "m=" : "", mass_of(court.world, body))),
                     unit);
}

bool is_horizontal(Vec2 velocity) {
    return std::abs(velocity.y) < 1e-9 * length(velocity);
}

/// A horizontal velocity has a sign, and any other a direction.
std::string velocity_words(const Court& court, const Ball& body) {
    const Vec2 velocity = body.velocity;
    const std::string unit = symbols_of(court).speed;
    if (is_horizontal(velocity)) return name_of(body) + " " + with_unit(signed_figure(velocity.x), unit);
    return tr(
        "{body} {speed} at {angle}°",
        {{"body", name_of(body)},
         {"speed", with_unit(figure(length(velocity)), unit)},
         {"angle", fmt::format("{:+.0f}", std::atan2(velocity.y, velocity.x) * 180 / std::numbers::pi)}});
}

}  // namespace

Box DiagramLabels::box_for(std::string_view words, Vec2 at, const TextStyle& style) const {
    const Vec2 size{canvas_.width_of(words, style) + 6, style.size + 2};
    at.x += style.align == Align::left ? size.x / 2 : style.align == Align::right ? -size.x / 2 : 0;
    return kept_inside(box_around(at, size), limit_);
}

bool DiagramLabels::is_free(const Box& box) const {
    return std::ranges::none_of(taken_, [&](const Box& words) { return overlaps(box, words); });
}

void DiagramLabels::write(std::string_view words, Vec2 at, const TextStyle& style) {
    const Box box = box_for(words, at, style);
    if (!is_free(box)) return;
    canvas_.text(words, box.centre(), {style.size, style.colour, Align::centre, style.face});
    taken_.push_back(box);
}

/// The name and the mass go on either side of a horizontal arrow. It is false if they do not fit.
bool DiagramLabels::write_inside(const DrawnBody& drawn, std::string_view mass) {
    const TextStyle style = diagram_style(canvas_, canvas_.palette.background, Align::centre, Face::bold);
    if (drawn.radius < std::hypot(canvas_.width_of(mass, style) / 2, 1.2 * style.size)) return false;
    write(name_of(drawn.body), drawn.centre - Vec2{0, style.size}, style);
    write(mass, drawn.centre + Vec2{0, 0.75 * style.size}, style);
    return true;
}

void DiagramLabels::write_near(std::string_view words, Colour colour, std::span<const Vec2> places,
                               std::span<const DrawnBody> bodies) {
    const TextStyle style = diagram_style(canvas_, colour, Align::centre);
    const auto bodies_under = [&](const Box& box) {
        return std::ranges::count_if(bodies, [&](const DrawnBody& each) {
            return length(nearest_in(box, each.centre) - each.centre) < each.radius;
        });
    };
    std::optional<Box> best;
    for (const Vec2 place : places) {
        const Box box = box_for(words, place, style);
        if (is_free(box) && (!best || bodies_under(box) < bodies_under(*best))) best = box;
    }
    if (!best) return;
    canvas_.rect(*best, faded(canvas_.palette.background, 0.85), 4);
    write(words, best->centre(), style);
}

void DiagramLabels::describe(const Court& court, std::span<const DrawnBody> bodies) {
    const double pitch = diagram_style(canvas_, {}).size + 5;
    std::vector<DrawnBody> small;
    for (const DrawnBody& drawn : bodies) {
        if (drawn.has_words && !write_inside(drawn, mass_words(court, drawn.body))) small.push_back(drawn);
    }
    for (const DrawnBody& drawn : bodies) {
        const Vec2 velocity = drawn.body.velocity;
        if (!drawn.has_words || length(velocity) < 1e-9) continue;
        std::vector<Vec2> places = places_around(drawn, -pitch);
        const double past_tip = velocity.y > 0 ? std::min(drawn.tip.y, drawn.centre.y - drawn.radius) - pitch
                                               : std::max(drawn.tip.y, drawn.centre.y + drawn.radius) + pitch;
        if (!is_horizontal(velocity)) places.insert(places.begin(), Vec2{drawn.tip.x, past_tip});
        write_near(velocity_words(court, drawn.body), drawn.colour, places, bodies);
    }
    for (const DrawnBody& drawn : small) {
        write_near(name_of(drawn.body) + " " + mass_words(court, drawn.body), drawn.colour,
                   places_around(drawn, pitch), bodies);
    }
}

void draw_velocity(Canvas& canvas, DiagramLabels& labels, Vec2 from, Vec2 arrow, const Box& frame) {
    constexpr double shortest_part = 8;  // that can be seen to be an arrow
    const double em = diagram_style(canvas, {}).size;
    for (const Axis axis : both_axes) {
        if (std::abs(arrow[axis]) < shortest_part) continue;
        const Colour colour = colour_of(canvas.palette, axis);
        canvas.arrow(from, from + on_axis(axis, arrow[axis]), colour);
        // Past the part's tip and ahead of the ball, since behind it is the surface it has just left. With no
        // room past the tip, it goes on the side that the whole arrow is not on.
        const Box room = grown(frame, -0.7 * em);
        const Vec2 past = from + on_axis(axis, arrow[axis] + std::copysign(0.9 * em, arrow[axis]));
        const Vec2 aside = on_axis(other(axis), std::copysign(em, arrow[other(axis)]));
        const Vec2 place =
            nearest_in(room, past)[axis] == past[axis] ? past + aside * 0.8 : past - aside * 1.2;
        labels.write(velocity_name(axis), nearest_in(room, place),
                     diagram_style(canvas, colour, Align::centre));
    }
    canvas.arrow(from, from + arrow, canvas.palette.bright);
}

}  // namespace pong
