// The exercises of the bounce lesson.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <sstream>
#include <string>
#include <utility>

#include "pong/physics/bounce.hpp"
#include "ui/features/lesson/exercise.hpp"
#include "ui/features/lesson/lesson_court.hpp"

namespace pong {
namespace {

/// A bar with a mark at the energy that the ball started with, and room for half as much again.
void draw_energy_meter(Canvas& canvas, const Box& bar, double share) {
    const Palette& palette = canvas.palette;
    const Vec2 full{bar.size().x / 1.5, 0};
    Box rest = bar;
    canvas.rect(bar, palette.lines, 4);
    if (share > 0.005)
        canvas.rect(cut_left(rest, share * full.x), std::abs(share - 1) < 1e-6 ? palette.good : palette.bad,
                    4);
    canvas.rect(box_around(Vec2{bar.low.x, bar.centre().y} + full, {2, bar.size().y + spacing}),
                palette.bright);
}

/// A court under a meter of its ball's energy.
class CourtExercise : public Exercise {
public:
    CourtExercise(LessonCourt court, Motion motion) : court_(std::move(court)), motion_(motion) {
        while (motion == Motion::still && !court_.is_done()) court_.tick();
    }

    Motion motion() const override { return motion_; }
    void tick() override { court_.tick(); }
    bool is_done() const override { return court_.is_done(); }
    void show(Column& column, double height, double blend) const override;

protected:
    LessonCourt court_;
    std::optional<double> kept_;  // the share of the energy that one bounce leaves, if the meter shows that

private:
    Motion motion_;
};

void CourtExercise::show(Column& column, double height, double blend) const {
    Canvas& canvas = column.canvas;
    const Box box = column.take(std::clamp(height, 0.6 * column.width, 1.1 * column.width));
    if (!column.page.shows(box)) return;
    Box room = lesson_ground(canvas, box);
    const double share = kept_.value_or(court_.energy_share());
    const Blank percent{"percent", std::llround(100 * share)};
    const std::string label = kept_ ? tr("Energy after one bounce: {percent}%", {percent})
                                    : tr("Kinetic energy: {percent}%", {percent});
    const TextStyle style = diagram_style(canvas, canvas.palette.bright);
    const double bar_width = 0.3 * room.size().x;
    Box meter = cut_top(room, text_height(canvas, label, room.size().x - bar_width, style));
    draw_energy_meter(canvas, at_most(cut_right(meter, bar_width), {bar_width, 12}), share);
    draw_text(canvas, label, meter, style);
    court_.draw(canvas, room, blend);
}

bool is_real_bounce(const BounceQuestion& question, Vec2 answer) {
    return answer == reflect(question.velocity, inward(question.surface));
}

/// The key of the page's words for an answer.
std::string bounce_verdict_key(const LessonPage& page, Vec2 answer) {
    const Vec2 before = page.bounce.velocity;
    if (page.kind == LessonPage::Kind::riddle) {
        if (is_real_bounce(page.bounce, answer)) return "right";
        if (answer == before) return "same";
        return length(answer) < length(before) ? "less" : "more";
    }
    const auto change = [&](Axis axis) {
        if (answer[axis] == 0) return "zero";
        return answer[axis] == before[axis] ? "keep" : "flip";
    };
    const Axis into = normal_axis(page.bounce.surface);
    return fmt::format("{}_{}", change(into), change(other(into)));
}

/// The statements that turn one velocity into the other.
std::string assignments(Vec2 before, Vec2 after) {
    std::string code;
    for (const Axis axis : both_axes) {
        const std::string name = velocity_name(axis);
        if (after[axis] != before[axis])
            code += fmt::format(" {} = {};", name, after[axis] == 0 ? "0" : "-" + name);
    }
    return code;
}

/// Balls that pass through everything, one after another.
class BrokenPong : public CourtExercise {
public:
    BrokenPong() : CourtExercise(LessonCourt::broken(0), Motion::loops) {}

    void tick() override {
        court_.tick();
        if (court_.is_done() && shot_ + 1 < LessonCourt::broken_shots) court_ = LessonCourt::broken(++shot_);
    }

private:
    std::size_t shot_ = 0;
};

/// A ball that leaves a surface at the student's velocity.
class BounceTrial : public CourtExercise {
public:
    BounceTrial(const LessonPage& page, Vec2 answer)
        : CourtExercise(LessonCourt::trial(page.bounce.surface, page.bounce.velocity, answer),
                        Motion::when_tried),
          page_(&page),
          answer_(answer) {}

