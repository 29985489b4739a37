#include "ui/features/lesson/collision_exercise.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "game/enum_table.hpp"

namespace pong {
namespace {

using PageKind = LessonPage::Kind;
using DiscQuantity = CollisionQuestion::Quantity;

CollisionQuestion question_with(const LessonPage& page, double answer) {
    CollisionQuestion question = page.collision;
    if (page.kind == PageKind::soften) question.elasticity = answer;
    if (page.kind == PageKind::compare)
        question.shows = {page.collision.shows.at(static_cast<std::size_t>(answer))};
    return question;
}

/// What is to happen in place of the real collision, if anything. A disc that is not asked about does as it
/// really would.
std::optional<DiscVelocities> imagined_outcome(const LessonPage& page, double answer) {
    using Unknown = CollisionQuestion::Unknown;
    if (page.kind == PageKind::ghosts) return page.collision.velocities;
    if (page.kind != PageKind::predict) return std::nullopt;
    DiscTrack real(page.collision);
    while (!real.is_done()) real.tick();
    const Unknown unknown = page.collision.predicts;
    return DiscVelocities{unknown == Unknown::b ? real.velocities()[0] : answer,
                          unknown == Unknown::a ? real.velocities()[1] : answer};
}

}  // namespace

CollisionExercise::CollisionExercise(const LessonPage& page, double answer)
    : page_(&page),
      question_(question_with(page, answer)),
      track_(question_, imagined_outcome(page, answer)) {
    if (page.kind == PageKind::predict) real_track_.emplace(question_);
}

void CollisionExercise::tick() {
    track_.tick();
    if (real_track_) real_track_->tick();
}

QuantityTable CollisionExercise::table(DiscQuantity quantity) const {
    return {.quantity = quantity,
            .masses = question_.masses,
            .before = question_.velocities,
            .after = track_.has_collided() ? std::optional(track_.velocities()) : std::nullopt,
            .has_total = quantity != DiscQuantity::velocity || page_->kind == PageKind::compare};
}

bool CollisionExercise::is_right() const {
    if (!real_track_) return table(question_.shows.back()).is_conserved();
    return std::ranges::equal(
        track_.velocities(), real_track_->velocities(),
        [](double predicted, double real) { return std::abs(predicted - real) < 1e-9; });
}

std::string CollisionExercise::verdict_key() const {
    constexpr EnumTable<DiscQuantity, const char*> names{{"velocity", "momentum", "energy"}};
    if (page_->kind == PageKind::compare) return names[question_.shows.back()];
    if (is_right()) return "right";
    if (page_->kind == PageKind::soften) return question_.elasticity == 0 ? "stuck" : "inelastic";

    const DiscVelocities after = track_.velocities();
    if (after[0] > after[1] + 1e-9) return "through";
    const QuantityTable momentum = table(DiscQuantity::momentum);
    const std::string key = momentum.total(after) > momentum.total(momentum.before) ? "too_high" : "too_low";
    return question_.shows.back() == DiscQuantity::momentum ? "total_" + key : key;
}

std::optional<LessonVerdict> CollisionExercise::verdict() const {
    if (page_->dials.empty() || !track_.has_collided()) return std::nullopt;
    // The page's question is about the last of its tables.
    const QuantityTable last = table(question_.shows.back());
    const DiscVelocities after = track_.velocities();
    const double impulse = question_.masses[1] * (after[1] - question_.velocities[1]);
    return LessonVerdict{
        fmt::format(fmt::runtime(page_->verdicts.at(verdict_key())),
                    fmt::arg("before", lesson_number(last.total(last.before))),
                    fmt::arg("after", lesson_number(last.total(after))),
                    fmt::arg("lost", lesson_number(last.total(last.before) - last.total(after))),
                    fmt::arg("b", lesson_number(after[1])), fmt::arg("impulse", lesson_number(impulse))),
        is_right()};
}

void CollisionExercise::draw(Canvas& canvas, double blend) const {
    using Numbers = DiscTrack::Numbers;
    Vec2 corner{24, 442};
    if (real_track_) {
        track_.draw(canvas, "Your prediction", 158, Numbers::shown, blend);
        // Its numbers would give the answer away.
        real_track_->draw(canvas, "What really happens", 351, is_right() ? Numbers::shown : Numbers::hidden,
                          blend);
    } else {
        track_.draw(canvas, page_->kind == PageKind::ghosts ? "With no rule" : "What really happens", 254,
                    Numbers::shown, blend);
        corner.y = 345;
    }
    if (question_.shows.size() == 1) corner.x += (quantity_table_size.x + 12) / 2;
    for (const DiscQuantity quantity : question_.shows) {
        QuantityTable shown = table(quantity);
        shown.is_guess = real_track_ && track_.has_collided() && !is_right();
        shown.draw(canvas, corner);
        corner.x += quantity_table_size.x + 12;
    }
}

}  // namespace pong
