#include "ui/features/lesson/bounce_exercises.hpp"

#include <fmt/format.h>

#include <cmath>
#include <string>
#include <string_view>

#include "pong/physics/bounce.hpp"

namespace pong {
namespace {

constexpr EnumArray<Axis, std::string_view, 2> part_names{{"vx", "vy"}};
constexpr double meter_y = 40;

/// A bar with a mark at the energy that the ball started with.
void draw_energy_meter(Canvas& canvas, std::string_view label, double share) {
    constexpr double full = 100;  // pixels for 100%, which leaves room for half as much again
    const Palette& palette = canvas.palette;
    const Vec2 corner{76 + text_width(label, lesson_text), meter_y - 8};
    canvas.text(label, {60, meter_y}, {lesson_text, palette.quiet});
    canvas.rect({corner, corner + Vec2{1.5 * full, 16}}, palette.lines, 4);
    if (share > 0.005)
        canvas.rect({corner, corner + Vec2{share * full, 16}},
                    std::abs(share - 1) < 1e-6 ? palette.good : palette.bad, 4);
    canvas.rect(box_around({corner.x + full, meter_y}, {2, 26}), palette.bright);
    canvas.text(fmt::format("{:.0f}%", 100 * share), {corner.x + 1.5 * full + 10, meter_y},
                {lesson_text, palette.bright});
}

void draw_with_meters(Canvas& canvas, const LessonCourt& court, double blend) {
    court.draw(canvas, blend);
    draw_energy_meter(canvas, "kinetic energy", court.energy_share());
    canvas.text("vx " + lesson_number(court.velocity().x), {490, meter_y},
                {lesson_text, canvas.palette.players[Player::one]});
    canvas.text("vy " + lesson_number(court.velocity().y), {575, meter_y},
                {lesson_text, canvas.palette.players[Player::two]});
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

}  // namespace

bool is_real_bounce(const BounceQuestion& question, Vec2 answer) {
    return answer == reflect(question.velocity, inward(question.surface));
}

void BrokenPong::tick() {
    court_.tick();
    if (court_.is_done() && shot_ + 1 < LessonCourt::broken_shots) court_ = LessonCourt::broken(++shot_);
}

void BrokenPong::draw(Canvas& canvas, double blend) const {
    draw_with_meters(canvas, court_, blend);
}

BounceTrial::BounceTrial(const LessonPage& page, Vec2 answer)
    : page_(&page),
      answer_(answer),
      court_(LessonCourt::trial(page.bounce.surface, page.bounce.velocity, answer)) {}

std::optional<LessonVerdict> BounceTrial::verdict() const {
    if (!court_.has_bounced()) return std::nullopt;
    const Axis into = normal_axis(page_->bounce.surface);
    return LessonVerdict{
        fmt::format(fmt::runtime(page_->verdicts.at(bounce_verdict_key(*page_, answer_))),
                    fmt::arg("into", part_names[into]), fmt::arg("along", part_names[other(into)]),
                    fmt::arg("noun", page_->bounce.noun)),
        is_real_bounce(page_->bounce, answer_)};
}

void BounceTrial::draw(Canvas& canvas, double blend) const {
    draw_with_meters(canvas, court_, blend);
}

DropTrial::DropTrial(const LessonPage& page, double elasticity)
    : page_(&page), elasticity_(elasticity), court_(LessonCourt::drop(elasticity)) {
    LessonCourt ahead = court_;
    while (!ahead.has_bounced() && !ahead.is_done()) ahead.tick();
    kept_ = ahead.share_after_bounce();
}

std::optional<LessonVerdict> DropTrial::verdict() const {
    const bool is_right = std::abs(kept_ - 0.5) < 0.03;
    std::string key = is_right ? "right" : "inelastic";
    if (elasticity_ == 0) key = "dead";
    if (elasticity_ == 1) key = "elastic";
    const double percent = 100 * kept_;
    return LessonVerdict{fmt::format(fmt::runtime(page_->verdicts.at(key)),
                                     fmt::arg("elasticity", elasticity_), fmt::arg("percent", percent)),
                         is_right};
}

void DropTrial::draw(Canvas& canvas, double blend) const {
    court_.draw(canvas, blend);
    draw_energy_meter(canvas, "energy left after one bounce", kept_);
}

BouncePicture::BouncePicture() {
    while (!court_.is_done()) court_.tick();
}

void BouncePicture::draw(Canvas& canvas, double blend) const {
    draw_with_meters(canvas, court_, blend);
}

}  // namespace pong