    std::optional<LessonVerdict> verdict() const override {
        if (!court_.has_bounced()) return std::nullopt;
        const Axis into = normal_axis(page_->bounce.surface);
        return LessonVerdict{tr(page_->verdicts.at(bounce_verdict_key(*page_, answer_)),
                                {{"into", velocity_name(into)}, {"along", velocity_name(other(into))}}),
                             is_real_bounce(page_->bounce, answer_)};
    }

private:
    const LessonPage* page_;
    Vec2 answer_;
};

/// A ball dropped on a floor of the student's elasticity.
class DropTrial : public CourtExercise {
public:
    DropTrial(const LessonPage& page, double elasticity)
        : CourtExercise(LessonCourt::drop(elasticity), Motion::loops), page_(&page), elasticity_(elasticity) {
        LessonCourt ahead = court_;
        while (!ahead.has_bounced() && !ahead.is_done()) ahead.tick();
        kept_ = ahead.share_after_bounce();
    }

    std::optional<LessonVerdict> verdict() const override {
        const bool is_right = std::abs(kept_.value() - 0.5) < 0.03;
        std::string key = is_right ? "right" : "inelastic";
        if (elasticity_ == 0) key = "dead";
        if (elasticity_ == 1) key = "elastic";
        const Blank elasticity{"elasticity", tr_number(fmt::format("{:.2f}", elasticity_))};
        const Blank percent{"percent", std::llround(100 * kept_.value())};
        return LessonVerdict{tr(page_->verdicts.at(key), {elasticity, percent}), is_right};
    }

private:
    const LessonPage* page_;
    double elasticity_;
};

/// The student's rules for the ceiling, the walls and the paddle, right or wrong, as `if` statements.
class ProgramListing : public Exercise {
public:
    ProgramListing(const Lesson& lesson, const LessonPlace& place) {
        const auto& words = lesson.pages.at(place.page).verdicts;
        for (std::size_t index = 0; index < lesson.pages.size(); ++index) {
            const LessonPage& page = lesson.pages[index];
            if (page.kind != LessonPage::Kind::mend) continue;
            const std::vector<double>& values = place.answers.at(index).values;
            const Vec2 answer{values.at(0), values.at(1)};
            const bool is_right = is_real_bounce(page.bounce, answer);
            verdict_.is_right = verdict_.is_right && is_right;

            std::istringstream condition("if (" + page.bounce.condition + ") {");
            for (std::string line; std::getline(condition, line);) lines_.push_back({line});
            if (answer != page.bounce.velocity)
                lines_.push_back({"   " + assignments(page.bounce.velocity, answer),
                                  is_right ? &Palette::good : &Palette::bad});
            const auto number = static_cast<long long>(index) + 1;
            if (!is_right)
                lines_.push_back({"    " + tr(words.at("mark"), {{"page", number}}), &Palette::bad});
            lines_.push_back({"}"});
        }
        verdict_.words = tr(words.at(verdict_.is_right ? "right" : "wrong"));
    }

    std::optional<LessonVerdict> verdict() const override { return verdict_; }

    void show(Column& column, double /*height*/, double /*blend*/) const override {
        Canvas& canvas = column.canvas;
        const auto style_of = [&](const Line& line) {
            return diagram_style(canvas, canvas.palette.*line.colour, Align::left, Face::fixed);
        };
        const auto height_of = [&](const Line& line) {
            return text_height(canvas, line.text, column.width - margin_of(canvas), style_of(line)) +
                   spacing / 2;
        };
        double height = 2 * spacing;
        for (const Line& line : lines_) height += height_of(line);
        Box room = lesson_ground(canvas, column.take(height));
        for (const Line& line : lines_)
            draw_text(canvas, line.text, cut_top(room, height_of(line)), style_of(line));
    }

private:
    struct Line {
        std::string text;
        Colour Palette::*colour = &Palette::bright;
    };

    std::vector<Line> lines_;
    LessonVerdict verdict_{.is_right = true};
};

}  // namespace

std::unique_ptr<Exercise> bounce_exercise(const Lesson& lesson, const LessonPlace& place) {
    using Kind = LessonPage::Kind;
    const LessonPage& page = lesson.pages.at(place.page);
    const std::vector<double>& values = place.answers.at(place.page).values;
    switch (page.kind) {
        case Kind::broken: return std::make_unique<BrokenPong>();
        case Kind::mend: return std::make_unique<BounceTrial>(page, Vec2{values.at(0), values.at(1)});
        case Kind::riddle:
            return std::make_unique<BounceTrial>(page, Vec2{page.bounce.velocity.x, values.at(0)});
        case Kind::drop: return std::make_unique<DropTrial>(page, values.at(0));
        case Kind::program: return std::make_unique<ProgramListing>(lesson, place);
        default:
            return std::make_unique<CourtExercise>(LessonCourt::trial(Side::bottom, {4, -4}, {4, 4}),
                                                   Exercise::Motion::still);
    }
}

}  // namespace pong
