#include "ui/features/lesson/program_listing.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <sstream>

#include "ui/features/lesson/bounce_exercises.hpp"

namespace pong {
namespace {

/// The statements that turn one velocity into the other.
std::string assignments(Vec2 before, Vec2 after) {
    std::string code;
    for (const Axis axis : both_axes) {
        const std::string name = axis == Axis::x ? "vx" : "vy";
        if (after[axis] != before[axis])
            code += fmt::format(" {} = {};", name, after[axis] == 0 ? "0" : "-" + name);
    }
    return code;
}

}  // namespace

ProgramListing::ProgramListing(const Lesson& lesson, const LessonPlace& place) {
    const auto& words = lesson.pages.at(place.page).verdicts;
    for (std::size_t index = 0; index < lesson.pages.size(); ++index) {
        const LessonPage& page = lesson.pages[index];
        if (page.kind != LessonPage::Kind::mend) continue;
        const std::vector<double> values = dial_values(page, place.answers.at(index));
        const Vec2 answer{values.at(0), values.at(1)};
        const bool is_right = is_real_bounce(page.bounce, answer);
        verdict_.is_right = verdict_.is_right && is_right;

        std::istringstream condition("if (" + page.bounce.condition + ") {");
        for (std::string line; std::getline(condition, line);) lines_.push_back({line});
        if (answer != page.bounce.velocity)
            lines_.push_back({"   " + assignments(page.bounce.velocity, answer),
                              is_right ? &Palette::good : &Palette::bad});
        const std::size_t number = index + 1;
        if (!is_right)
            lines_.push_back({"    " + fmt::format(fmt::runtime(words.at("mark")), fmt::arg("page", number)),
                              &Palette::bad});
        lines_.push_back({"}"});
        lines_.emplace_back();
    }
    verdict_.words = words.at(verdict_.is_right ? "right" : "wrong");
}

void ProgramListing::draw(Canvas& canvas, double /*blend*/) const {
    constexpr double line_height = 36;
    Vec2 at{48, canvas_size.y / 2 - line_height * (static_cast<double>(lines_.size()) / 2 - 1)};
    for (const Line& line : lines_) {
        canvas.text(line.text, at, {24, canvas.palette.*line.colour});
        at.y += line_height;
    }
}

}  // namespace pong
