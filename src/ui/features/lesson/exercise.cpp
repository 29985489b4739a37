#include "ui/features/lesson/exercise.hpp"

#include <fmt/format.h>

#include <cmath>

namespace pong {

std::unique_ptr<Exercise> make_exercise(const Lesson& lesson, const LessonPlace& place) {
    const LessonPage& page = lesson.pages.at(place.page);
    if (page.collision.shows.empty()) return bounce_exercise(lesson, place);
    const std::vector<double>& values = place.answers.at(place.page).values;
    return collision_exercise(page, values.empty() ? 0 : values.front());
}

std::string lesson_number(double value) {
    return tr_number(fmt::format("{:g}", std::round(value * 100) / 100 + 0.0));
}

double lesson_line(const Canvas& canvas) {
    return std::ceil(diagram_style(canvas, {}).size * line_spacing);
}

Box lesson_ground(Canvas& canvas, const Box& box) {
    draw_panel(canvas, box);
    return grown(box, {-margin_of(canvas) / 2, -spacing});
}

}  // namespace pong
