#pragma once

#include <cstddef>
#include <optional>

#include "ui/features/lesson/exercise.hpp"
#include "ui/features/lesson/lesson_court.hpp"

// The exercises of the bounce lesson.
namespace pong {

/// Balls that pass through everything, one after another.
class BrokenPong : public Exercise {
public:
    void tick() override;
    bool is_done() const override { return court_.is_done(); }
    bool loops() const override { return true; }
    void draw(Canvas& canvas, double blend) const override;

private:
    std::size_t shot_ = 0;
    LessonCourt court_ = LessonCourt::broken(0);
};

/// A ball that leaves a surface at the student's velocity.
class BounceTrial : public Exercise {
public:
    BounceTrial(const LessonPage& page, Vec2 answer);

    void tick() override { court_.tick(); }
    bool is_done() const override { return court_.is_done(); }
    std::optional<LessonVerdict> verdict() const override;
    void draw(Canvas& canvas, double blend) const override;

private:
    const LessonPage* page_;
    Vec2 answer_;
    LessonCourt court_;
};

/// A ball dropped on a floor of the student's elasticity.
class DropTrial : public Exercise {
public:
    DropTrial(const LessonPage& page, double elasticity);

    void tick() override { court_.tick(); }
    bool is_done() const override { return court_.is_done(); }
    bool loops() const override { return true; }
    std::optional<LessonVerdict> verdict() const override;
    void draw(Canvas& canvas, double blend) const override;

private:
    const LessonPage* page_;
    double elasticity_;
    LessonCourt court_;
    double kept_ = 0;  // the share of the energy that one bounce leaves
};

/// A still picture of a real bounce.
class BouncePicture : public Exercise {
public:
    BouncePicture();
    void draw(Canvas& canvas, double blend) const override;

private:
    LessonCourt court_ = LessonCourt::trial(Side::bottom, {4, -4}, {4, 4});
};

/// Whether `answer` is the velocity that a real bounce gives.
bool is_real_bounce(const BounceQuestion& question, Vec2 answer);

}  // namespace pong
