#pragma once

#include <fmt/format.h>

#include <cmath>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "storage/lesson.hpp"
#include "ui/features/lab/diagram.hpp"
#include "ui/kit/column.hpp"

namespace pong {

/// How far a student has got in a lesson. It outlives the lesson's screen, so that leaving loses nothing.
struct LessonPlace {
    struct Answer {
        std::vector<double> values;  ///< one for each of the page's dials
        bool is_tried = false;
    };

    std::size_t page = 0;
    std::vector<Answer> answers;  ///< by page; empty until the lesson is opened
};

/// What the lesson says about an answer.
struct LessonVerdict {
    std::string words;
    bool is_right = false;
};

/// The picture on a lesson's page: one answer, played out. A new answer makes a new exercise.
class Exercise {
public:
    /// One that loops runs unasked, and again when it is done.
    enum class Motion { still, when_tried, loops };

    virtual ~Exercise() = default;

    virtual Motion motion() const { return Motion::still; }
    virtual void tick() {}
    virtual bool is_done() const { return true; }

    /// Nothing until the answer has been seen to work or fail.
    virtual std::optional<LessonVerdict> verdict() const { return std::nullopt; }

    /// It keeps within `height` if it can stay readable. `blend` is how far through the latest tick, from 0
    /// to 1.
    virtual void show(Column& column, double height, double blend) const = 0;
};

/// The exercise on a page of each lesson, which must outlive it. `answer` is a velocity, an elasticity or the
/// index of a quantity, by the page's kind.
std::unique_ptr<Exercise> bounce_exercise(const Lesson& lesson, const LessonPlace& place);
std::unique_ptr<Exercise> collision_exercise(const LessonPage& page, double answer);

/// With up to two decimals, and never as -0.
inline std::string lesson_number(double value) {
    return tr_number(fmt::format("{:g}", std::round(value * 100) / 100 + 0.0));
}

/// The height of a line of words in a picture.
inline double lesson_line(const Canvas& canvas) {
    return std::ceil(diagram_style(canvas, {}).size * line_spacing);
}

/// Draws the ground of a picture, and gives the room on it.
inline Box lesson_ground(Canvas& canvas, const Box& box) {
    draw_panel(canvas, box);
    return grown(box, {-margin_of(canvas) / 2, -spacing});
}

}  // namespace pong
