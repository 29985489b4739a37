#pragma once

#include <optional>
#include <string>

#include "ui/features/lesson/disc_track.hpp"
#include "ui/features/lesson/exercise.hpp"
#include "ui/features/lesson/quantity_table.hpp"

namespace pong {

/// A page of the momentum lesson: a collision with its table, and the real one beside it if it is a
/// prediction.
class CollisionExercise : public Exercise {
public:
    /// `answer` is a velocity, an elasticity or the index of a quantity, as the page's kind has it.
    CollisionExercise(const LessonPage& page, double answer);

    void tick() override;
    bool is_done() const override { return track_.is_done(); }
    bool loops() const override { return page_->dials.empty(); }
    std::optional<LessonVerdict> verdict() const override;
    void draw(Canvas& canvas, double blend) const override;

private:
    QuantityTable table(CollisionQuestion::Quantity quantity) const;
    bool is_right() const;
    std::string verdict_key() const;

    const LessonPage* page_;
    CollisionQuestion question_;  // the page's, with the student's elasticity or quantity
    DiscTrack track_;             // the one that the tables are about
    std::optional<DiscTrack> real_track_;
};

}  // namespace pong
