#include "ui/features/lab/disc_labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>
#include <vector>

#include "ui/features/lab/bodies.hpp"
#include "ui/features/lab/lab_picture.hpp"

namespace pong {
namespace {

constexpr double label_height = 22;
constexpr double label_pitch = label_height + 4;  // from one line of labels to the next

/// The strip under the court that holds the numbers of its x axis.
Box axis_numbers(const Box& frame) {
    return {{frame.low.x, frame.high.y}, frame.high + Vec2{0, 30}};
}

/// Remembers what is on the court already, to find each label a clear place.
class LabelLayout {
public:
    LabelLayout(const Box& frame, std::span<const DrawnBody> bodies)
        : bodies_(bodies), taken_{axis_numbers(frame)} {}

    /// At the first of the places that covers least. It has a dark patch, since in a crowd none is clear.
    void draw(Canvas& canvas, const std::string& words, Colour colour, std::span<const Vec2> places) {
        const Vec2 size{text_width(words, lab_text) + 6, label_height};
        const auto box_at = [&](Vec2 place) {
            return box_around(nearest_in(grown(grown(lab_area, -12), size / -2), place), size);
        };
        const Box box =
            box_at(std::ranges::min(places, {}, [&](Vec2 place) { return things_under(box_at(place)); }));
        canvas.rect(box, faded(canvas.palette.background, 0.85), 4);
        canvas.text(words, box.centre(), {lab_text, colour, Align::centre});
        taken_.push_back(box);
    }

private:
    std::ptrdiff_t things_under(const Box& box) const {
        const auto is_under = [&](const DrawnBody& each) {
            return length(nearest_in(box, each.centre) - each.centre) < each.radius;
        };
        return std::ranges::count_if(bodies_, is_under) +
               std::ranges::count_if(taken_, [&](const Box& words) { return overlaps(box, words); });
    }

    std::span<const DrawnBody> bodies_;
    std::vector<Box> taken_;  // by words
};

enum class FirstTry { above, below };

/// On either side of a body in turn, and further out each time.
std::vector<Vec2> places_around(const DrawnBody& drawn, FirstTry first) {
    std::vector<Vec2> places;
    for (int line = 0; line < 3; ++line) {
        const Vec2 out{0, (drawn.radius + 18 + line * label_pitch) * (first == FirstTry::above ? -1 : 1)};
        places.insert(places.end(), {drawn.centre + out, drawn.centre - out});
    }
    return places;
}

/// Inside the body if they fit, on either side of its arrow.
void draw_name_and_mass(Canvas& canvas, LabelLayout& layout, const Court& court, const DrawnBody& drawn) {
    const std::string name = name_of(drawn.body);
    const std::string unit = symbols_of(court).mass;
    const std::string mass =
        with_unit(fmt::format("{}{:g}", unit.empty() ? "m=" : "", mass_of(court.world, drawn.body)), unit);
    if (drawn.radius < std::hypot(text_width(mass, lab_text) / 2, 24))
        return layout.draw(canvas, name + " " + mass, colour_of(canvas.palette, drawn.body),
                           places_around(drawn, FirstTry::below));
    const TextStyle style{lab_text, canvas.palette.background, Align::centre, Face::bold};
    canvas.text(name, drawn.centre - Vec2{0, 20}, style);
    canvas.text(mass, drawn.centre + Vec2{0, 15}, style);
}

/// A level velocity has a sign. Any other has a direction, and is written past its arrow's tip if it can be.
void draw_velocity_words(Canvas& canvas, LabelLayout& layout, const Court& court, const DrawnBody& drawn) {
    const Vec2 velocity = drawn.body.velocity;
    const double speed = length(velocity);
    if (speed < 1e-9) return;
    const bool is_level = std::abs(velocity.y) < 1e-9 * speed;
    std::string words =
        name_of(drawn.body) + " " +
        with_unit(is_level ? signed_figure(velocity.x) : figure(speed), symbols_of(court).speed);
    std::vector<Vec2> places = places_around(drawn, FirstTry::above);
    if (!is_level) {
        words += fmt::format(" at {:+.0f}°", std::atan2(velocity.y, velocity.x) * 180 / std::numbers::pi);
        const double y = velocity.y > 0 ? std::min(drawn.tip.y, drawn.centre.y - drawn.radius) - label_pitch
                                        : std::max(drawn.tip.y, drawn.centre.y + drawn.radius) + label_pitch;
        places.insert(places.begin(), Vec2{drawn.tip.x, y});
    }
    layout.draw(canvas, words, colour_of(canvas.palette, drawn.body), places);
}

}  // namespace

void draw_labels(Canvas& canvas, const Court& court, const Box& frame, std::span<const DrawnBody> bodies) {
    LabelLayout layout(frame, bodies);
    for (const DrawnBody& drawn : bodies) {
        if (!drawn.has_words) continue;
        draw_name_and_mass(canvas, layout, court, drawn);
        draw_velocity_words(canvas, layout, court, drawn);
    }
}

}  // namespace pong
