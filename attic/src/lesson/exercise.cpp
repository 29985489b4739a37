#include "ui/features/lesson/exercise.hpp"

#include <fmt/format.h>

#include <cmath>

#include "ui/features/lesson/bounce_exercises.hpp"
#include "ui/features/lesson/collision_exercise.hpp"
#include "ui/features/lesson/program_listing.hpp"

namespace pong {

std::unique_ptr<Exercise> make_exercise(const Lesson& lesson, const LessonPlace& place) {
    using Kind = LessonPage::Kind;
    const LessonPage& page = lesson.pages.at(place.page);
    const std::vector<double> values = dial_values(page, place.answers.at(place.page));
    switch (page.kind) {
        case Kind::broken: return std::make_unique<BrokenPong>();
        case Kind::mend: return std::make_unique<BounceTrial>(page, Vec2{values.at(0), values.at(1)});
        case Kind::riddle:
            return std::make_unique<BounceTrial>(page, Vec2{page.bounce.velocity.x, values.at(0)});
        case Kind::drop: return std::make_unique<DropTrial>(page, values.at(0));
        case Kind::play: return std::make_unique<BouncePicture>();
        case Kind::program: return std::make_unique<ProgramListing>(lesson, place);
        default: return std::make_unique<CollisionExercise>(page, values.empty() ? 0 : values.front());
    }
}

std::vector<double> dial_values(const LessonPage& page, const LessonPlace::Answer& answer) {
    std::vector<double> values;
    values.reserve(page.dials.size());
    for (const LessonDial& dial : page.dials)
        values.push_back(dial.options.at(answer.options.at(values.size())).value);
    return values;
}

std::string lesson_number(double value) {
    return fmt::format("{:g}", std::round(value * 100) / 100 + 0.0);
}

}  // namespace pong
