#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "paint/canvas.hpp"
#include "ui/features/lesson/lesson_place.hpp"

namespace pong {

/// The size of a lesson's text, which must be read from the back of a room.
inline constexpr double lesson_text = 20;

/// What the lesson says about an answer.
struct LessonVerdict {
    std::string words;
    bool is_right = false;
};

/// The left half of a lesson's page: one answer, played out. A new answer makes a new exercise.
class Exercise {
public:
    virtual ~Exercise() = default;

    virtual void tick() {}
    virtual bool is_done() const { return true; }

    /// Whether it runs unasked, and again when it is done. Otherwise it waits to be tried.
    virtual bool loops() const { return false; }

    /// Nothing until the answer has been seen to work or fail.
    virtual std::optional<LessonVerdict> verdict() const { return std::nullopt; }

    /// `blend` is how far through the latest tick to draw, from 0 to 1.
    virtual void draw(Canvas& canvas, double blend) const = 0;

    void run_to_end() {
        while (!is_done()) tick();
    }
};

/// The exercise on the student's page, with their answers. `lesson` must outlive it.
std::unique_ptr<Exercise> make_exercise(const Lesson& lesson, const LessonPlace& place);

/// The number that each of a page's dials is set to.
std::vector<double> dial_values(const LessonPage& page, const LessonPlace::Answer& answer);

/// With up to two decimals, and never as -0.
std::string lesson_number(double value);

}  // namespace pong
