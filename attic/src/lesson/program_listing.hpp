#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/features/lesson/exercise.hpp"

namespace pong {

/// The student's rules for the ceiling, the walls and the paddle, right or wrong, as `if` statements.
class ProgramListing : public Exercise {
public:
    ProgramListing(const Lesson& lesson, const LessonPlace& place);

    std::optional<LessonVerdict> verdict() const override { return verdict_; }
    void draw(Canvas& canvas, double blend) const override;

private:
    struct Line {
        std::string text;
        Colour Palette::*colour = &Palette::bright;
    };

    std::vector<Line> lines_;
    LessonVerdict verdict_{.is_right = true};
};

}  // namespace pong
